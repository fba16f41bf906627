class_name AtlasPages
extends RefCounted
## The images behind a SpriteAtlas. It touches no texture, so any one thread at a time may work on it.
##
## A page is kept as strips, so that a new sheet can be uploaded a little at a time. The masks have half
## the resolution. `rows` has a row for each sheet: where it lies and how tall its figure is; its cell and
## anchor; and each action's first frame, count and speed.

const PAGE := 2048
const STRIPS := 8
const STRIP := PAGE >> 3
## Sheets lie on a grid of this many pixels, so that smaller copies of a page do not mix them.
const GRID := 16
const FACING_THE_VIEWER := 1

## By strip, page after page.
var pictures: Array[Image] = []
var masks: Array[Image] = []
var rows: Image
## By sheet: the rectangle of its figure, from its feet.
var bodies: Array[Rect2] = []
## The strips that have changed since they were last uploaded.
var changed: Array[int] = []

## By page, from the top down.
var _shelves: Array[Array] = []


## A row of sheets.
class Shelf:
	var top: int
	var height: int
	var width_used := 0
	var looks: Array[int] = []


func _init(sheet_count: int) -> void:
	bodies.resize(sheet_count)
	rows = Image.create_empty(2 + Sheet.ACTIONS.size(), sheet_count, false, Image.FORMAT_RGBAF)


## Each of `batch` has a sheet, its number as `look`, and the images `picture` and `mask`.
## The sheets that are `dropped` make room for them.
func pack(batch: Array[Dictionary], dropped: Array) -> void:
	_drop(dropped)
	batch.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool: return a.picture.get_height() > b.picture.get_height()
	)
	for each in batch:
		_add(each.sheet, each.look, _plain(each.picture), _plain(each.mask))
	for strip in changed:
		pictures[strip].generate_mipmaps()
		masks[strip].generate_mipmaps()


func page_count() -> int:
	return _shelves.size()


func _drop(looks: Array) -> void:
	for look: int in looks:
		bodies[look] = Rect2()
		rows.fill_rect(Rect2i(0, look, rows.get_width(), 1), Color(0, 0, 0, 0))
	for page in _shelves.size():
		for shelf: Shelf in _shelves[page]:
			shelf.looks.assign(shelf.looks.filter(func(look: int) -> bool: return look not in looks))
		_shelves[page] = _shelves[page].filter(func(shelf: Shelf) -> bool: return not shelf.looks.is_empty())


func _plain(original: Image) -> Image:
	var image: Image = original.duplicate()
	image.decompress()
	image.clear_mipmaps()
	image.convert(Image.FORMAT_RGBA8)
	return image


func _add(sheet: Sheet, look: int, picture: Image, mask: Image) -> void:
	var size := picture.get_size()
	if size.x > PAGE or size.y > PAGE:
		push_error(
			"The sheet %s is %s, and may be %d pixels each way at most." % [sheet.picture_path, size, PAGE]
		)
		return
	var pose := sheet.region(0, FACING_THE_VIEWER if size.y > sheet.cell.y else 0)
	var body := Rect2(picture.get_region(pose).get_used_rect())
	bodies[look] = Rect2(body.position - sheet.anchor, body.size)
	var spot := _room_for(look, size)
	picture.premultiply_alpha()
	mask.crop(snappedi(size.x + 1, 2), snappedi(size.y + 1, 2))
	mask.shrink_x2()
	# The margin round it is read too, so it must not keep what an earlier sheet left there.
	var strips := _strips_between(spot.z, spot.y - GRID, spot.y + size.y + GRID)
	for strip in strips:
		var corner := Vector2i(spot.x, spot.y - strips[strip])
		pictures[strip].blit_rect(picture, Rect2i(Vector2i.ZERO, size), corner)
		@warning_ignore("integer_division")
		masks[strip].blit_rect(mask, Rect2i(Vector2i.ZERO, mask.get_size()), corner / 2)
		if strip not in changed:
			changed.append(strip)
	rows.set_pixel(0, look, Color(spot.x, spot.y, spot.z, -bodies[look].position.y))
	rows.set_pixel(1, look, Color(sheet.cell.x, sheet.cell.y, sheet.anchor.x, sheet.anchor.y))
	for action in Sheet.ACTIONS.size():
		var frames := sheet.animation(Sheet.ACTIONS[action])
		rows.set_pixel(2 + action, look, Color(frames.first, frames.count, frames.fps))


## The strips that hold these lines of a page, each with the first line that it holds.
func _strips_between(page: int, top: int, bottom: int) -> Dictionary[int, int]:
	var strips: Dictionary[int, int] = {}
	for place in STRIPS:
		if place * STRIP < bottom and (place + 1) * STRIP > top:
			strips[page * STRIPS + place] = place * STRIP
	return strips


## The corner and the page of a free space: on a shelf, else on a new shelf, else on a new page.
func _room_for(look: int, size: Vector2i) -> Vector3i:
	@warning_ignore("integer_division")
	var room := ((size + Vector2i.ONE * GRID) / GRID * GRID).mini(PAGE)
	for page in _shelves.size():
		for shelf: Shelf in _shelves[page]:
			if room.y <= shelf.height and shelf.width_used + room.x <= PAGE:
				shelf.looks.append(look)
				shelf.width_used += room.x
				return Vector3i(shelf.width_used - room.x, shelf.top, page)
	if not range(_shelves.size()).any(_put_up_shelf.bind(room.y)):
		for _strip in STRIPS:
			pictures.append(_blank(1))
			masks.append(_blank(2))
		_shelves.append([])
		_put_up_shelf(_shelves.size() - 1, room.y)
	return _room_for(look, size)


## In the page's first gap that is tall enough, which is wiped. False if there is none.
func _put_up_shelf(page: int, height: int) -> bool:
	var shelves := _shelves[page]
	var top := 0
	var place := 0
	while place < shelves.size() and shelves[place].top - top < height:
		top = shelves[place].top + shelves[place].height
		place += 1
	if top + height > PAGE:
		return false
	var shelf := Shelf.new()
	shelf.top = top
	shelf.height = height
	shelves.insert(place, shelf)
	var strips := _strips_between(page, top, top + height)
	for strip in strips:
		var from := top - strips[strip]
		pictures[strip].fill_rect(Rect2i(0, from, PAGE, height), Color(0, 0, 0, 0))
		@warning_ignore("integer_division")
		masks[strip].fill_rect(Rect2i(0, from / 2, PAGE >> 1, height >> 1), Color(0, 0, 0, 0))
	return true


## An empty strip, of pictures or with a `shrink` of 2 of masks.
func _blank(shrink: int) -> Image:
	@warning_ignore("integer_division")
	return Image.create_empty(PAGE / shrink, STRIP / shrink, true, Image.FORMAT_RGBA8)
