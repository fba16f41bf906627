extends VBoxContainer

var _chronicle := Watch.new("chronicle", _present)


func _ready() -> void:
	_show_quiet()
	Rules.setting_changed.connect(_show_quiet.unbind(1))
	%Quiet.toggled.connect(func(quiet: bool) -> void: Rules.remember("quiet_news", quiet))
	%Topics.chosen.connect(_narrow)


func open() -> void:
	_chronicle.open({topic = Rules.setting("chronicle_topic", "all")})


func close() -> void:
	_chronicle.close()


func _show_quiet() -> void:
	%Quiet.set_pressed_no_signal(Rules.setting("quiet_news", false))


func _narrow(topic: String) -> void:
	Rules.remember("chronicle_topic", topic)
	open()


func _present(view: Dictionary) -> void:
	%Topics.present(view.topics, view.topic)
	%List.present(view.rows)
