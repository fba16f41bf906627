class_name GameScreen
extends Node
## Joins the map and the panels round it: the selection, links, actions and hotkeys.

## 0 when nothing is selected. Selecting the same thing again emits it again.
signal thing_selected(thing: int)
signal menu_requested
signal help_requested
signal results_requested
signal quick_save_requested
signal quick_load_requested
## The request should be sent only if the player agrees to the question.
signal confirmation_requested(question: String, request: Dictionary)

## The selected thing, or 0.
var selected := 0

var _over := false
var _pointed_at := 0
var _status := Watch.new("status", _present_status)

@onready var world: WorldView = %World
@onready var _tool: MapTool = %Tool
@onready var _palette := Watch.new("palette", %Palette.present)
@onready var _hotkeys: Dictionary[StringName, Callable] = {
	&"ui_cancel": _back_out,
	&"pause": %TopBar.toggle_pause,
	&"faster": %TopBar.shift_speed.bind(1),
	&"slower": %TopBar.shift_speed.bind(-1),
	&"tab_details": %SidePanel.toggle.bind("details"),
	&"tab_kingdom": %SidePanel.toggle.bind("kingdom"),
	&"tab_roster": %SidePanel.toggle.bind("roster"),
	&"tab_chronicle": %SidePanel.toggle.bind("chronicle"),
	&"layers": func() -> void: %TopBar.show_layers(not %LayersMenu.visible),
	&"palette_page": %Palette.turn_page,
	&"flip_plane": world.flip_plane,
	&"post_flag": _post_flag,
	&"help": help_requested.emit,
	&"quick_save": quick_save_requested.emit,
	&"quick_load": quick_load_requested.emit,
}


func _ready() -> void:
	%Overlay.hide()
	%MapCorner.attach(world)
	Rules.game_started.connect(_on_game_started)
	Rules.game_left.connect(_on_game_left)
	Rules.speed_changed.connect(func(speed: float) -> void: %Paused.visible = speed == 0 and not _over)
	Rules.slowed.connect(func(text: String) -> void: Widgets.write(%Slowed, text))
	Audio.listen_from(world)
	thing_selected.connect(Audio.answer.bind(show_speech))
	_connect_map()
	_connect_panels()


## The map hears nothing of a pointer that has gone onto a panel.
func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _pointed_at and get_viewport().gui_get_hovered_control():
		_point_at(0)


func _unhandled_key_input(event: InputEvent) -> void:
	var focus := get_viewport().gui_get_focus_owner()
	if not %Overlay.visible or (focus is LineEdit and focus.is_editing()):
		return
	for action in _hotkeys:
		if event.is_action_pressed(action):
			_hotkeys[action].call()
			get_viewport().set_input_as_handled()
			return
	if %Palette.press_key(event):
		get_viewport().set_input_as_handled()


func select(thing: int, opens_details := true) -> void:
	selected = thing
	world.select(thing)
	%SidePanel.details.show_thing(thing)
	if %SidePanel.open_tab == "details" or (thing and opens_details):
		%SidePanel.open("details" if thing else "")
	%MapCorner.show_supply_of(thing)
	_point_at(_pointed_at)
	thing_selected.emit(thing)


## Heads the Details tab with what the selected hero says.
func show_speech(words: String) -> void:
	%SidePanel.details.say(words)


func _connect_map() -> void:
	_tool.attach(world)
	_tool.changed.connect(%Palette.show_in_hand)
	_tool.note_changed.connect(%ToolCard.present)
	_tool.flag_placed.connect(%FlagCard.open)
	world.clicked.connect(_on_map_clicked)
	world.hovered.connect(func(_tile: Vector2i, thing: int) -> void: _point_at(thing))
	_tool.changed.connect(_point_at.bind(0).unbind(1))
	world.cancelled.connect(_put_away)
	%FlagCard.offer_changed.connect(_show_offered_flag)
	%LayersMenu.marks_changed.connect(func(marks: Array) -> void: world.show_marks("layers", marks))
	%SidePanel.details.marks_changed.connect(func(marks: Array) -> void: world.show_marks("details", marks))


func _connect_panels() -> void:
	%TopBar.menu_requested.connect(menu_requested.emit)
	%TopBar.link_followed.connect(_follow)
	%TopBar.layers_toggled.connect(%LayersMenu.set_visible)
	%TopBar.card_changed.connect(%HoverCard.present)
	%Palette.card_changed.connect(%HoverCard.present)
	%Palette.refused.connect(Rules.warned.emit)
	%Palette.slot_chosen.connect(_take_up)
	%Results.pressed.connect(_show_results)
	%LastLook.timeout.connect(_show_results)
	%HintCard.slot_chosen.connect(%Palette.choose)
	%HintCard.link_followed.connect(_follow)
	%NewsPopups.link_followed.connect(_follow)
	%SidePanel.details.follow_requested.connect(world.follow)
	%SidePanel.details.thing_lost.connect(select.bind(0))
	for panel: Control in [%SidePanel, %MapCorner]:
		for list: RowList in panel.find_children("*", "RowList", true, false):
			list.link_followed.connect(_follow)
			list.action_chosen.connect(_carry_out)


func _on_game_started(_map: Dictionary) -> void:
	_over = false
	%Overlay.show()
	%Results.hide()
	%LastLook.stop()
	%HintCard.hide()
	%TopBar.show_layers(false)
	_take_up({})
	select(0)
	%SidePanel.open(Rules.launch.tab)
	%NewsPopups.restart()
	%LayersMenu.follow()
	_palette.open()
	_status.open()


func _on_game_left() -> void:
	%Overlay.hide()
	%LastLook.stop()
	_take_up({})
	%SidePanel.open("")


func _present_status(view: Dictionary) -> void:
	%TopBar.present(view)
	%NewsPopups.catch_up(view.latest_news)
	%HintCard.present(view.hint, %Palette.advise(view.hint.tool if view.hint else ""))
	if view.over and not _over:
		_over = true
		_take_up({})
		%Paused.hide()
		%LastLook.start()


func _show_results() -> void:
	%Results.show()
	results_requested.emit()


func _on_map_clicked(tile: Vector2i, thing: int) -> void:
	get_viewport().gui_release_focus()
	if _tool.is_in_hand():
		_tool.use(tile, thing)
	else:
		select(thing)


func _point_at(thing: int) -> void:
	_pointed_at = 0 if get_viewport().gui_get_hovered_control() else thing
	%PointerCard.tell_of(0 if _tool.is_in_hand() else _pointed_at, selected)


func _take_up(slot: Dictionary) -> void:
	%FlagCard.close()
	_tool.take_up(slot)


func _post_flag() -> void:
	if %FlagCard.visible:
		%FlagCard.post()


func _show_offered_flag(offer: Dictionary) -> void:
	%NewsPopups.visible = offer.is_empty()
	if offer:
		world.show_ghost(offer.ghost, Vector2i(offer.x, offer.y), offer.post.refusal == null)
	else:
		world.hide_ghost()


func _follow(link: Dictionary, opens: bool) -> void:
	world.look_at_tile(Vector2(link.x, link.y), link.plane)
	if link.thing:
		select(link.thing, opens)


func _carry_out(action: Dictionary) -> void:
	if action.aim != null:
		_take_up({})
		%FlagCard.open(action.aim)
	elif action.tool:
		_take_up({id = action.tool, drags = false})
	elif action.question != null:
		var request: Dictionary = (
			action.request if action.request else {do = "command", command = action.command}
		)
		confirmation_requested.emit(action.question, request)
	else:
		Rules.command(action.command)


func _back_out() -> void:
	if not _put_away():
		menu_requested.emit()


## Closes the thing that was most likely opened last. Returns whether there was one.
func _put_away() -> bool:
	if _tool.is_in_hand() or %FlagCard.visible:
		_take_up({})
	elif %LayersMenu.visible:
		%TopBar.show_layers(false)
	elif %SidePanel.open_tab or selected:
		%SidePanel.open("")
		select(0)
	else:
		return false
	return true
