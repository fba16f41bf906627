extends PanelContainer
## The guide's next step, with buttons for what it asks for and for where.

signal slot_chosen(slot: Dictionary)
signal link_followed(link: Dictionary, opens: bool)

var _hint: Variant
var _slot := {}


func _ready() -> void:
	%Take.pressed.connect(func() -> void: slot_chosen.emit(_slot))
	%Look.pressed.connect(func() -> void: link_followed.emit(_hint.link, false))


## `hint` is as views/guide.py describes it, or null. `slot` is the palette's for its tool, or empty.
func present(hint: Variant, slot: Dictionary) -> void:
	_hint = hint
	_slot = slot
	visible = hint != null
	if not visible:
		return
	%Hint.text = hint.text
	%Place.text = hint.place_in_guide
	%Look.visible = hint.link != null
	%Take.visible = not slot.is_empty()
	%Buttons.visible = %Look.visible or %Take.visible
	if slot:
		%Take.text = slot.label
		%Take.icon = Widgets.icon(slot.icon)
