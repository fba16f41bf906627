extends "res://tests/godot/driver.gd"
## Judges the mixer by what its players are really playing. `given.part` names what to do.

const TOWN_CUES: Array[String] = ["tax", "tax", "till", "potion", "potion", "gear", "level_up", "study"]
const KINDS: Array[String] = ["goblin", "goblin", "slime", "troll", "bandit"]

var _world: WorldView

@onready var _jukebox: Jukebox = Audio.get_node("Jukebox")


func drive() -> void:
	_world = get_tree().root.find_children("*", "WorldView", true, false)[0]
	await call(given.part)


func limits() -> void:
	await ask({do = "start", level = given.level, paused = true})
	await until(func() -> bool: return views.has("soundscape"), "the soundscape")
	_world.look_at_tile(Vector2(48, 48))
	_distances()
	await _burst()


## The length and the energy of a blow, from its file and as its channel holds it.
func decoding() -> void:
	var channel: SoundChannel = Audio.get_node("Channels/Combat")
	var is_decoded := func() -> bool:
		channel.silence()
		channel.play("combat/collapse")
		return channel.get_child(0).stream is AudioStreamWAV
	await until(is_decoded, "the decoded sound")
	var measures := []
	for stream: AudioStream in [load(SoundChannel.path_of("combat/collapse")), channel.get_child(0).stream]:
		var playback := stream.instantiate_playback()
		playback.start()
		var energy := 0.0
		for frame in playback.mix_audio(1, 20_000):
			energy += frame.length_squared()
		measures.append([stream.get_length(), energy])
	note("measures", measures)


func shuffle() -> void:
	await _until_track("menu")
	_jukebox.gap_seconds = 0
	_jukebox.fade_seconds = 0
	note("menu", await _play_through(4))
	await ask({do = "start", level = given.level, paused = true})
	await _until_track("game")
	note("game", await _play_through(12))
	var firsts := []
	for _round in 60:
		var fresh := Jukebox.new()
		add_child(fresh)
		fresh.change_to("game")
		await until(func() -> bool: return fresh.playing, "a first track")
		firsts.append(_name_of(fresh))
		fresh.free()
	note("firsts", firsts)
	await ask({do = "leave"})
	await _until_track("menu")


## The level brings on a hero, then a boss, its doom and the castle's, each when one more flag is posted.
func story() -> void:
	await ask({do = "start", level = given.level, paused = true})
	await _until_track("game")
	await _select_hero()
	await ask({do = "speed", speed = 8})
	for playlist: String in ["boss", "game", "fanfares"]:
		await ask(
			{
				do = "command",
				command =
				{type = "PostFlag", kind = "explore", reward = 50, x = 10 * playlist.length(), y = 2}
			}
		)
		await _until_track(playlist)
	note("fanfare", _name_of(_jukebox))
	_jukebox.seek(_jukebox.stream.get_length() - 0.05)
	await _until_track("castle_fall")


## The first half has no music, so that whatever is heard in it is the battle.
func battle() -> void:
	get_viewport().canvas_cull_mask = 0  # Only the sound is judged, and drawing in software is slow.
	for key: String in Audio.BUSES:
		Rules.remember(key, 0 if key == "volume_music" else 100)
	await ask({do = "start", level = given.level})
	await until(func() -> bool: return views.has("soundscape") and views.soundscape.blows, "blows")
	await _record()
	note("music_from_frame", Engine.get_process_frames())
	Rules.remember("volume_music", 100)
	await _record()


## The rules keep real time, so the movie must not run ahead of it.
func _record() -> void:
	for _frame: int in given.frames:
		var due := Time.get_ticks_msec() + int(1000 * get_process_delta_time())
		await frames()
		OS.delay_msec(maxi(due - Time.get_ticks_msec(), 0))


func _distances() -> void:
	var gains := {}
	for kind: String in ["tax", "horn", "drums", "boss", "goblin", "skeleton", "warrior", "collector"]:
		gains[kind] = []
		for tiles: int in [0, 6, 12, 200]:
			_hush()
			var dies := ResourceLoader.exists(SoundChannel.path_of("units/%s/death" % kind))
			_cue("death" if dies else kind, kind, tiles, 0 if kind == "goblin" else 1)
			gains[kind].append(_playing("*").reduce(_add_volume, 0.0))
	note("gains", gains)
	_hush()
	for kind: String in ["goblin", "slime", "warrior"]:
		_cue("death", kind, 0, int(kind == "warrior"))
	note("after_a_heros_death", _playing("Units").map(_name_of))
	_hush()


## 200 cues in five seconds: the first 100 at once, and the rest one every 0.05 s.
func _burst() -> void:
	var started := []
	var most := {Town = 0, Units = 0}
	var seconds := 0.0
	for index in 200:
		while seconds < (index - 100) * 0.05:
			await frames()
			seconds += get_process_delta_time()
		var channel := "Units" if index % 2 else "Town"
		AudioServer.lock()  # so that no sound ends between the two looks
		var before := _playing(channel)
		if index % 2:
			_cue("death", KINDS[(index >> 1) % KINDS.size()], 2, 0)
		else:
			_cue(TOWN_CUES[(index >> 1) % TOWN_CUES.size()], "", 2, 1)
		for player: Node in _playing(channel):
			if player not in before:
				started.append([channel, _name_of(player), seconds])
		most[channel] = maxi(most[channel], _playing(channel).size())
		AudioServer.unlock()
	note("started", started)
	note("most", most)
	_hush()
	var again := []
	for wait: float in [0.0, 1.0, 1.2]:
		await get_tree().create_timer(wait).timeout
		for player: Node in _playing("Units"):
			player.stop()
		_cue("death", "goblin", 0, 0)
		again.append(_playing("Units").size())
	note("again", again)


func _select_hero() -> void:
	Rules.remember("volume_voice", 0)
	Rules.remember("volume_effects", 50)
	var speech: Label = get_tree().root.find_child("Speech", true, false)
	var hero := _world.screen_of_tile(Vector2(given.hero[0], given.hero[1])) + Vector2.UP * 16
	await until(func() -> bool: return _world.thing_at(hero) != 0, "the hero to be drawn")
	var rest: Timer = Audio.get_node("AnswerRest")
	var said := []
	for _click in 3:
		await click(hero)
		rest.paused = true  # However slow this machine is, the second click comes too soon.
		await ask({do = "settings"})
		said.append(speech.text if speech.is_visible_in_tree() else "")
		if said.size() == 2:
			note("voice", _name_of(Audio.get_node("Channels/Voices").get_child(0)))
			rest.paused = false
			await until(rest.is_stopped, "the hero to be ready to speak again")
	note("said", said)
	note("rest_seconds", rest.wait_time)
	var buses := {}
	for bus in AudioServer.bus_count:
		var gain := 0.0 if AudioServer.is_bus_mute(bus) else AudioServer.get_bus_volume_linear(bus)
		buses[AudioServer.get_bus_name(bus)] = gain
	note("buses", buses)
	await click(showing("Rename"))
	note("button", _name_of(Audio.get_node("Channels/Interface").get_child(0)))


func _play_through(count: int) -> Array[String]:
	var tracks: Array[String] = []
	for _track in count:
		tracks.append(_name_of(_jukebox))
		_jukebox.seek(_jukebox.stream.get_length() - 0.02)
		await _jukebox.finished
		await until(func() -> bool: return _jukebox.playing, "the next track")
	return tracks


func _until_track(folder: String) -> void:
	await until(
		func() -> bool: return _jukebox.playing and "/%s/" % folder in _jukebox.stream.resource_path,
		"music from " + folder
	)


func _cue(kind: String, what: String, tiles_away: int, crown: int) -> void:
	var place := [48 + tiles_away, 48, 0]
	Rules.cue_arrived.emit(
		{
			kind = kind,
			crown = crown,
			place = place,
			subject = 0,
			gold = 0,
			what = what,
			text = null,
			weight = 0
		}
	)


func _playing(channels: String) -> Array:
	var players := []
	for channel in Audio.get_node("Channels").find_children(channels, "", false):
		players += channel.get_children().filter(func(player: Node) -> bool: return player.playing)
	return players


func _hush() -> void:
	for channel: SoundChannel in Audio.get_node("Channels").get_children():
		channel.silence()


func _name_of(player: Node) -> String:
	if player is AudioStreamPlayer2D:
		return player.stream.resource_name
	return player.stream.resource_path.trim_prefix("res://assets/audio/").get_basename()


func _add_volume(sum: float, player: AudioStreamPlayer2D) -> float:
	return sum + player.volume_linear
