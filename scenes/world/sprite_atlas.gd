class_name SpriteAtlas
extends Node
## The sheets that have been shown lately, in one texture array, so that one draw call can mix them.
##
## A sheet is decoded and packed on other threads when it is first wanted, and its sprites are not drawn
## until then.

## Stands in for a unit that has no sheet.
const UNDERSTUDY := "units/worker"
const NO_TASK := -1
## The array grows by this many pages at a time, since all of it must then be uploaded again.
const GROWTH := 4
## Packing afresh is not worth it for fewer idle sheets than this.
const FEWEST_DROPPED := 4

## With this many pages in use, a new sheet has them packed afresh, without the units' that are idle.
@export var most_pages := 11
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
var _loading: Dictionary[int, Sheet] = {}
var _task := NO_TASK


func _process(_delta: float) -> void:
	if _task != NO_TASK and WorkerThreadPool.is_task_completed(_task):
		_upload()
	elif _task == NO_TASK and _loading and _loading.values().all(_has_loaded):
		_pack()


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
	var known := _wanted.size()
	for look in looks:
		if not _wanted.has(look):
			_load(look)
		_wanted[look] = Time.get_ticks_msec()
	if _wanted.size() > known and _task == NO_TASK and pages_in_use() >= most_pages:
		_drop_the_idle(looks)


## Waits until all that is wanted can be drawn.
func finish() -> void:
	if _task != NO_TASK:
		_upload()
	if _loading:
		_pack()
		_upload()


func pages_in_use() -> int:
	return _pages.pictures.size()


func _load(look: int) -> void:
	var sheet := _sheet_or_understudy(_names[look])
	if sheet and not _loading.has(look):
		_loading[look] = sheet
		ResourceLoader.load_threaded_request(sheet.picture_path)
		ResourceLoader.load_threaded_request(sheet.mask_path)


## The old pages are drawn from until the new are ready.
func _drop_the_idle(in_use: PackedInt32Array) -> void:
	var long_ago := Time.get_ticks_msec() - idle_seconds * 1000
	var is_idle := func(look: int) -> bool:
		return _wanted[look] <= long_ago and look not in in_use and _names[look].begins_with("units/")
	var idle := _wanted.keys().filter(is_idle)
	if idle.size() < FEWEST_DROPPED:
		return
	for look: int in idle:
		_wanted.erase(look)
	_pages = AtlasPages.new(_names.size())
	for look in _wanted:
		_load(look)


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


func _pack() -> void:
	var batch: Array[Dictionary] = []
	for look in _loading:
		var sheet := _loading[look]
		var picture: Texture2D = ResourceLoader.load_threaded_get(sheet.picture_path)
		var mask: Texture2D = ResourceLoader.load_threaded_get(sheet.mask_path)
		if picture and mask:
			batch.append({look = look, sheet = sheet, picture = picture.get_image(), mask = mask.get_image()})
	_loading.clear()
	_task = WorkerThreadPool.add_task(_pages.pack.bind(batch), true)


func _upload() -> void:
	WorkerThreadPool.wait_for_task_completion(_task)
	_task = NO_TASK
	var layers := ceili(float(pages_in_use()) / GROWTH) * GROWTH
	if layers == pictures.get_layers():
		for page in _pages.changed:
			pictures.update_layer(_pages.pictures[page], page)
			masks.update_layer(_pages.masks[page], page)
	else:
		pictures.create_from_images(_padded(_pages.pictures, layers))
		masks.create_from_images(_padded(_pages.masks, layers))
	sheets.fill(_pages.rows.get_width(), _pages.rows.get_height(), Image.FORMAT_RGBAF, _pages.rows.get_data())
	bodies = _pages.bodies.duplicate()


## No sheet lies on a spare layer, so any page will do to fill it.
func _padded(pages: Array[Image], layers: int) -> Array[Image]:
	var padded := pages.duplicate()
	while padded.size() < layers:
		padded.append(pages[0])
	return padded
