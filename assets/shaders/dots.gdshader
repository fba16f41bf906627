// From far off: a round dot for a unit, and a diamond for a building, whose scale is its footprint.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sprite_table.gdshaderinc"

varying flat vec3 colour;
varying flat vec2 shape;

void vertex() {
	Sprite sprite = sprite_of(INSTANCE_ID);
	float radius = sprite.scale > 0.0 ? max(sprite.scale * 32.0 * map_zoom, 3.0 + sprite.scale) : 3.0 + 6.0 * map_zoom;
	vec2 reach = vec2(radius, sprite.scale > 0.0 ? radius * 0.7 : radius);
	VERTEX = placed(sprite.feet + (UV * 2.0 - 1.0) * reach / map_zoom, sprite.drawn);
	colour = side_colour(sprite.faction);
	shape = vec2(radius, sprite.scale);
}

void fragment() {
	vec2 from_middle = abs(UV * 2.0 - 1.0);
	float inside = (1.0 - (shape.y > 0.0 ? from_middle.x + from_middle.y : length(from_middle))) * shape.x;
	COLOR = vec4(colour * smoothstep(0.7, 1.7, inside), smoothstep(0.0, 0.8, inside));
}
