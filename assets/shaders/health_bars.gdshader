// A bar over each unit that is hurt or selected.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sprite_table.gdshaderinc"
#include "res://assets/shaders/bar.gdshaderinc"

uniform int selected = -1;

varying flat vec2 size;
varying flat vec2 state;

void vertex() {
	Sprite sprite = sprite_of(INSTANCE_ID);
	size = vec2(round(32.0 * sqrt(map_zoom)), map_zoom > 0.6 ? 6.0 : 4.0);
	state = vec2(sprite.health, sprite.faction);
	vec2 above = sprite.feet - vec2(0.0, sheet_of(sprite).w * sprite.scale + 2.0);
	bool wanted = sprite.style == UNIT && sprite.leads && (sprite.health < 1.0 || INSTANCE_ID == selected);
	VERTEX = placed(above + (UV - vec2(0.5, 1.0)) * size / map_zoom, sprite.drawn && wanted);
}

void fragment() {
	COLOR = bar(UV, size, state.x, state.y);
}
