extends Page

var _agreed: Callable


func _ready() -> void:
	super()
	%Yes.pressed.connect(_agree)


func ask(question: String, agreed: Callable) -> void:
	%Question.text = question
	_agreed = agreed


func is_asking(question: String) -> bool:
	return visible and %Question.text == question


func _agree() -> void:
	closed.emit()
	_agreed.call()
