extends HFlowContainer

@export var picture_scene: PackedScene


func present(row: Dictionary) -> void:
	var pictures := Widgets.repeat(self, picture_scene, row.pictures.size())
	for index in pictures.size():
		pictures[index].get_node("%Icon").texture = Widgets.icon(row.pictures[index].icon)
		pictures[index].get_node("%Label").text = row.pictures[index].label
