extends Node
## For `bench --game`: plays the real game as cli/bench_game.py plans, writes down its timings, and quits.

const Hands := preload("res://scenes/bench/hands.gd")
const Stopwatch := preload("res://scenes/bench/stopwatch.gd")
const TABS: Array[String] = ["details", "kingdom", "roster", "chronicle"]
const PATIENCE_MSEC := 120_000
## The ticks that are watched on each side of an autosave.
const ROUND_AUTOSAVE := 40

var _plan: Dictionary
var _screen: GameScreen
var _stopwatch := Stopwatch.new()
var _frame := {}
var _views := {}
var _ticks_seen: Array[float] = []
var _said_slow := false

@onready var _hands := Hands.new(get_viewport())


func _ready() -> void:
	var folder: String = Rules.launch.bench
	_plan = JSON.parse_string(FileAccess.get_file_as_string(folder.path_join("plan.json")))
	add_child(_stopwatch)
	_listen()
	if Rules.launch.level:
		await _until(func() -> bool: return _frame.has("table"), "the first frame")
	await RenderingServer.frame_post_draw
	var noted := {shown_at = Time.get_unix_time_from_system(), games = {}, missions = {}}
	noted.device = RenderingServer.get_video_adapter_name()
	_screen = get_tree().current_scene.get_node(^"%GameScreen")
	RenderingServer.render_loop_enabled = _plan.keeps_drawing
	for save: String in _plan.games:
		noted.games[save] = await _time_game(save)
	for save: String in _plan.missions:
		await _load({do = "load", name = save})
		noted.missions[save] = await _at_full_speed()
	var file := FileAccess.open(folder.path_join("noted.json"), FileAccess.WRITE)
	file.store_string(JSON.stringify(noted, "", false))
	get_tree().quit()


func _listen() -> void:
	Rules.failed.connect(_give_up)
	Rules.command_refused.connect(_give_up)
	Rules.game_started.connect(func(_map: Dictionary) -> void: _frame = {})
	Rules.frame_arrived.connect(_on_frame)
	Rules.view_updated.connect(func(view_name: String, view: Variant) -> void: _views[view_name] = view)
	Rules.slowed.connect(func(text: String) -> void: _said_slow = _said_slow or text != "")


func _time_game(save: String) -> Dictionary:
	var jobs := {load = [await _load({do = "load", name = save})]}
	var first_tick: int = _frame.tick
	var noted := {jobs = jobs, sights = await _time_sights()}
	await _load({do = "load", name = save})
	noted.full_speed = await _at_full_speed()
	noted.autosave = await _time_autosave(first_tick + int(_plan.autosave_steps))
	await _ask({do = "speed", speed = 0})
	jobs.save = [await _time(_ask.bind({do = "save", name = "timed"}))]
	jobs.rewind = [await _load({do = "rewind", tick = _frame.tick})]
	for speed: int in [0, 1]:
		await _ask({do = "speed", speed = speed})
		await _time_answers(jobs, "running" if speed else "paused")
	noted.video_bytes = Performance.get_monitor(Performance.RENDER_VIDEO_MEM_USED)
	return noted


## At 8×, when nearly every frame brings a tick.
func _time_sights() -> Dictionary:
	var sights := {}
	var camera := _screen.world.camera
	_hands.click(Vector2.ZERO)
	await _ask({do = "speed", speed = 8})
	for zoom: String in ["near", "far"]:
		for opened: String in ["", "layers"] + TABS:
			_show(opened)
			sights["%s/%s" % [zoom, opened]] = await _time_sight(Callable())
		_show("")
		if zoom == "near":
			sights["near/panning"] = await _time_sight(camera.pan.bind(Vector2(10, 3)))
			camera.zoom_by(0, Vector2.ZERO)
			await _until(camera.is_zoom_steady, "the zoom")
	return sights


func _show(opened: String) -> void:
	_screen.get_node(^"%SidePanel").open(opened if opened in TABS else "")
	Rules.remember("layers", _plan.layers if opened == "layers" else [])
	_screen.get_node(^"%LayersMenu").follow()


## From the frame that opens it.
func _time_sight(each_frame: Callable) -> Dictionary:
	_stopwatch.take()
	await _settle()
	await _pass(_plan.sight_seconds, each_frame)
	var noted := _stopwatch.take()
	var speed := Rules.speed
	await _ask({do = "speed", speed = 0})
	var limiter := get_tree().current_scene.get_node(^"FrameRate")
	limiter.process_mode = Node.PROCESS_MODE_DISABLED
	var limit := Engine.max_fps
	Engine.max_fps = 0
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	noted.drawing = await _time(func() -> void: await RenderingServer.frame_post_draw)
	noted.calls = RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME)
	RenderingServer.render_loop_enabled = _plan.keeps_drawing
	Engine.max_fps = limit
	limiter.process_mode = Node.PROCESS_MODE_INHERIT
	await _ask({do = "speed", speed = speed})
	return noted


func _at_full_speed() -> Dictionary:
	await _ask({do = "speed", speed = 8})
	_said_slow = false
	await _settle()
	var first_tick: int = _frame.tick
	_stopwatch.take()
	var lasted := await _time(_pass.bind(_plan.speed_seconds))
	var speed: float = (_frame.tick - first_tick) * MapClock.TICK_SECONDS * 1000 / lasted
	return _stopwatch.take().merged({speed = speed, said_slow = _said_slow})


func _time_autosave(due: int) -> Dictionary:
	await _until(func() -> bool: return _frame.tick >= due - ROUND_AUTOSAVE, "an autosave")
	var before: float = (await _ask({do = "saves"})).saves[0].modified
	_stopwatch.take()
	_ticks_seen.clear()
	await _until(func() -> bool: return _frame.tick >= due + ROUND_AUTOSAVE, "the ticks after an autosave")
	var noted := _stopwatch.take().merged({ticks_seen = _ticks_seen.duplicate()})
	if (await _ask({do = "saves"})).saves[0].modified == before:
		_give_up("No autosave was written near tick %d." % due)
	return noted


## From an input to the frame that shows its answer.
func _time_answers(jobs: Dictionary, state: String) -> void:
	for job: String in ["select", "placing", "pricing", "offer", "post"]:
		jobs["%s/%s" % [job, state]] = []
	for turn: int in _plan.repeats:
		var aside := Vector2(-300 + 64 * turn, 150 if Rules.speed else 100)
		jobs["select/" + state].append(await _time_view("details", _hands.click.bind(Vector2.ZERO)))
		_screen.select(0)
		for tool: Array in [["placing", &"build_1"], ["pricing", &"flag_1"]]:
			_hands.press(tool[1])
			await _settle()
			for step in 4:
				var point := _hands.point.bind(aside + Vector2(0, 32 * (step - 3)))
				jobs["%s/%s" % [tool[0], state]].append(await _time_view("preview", point))
		jobs["offer/" + state].append(await _time_view("flag_offer", _hands.click.bind(aside)))
		jobs["post/" + state].append(await _time(_post_flag))


func _post_flag() -> void:
	var before: Array = _frame.flags
	var is_new := func(flag: Dictionary) -> bool: return flag not in before
	# In a crowd, a hero may have earned it before any frame shows it.
	var too_late: int = _frame.tick + 10
	_hands.press(&"post_flag")
	await _until(func() -> bool: return _frame.flags.any(is_new) or _frame.tick > too_late, "the new flag")


func _time_view(view_name: String, act: Callable) -> float:
	await _settle()
	_views.erase(view_name)
	var began := Stopwatch.now()
	act.call()
	await _until(func() -> bool: return view_name in _views, "the view %s" % view_name)
	return Stopwatch.now() - began


## Until the map that the request brings has been taken in.
func _load(request: Dictionary) -> float:
	await _ask({do = "speed", speed = 0})
	await _ask({do = "saves"})  # waits for any autosave
	var began := Stopwatch.now()
	await _ask(request)
	await _until(func() -> bool: return _frame.has("table"), "the map")
	var lasted := Stopwatch.now() - began
	await _settle()
	return lasted


func _time(job: Callable) -> float:
	var began := Stopwatch.now()
	await job.call()
	return Stopwatch.now() - began


func _pass(seconds: float, each_frame := Callable()) -> void:
	var end := Stopwatch.now() + seconds * 1000
	while Stopwatch.now() < end:
		if each_frame.is_valid():
			each_frame.call()
		await get_tree().process_frame


## Until all that was asked for has come.
func _settle() -> void:
	for _round in 2:
		await _ask({do = "settings"})


func _ask(request: Dictionary) -> Dictionary:
	var reply := {}
	Rules.ask(request, func(given: Dictionary) -> void: reply.merge(given))
	await _until(func() -> bool: return not reply.is_empty(), "the reply to %s" % request)
	if reply.refusal != null:
		_give_up(reply.refusal)
	return reply


func _until(condition: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			_give_up("The benchmark gave up waiting for %s." % what)
		await get_tree().process_frame


func _on_frame(frame: Dictionary) -> void:
	if frame.tick != _frame.get("tick"):
		_ticks_seen.append(Stopwatch.now())
	_frame = frame


func _give_up(text: String) -> void:
	printerr(text)
	get_tree().quit(1)
