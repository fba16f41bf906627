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
## It works on rows until so much of a frame has gone. A long list fills from the top, so no frame is slow.
@export var share_of_a_frame := 0.25

## By node: the row that it shows, and that row's heading and look.
var _shown: Dictionary[Control, Dictionary] = {}
var _kinds: Dictionary[Control, String] = {}
var _rows: Array
var _last_turn := 0
## Set while `_rows` wait for the mouse button to be let go.
var _held := false
## What is left to do, in order: nodes that show an older row, the indices of rows that have no node, and
## hidden nodes.
var _outdated: Dictionary[Control, Dictionary] = {}
var _missing: Array[int] = []
var _put_away: Dictionary[Control, Dictionary] = {}
var _row_kinds := PackedStringArray()
## The row under the pointer, and where it was.
var _anchor: Control
var _anchor_top := 0.0


func _ready() -> void:
	Widgets.drop_samples(self)
	set_process(false)
	sort_children.connect(_keep_anchor_still)
	visibility_changed.connect(_put_away_low_rows)


func _process(_delta: float) -> void:
	if _held:
		present(_rows)
	elif is_visible_in_tree() and not _is_held() and FrameBudget.gives_turn(_last_turn, share_of_a_frame):
		_catch_up()


func present(rows: Array) -> void:
	_rows = rows
	_last_turn = Engine.get_process_frames()
	_held = _is_held()
	set_process(true)
	if _held:
		return
	_row_kinds = _kinds_of(rows)
	_missing.clear()
	var in_order := _has_the_nodes_for(rows)
	var nodes: Array = get_children() if in_order else _reuse_nodes(rows, _row_kinds)
	for index in rows.size():
		var node: Control = nodes[index]
		if not node:
			_missing.append(index)
			continue
		if not in_order:
			move_child(node, index - _missing.size())
		if not node.visible:
			_put_away[node] = rows[index]
		elif rows[index] != _shown[node]:
			_outdated[node] = rows[index]
		else:
			_outdated.erase(node)
	if FrameBudget.has_room(share_of_a_frame):
		_catch_up()


## Rows are laid out and drawn afresh when a list shows again. Those below the screen can wait their turn.
func _put_away_low_rows() -> void:
	for node: Control in [] if is_visible_in_tree() else get_children():
		if node.global_position.y > get_viewport_rect().end.y:
			node.hide()
			_put_away.get_or_add(node, _outdated.get(node, _shown[node]))
			_outdated.erase(node)
			set_process(true)


## Most refreshes change only some figures.
func _has_the_nodes_for(rows: Array) -> bool:
	if get_child_count() != rows.size():
		return false
	for index in rows.size():
		var node: Control = get_child(index)
		if _row_kinds[index] != _kinds[node] or rows[index].get("label") != _shown[node].get("label"):
			return false
	return true


func _is_held() -> bool:
	var pointed_at := _row_holding(get_viewport().gui_get_hovered_control())
	return pointed_at != null and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)


## At least one row.
func _catch_up() -> void:
	_last_turn = Engine.get_process_frames()
	_anchor = _row_holding(get_viewport().gui_get_hovered_control())
	_anchor_top = _anchor.position.y if _anchor else 0.0
	while _outdated or _missing or _put_away:
		if _outdated or not _missing:
			var waiting := _outdated if _outdated else _put_away
			var node: Control = waiting.keys()[0]
			_show(node, waiting[node])
		else:
			var index: int = _missing.pop_front()
			var node := _add_row(_rows[index].look)
			_kinds[node] = _row_kinds[index]
			move_child(node, index)
			_show(node, _rows[index])
		if not FrameBudget.has_room(share_of_a_frame):
			break
	set_process(_outdated or _missing or _put_away)


func _show(node: Control, row: Dictionary) -> void:
	node.present(row)
	node.show()
	_shown[node] = row
	_put_away.erase(node)
	_outdated.erase(node)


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
	_outdated.erase(row)
	_put_away.erase(row)
	remove_child(row)
	row.queue_free()


func _add_row(look: String) -> Control:
	var row: Control = looks[look].instantiate()
	for passed_up: Signal in [link_followed, action_chosen]:
		if row.has_signal(passed_up.get_name()):
			row.connect(passed_up.get_name(), passed_up.emit)
	add_child(row)
	return row
