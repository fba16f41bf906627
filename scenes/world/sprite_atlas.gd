class_name SpriteAtlas
extends Node
## The sheets that have been shown lately, in one texture array, so that one draw call can mix them.
##
## A sheet is decoded and packed on other threads when it is first wanted, and its sprites are not drawn
## until then.

## Stands in for a unit that has no sheet.
const UNDERSTUDY := "units/worker"
const NO_TASK := -1

## The array has this many pages from the start, since to grow it must all be uploaded again. Once they are
## nearly all in use, a new sheet takes the place of the units' that are idle.
@export var most_pages := 12
## Should there be none, it grows by this many.
@export var growth := 4
@export var idle_seconds := 30.0

var pictures := Texture2DArray.new()
var masks := Texture2DArray.new()
var sheets := DataTexture.new()
## By sheet: the rectangle of its figure, from its feet.
var bodies: Array[Rect2] = []

var _names: Array
var _pages: AtlasPages
## By sheet: when it was last wanted, in milliseconds.
var _wanted: Dictionary[int, int] = {}
var _in_use := PackedInt32Array()
var _loading: Dictionary[int, Sheet] = {}
var _batch: Array[Dictionary] = []
var _task := NO_TASK


## One slow step a frame: a sheet read, or a strip uploaded.
func _process(_delta: float) -> void:
	if _task == NO_TASK or WorkerThreadPool.is_task_completed(_task):
		_step(false)


func _exit_tree() -> void:
	finish()


## Takes the names of all the sheets that frames may call for. The props are small, and are loaded now.
## What an earlier game loaded is kept, which spares most of the wait for a load or a rewind.
func begin(names: Array) -> void:
	if names == _names:
		return
	finish()
	_names = names
	_pages = AtlasPages.new(names.size())
	_wanted.clear()
	bodies = _pages.bodies.duplicate()
	want(range(names.size()).filter(func(look: int) -> bool: return names[look].begins_with("props/")))


func want(looks: PackedInt32Array) -> void:
	_in_use = looks
	for look in looks:
		if not _wanted.has(look):
			_load(look)
		_wanted[look] = Time.get_ticks_msec()


## Waits until all that is wanted can be drawn.
func finish() -> void:
	while _task != NO_TASK or _loading or _batch or (_pages and _pages.changed):
		_step(true)


func pages_in_use() -> int:
	return _pages.page_count()


func _load(look: int) -> void:
	var sheet := _sheet_or_understudy(_names[look])
	if sheet and not _loading.has(look):
		_loading[look] = sheet
		ResourceLoader.load_threaded_request(sheet.picture_path)
		ResourceLoader.load_threaded_request(sheet.mask_path)


func _step(waits: bool) -> void:
	if _task != NO_TASK:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = NO_TASK
		_upload()
	elif _pages and _pages.changed:
		_upload()
	elif _loading:
		var look: int = _loading.keys()[0]
		if waits or _has_loaded(_loading[look]):
			_read(look)
	elif _batch:
		_task = WorkerThreadPool.add_task(_pages.pack.bind(_batch, _drop_the_idle()), true)
		_batch = []


func _drop_the_idle() -> Array:
	if pages_in_use() + _batch.size() <= most_pages:
		return []
	var long_ago := Time.get_ticks_msec() - idle_seconds * 1000
	var is_idle := func(look: int) -> bool:
		var unused := _wanted[look] <= long_ago and look not in _in_use
		return unused and bodies[look].has_area() and _names[look].begins_with("units/")
	var idle := _wanted.keys().filter(is_idle)
	for look: int in idle:
		_wanted.erase(look)
	return idle


func _sheet_or_understudy(sheet_name: String) -> Sheet:
	var sheet := Sheet.named(sheet_name)
	if sheet:
		return sheet
	push_warning("There is no sheet called %s in %s." % [sheet_name, Sheet.FOLDER])
	return Sheet.named(UNDERSTUDY) if sheet_name.begins_with("units/") else null


func _has_loaded(sheet: Sheet) -> bool:
	for path: String in [sheet.picture_path, sheet.mask_path]:
		if ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
			return false
	return true


func _read(look: int) -> void:
	var sheet := _loading[look]
	_loading.erase(look)
	var picture := ResourceLoader.load_threaded_get(sheet.picture_path)
	var mask := ResourceLoader.load_threaded_get(sheet.mask_path)
	if picture and mask:
		_batch.append(
			{look = look, sheet = sheet, picture = Sheet.image_of(picture), mask = Sheet.image_of(mask)}
		)


## A strip changes only where nothing is drawn from, so the table of sheets can wait for the last.
## One sheet goes up a strip at a time, and many at once go faster, so that no unit is long unseen.
func _upload() -> void:
	if _pages.pictures.size() > pictures.get_layers():
		var pages := most_pages + ceili(maxf(pages_in_use() - most_pages, 0) / growth) * growth
		pictures.create_from_images(_padded(_pages.pictures, pages * AtlasPages.STRIPS))
		masks.create_from_images(_padded(_pages.masks, pages * AtlasPages.STRIPS))
		_pages.changed.clear()
	for _each in ceili(_pages.changed.size() / float(AtlasPages.STRIPS)):
		var strip: int = _pages.changed.pop_back()
		pictures.update_layer(_pages.pictures[strip], strip)
		masks.update_layer(_pages.masks[strip], strip)
	if not _pages.changed:
		var rows := _pages.rows
		sheets.fill(rows.get_width(), rows.get_height(), Image.FORMAT_RGBAF, rows.get_data())
		bodies = _pages.bodies.duplicate()


## No sheet lies on a spare layer, so any strip will do to fill it.
func _padded(strips: Array[Image], layers: int) -> Array[Image]:
	var padded := strips.duplicate()
	while padded.size() < layers:
		padded.append(strips[0])
	return padded
