class_name KeyBindings
extends Object
## Puts the keys that the player chose in place of those in the project's input map.

const SETTING := "keys"


static func apply() -> void:
	InputMap.load_from_project_settings()
	var chosen: Dictionary = Rules.setting(SETTING, {})
	for action in _actions():
		if chosen.has(action):
			var event := InputEventKey.new()
			event.keycode = chosen[action]
			InputMap.action_erase_events(action)
			InputMap.action_add_event(action, event)
			continue
		for event in InputMap.action_get_events(action):
			if _code(event) in chosen.values() and codes_of(action).size() > 1:
				InputMap.action_erase_event(action, event)


## An action that would be left with no key gets this one's old key.
static func rebind(action: String, code: Key) -> void:
	var chosen: Dictionary = Rules.setting(SETTING, {}).duplicate()
	for other in _actions():
		if codes_of(other) == [code]:
			chosen[other] = codes_of(action)[0]
	chosen[action] = code
	Rules.remember(SETTING, chosen)


static func codes_of(action: String) -> Array:
	return InputMap.action_get_events(action).map(_code)


static func _code(event: InputEventKey) -> Key:
	return event.keycode if event.keycode else event.physical_keycode


static func _actions() -> Array[String]:
	var actions: Array[String] = []
	actions.assign(InputMap.get_actions())
	return actions.filter(func(action: String) -> bool: return not action.begins_with("ui_"))
