extends Page
## Each slider, check box and list sets the setting that its metadata names.

## As host/options.py offers them.
var _offered := {}


func _ready() -> void:
	super()
	for slider: HSlider in find_children("*", "HSlider"):
		slider.value_changed.connect(_remember.bind(slider))
	for box: CheckBox in find_children("*", "CheckBox"):
		box.toggled.connect(_remember.bind(box))
	for list: OptionButton in find_children("*", "OptionButton"):
		list.item_selected.connect(_choose.bind(list))
	%ResetKeys.pressed.connect(Rules.remember.bind(KeyBindings.SETTING, {}))


func refresh() -> void:
	for slider: HSlider in find_children("*", "HSlider"):
		slider.set_value_no_signal(Audio.volume(slider.get_meta(&"setting")))
	for box: CheckBox in find_children("*", "CheckBox"):
		box.set_pressed_no_signal(Rules.setting(box.get_meta(&"setting"), false))
	Rules.ask({do = "options"}, _present)


func _present(reply: Dictionary) -> void:
	_offered = reply.get("options", {})
	for list: OptionButton in find_children("*", "OptionButton"):
		var offer: Dictionary = _offered.get(list.get_meta(&"setting"), {labels = [], chosen = -1})
		list.clear()
		for label: String in offer.labels:
			list.add_item(label)
		list.select(offer.chosen)


func _choose(index: int, list: OptionButton) -> void:
	_remember(_offered[list.get_meta(&"setting")]["values"][index], list)
	refresh()  # The language may be another.


func _remember(value: Variant, control: Control) -> void:
	Rules.remember(control.get_meta(&"setting"), value)
