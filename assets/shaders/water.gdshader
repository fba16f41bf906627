// Water and bridges, over the land. Each instance is a patch of the window, and dry ones shrink to nothing.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/ground.gdshaderinc"
#include "res://assets/shaders/haze.gdshaderinc"

// In texels of `ground`, as in ground.gd. Depth is blurred far enough for a patch's middle to tell if it is wet.
const int PATCH = 3;

uniform vec3 shallows : source_color = vec3(0.41, 0.75, 0.67);
uniform vec3 midwater : source_color = vec3(0.17, 0.57, 0.69);
uniform vec3 deeps : source_color = vec3(0.11, 0.37, 0.61);
uniform vec3 foam : source_color = vec3(0.96, 0.99, 0.96);
uniform vec3 planks : source_color = vec3(0.69, 0.53, 0.32);

varying vec2 place;

void vertex() {
	ivec2 texels = textureSize(ground, 0).xy;
	int across = (texels.x + PATCH - 1) / PATCH;
	ivec2 first = ivec2(INSTANCE_ID % across, INSTANCE_ID / across) * PATCH;
	bool wet = first.y < texels.y && texelFetch(ground, ivec3(min(first + PATCH / 2, texels - 1), 0), 0).g > 0.0;
	vec2 tile = map_window.xy + (vec2(first) + UV * float(PATCH)) * map_window.zw / vec2(texels);
	place = vec2(tile.x - tile.y, tile.x + tile.y) * vec2(32.0, 16.0);
	VERTEX = wet ? place : vec2(0.0);
}

vec3 water_colour(vec2 at, float water, float depth, float current, vec4 broad, vec4 fine) {
	vec2 flow = vec2(5.0 + 7.0 * current, 2.0 + 3.0 * current) * map_drift;
	vec4 swell = noise_at(at + flow, 330.0);
	vec4 chop = noise_at(at * vec2(0.7, 1.0) - flow.yx * 0.7 + swell.xy * 5.0, 210.0);
	float deep = smoothstep(0.5, 1.0, water) * (depth * 1.25 - 0.1) + broad.y * 0.07;
	vec3 colour = mix(mix(shallows, midwater, smoothstep(0.0, 0.5, deep)), deeps, smoothstep(0.4, 1.1, deep));
	colour *= 1.0 + 0.035 * (swell.z + chop.z);
	colour = mix(colour, foam, 0.45 * smoothstep(1.2, 1.75, swell.z + chop.z) * smoothstep(-0.5, 0.6, broad.x));
	float wash = fract(map_drift * 0.16 + broad.y * 0.5);
	float wave = 1.0 - smoothstep(0.0, 0.035, abs(water - mix(0.92, 0.56, wash) + swell.y * 0.03));
	colour = mix(colour, foam, 0.55 * wave * sin(wash * PI) * smoothstep(-0.5, 0.3, swell.x));
	return mix(colour, foam, 0.85 - 0.85 * smoothstep(0.52, 0.6, water + fine.y * 0.025 + swell.y * 0.025));
}

void fragment() {
	vec4 broad = noise_at(place, 2300.0);
	vec4 fine = noise_at(place, 390.0);
	vec2 tile = tile_at(place);
	vec4 ways = ways_at(tile, broad, fine);
	float water = ways.r + fine.y * 0.02;
	float current = textureLod(ground, vec3(strayed_uv(tile, broad, fine), 2.0), 0.0).w;
	vec3 colour = water_colour(place, water, ways.g, current, broad, fine);
	// A road over water is a bridge of planks.
	float plank = fract((tile.x + tile.y) * 2.5);
	vec3 timber = planks * mix(0.55, 0.85 + 0.1 * sin(floor((tile.x + tile.y) * 2.5) * 7.0), step(0.14, plank));
	float bridge = edge(ways.b, 0.35) * edge(water, 0.4);
	float cover = mix(edge(water, 0.5), 1.0, bridge);
	colour = mix(colour, timber * mix(0.6, 1.0, edge(ways.b, 0.42)), bridge / max(cover, 0.001));
	COLOR = vec4(hazed(colour, place), cover * step(0.35, water));
}
