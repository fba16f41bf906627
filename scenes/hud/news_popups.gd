extends VBoxContainer
## Pops up the chronicle's new entries. Python says which, given those that have had their turn.

signal link_followed(link: Dictionary, opens: bool)

@export var card_scene: PackedScene
## With less room than `two_cards_height` down to this panel, they pop up one at a time.
@export var panel_below: Control
@export var two_cards_height := 190.0

## The serial of the last entry that has had its turn. Null until Python has said where to begin.
var _passed: Variant
## The serials of later ones that have jumped the queue.
var _early := []
var _latest := 0
var _asking := false


func restart() -> void:
	_passed = null
	_early = []
	_latest = 0
	for card in get_children():
		card.free()


## Takes the serial of the chronicle's newest entry.
func catch_up(latest: int) -> void:
	_latest = latest
	_ask()


func _ask() -> void:
	if _asking or _passed == _latest or Rules.map.is_empty():
		return
	_asking = true
	var quiet: bool = Rules.setting("quiet_news", false)
	var cramped := panel_below.global_position.y - global_position.y < two_cards_height
	var params := {after = _passed, early = _early, showing = get_child_count() + int(cramped), quiet = quiet}
	Rules.ask({do = "view", name = "popups", params = params}, _present)


func _present(reply: Dictionary) -> void:
	_asking = false
	if reply.refusal != null or reply.view.after != _passed:
		return
	_passed = reply.view.passed
	_early = reply.view.early
	for popup: Dictionary in reply.view.popups:
		var card := card_scene.instantiate()
		add_child(card)
		card.present(popup)
		card.link_followed.connect(link_followed.emit)
		card.tree_exited.connect(_ask, CONNECT_DEFERRED)
