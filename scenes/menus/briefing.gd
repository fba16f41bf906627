extends VBoxContainer
## A mission's story and terms, and the choices to make before it begins.

@export var option_scene: PackedScene

var _asked := {}
var _options: Array


func _ready() -> void:
	%Difficulties.chosen.connect(_choose_difficulty)
	%Seed.text_changed.connect(func(typed: String) -> void: _ask({seed = typed}))
	%Reroll.pressed.connect(_reroll)
	%Begin.pressed.connect(func() -> void: Watch.once("briefing", _asked, _begin))


func show_mission(level: String, won: Dictionary) -> void:
	_asked = {level = level, won = won, difficulty = Rules.setting("difficulty", "normal"), options = {}}
	%Scroll.scroll_vertical = 0
	_reroll()


func _reroll() -> void:
	%Seed.text = str(randi_range(1, 999_999))
	_ask({seed = %Seed.text})


func _choose_difficulty(difficulty: String) -> void:
	Rules.remember("difficulty", difficulty)
	_ask({difficulty = difficulty})


func _choose_option(choice: int, index: int) -> void:
	_asked.options[_options[index].id] = _options[index].choices[choice].value
	_ask({})


func _ask(changes: Dictionary) -> void:
	_asked.merge(changes, true)
	Watch.once("briefing", _asked, _present)


func _begin(view: Dictionary) -> void:
	if view.start != null:
		Rules.ask(view.start)


func _present(view: Dictionary) -> void:
	%Name.text = view.name
	%Emblem.texture = Widgets.icon(view.icon)
	%Story.present(view.story)
	%Terms.present(view.terms)
	%Buildings.present(view.buildings)
	%Difficulties.present(view.difficulties, view.difficulty)
	%Footer.visible = not view.difficulties.is_empty()
	Widgets.write(%Figures, view.figures)
	Widgets.write(%Refusal, view.refusal)
	%Begin.disabled = view.start == null
	_options = view.options
	%Options.visible = not _options.is_empty()
	var rows := Widgets.repeat(%Choices, option_scene, _options.size(), _on_option_added)
	for index in rows.size():
		var menu: OptionButton = rows[index].get_node("%Choice")
		rows[index].get_node("%Label").text = _options[index].label
		menu.clear()
		for choice: Dictionary in _options[index].choices:
			menu.add_item(choice.label)
		menu.select(_options[index].chosen)


func _on_option_added(row: Control, index: int) -> void:
	row.get_node("%Choice").item_selected.connect(_choose_option.bind(index))
