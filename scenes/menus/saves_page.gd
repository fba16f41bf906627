extends Page
## Saves under a name, or loads.

## `agreed` is to be called if the player says yes.
signal confirmation_requested(question: String, agreed: Callable)
signal load_requested(request: Dictionary)

@export var card_scene: PackedScene

var saving := false

var _saves: Array
var _chosen := 0


func _ready() -> void:
	super()
	%Confirm.pressed.connect(_confirm)
	%SaveName.text_submitted.connect(_confirm.unbind(1))


func refresh() -> void:
	%Title.text = "Save the game" if saving else "Load a game"
	%Confirm.text = "Save" if saving else "Load"
	%SaveName.visible = saving
	_chosen = -1 if saving else 0
	if saving:
		%SaveName.grab_focus()
		Watch.once("save_name", {}, _suggest)
	Rules.ask({do = "saves"}, _take_listing)


func _suggest(save_name: String) -> void:
	%SaveName.text = save_name
	%SaveName.select_all()


func _take_listing(reply: Dictionary) -> void:
	if reply.refusal != null:
		Rules.warned.emit(reply.refusal)
	var listed := func(save: Dictionary) -> bool: return not (saving and save.automatic)
	_saves = reply.get("saves", []).filter(listed)
	_present()


func _present() -> void:
	var local_seconds: int = Time.get_time_zone_from_system().bias * 60
	var cards := Widgets.repeat(%Cards, card_scene, _saves.size(), _on_added)
	for index in cards.size():
		var save: Dictionary = _saves[index]
		var date := Time.get_datetime_string_from_unix_time(int(save.modified) + local_seconds, true)
		var card := {icon = "hourglass" if save.automatic else "castle", date = date.left(-3)}
		cards[index].present(save.merged(card), index == _chosen)
	%None.visible = _saves.is_empty()
	%Confirm.disabled = _saves.is_empty() and not saving


func _on_added(card: Button, index: int) -> void:
	card.pressed.connect(_choose.bind(index))


func _choose(index: int) -> void:
	_chosen = index
	%SaveName.text = _saves[index].name
	_present()


func _confirm() -> void:
	var typed: String = %SaveName.text
	if not saving:
		load_requested.emit(_saves[_chosen].merged({do = "load"}))
	elif _saves.any(func(save: Dictionary) -> bool: return save.name == typed):
		confirmation_requested.emit(tr("Replace the saved game “%s”?") % typed, _save.bind(typed))
	else:
		_save(typed)


func _save(save_name: String) -> void:
	Rules.ask({do = "save", name = save_name}, _on_saved)


func _on_saved(reply: Dictionary) -> void:
	if reply.refusal != null:
		Rules.warned.emit(reply.refusal)
	else:
		closed.emit()
