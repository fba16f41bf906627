extends PanelContainer
## An icon, a label, a value and a note. With a link, the whole row can be clicked.

signal link_followed(link: Dictionary, opens: bool)

var _link: Variant
var _pointed_at := false


func _ready() -> void:
	mouse_entered.connect(_light.bind(true))
	mouse_exited.connect(_light.bind(false))


func present(row: Dictionary) -> void:
	_link = row.link
	tooltip_text = row.tooltip if row.tooltip else ""
	if _pointed_at:
		_light(true)
	%Icon.texture = Widgets.icon(row.icon)
	%Icon.visible = row.icon != ""
	%Sign.texture = get_theme_icon(row.tone, &"Tones")
	%Sign.visible = row.tone != "plain"
	%Label.text = row.label
	Widgets.write(%Value, row.value)
	Widgets.write(%Note, row.note)
	Widgets.set_tone(%Value, row.tone)
	if not %Label.theme_type_variation:
		Widgets.set_tone(%Label, "link" if _link else "plain")


## Only under the pointer, since a change of cursor waits on the window server.
func _light(pointed_at: bool) -> void:
	_pointed_at = pointed_at
	theme_type_variation = &"RowLit" if pointed_at and _link else &"Row"
	if pointed_at:
		# Set at once, it would swallow a click that is the first event to find this row under the pointer.
		set_deferred(&"mouse_default_cursor_shape", CURSOR_POINTING_HAND if _link else CURSOR_ARROW)


func _gui_input(event: InputEvent) -> void:
	if _link and event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		accept_event()
		link_followed.emit(_link, event.double_click)


func _make_custom_tooltip(for_text: String) -> Object:
	return Tip.saying(for_text)
