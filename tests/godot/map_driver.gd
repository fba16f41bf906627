extends "res://tests/godot/driver.gd"
## Drives the map and the minimap with no panels over them. `given.part` names the function to play.

const MIDDLE := Vector2(640, 360)
const HIDDEN_WARRIOR := Vector2(26, 26)

var world: WorldView
var minimap: Minimap
var heard: Array[Array] = []
var shown := false


func drive() -> void:
	world = scene
	minimap = load("res://scenes/world/minimap.tscn").instantiate()
	minimap.world_view = world
	add_child(minimap)
	world.clicked.connect(func(tile: Vector2i, thing: int) -> void: heard.append(["clicked", tile, thing]))
	world.cancelled.connect(func() -> void: heard.append(["cancelled"]))
	world.dragged.connect(
		func(from: Vector2i, to: Vector2i, finished: bool) -> void: heard.append([from, to, finished])
	)
	Rules.game_started.connect(func(_map: Dictionary) -> void: shown = false)
	world.presented.connect(func(_frame: Dictionary) -> void: shown = true)
	Rules.remember("reduced_motion", true)
	await start(given.level)
	await call(given.part)


func start(level: String) -> void:
	var reply := await ask(
		{do = "start", level = level, seed = 1, paused = true, ticks = int(given.get("ticks", 0))}
	)
	check(reply.refusal == null, "the level to start, not: %s" % reply.refusal)
	await until(func() -> bool: return shown, "the map")
	await frames(2)


## Once the frame for the camera's present place is on the screen.
func settle() -> void:
	for _round in 2:
		await ask({do = "settings"})
	await frames(2)


func picking() -> void:
	var castle: Vector2i = Vector2i(Rules.map.castle[0], Rules.map.castle[1])
	var chest := world.screen_of_tile(Vector2(32, 41)) + Vector2(0, -8)
	var behind := world.screen_of_tile(HIDDEN_WARRIOR) + Vector2(0, -26)
	var town: Town = world.get_node(^"%Town")
	await click(world.screen_of_tile(castle))
	check(town.states[heard[-1][2]].kind == "castle" and heard[-1][1] == castle, "a click on the castle")
	check(town.thing_at(world.camera.to_map(behind)) == heard[-1][2], "the castle to hide the warrior")
	await click(behind)
	note("hidden", heard[-1][2])
	await click(chest)
	note("chest", heard[-1][2])
	await click(world.screen_of_tile(Vector2(27, 42)))
	check(heard[-1] == ["clicked", Vector2i(27, 42), 0], "a click on bare ground, not %s" % [heard[-1]])
	await click(MIDDLE, MOUSE_BUTTON_RIGHT)
	check(heard[-1] == ["cancelled"], "a right click to cancel")
	note("behind", [behind.x, behind.y])
	await screenshot("with")
	world.get_node(^"%Crowd/Silhouettes").hide()
	await screenshot("without")


func camera() -> void:
	var pointer := Vector2(900, 250)
	var pinned := world.camera.to_map(pointer)
	var zoom := world.camera.zoom
	await click(pointer, MOUSE_BUTTON_WHEEL_UP)
	check(world.camera.zoom > zoom, "the wheel to zoom in")
	check(world.camera.to_map(pointer).distance_to(pinned) < 1, "the place under the pointer to stay there")
	await drag(pointer, MIDDLE)
	check(world.camera.centre.distance_to(pinned) < 1 and heard.is_empty(), "a drag to pan, and not to click")
	world.drag_draws = true
	await drag(MIDDLE, pointer)
	check(heard[-1] == [world.tile_at(MIDDLE), world.tile_at(pointer), true], "a drag to be reported")
	check(world.camera.centre.distance_to(pinned) < 1, "a drag that draws not to pan")
	await hold(KEY_RIGHT, true)
	await frames(2)
	await hold(KEY_RIGHT, false)
	check(world.camera.centre.x > pinned.x + 1, "an arrow key to pan")
	var box := LineEdit.new()
	add_child(box)
	box.grab_focus()
	var before := world.camera.centre
	await type("de")
	check(box.text == "de" and world.camera.centre == before, "typing to leave the camera alone")
	box.free()
	await click(minimap.point_of(Vector2(60, 40)))
	check(world.centre_tile().distance_to(Vector2(60, 40)) < 1, "a click on the minimap to go there")
	world.look_at_tile(Vector2(-500, 900), 1)
	check(Rect2(0, 0, 96, 96).has_point(world.centre_tile()), "the camera to stay over the map")
	await until(func() -> bool: return frame.get("plane") == 1, "the other plane")
	await press(KEY_HOME)
	check(
		world.plane == 0 and world.centre_tile().is_equal_approx(Vector2(30, 30)), "Home to find the castle"
	)
	world.camera.zoom_by(0.001, MIDDLE)
	await settle()
	for corner: Vector2 in [Vector2(0, 0), Vector2(95, 0), Vector2(0, 95), Vector2(95, 95)]:
		check(Rect2(0, 0, 1280, 720).has_point(world.screen_of_tile(corner)), "the whole map to be in view")
	check(frame.dots > 0, "units to be dots from far off")


## A kind of unit that the game has not shown before comes on while it runs.
func newcomer() -> void:
	var atlas: SpriteAtlas = world.get_node(^"Atlas")
	var goblin: int = Rules.map.sheets.find("units/goblin")
	check(not atlas.bodies[goblin].has_area(), "the goblin's sheet not to be loaded yet")
	await ask({do = "speed", speed = 8})
	await until(func() -> bool: return atlas.bodies[goblin].has_area(), "the goblin's sheet")


func draw_calls() -> void:
	var counts := []
	for level: String in given.levels:
		await start(level)
		var calls := RenderingServer.get_rendering_info(
			RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME
		)
		counts.append({calls = calls, things = frame.things.size()})
	note("counts", counts)


func portrait() -> void:
	world.look_at_tile(Vector2(36, 36))
	world.select(frame.bosses[0].id)
	world.show_ghost("house", Vector2i(29, 43), false)
	var marks := [{shape = "line", points = [30, 34, 36, 44, 44, 36], tone = "warn"}]
	for tone: String in ["good", "warn", "bad", "plain"]:
		var x := 40 + marks.size()
		marks.append({shape = "ring", x = x, y = 70 - x, radius = 2, tone = tone})
		marks.append({shape = "label", x = x, y = 70 - x, text = "[b]%s" % tone, tone = tone})
		marks.append({shape = "tiles", points = [x, 42, x, 43], tone = tone})
	world.show_marks("test", marks)
	await settle()
	var crest := showing("Gnashfang").get_global_transform_with_canvas().origin
	check(crest.distance_to(MIDDLE) < 400, "the boss's name over its head")
	await screenshot(given.picture)


## Every cue with an icon, and every power, shows something and then clears itself away.
func happenings() -> void:
	var icons := world.get_node(^"%Happenings/Icons")
	var effects := world.get_node(^"%Happenings/Effects")
	var cue := {place = [30, 34, 0], subject = 0, gold = 120, what = "", crown = 1, text = null, weight = 0}
	for kind in Happenings.ICON_OF:
		Rules.cue_arrived.emit(cue.merged({kind = kind}))
		await frames(2)
		var icon := icons.get_child(-1)
		check(icon.get_node(^"%Icon").texture != null, "an icon for %s" % kind)
		check(icon.get_node(^"%Sum").text == "+120", "the sum beside it")
		icon.free()
	for kind: String in ["loot", "loot", "tax"]:
		Rules.cue_arrived.emit(cue.merged({kind = kind}))
	await frames(2)
	var sums := icons.get_children().map(func(icon: Node) -> String: return icon.get_node(^"%Sum").text)
	check(sums == ["+240", "+120"], "sums of one sort to be added up, not %s" % [sums])
	for icon in icons.get_children():
		icon.free()
	for _hero in 12:
		Rules.cue_arrived.emit(cue.merged({kind = "flag_taken"}))
	await until(func() -> bool: return icons.get_child_count() == 12, "all of a burst of answers")
	await until(func() -> bool: return icons.get_child_count() + effects.get_child_count() == 0, "them to go")
	for power: String in Rules.map.powers:
		Rules.cue_arrived.emit(cue.merged({kind = "power", what = power}, true))
		await frames(2)
		check(effects.get_child_count() == 1, "an effect for %s" % power)
		effects.get_child(0).free()
	Rules.cue_arrived.emit(cue.merged({kind = "tax", place = [30, 34, 1]}, true))
	await frames(2)
	check(icons.get_child_count() == 0, "no icon for the other plane")


func motion() -> void:
	var crowd: Crowd = world.get_node(^"%Crowd")
	var things: PackedInt64Array = frame.things
	var places := func() -> Array: return Array(things).map(crowd.feet_of)
	await ask({do = "speed", speed = 0.5})
	var last := {tick = -1, places = []}
	var glided := func() -> bool:
		var moved: bool = frame.tick == last.tick and places.call() != last.places
		last.merge({tick = frame.tick, places = places.call()}, true)
		return moved
	await until(glided, "a unit to move between two ticks")
	await ask({do = "speed", speed = 0})
	await settle()
	var paused: Array = places.call()
	await frames(5)
	check(places.call() == paused, "everything to stand still while paused")


## The land that was kept, through pans, exploring and a new road, beside the same land painted afresh.
func painting() -> void:
	for layer: String in ["%Town", "%Crowd", "%Signs", "%Happenings"]:
		world.get_node(layer).hide()
	minimap.hide()
	for step: Vector2 in [Vector2(700, 90), Vector2(-333, 201), Vector2(-1500, -17), Vector2(1001, -200)]:
		world.camera.pan(step)
		await settle()
	await screenshot("before")
	var road := await ask(
		{do = "command", command = {type = "Drag", kind = "road", x = 22, y = 40, to_x = 29, to_y = 40}}
	)
	check(road.refusal == null, "a road, not: %s" % road.refusal)
	await settle()
	await screenshot("kept")
	world.get_node(^"%Ground/Painting").outdate_all()
	await frames(2)
	await screenshot("fresh")


## Sheets that have left the view make way for new ones, and those in view stay.
func crowded_atlas() -> void:
	var atlas: SpriteAtlas = world.get_node(^"Atlas")
	var looks: Array = ["troll", "dragon", "harpy", "gorgon", "goblin", "warrior"].map(
		func(kind: String) -> int: return Rules.map.sheets.find("units/" + kind)
	)
	atlas.want(looks.slice(0, 4))
	atlas.finish()
	var pages := atlas.pages_in_use()
	atlas.most_pages = pages
	atlas.idle_seconds = 0
	await screenshot("before")
	atlas.want(frame.looks + PackedInt32Array([looks[4]]))
	atlas.finish()
	await screenshot("after")
	note("held", looks.map(func(look: int) -> bool: return atlas.bodies[look].has_area()))
	check(atlas.pages_in_use() == pages, "no more pages")


func many_marks() -> void:
	var calls := []
	for count: int in [4, 100]:
		var marks := []
		for index in count:
			var mark := {x = 24 + index % 10, y = 24 + floori(index / 10.0), tone = ["good", "bad"][index % 2]}
			marks += [mark.merged({shape = "ring", radius = 3}), mark.merged({shape = "label", text = "7"})]
		world.show_marks("test", marks)
		await frames(3)
		calls.append(RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME))
	note("calls", calls)
	world.show_marks("test", [])
	await screenshot("bare")
	world.show_marks("test", [{shape = "ring", x = 30, y = 30, radius = 6, tone = "good"}])
	await frames(2)
	await screenshot("ringed")
	var rim := world.screen_of_tile(Vector2(36, 30)).floor()
	note("rim", [rim.x, rim.y])


func following() -> void:
	var crowd: Crowd = world.get_node(^"%Crowd")
	var boss: int = frame.bosses[0].id
	var gap := func() -> float: return world.camera.centre.distance_to(crowd.feet_of(boss))
	check(gap.call() > 200, "the boss to start away from the middle")
	world.follow(boss)
	await until(func() -> bool: return gap.call() < 2, "the camera to come to the boss")
	world.camera.pan(Vector2(100, 0))
	await frames(10)
	check(gap.call() > 100, "a pan to end the following")


func dusk() -> void:
	await screenshot("day")
	world.get_node(^"%Dusk").show()
	world.get_node(^"%Crowd/Silhouettes").material.set_shader_parameter(&"dusk", true)
	await screenshot("dusk")
	var crowd: Crowd = world.get_node(^"%Crowd")
	var boss := world.camera.to_screen() * (crowd.feet_of(frame.bosses[0].id) + Vector2.UP * 30)
	note("boss", [boss.x, boss.y])


func bars() -> void:
	var signs := world.get_node(^"%Signs")
	var before := signs.get_child_count()
	Rules.command({type = "Drag", kind = "wall", x = 22, y = 42, to_x = 28, to_y = 42})
	await settle()
	check(frame.buildings.size() == 7, "seven sites")
	check(signs.get_child_count() == before, "no bars on a wall that is not begun")
	Rules.command({type = "Build", kind = "house", x = 30, y = 22})
	await settle()
	check(signs.get_child_count() == before + 1, "a bar on the site of a house")
