// The fog over the ground, drawn small since it is smooth: how clear, how well watched, and the mist's light.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/shaders/ground.gdshaderinc"

// The map's rectangle that this covers.
uniform vec4 area;

void fragment() {
	vec2 place = area.xy + UV * area.zw;
	vec2 tile = tile_at(place);
	vec4 broad = noise_at(place, 2300.0);
	float clouds = noise_at(place + vec2(9.0, 2.0) * map_drift, 3400.0).y;
	vec2 sight = sight_at(tile + vec2(clouds, broad.y) * 0.3);
	vec2 inside = min(tile, map_size - tile);
	float on_map = smoothstep(-1.0, 1.0, min(inside.x, inside.y));
	float mist = mix(0.5, 1.0 + clouds * 0.2 + broad.x * 0.08, on_map);
	COLOR = vec4(smoothstep(0.0, 1.0, sight.x * (1.0 + (1.0 - sight.x) * clouds * 0.8)), sight.y, mist / 2.0, 1.0);
}
