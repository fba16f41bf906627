extends PanelContainer

signal menu_requested
signal link_followed(link: Dictionary, opens: bool)
signal layers_toggled(open: bool)
## No rows means that the card should go.
signal card_changed(rows: Array, beside: Control)

var _view := {}
var _pointed_at: Control
var _resume_speed: float = Rules.setting("speed", 1.0)

@onready
var _cards := {%Purse: "gold_card", %Heroes: "heroes_card", %Goal: "goal_card", %Events: "events_card"}
@onready var _stocks := {%Food: "food", %Mana: "mana"}


func _ready() -> void:
	%Menu.pressed.connect(menu_requested.emit)
	%Layers.toggled.connect(layers_toggled.emit)
	%Goal.gui_input.connect(_on_goal_input)
	Rules.speed_changed.connect(_show_speed)
	for button: Button in %Speeds.get_children():
		var speed: float = button.get_meta(&"speed")
		button.pressed.connect(_set_speed.bind(speed) if speed else toggle_pause)
	for part: Control in _cards.merged(_stocks):
		part.mouse_entered.connect(_point_at.bind(part))
		part.mouse_exited.connect(_point_at.bind(null))


func present(view: Dictionary) -> void:
	_view = view
	%Gold.text = view.gold
	Widgets.write(%Coming, view.coming)
	%HeroCount.text = view.heroes
	%Time.text = view.time
	%GoalText.text = view.goal
	%Goal.mouse_default_cursor_shape = CURSOR_POINTING_HAND if view.goal_link else CURSOR_ARROW
	Widgets.write(%GoalProgress, view.progress)
	Widgets.write(%EventText, view.events)
	%Events.visible = %EventText.visible
	if view.events_card:
		%EventIcon.texture = Widgets.icon(view.events_card[0].icon)
	for well: Control in _stocks:
		_show_stock(well, view[_stocks[well]])
	if _pointed_at:
		_point_at(_pointed_at)


func show_layers(open: bool) -> void:
	%Layers.button_pressed = open


func toggle_pause() -> void:
	_set_speed(0.0 if Rules.speed else _resume_speed)


## To the next faster speed, or with -1 the next slower.
func shift_speed(steps: int) -> void:
	var speeds := %Speeds.get_children().map(func(button: Node) -> float: return button.get_meta(&"speed"))
	_set_speed(speeds[clampi(speeds.find(Rules.speed) + steps, 0, speeds.size() - 1)])


## A level with no armies has no stocks.
func _show_stock(well: Control, stock: Variant) -> void:
	well.visible = stock != null
	if well.visible:
		well.get_node("Parts/Amount").text = stock.amount
		well.get_node("Parts/Short").texture = get_theme_icon(&"bad", &"Tones")
		well.get_node("Parts/Short").visible = stock.short


func _on_goal_input(event: InputEvent) -> void:
	var clicked: bool = event is InputEventMouseButton and event.pressed
	if clicked and event.button_index == MOUSE_BUTTON_LEFT and _view.goal_link:
		link_followed.emit(_view.goal_link, true)


func _set_speed(speed: float) -> void:
	Rules.ask({do = "speed", speed = speed})


func _show_speed(speed: float) -> void:
	if speed:
		_resume_speed = speed
	for button: Button in %Speeds.get_children():
		button.set_pressed_no_signal(button.get_meta(&"speed") == speed)


func _point_at(part: Control) -> void:
	_pointed_at = part
	var stock: Variant = _view.get(_stocks.get(part))
	card_changed.emit(stock.card if stock else _view.get(_cards.get(part), []), part)
