extends PanelContainer
## One entry of the chronicle, popped up. It goes when its time is up, or when it is clicked.

signal link_followed(link: Dictionary, opens: bool)


func _ready() -> void:
	$Life.timeout.connect(queue_free)
	%Line.link_followed.connect(link_followed.emit)
	%Line.link_followed.connect(queue_free.unbind(2))


func present(popup: Dictionary) -> void:
	%Line.present(popup.row)
	$Life.start(popup.seconds)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		queue_free()
