class_name SpriteAtlas
extends RefCounted
## Packs sheets into the pages of one texture array, so that one draw call can show any mix of sprites.
##
## The masks' pages have half the resolution. `sheets` has a row for each sheet: where it lies and how tall
## its figure is; its cell and anchor; and each action's first frame, count and speed.

const PAGE := 2048
## Sheets lie on a grid of this many pixels, so that smaller copies of a page do not mix them.
const GRID := 16
## Stands in for a unit that has no sheet.
const UNDERSTUDY := "units/worker"
const FACINGS := 8
const FACING_THE_VIEWER := 1

static var _latest: SpriteAtlas

var pictures := Texture2DArray.new()
var masks := Texture2DArray.new()
var sheets: ImageTexture
## By sheet: what a click can hit, from its feet.
var bodies: Array[Rect2] = []

var _names: Array
var _picture_pages: Array[Image] = []
var _mask_pages: Array[Image] = []
## For each row of sheets: its page, top, height, and the width used so far.
var _shelves: Array[Vector4i] = []


## The atlas is kept from one game to the next.
static func of(names: Array) -> SpriteAtlas:
	if _latest == null or _latest._names != names:
		_latest = SpriteAtlas.new(names)
	return _latest


func _init(names: Array) -> void:
	_names = names
	bodies.resize(names.size())
	var rows := Image.create_empty(2 + Sheet.ACTIONS.size(), names.size(), false, Image.FORMAT_RGBAF)
	var found: Array = names.map(_sheet_or_understudy)
	var tallest_first := range(names.size()).filter(func(look: int) -> bool: return found[look] != null)
	tallest_first.sort_custom(func(a: int, b: int) -> bool: return _height(found[a]) > _height(found[b]))
	# Decoding takes most of the time, so it is spread over the cores.
	for look: int in tallest_first:
		ResourceLoader.load_threaded_request(found[look].picture_path)
		ResourceLoader.load_threaded_request(found[look].mask_path)
	for look: int in tallest_first:
		_add(found[look], look, rows)
	sheets = ImageTexture.create_from_image(rows)
	var pages := _picture_pages + _mask_pages
	var shrink := func(page: int) -> void: pages[page].generate_mipmaps()
	WorkerThreadPool.wait_for_group_task_completion(
		WorkerThreadPool.add_group_task(shrink, pages.size(), -1, true)
	)
	pictures.create_from_images(_picture_pages)
	masks.create_from_images(_mask_pages)
	_picture_pages.clear()
	_mask_pages.clear()


func _sheet_or_understudy(sheet_name: String) -> Sheet:
	var sheet := Sheet.named(sheet_name)
	if sheet:
		return sheet
	push_warning("There is no sheet called %s in %s." % [sheet_name, Sheet.FOLDER])
	return Sheet.named(UNDERSTUDY) if sheet_name.begins_with("units/") else null


func _height(sheet: Sheet) -> float:
	return sheet.cell.y * (FACINGS if sheet.animations.size() > 1 else 1)


func _add(sheet: Sheet, look: int, rows: Image) -> void:
	var picture := _pixels(sheet.picture_path)
	var mask := _pixels(sheet.mask_path)
	var size := picture.get_size()
	if size.x > PAGE or size.y > PAGE:
		push_error("The sheet %s is %s, and may be %d pixels each way at most." % [_names[look], size, PAGE])
		return
	var pose := sheet.region(0, FACING_THE_VIEWER if size.y > sheet.cell.y else 0)
	var body := Rect2(picture.get_region(pose).get_used_rect())
	bodies[look] = Rect2(body.position - sheet.anchor, body.size)
	var spot := _room_for(size)
	var corner := Vector2i(spot.x, spot.y)
	picture.premultiply_alpha()
	mask.crop(snappedi(size.x + 1, 2), snappedi(size.y + 1, 2))
	mask.shrink_x2()
	_picture_pages[spot.z].blit_rect(picture, Rect2i(Vector2i.ZERO, size), corner)
	_mask_pages[spot.z].blit_rect(mask, Rect2i(Vector2i.ZERO, mask.get_size()), corner / 2)
	rows.set_pixel(0, look, Color(spot.x, spot.y, spot.z, -bodies[look].position.y))
	rows.set_pixel(1, look, Color(sheet.cell.x, sheet.cell.y, sheet.anchor.x, sheet.anchor.y))
	for action in Sheet.ACTIONS.size():
		var frames := sheet.animation(Sheet.ACTIONS[action])
		rows.set_pixel(2 + action, look, Color(frames.first, frames.count, frames.fps))


func _pixels(path: String) -> Image:
	var image: Image = ResourceLoader.load_threaded_get(path).get_image().duplicate()
	image.decompress()
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	return image


## The corner and the page of a free space: on a shelf, else on a new shelf, else on a new page.
func _room_for(size: Vector2i) -> Vector3i:
	var room := ((size + Vector2i.ONE * GRID) / GRID * GRID).mini(PAGE)
	var heights := PackedInt32Array()
	heights.resize(_picture_pages.size() + 1)
	for index in _shelves.size():
		var shelf := _shelves[index]
		if room.y <= shelf.z and shelf.w + room.x <= PAGE:
			_shelves[index].w += room.x
			return Vector3i(shelf.w, shelf.y, shelf.x)
		heights[shelf.x] = shelf.y + shelf.z
	var page := 0
	while heights[page] + room.y > PAGE:
		page += 1
	if page == _picture_pages.size():
		_picture_pages.append(Image.create_empty(PAGE, PAGE, false, Image.FORMAT_RGBA8))
		_mask_pages.append(Image.create_empty(PAGE >> 1, PAGE >> 1, false, Image.FORMAT_RGBA8))
	_shelves.append(Vector4i(page, heights[page], room.y, room.x))
	return Vector3i(0, heights[page], page)
