extends Page

## The setting that holds, by level, the difficulties on which it was won.
const PROGRESS := "won"

@export var card_scene: PackedScene

## The mission to show. When empty, Python picks the next one to play.
var chosen := ""

var _missions: Array


func refresh() -> void:
	Watch.once("missions", {won = Rules.setting(PROGRESS, {}), chosen = chosen}, _present)


func _present(view: Dictionary) -> void:
	_missions = view.missions
	var cards := Widgets.repeat(%Cards, card_scene, _missions.size(), _on_added)
	for index in cards.size():
		cards[index].present(_missions[index], _missions[index].id == view.chosen)
	%Briefing.show_mission(view.chosen, Rules.setting(PROGRESS, {}))


func _on_added(card: Button, index: int) -> void:
	card.pressed.connect(_choose.bind(index))


func _choose(index: int) -> void:
	chosen = _missions[index].id
	refresh()
