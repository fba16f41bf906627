// What every shader on the map shares: the clocks, the projection and the fog.

global uniform float map_clock; // in ticks, running smoothly between them
global uniform float map_drift; // in seconds, for wind and water; it stops for reduced motion
global uniform float map_zoom;
global uniform float map_size;
global uniform vec4 map_window; // the first tile of the data textures, and how many tiles they span
global uniform float map_fog_fade;

// Explored and watched; then the same a moment ago.
uniform sampler2D fog : filter_linear, repeat_disable, hint_default_white;

const vec3 UNEXPLORED = vec3(0.085, 0.115, 0.165);
const vec3 UNWATCHED = vec3(0.58, 0.64, 0.76);

vec2 tile_at(vec2 place) {
	return vec2(place.y / 32.0 + place.x / 64.0, place.y / 32.0 - place.x / 64.0);
}

vec2 window_uv(vec2 tile) {
	return (tile - map_window.xy) / map_window.zw;
}

// How clear and how well watched a tile is, from 0 to 1. Beyond the window nothing is known.
vec2 sight_at(vec2 tile) {
	vec4 both = textureLod(fog, window_uv(tile), 0.0);
	vec2 sight = mix(both.zw, both.xy, map_fog_fade);
	vec2 inside = min(tile - map_window.xy, min(map_window.xy + map_window.zw, vec2(map_size)) - tile);
	float clear = clamp(sight.x * 2.1 - 1.1, 0.0, 1.0) * smoothstep(-0.3, 1.0, min(inside.x, inside.y));
	return vec2(clear, smoothstep(0.05, 0.8, sight.y));
}
