extends Node
## The autoload `Audio`: turns cues, blows, selections and buttons into sound. docs/sound.md describes it.

const BUSES: Dictionary[String, StringName] = {
	volume_master = &"Master",
	volume_music = &"Music",
	volume_effects = &"Effects",
	volume_voice = &"Voice",
}
const USUAL_VOLUMES: Dictionary[String, float] = {
	volume_master = 80.0, volume_music = 60.0, volume_effects = 80.0, volume_voice = 80.0
}
const FANFARES: Dictionary[String, String] = {won = "fanfares/victory", lost = "fanfares/defeat"}
const TAKES_OF_A_BLOW := 4
## The blows of one tick are spread over this long, so that they do not fall as one.
const BLOW_SPREAD_SECONDS := 0.18
const LONGEST_GOODBYE_MSEC := 1500

## By folder.
var _channels: Dictionary[String, SoundChannel] = {}
## By power: its own sound, or else the common one.
var _powers: Dictionary[String, String] = {}
var _selected := 0
var _answers := 0
var _soundscape := {}
var _last_blow_tick := 0

@onready var _ears: Ears = %Ears
@onready var _jukebox: Jukebox = %Jukebox
@onready var _answer_rest: Timer = %AnswerRest


func _ready() -> void:
	Rules.game_started.connect(_on_game_started)
	Rules.game_left.connect(_on_game_left)
	Rules.cue_arrived.connect(_on_cue)
	Rules.view_updated.connect(_on_view_updated)
	Rules.command_refused.connect(play.bind("interface/refused", null, false).unbind(1))
	get_tree().node_added.connect(_give_click)
	for button in get_tree().root.find_children("*", "BaseButton", true, false):
		_give_click(button)
	for channel: SoundChannel in %Channels.get_children():
		_channels[channel.name.to_lower()] = channel
	Rules.setting_changed.connect(_set_volumes.unbind(1))
	_set_volumes()


## Godot reports a sound as leaked unless its mixer has run again since the sound was stopped.
func _exit_tree() -> void:
	_jukebox.stop()
	for channel: SoundChannel in %Channels.get_children():
		channel.silence()
	var mixes := 0
	var deadline := Time.get_ticks_msec() + LONGEST_GOODBYE_MSEC
	while mixes < 2 and Time.get_ticks_msec() < deadline:
		var since := AudioServer.get_time_since_last_mix()
		OS.delay_msec(2)
		mixes += int(AudioServer.get_time_since_last_mix() < since)


## The setting volume_master, volume_music, volume_effects or volume_voice, from 0 to 100.
func volume(key: String) -> float:
	var chosen: Variant = Rules.setting(key)
	return clampf(chosen, 0, 100) if chosen is float or chosen is int else USUAL_VOLUMES[key]


## The music begins here, so a run with no map to show is silent.
func listen_from(world: WorldView) -> void:
	_ears.world = world
	world.view_moved.connect(_ears.follow)
	# Any reply comes after the start of a level that the command line named.
	Rules.ask({do = "settings"}, _play_menu_unless_in_game.unbind(1))


## Lets a selected thing answer. A hero's words go to `show_words`.
func answer(thing: int, show_words: Callable) -> void:
	_selected = thing
	if thing:
		Watch.once("answer", {thing = thing, turn = _answers}, _on_answer.bind(thing, show_words))


## `sound` is a path under assets/audio, whose first folder names its channel. With no `place`, it is
## heard everywhere.
func play(sound: String, place: Variant = null, urgent := false) -> void:
	var channel := _channels[sound.get_slice("/", 0)]
	if channel.admits(sound, urgent):
		channel.play(sound, _ears.gain_at(place), _ears.side_of(place), urgent)


func _set_volumes() -> void:
	for key in BUSES:
		var bus := AudioServer.get_bus_index(BUSES[key])
		AudioServer.set_bus_volume_linear(bus, (volume(key) / 100) ** 1.5)
		AudioServer.set_bus_mute(bus, volume(key) == 0)


func _on_game_started(_map: Dictionary) -> void:
	_forget_game()
	_ears.follow_afresh.call_deferred()  # once the view is on the castle


func _on_game_left() -> void:
	_forget_game()
	_play_menu_unless_in_game()


func _play_menu_unless_in_game() -> void:
	if Rules.map.is_empty() and is_instance_valid(_ears.world):
		_jukebox.change_to("menu")


func _forget_game() -> void:
	_soundscape = {}
	_last_blow_tick = 0
	for channel: SoundChannel in %Channels.get_children():
		if channel != %Interface:
			channel.silence()


func _on_cue(cue: Dictionary) -> void:
	var ours: bool = cue.crown == _soundscape.get("crown")
	match cue.kind:
		"news":
			if cue.weight > 0:
				play("interface/news")
		"horn", "drums", "boss", "alarm":
			play("signals/" + cue.kind)
		"death":
			var mourned: bool = ours and cue.what in _soundscape.mourned
			play("units/%s/death" % cue.what, null if mourned else cue.place, mourned)
		"razed":
			play("combat/collapse", cue.place, true)
		"power":
			play(_sound_of_power(cue.what), cue.place, ours and not cue.subject)
		_:
			play("town/" + cue.kind, cue.place)


func _sound_of_power(id: String) -> String:
	if not _powers.has(id):
		var has_own := ResourceLoader.exists(SoundChannel.path_of("powers/" + id))
		_powers[id] = "powers/" + (id if has_own else "other")
	return _powers[id]


func _on_view_updated(view_name: String, view: Variant) -> void:
	if view_name != "soundscape":
		return
	var just_ended: bool = _soundscape.get("outcome") == "running" and view.outcome != "running"
	_jukebox.change_to(view.music, FANFARES[view.outcome] if just_ended else "")
	_soundscape = view
	var heard_until := _last_blow_tick
	for blow: Dictionary in view.blows:
		if blow.tick > heard_until:
			_last_blow_tick = maxi(_last_blow_tick, blow.tick)
			var take := "combat/%s/%d" % [blow.sound, randi_range(1, TAKES_OF_A_BLOW)]
			get_tree().create_timer(randf() * BLOW_SPREAD_SECONDS).timeout.connect(
				play.bind(take, blow.place)
			)


func _on_answer(reply: Dictionary, thing: int, show_words: Callable) -> void:
	if reply.sound == null or thing != _selected:
		return
	if reply.words != null:
		if not _answer_rest.is_stopped():
			return
		_answer_rest.start()
		_answers += 1
		show_words.call("“%s”" % reply.words)
	play(reply.sound, null, true)


func _give_click(node: Node) -> void:
	if node is BaseButton and not node.pressed.is_connected(_click):
		node.pressed.connect(_click.bind(node))


func _click(button: BaseButton) -> void:
	play("interface/switch" if button is CheckButton or button is CheckBox else "interface/click")
