extends Node
## Loads the driver that the test names, and puts it where a change of scene will not free it.


func _ready() -> void:
	var plan: Dictionary = JSON.parse_string(OS.get_environment("CROWNMARCH_TEST"))
	var driver: Node = load(plan.driver).new()
	get_tree().root.add_child.call_deferred(driver)
	driver.perform.call_deferred(plan)
