class_name Iso
## Tiles and the map's pixels. Tile (x, y) spans x to x + 1 and y to y + 1.

const HALF_TILE := Vector2(32, 16)
const MIDDLE := Vector2(0.5, 0.5)
## A circle of one tile's radius on the ground reaches this far across and down.
const UNIT_CIRCLE := HALF_TILE * sqrt(2.0)
## From tiles to the map's pixels.
const PROJECTION := Transform2D(HALF_TILE, Vector2(-HALF_TILE.x, HALF_TILE.y), Vector2.ZERO)


static func middle_of(tile: Vector2) -> Vector2:
	return PROJECTION * (tile + MIDDLE)


static func tile_at(place: Vector2) -> Vector2:
	return PROJECTION.affine_inverse() * place


## The centre of a square of `size` tiles whose centre tile is given.
static func footprint_centre(tile: Vector2, size: int) -> Vector2:
	return PROJECTION * (tile + MIDDLE * (size % 2))


## The outline of a square of `size` tiles, closed.
static func diamond(centre: Vector2, size: float) -> PackedVector2Array:
	var corners := PackedVector2Array()
	for way: Vector2 in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT, Vector2.UP]:
		corners.append(centre + way * HALF_TILE * size)
	return corners


## The outline of a circle on the ground, closed.
static func circle(centre: Vector2, radius: float, sides := 48) -> PackedVector2Array:
	var points := PackedVector2Array()
	for side in sides + 1:
		points.append(centre + Vector2.from_angle(TAU * side / sides) * UNIT_CIRCLE * radius)
	return points
