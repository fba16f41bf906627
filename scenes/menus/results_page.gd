extends Page

## To the closing page if this mission ends the story, and else to the next mission.
signal went_on(next_mission: String, closes_story: bool)
signal confirmation_requested(question: String, request: Dictionary)

const MissionsPage := preload("res://scenes/menus/missions_page.gd")

@export var medal_scene: PackedScene

var _view := {}


func _ready() -> void:
	super()
	%Write.pressed.connect(Rules.ask.bind({do = "recap"}, _on_written))
	%Next.pressed.connect(func() -> void: went_on.emit(_view.next, _view.closes_story))
	%Rewind.pressed.connect(
		func() -> void: confirmation_requested.emit(_view.rewind.question, _view.rewind.request)
	)


func refresh() -> void:
	%Written.hide()
	$Frame.hide()
	Watch.once("results", {won = Rules.setting(MissionsPage.PROGRESS, {})}, _present)


func _present(view: Dictionary) -> void:
	_view = view
	Rules.remember(MissionsPage.PROGRESS, view.progress)
	$Frame.show()
	%Title.text = view.title
	Widgets.write(%Reason, view.reason)
	Widgets.write(%Epilogue, view.epilogue)
	%Medals.visible = not view.marks.is_empty()
	for medal in Widgets.repeat(%Medals, medal_scene, view.marks.size()):
		medal.present(view.marks[medal.get_index()])
	for column: RowList in %Columns.get_children():
		column.present(view.columns[column.get_index()])
	%Rewind.visible = view.rewind != null
	%Next.visible = view.next != "" or view.closes_story
	%Next.text = "Continue" if view.closes_story else "Next mission"
	%Restart.theme_type_variation = &"Large" if %Next.visible else &"Primary"


func _on_written(reply: Dictionary) -> void:
	Widgets.write(%Written, reply.refusal if reply.refusal else tr("The recap is in %s") % reply.path)
