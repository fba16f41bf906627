// Units, props, corpses and missiles.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/shaders/sprite_paint.gdshaderinc"

varying vec3 uv;
varying flat vec4 light;
varying flat vec4 dress;
varying flat float level;
varying flat float opacity;

void vertex() {
	Sprite sprite = sprite_of(INSTANCE_ID);
	Corner corner = corner_of(sprite, UV);
	VERTEX = placed(corner.place, sprite.drawn);
	uv = corner.uv;
	light = light_on(sprite);
	dress = dress_of(sprite);
	level = level_of(sprite);
	opacity = corner.opacity;
}

void fragment() {
	COLOR = painted(uv, light, dress, level) * opacity;
}
