extends VBoxContainer
## The tabs, in the order of their buttons. Only the open one is watched, and none need be open.

const DetailsTab := preload("res://scenes/hud/details_tab.gd")

## In lower case, or empty.
var open_tab := ""

@onready var details: DetailsTab = %Details


func _ready() -> void:
	for tab in %Pages.get_children():
		%Tabs.get_child(tab.get_index()).pressed.connect(toggle.bind(tab.name.to_lower()))


## Details covers no more of the map than it needs.
func _process(_delta: float) -> void:
	var height: float = get_parent_area_size().y + offset_bottom - offset_top - %Tabs.size.y
	if open_tab == "details":
		var frame: StyleBox = %Pages.get_theme_stylebox(&"panel")
		height = minf(height, details.wanted_height() + frame.get_minimum_size().y)
	%Pages.custom_minimum_size.y = height


func toggle(tab_name: String) -> void:
	open("" if tab_name == open_tab else tab_name)


func open(tab_name: String) -> void:
	open_tab = tab_name
	%Pages.visible = tab_name != ""
	set_process(%Pages.visible)
	for tab: Control in %Pages.get_children():
		tab.visible = tab.name.to_lower() == tab_name
		%Tabs.get_child(tab.get_index()).set_pressed_no_signal(tab.visible)
		if tab.visible:
			tab.open()
		else:
			tab.close()
