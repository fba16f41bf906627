extends VBoxContainer
## Asks Python only for the rows that fit in the window, however long the list is.

const WHEEL_ROWS := {MOUSE_BUTTON_WHEEL_UP: -2, MOUSE_BUTTON_WHEEL_DOWN: 2}

## That of rows/entry.tscn.
@export var row_height := 38.0

var _list := "heroes"
var _filter := "all"
var _filters: Array
var _roster := Watch.new("roster", _present)


func _ready() -> void:
	%Lists.chosen.connect(func(list: String) -> void: _narrow(list, "all"))
	%Filter.item_selected.connect(func(index: int) -> void: _narrow(_list, _filters[index].id))
	%Search.text_changed.connect(func(_text: String) -> void: _narrow(_list, _filter))
	%Scroll.value_changed.connect(func(_first: float) -> void: open())
	Rules.game_started.connect(_narrow.bind("heroes", "all").unbind(1))
	%Window.resized.connect(open)
	%Window.gui_input.connect(_scroll_by_wheel)


func open() -> void:
	if is_visible_in_tree():
		var count := maxi(1, floori(%Window.size.y / row_height))
		var first := roundi(%Scroll.value)
		_roster.open({listing = _list, only = _filter, search = %Search.text, first = first, count = count})


func close() -> void:
	_roster.close()


func _narrow(list: String, filter: String) -> void:
	_list = list
	_filter = filter
	%Scroll.set_value_no_signal(0)
	open()


func _scroll_by_wheel(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		%Scroll.value += WHEEL_ROWS.get(event.button_index, 0)
		accept_event()


func _present(view: Dictionary) -> void:
	%Lists.present(view.lists, _list)
	if view.filters != _filters:
		_filters = view.filters
		%Filter.clear()
		for filter: Dictionary in _filters:
			%Filter.add_item(filter.label)
	%Scroll.max_value = view.total
	%Scroll.page = view.rows.size()
	%Scroll.visible = view.total > view.rows.size()
	%Count.text = view.summary
	%List.present(view.rows)
