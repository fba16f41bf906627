extends ScrollContainer

@onready var _kingdom := Watch.new("kingdom", %List.present)


func open() -> void:
	_kingdom.open()


func close() -> void:
	_kingdom.close()
