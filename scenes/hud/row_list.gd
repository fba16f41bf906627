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
## A long list fills from the top over a few frames, so that no one frame is slow.
@export var most_new_a_frame := 12

## By node: the row that it shows, and that row's heading and look.
var _shown: Dictionary[Control, Dictionary] = {}
var _kinds: Dictionary[Control, String] = {}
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
	var kinds := _kinds_of(rows)
	var nodes := _reuse_nodes(rows, kinds)
	var added := 0
	var place := 0
	for index in rows.size():
		var node := nodes[index]
		if not node:
			added += 1
			if added > most_new_a_frame:
				set_process(true)
				continue
			node = _add_row(rows[index].look)
			_kinds[node] = kinds[index]
		if rows[index] != _shown.get(node):
			node.present(rows[index])
			_shown[node] = rows[index]
		move_child(node, place)
		place += 1


## For each row, the node with its label; else a spare one of its kind; else null. The rest are freed.
## So a row that comes in at the top does not make all the others lay out their words again.
func _reuse_nodes(rows: Array, kinds: PackedStringArray) -> Array[Control]:
	var by_label: Dictionary[String, Array] = {}
	for node: Control in get_children():
		by_label.get_or_add(_kinds[node] + str(_shown[node].get("label")), []).append(node)
	var nodes: Array[Control] = []
	for index in rows.size():
		nodes.append(by_label.get(kinds[index] + str(rows[index].get("label")), []).pop_front())
	var spare: Dictionary[String, Array] = {}
	for alike: Array in by_label.values():
		for node: Control in alike:
			spare.get_or_add(_kinds[node], []).append(node)
	for index in rows.size():
		if not nodes[index]:
			nodes[index] = spare.get(kinds[index], []).pop_front()
	for alike: Array in spare.values():
		alike.map(_drop_row)
	return nodes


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


func _kinds_of(rows: Array) -> PackedStringArray:
	var kinds := PackedStringArray()
	var heading := ""
	for row: Dictionary in rows:
		if row.look == "heading":
			heading = row.label
		kinds.append("%s/%s/" % [heading, row.look])
	return kinds


func _drop_row(row: Control) -> void:
	_shown.erase(row)
	_kinds.erase(row)
	remove_child(row)
	row.queue_free()


func _add_row(look: String) -> Control:
	var row: Control = looks[look].instantiate()
	for passed_up: Signal in [link_followed, action_chosen]:
		if row.has_signal(passed_up.get_name()):
			row.connect(passed_up.get_name(), passed_up.emit)
	add_child(row)
	return row
