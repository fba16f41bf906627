class_name SoundChannel
extends Node
## Plays the sounds of one folder of assets/audio, within its limits. What breaks a limit is dropped.

const Samples := preload("res://scenes/audio/samples.gd")
const FOLDER := "res://assets/audio"
## Loading ahead waits this long, to leave the launch both cores.
const SECONDS_TO_LAUNCH := 2.0

## How many sounds may overlap.
@export_range(1, 16) var most_at_once := 3
## Between two sounds of a kind. The kind of units/goblin/death is goblin.
@export var rest_seconds := 0.0
@export var never_twice_running := false
## A new sound cuts an old one short, instead of being dropped.
@export var interrupts := false
## Each sound is played up to this much higher or lower, so that repeats differ.
@export_range(0, 0.2) var pitch_spread := 0.0
## Its sounds are decoded in the background, since many may be wanted in one frame.
@export var loads_ahead := false
@export var bus := &"Effects"
@export var volume_db := 0.0

var _players: Array[AudioStreamPlayer2D] = []
var _urgent: Dictionary[AudioStreamPlayer2D, bool] = {}
var _streams: Dictionary[String, AudioStream] = {}
var _resting: Dictionary[String, SceneTreeTimer] = {}
var _last_kind := ""
var _loader := Thread.new()
var _closing := false


func _ready() -> void:
	for _index in most_at_once:
		var player := AudioStreamPlayer2D.new()
		player.bus = bus
		player.attenuation = 0  # The caller knows the distance, so the position only pans.
		player.max_distance = 1e6
		player.panning_strength = 2.5
		add_child(player)
		_players.append(player)
	if loads_ahead:
		var start := func() -> void: _loader.start(_decode_folder.bind(name.to_lower()), Thread.PRIORITY_LOW)
		get_tree().create_timer(SECONDS_TO_LAUNCH).timeout.connect(start)


func _exit_tree() -> void:
	_closing = true
	if _loader.is_started():
		_loader.wait_to_finish()


static func path_of(sound: String) -> String:
	return FOLDER.path_join(sound + ".ogg")


## Whether its limits leave room for this sound now. An urgent one may cut an ordinary one short.
func admits(sound: String, urgent := false) -> bool:
	var kind := sound.get_slice("/", 1)
	var rests := _resting.has(kind) and _resting[kind].time_left > 0
	return not (rests or (never_twice_running and kind == _last_kind)) and _free_player(urgent) != null


## `side` runs from -1 at the left of the screen to 1.
func play(sound: String, gain := 1.0, side := 0.0, urgent := false) -> void:
	if gain <= 0 or not admits(sound, urgent) or not _load(sound):
		return
	var kind := sound.get_slice("/", 1)
	var player := _free_player(urgent)
	_last_kind = kind
	_resting[kind] = get_tree().create_timer(rest_seconds)
	_urgent[player] = urgent
	player.stream = _streams[sound]
	player.volume_db = volume_db + linear_to_db(2 * gain)  # Panning gives each side half.
	player.pitch_scale = 1 + randf_range(-pitch_spread, pitch_spread)
	player.position = get_viewport().get_visible_rect().size / 2 * Vector2(1 + side, 1)
	player.play()


func silence() -> void:
	_last_kind = ""
	_resting.clear()
	for player in _players:
		player.stop()


func _free_player(urgent: bool) -> AudioStreamPlayer2D:
	var ousted: AudioStreamPlayer2D = null
	for player in _players:
		if not player.playing:
			return player
		if interrupts or (urgent and not _urgent[player]):
			ousted = player
	return ousted


func _decode_folder(folder: String) -> void:
	for entry in ResourceLoader.list_directory(FOLDER.path_join(folder)):
		if entry.ends_with("/"):
			_decode_folder(folder.path_join(entry))
		elif entry.ends_with(".ogg") and not _closing:
			var sound := folder.path_join(entry.get_basename())
			_keep.call_deferred(sound, Samples.decoded(load(path_of(sound))))


func _keep(sound: String, stream: AudioStream) -> void:
	_streams[sound] = stream
	stream.resource_name = sound


func _load(sound: String) -> bool:
	if not _streams.has(sound):
		var exists := ResourceLoader.exists(path_of(sound))
		_streams[sound] = null
		if exists:
			_keep(sound, load(path_of(sound)))
		else:
			push_warning("%s is missing: see docs/sound.md." % path_of(sound))
	return _streams[sound] != null
