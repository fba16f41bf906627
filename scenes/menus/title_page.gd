extends Page

signal load_requested(request: Dictionary)

var _newest_save := {}


func _ready() -> void:
	super()
	%Continue.pressed.connect(func() -> void: load_requested.emit(_newest_save.merged({do = "load"})))


func refresh() -> void:
	%Continue.visible = not _newest_save.is_empty()
	Rules.ask({do = "saves"}, _present)


func _present(reply: Dictionary) -> void:
	var saves: Array = reply.get("saves", [])
	_newest_save = saves[0] if saves else {}
	%Continue.visible = not saves.is_empty()
	%Missions.theme_type_variation = &"Large" if saves else &"Primary"
