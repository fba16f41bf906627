// The overview that views/scene_land.py makes, as a diamond.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sides.gdshaderinc"
#include "res://assets/shaders/dusk.gdshaderinc"

uniform sampler2D overview : filter_nearest, repeat_disable, hint_default_transparent;
uniform bool dusk = false;

// In the order of the terrains; then a road, and what is unexplored.
const vec3 LAND[15] = {
	vec3(0.47, 0.63, 0.22), vec3(0.86, 0.76, 0.52), vec3(0.2, 0.4, 0.16), vec3(0.62, 0.63, 0.3),
	vec3(0.54, 0.52, 0.48), vec3(0.36, 0.22, 0.19), vec3(0.29, 0.39, 0.25), vec3(0.84, 0.88, 0.9),
	vec3(0.2, 0.58, 0.7), vec3(0.2, 0.58, 0.7), vec3(0.2, 0.58, 0.7), vec3(0.11, 0.37, 0.61),
	vec3(0.42, 0.41, 0.4), vec3(0.8, 0.65, 0.42), vec3(0.1, 0.125, 0.18)
};
const float FACTION_OF_SIDE[4] = {0.0, 1.0, 0.0, 2.0};

vec4 colour_at(vec2 uv) {
	vec2 at = vec2(uv.y + uv.x - 0.5, uv.y - uv.x + 0.5);
	ivec4 cell = ivec4(textureLod(overview, at, 0.0) * 255.0 + 0.5);
	vec3 colour = LAND[min(cell.r, 14)] * (cell.g > 0 || cell.r == 14 ? 1.0 : 0.8);
	colour = dusk ? at_dusk(colour) : colour;
	colour = cell.a > 0 ? side_colour(FACTION_OF_SIDE[cell.a]) * 0.85 : colour;
	colour = cell.b > 0 ? mix(side_colour(FACTION_OF_SIDE[cell.b]), vec3(1.0), cell.b == 1 ? 0.6 : 0.1) : colour;
	return vec4(colour, float(at == clamp(at, 0.0, 1.0)));
}

void fragment() {
	vec2 part = vec2(abs(dFdx(UV.x)), abs(dFdy(UV.y))) / 4.0;
	vec2 across = vec2(part.x, -part.y);
	COLOR = (colour_at(UV + part) + colour_at(UV - part) + colour_at(UV + across) + colour_at(UV - across)) / 4.0;
}
