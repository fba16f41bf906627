// The sprites' shadows, all under everything that stands.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sprite_table.gdshaderinc"

// Well short of black, which is where the shadows of a crowd would otherwise add up to.
uniform vec4 shade : source_color = vec4(0.1, 0.165, 0.19, 0.62);

varying vec3 uv;
varying flat float opacity;

void vertex() {
	Sprite sprite = sprite_of(INSTANCE_ID);
	Corner corner = corner_of(sprite, UV);
	VERTEX = placed(corner.place, sprite.drawn && sprite.style != MISSILE);
	uv = corner.uv;
	opacity = corner.opacity * sight_at(tile_at(sprite.feet)).x;
}

void fragment() {
	COLOR = vec4(shade.rgb, shade.a * opacity * textureLod(masks, in_strips(uv), max(sharpness() - 1.0, 0.0)).r);
}
