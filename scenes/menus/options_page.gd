extends Page
## Each slider and check box sets the setting that its metadata names.


func _ready() -> void:
	super()
	for slider: HSlider in find_children("*", "HSlider"):
		slider.value_changed.connect(_remember.bind(slider))
	for box: CheckBox in find_children("*", "CheckBox"):
		box.toggled.connect(_remember.bind(box))


func refresh() -> void:
	for slider: HSlider in find_children("*", "HSlider"):
		slider.set_value_no_signal(Audio.volume(slider.get_meta(&"setting")))
	for box: CheckBox in find_children("*", "CheckBox"):
		box.set_pressed_no_signal(Rules.setting(box.get_meta(&"setting"), false))


func _remember(value: Variant, control: Control) -> void:
	Rules.remember(control.get_meta(&"setting"), value)
