@tool
extends VBoxContainer
## One stop on the gold's way to the treasury: the stream into it, what it holds, and what leaks out.

const THINNEST := 2.0
const WIDEST := 22.0
const ARROW_HEAD := 7.0

var _stream_share := 0.6
var _leak_share := 0.2


func _ready() -> void:
	%Stream.draw.connect(_draw_stream.bind(%Stream))
	%Drain.draw.connect(_draw_drain.bind(%Drain))


func present(row: Dictionary) -> void:
	_stream_share = row.inflow_share
	_leak_share = row.leak_share
	%Icon.texture = Widgets.icon(row.icon)
	%Label.text = row.label
	%Value.text = row.value
	%Inflow.text = row.inflow
	Widgets.write(%Leak, row.leak)
	%Drain.visible = %Leak.visible
	%Stream.queue_redraw()
	%Drain.queue_redraw()


func _draw_stream(space: Control) -> void:
	var top := Vector2(space.size.x / 2, 0)
	_draw_arrow(space, top, top + Vector2(0, space.size.y), _stream_share, &"gold")


func _draw_drain(space: Control) -> void:
	var left := Vector2(0, space.size.y / 2)
	_draw_arrow(space, left, left + Vector2(space.size.x - 2, 0), _leak_share, &"bad")


func _draw_arrow(space: Control, from: Vector2, to: Vector2, share: float, tone: StringName) -> void:
	var colour := get_theme_color(tone, &"Tones")
	var width := lerpf(THINNEST, WIDEST, share)
	var along := from.direction_to(to)
	var neck := to - along * ARROW_HEAD
	var barb := along.orthogonal() * (width + ARROW_HEAD) / 2
	space.draw_line(from, neck, colour, width)
	space.draw_primitive([neck + barb, to, neck - barb], [colour], [])
