class_name RowList
extends VBoxContainer
## Shows a list of rows from Python (views/sheet.py), each with the scene that its `look` names.
##
## A row's scene has `present(row)`, and may have either of the signals below. Its node lasts from
## one refresh to the next, and nothing changes while a mouse button is held over the list, so a
## click always lands on what the player saw.

## `opens` is set by a double click.
signal link_followed(link: Dictionary, opens: bool)
signal action_chosen(action: Dictionary)

@export var looks: Dictionary

var _nodes: Dictionary[String, Control] = {}
var _shown: Dictionary[String, Dictionary] = {}
var _waiting: Array
## The row under the pointer, and where it was.
var _anchor: Control
var _anchor_top := 0.0


func _ready() -> void:
	Widgets.drop_samples(self)
	set_process(false)
	sort_children.connect(_keep_anchor_still)


func _process(_delta: float) -> void:
	present(_waiting)


func present(rows: Array) -> void:
	var pointed_at := get_viewport().gui_get_hovered_control()
	var held := _row_holding(pointed_at) != null and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	_waiting = rows
	set_process(held)
	if held:
		return
	_anchor = _row_holding(pointed_at)
	_anchor_top = _anchor.position.y if _anchor else 0.0
	var wanted := _keyed(rows)
	for key: String in _nodes.keys():
		if not wanted.has(key):
			remove_child(_nodes[key])
			_nodes[key].queue_free()
			_nodes.erase(key)
	var place := 0
	for key in wanted:
		if not _nodes.has(key):
			_nodes[key] = _add_row(wanted[key].look)
		if wanted[key] != _shown.get(key):
			_nodes[key].present(wanted[key])
		move_child(_nodes[key], place)
		place += 1
	_shown = wanted


func _row_holding(node: Node) -> Control:
	while node and node.get_parent() != self:
		node = node.get_parent()
	return node


## In a list that has been scrolled, rows that come and go above do not move the one under the pointer.
func _keep_anchor_still() -> void:
	var scroll := get_parent() as ScrollContainer
	if scroll and scroll.scroll_vertical and is_instance_valid(_anchor):
		scroll.scroll_vertical += roundi(_anchor.position.y - _anchor_top)
		_anchor_top = _anchor.position.y


## A row is known by its heading, its look, and how many like it come before it under that heading.
func _keyed(rows: Array) -> Dictionary[String, Dictionary]:
	var keyed: Dictionary[String, Dictionary] = {}
	var counts: Dictionary[String, int] = {}
	var heading := ""
	for row: Dictionary in rows:
		if row.look == "heading":
			heading = row.label
		var kind := "%s/%s/" % [heading, row.look]
		counts[kind] = counts.get(kind, 0) + 1
		keyed[kind + str(counts[kind])] = row
	return keyed


func _add_row(look: String) -> Control:
	var row: Control = looks[look].instantiate()
	for passed_up: Signal in [link_followed, action_chosen]:
		if row.has_signal(passed_up.get_name()):
			row.connect(passed_up.get_name(), passed_up.emit)
	add_child(row)
	return row
