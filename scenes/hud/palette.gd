extends HBoxContainer
## Buildings and spells, a page at a time, and the flags.

## An empty slot means that the player put down what was in hand.
signal slot_chosen(slot: Dictionary)
signal refused(text: String)
signal card_changed(rows: Array, beside: Control)

const Slot := preload("res://scenes/hud/palette_slot.gd")

@export var slot_scene: PackedScene

var _view := {pages = [], flags = []}
var _page := 0
var _in_hand := ""
var _advised := ""
var _pointed_at: Slot


func _ready() -> void:
	Rules.setting_changed.connect(_on_setting_changed, CONNECT_DEFERRED)
	%Pages.chosen.connect(_open_page)
	Rules.game_started.connect(func(_map: Dictionary) -> void: _page = 0)


func present(view: Dictionary) -> void:
	_view = view
	_fill(%Flags, view.flags)
	%Pages.visible = view.pages.size() > 1
	%Slots.get_parent().visible = not view.pages.is_empty()
	if view.pages:
		%Pages.present(view.pages, view.pages[_page].id)
		_fill(%Slots, view.pages[_page].slots)
	if is_instance_valid(_pointed_at):
		_point_at(_pointed_at)


func show_in_hand(id: String) -> void:
	_in_hand = id
	present(_view)


## Lights up the slot that the guide asks for, and returns it. With no such slot, it returns nothing.
func advise(id: String) -> Dictionary:
	if id != _advised:
		_advised = id
		present(_view)
	for slots: Array in [_view.flags] + _pages_from_the_open_one():
		for slot: Dictionary in slots:
			if slot.id == id:
				return slot
	return {}


## As if its button were pressed.
func choose(slot: Dictionary) -> void:
	if slot.refusal != null:
		refused.emit(slot.refusal)
	else:
		slot_chosen.emit({} if slot.id == _in_hand else slot)


func turn_page() -> void:
	_page = wrapi(_page + 1, 0, _view.pages.size())
	present(_view)


## Takes up whatever the key stands for. Where two pages share a key, the open one has it.
func press_key(event: InputEvent) -> bool:
	for slots: Array in [_view.flags] + _pages_from_the_open_one():
		for slot: Dictionary in slots:
			if InputMap.has_action(slot.action) and event.is_action_pressed(slot.action):
				choose(slot)
				return true
	return false


func _on_setting_changed(key: String) -> void:
	if key == KeyBindings.SETTING:
		present(_view)


func _pages_from_the_open_one() -> Array:
	var pages: Array = _view.pages.slice(_page) + _view.pages.slice(0, _page)
	return pages.map(func(page: Dictionary) -> Array: return page.slots)


func _open_page(id: String) -> void:
	_page = _view.pages.find_custom(func(page: Dictionary) -> bool: return page.id == id)
	present(_view)


func _fill(tray: Container, slots: Array) -> void:
	var buttons := Widgets.repeat(tray, slot_scene, slots.size(), _on_added)
	for index in buttons.size():
		buttons[index].present(slots[index], slots[index].id == _in_hand, slots[index].id == _advised)


func _on_added(button: Slot, _index: int) -> void:
	button.pressed.connect(func() -> void: choose(button.slot))
	button.mouse_entered.connect(_point_at.bind(button))
	button.mouse_exited.connect(_point_at.bind(null))


func _point_at(button: Slot) -> void:
	_pointed_at = button
	card_changed.emit(button.slot.card if button else [], button)
