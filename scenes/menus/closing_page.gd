extends Page


func refresh() -> void:
	Watch.once("closing", {}, _present)


func _present(columns: Array) -> void:
	for column: RowList in %Columns.get_children():
		column.present(columns[column.get_index()])
