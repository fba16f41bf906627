// The bar of a building or a boss, on a ColorRect whose red is the health and whose green is faction / 4.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sides.gdshaderinc"
#include "res://assets/shaders/bar.gdshaderinc"

void fragment() {
	COLOR = bar(UV, 1.0 / vec2(abs(dFdx(UV.x)), abs(dFdy(UV.y))), COLOR.r, COLOR.g * 4.0);
}
