extends SceneTree
## Writes the notices that the engine carries, its own and its parts', into the working folder.


func _initialize() -> void:
	var file := FileAccess.open("LICENSE.txt", FileAccess.WRITE)
	file.store_line(Engine.get_license_text())
	for component in Engine.get_copyright_info():
		for part: Dictionary in component.parts:
			file.store_line("%s (%s): %s" % [component.name, part.license, "; ".join(part.copyright)])
	var texts := Engine.get_license_info()
	for title: String in texts:
		file.store_line("\n%s\n\n%s" % [title, texts[title]])
	quit()
