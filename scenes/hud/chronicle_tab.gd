extends VBoxContainer

var _chronicle := Watch.new("chronicle", _present)


func _ready() -> void:
	%Quiet.button_pressed = Rules.setting("quiet_news", false)
	%Quiet.toggled.connect(func(quiet: bool) -> void: Rules.remember("quiet_news", quiet))
	%Topics.chosen.connect(_narrow)


func open() -> void:
	_chronicle.open({topic = Rules.setting("chronicle_topic", "all")})


func close() -> void:
	_chronicle.close()


func _narrow(topic: String) -> void:
	Rules.remember("chronicle_topic", topic)
	open()


func _present(view: Dictionary) -> void:
	%Topics.present(view.topics, view.topic)
	%List.present(view.rows)
