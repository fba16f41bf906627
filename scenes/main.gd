extends Node
## Leads from page to page of the menus, and into and out of the game.

const Looks := preload("res://scenes/hud/looks.gd")

## The last is the one that shows.
var _pages: Array[Page] = []
## What closing the last page sets the speed back to.
var _interrupted_speed := 0.0


func _init() -> void:
	Looks.install()


func _ready() -> void:
	Rules.game_started.connect(_show_only.bind([]).unbind(1))
	Rules.failed.connect(_show_failure)
	Rules.setting_changed.connect(_on_setting_changed)
	get_tree().auto_accept_quit = false
	get_window().close_requested.connect(_quit)
	%ThumbnailTimer.timeout.connect(_take_thumbnail)
	for page: Node in $Menus.get_children():
		if page is Page:
			page.closed.connect(_close_page)
	_connect_buttons()
	%GameScreen.menu_requested.connect(_open.bind(%PausePage))
	%GameScreen.help_requested.connect(_open.bind(%HelpPage))
	%GameScreen.results_requested.connect(_show_results)
	%GameScreen.confirmation_requested.connect(_confirm_request)
	%GameScreen.quick_save_requested.connect(_quick_save)
	%GameScreen.quick_load_requested.connect(_load.bind({do = "quickload"}))
	%ResultsPage.confirmation_requested.connect(_confirm_request)
	%TitlePage.load_requested.connect(_load)
	%SavesPage.load_requested.connect(_load)
	%SavesPage.confirmation_requested.connect(_confirm)
	%ResultsPage.went_on.connect(_go_on)
	_show_only([] if Rules.launch.level else [%TitlePage])
	if Rules.launch.level:
		Rules.ask({do = "settings"}, _fall_back_to_title)


## A button does the same on whichever page it stands.
func _connect_buttons() -> void:
	var deeds := {
		"%Missions": _open.bind(%MissionsPage),
		"%Onward": _leave_for.bind([%TitlePage, %MissionsPage]),
		"%Leave": _leave_for.bind([%TitlePage]),
		"%Save": _open_saves.bind(true),
		"%Load": _open_saves.bind(false),
		"%Options": _open.bind(%OptionsPage),
		"%Help": _open.bind(%HelpPage),
		"%Restart": _restart,
		"%Quit": _quit,
	}
	for page in $Menus.get_children():
		for button: String in deeds:
			if page is Page and page.has_node(button):
				page.get_node(button).pressed.connect(deeds[button])


## The level that the command line named could not be started.
func _fall_back_to_title(_reply: Dictionary) -> void:
	if Rules.map.is_empty():
		_pages.push_front(%TitlePage)
		_show_front_page()


func _open(page: Page) -> void:
	_take_thumbnail()
	if _pages.is_empty():
		_interrupted_speed = Rules.speed
		Rules.ask({do = "speed", speed = 0})
	_pages.erase(page)
	_pages.append(page)
	_show_front_page()


func _close_page() -> void:
	_pages.pop_back()
	_show_front_page()
	if _pages.is_empty() and _interrupted_speed:
		Rules.ask({do = "speed", speed = _interrupted_speed})


func _show_only(pages: Array) -> void:
	_pages.assign(pages)
	_interrupted_speed = 0.0
	_show_front_page()


func _show_front_page() -> void:
	var front: Page = null if _pages.is_empty() else _pages[-1]
	get_viewport().gui_release_focus()
	for page in $Menus.get_children():
		if page is Page:
			page.visible = page == front
	%Backdrop.visible = %TitlePage in _pages
	%Backdrop.process_mode = PROCESS_MODE_INHERIT if %Backdrop.visible else PROCESS_MODE_DISABLED
	%Shade.visible = front != null and front != %TitlePage
	if front:
		front.refresh()


func _leave_for(pages: Array) -> void:
	Rules.ask({do = "leave"})
	_show_only(pages)


func _open_saves(saving: bool) -> void:
	%SavesPage.saving = saving
	_open(%SavesPage)


func _restart() -> void:
	var restart: Callable = Rules.ask.bind({do = "restart"})
	if %ResultsPage.visible:
		restart.call()
	else:
		_confirm(tr("Start this mission again from the beginning?"), restart)


func _confirm(question: String, agreed: Callable) -> void:
	%QuestionPage.ask(question, agreed)
	_open(%QuestionPage)


func _confirm_request(question: String, request: Dictionary) -> void:
	_confirm(question, Rules.ask.bind(request))


func _take_thumbnail() -> void:
	if _pages.is_empty():
		await %Thumbnailer.take()


func _quick_save() -> void:
	await _take_thumbnail()
	Rules.ask({do = "quicksave"})


func _load(request: Dictionary) -> void:
	Rules.ask(request, _on_loaded)


func _on_loaded(reply: Dictionary) -> void:
	if reply.has("offer"):
		_confirm(reply.offer.question, _load.bind(reply.offer.request))
	elif reply.refusal != null:
		Rules.warned.emit(reply.refusal)


## Closing the window again, while the question shows, is a yes.
func _quit() -> void:
	var question := tr("This game has not been saved. Quit, and leave it to the autosave?")
	if Rules.map.is_empty() or %QuestionPage.is_asking(question):
		get_tree().quit()
		return
	Rules.ask(
		{do = "unsaved"},
		func(reply: Dictionary) -> void:
			if reply.get("unsaved"):
				_confirm(question, get_tree().quit)
			else:
				get_tree().quit()
	)


func _on_setting_changed(key: String) -> void:
	if key == "speed" and _interrupted_speed:
		_interrupted_speed = Rules.setting(key)


func _show_results() -> void:
	Rules.ask({do = "speed", speed = 0})
	_show_only([%ResultsPage])


func _go_on(next_mission: String, closes_story: bool) -> void:
	%MissionsPage.chosen = next_mission
	_leave_for([%TitlePage, %ClosingPage if closes_story else %MissionsPage])


func _show_failure(text: String) -> void:
	%FailurePage.get_node("%Cause").text = text
	_open(%FailurePage)
	_interrupted_speed = 0.0
