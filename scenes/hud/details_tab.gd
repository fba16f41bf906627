extends VBoxContainer
## Everything about the selected thing, or about the castle if nothing is selected.

signal marks_changed(marks: Array)
## It died, fell or went out of sight.
signal thing_lost
signal follow_requested(thing: int)

var _thing := 0
var _view := {}
var _details := Watch.new("details", _present)


func _ready() -> void:
	%Show.pressed.connect(_show_on_map)
	%Rename.pressed.connect(_begin_renaming)
	%NewName.text_submitted.connect(_rename)
	%NewName.editing_toggled.connect(_show_name_box)
	say("")


func open() -> void:
	_details.open({thing = _thing})


func close() -> void:
	_details.close()
	marks_changed.emit([])


func show_thing(thing: int) -> void:
	if thing != _thing:
		_thing = thing
		%Scroll.scroll_vertical = 0
		say("")
		_show_name_box(false)


## The hero's spoken line, at the head of the panel. It goes when the selection changes.
func say(words: String) -> void:
	Widgets.write(%Speech, words)


## Its height with nothing scrolled out of sight.
func wanted_height() -> float:
	return get_combined_minimum_size().y + %List.get_combined_minimum_size().y


func _present(view: Dictionary) -> void:
	if view.thing != _thing:
		return
	if view.title == null:
		thing_lost.emit()
		return
	_view = view
	%Icon.texture = Widgets.icon(view.icon)
	%Title.text = view.title
	Widgets.write(%Subtitle, view.subtitle)
	%Show.text = "Follow" if view.moves else "Show"
	%Rename.visible = view.rename != null
	%List.present(view.rows)
	marks_changed.emit(view.marks)


func _show_on_map() -> void:
	%List.link_followed.emit(_view.link, false)
	if _view.moves:
		follow_requested.emit(_thing)


func _begin_renaming() -> void:
	_show_name_box(true)
	%NewName.text = _view.title
	%NewName.grab_focus()
	%NewName.edit()
	%NewName.select_all()


func _rename(new_name: String) -> void:
	Rules.command(_view.rename.merged({name = new_name}, true))


func _show_name_box(shown: bool) -> void:
	%NewName.visible = shown
	%Title.visible = not shown
