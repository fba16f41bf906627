extends VBoxContainer
## Pops up the chronicle's new entries. Python says which, given those that have had their turn.

signal link_followed(link: Dictionary, opens: bool)

@export var card_scene: PackedScene

## The serial of the last entry that has had its turn. Null until Python has said where to begin.
var _passed: Variant
var _latest := 0
var _asking := false


func restart() -> void:
	_passed = null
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
	var params := {after = _passed, showing = get_child_count(), quiet = Rules.setting("quiet_news", false)}
	Rules.ask({do = "view", name = "popups", params = params}, _present)


func _present(reply: Dictionary) -> void:
	_asking = false
	if reply.refusal != null or reply.view.after != _passed:
		return
	_passed = reply.view.passed
	for popup: Dictionary in reply.view.popups:
		var card := card_scene.instantiate()
		add_child(card)
		card.present(popup)
		card.link_followed.connect(link_followed.emit)
		card.tree_exited.connect(_ask, CONNECT_DEFERRED)
