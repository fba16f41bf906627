// Paints the dry land, which does not move, for LandPainting to keep. Alpha is how much of it is lava.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/shaders/ground.gdshaderinc"

uniform sampler2D hills : filter_linear_mipmap, repeat_enable;
uniform sampler2D detail : filter_linear_mipmap, repeat_enable;
// Whether woods are painted here, in place of trees that are too far off to draw.
uniform bool canopy = false;

group_uniforms Land;
uniform vec3 grass_lush : source_color = vec3(0.37, 0.56, 0.2);
uniform vec3 grass_sunny : source_color = vec3(0.57, 0.68, 0.24);
uniform vec3 grass_worn : source_color = vec3(0.63, 0.64, 0.28);
uniform vec3 forest_floor : source_color = vec3(0.27, 0.46, 0.18);
uniform vec3 hilltop : source_color = vec3(0.66, 0.68, 0.3);
uniform vec3 dirt : source_color = vec3(0.69, 0.53, 0.32);
uniform vec3 dust : source_color = vec3(0.82, 0.68, 0.44);
uniform vec3 sand : source_color = vec3(0.86, 0.76, 0.52);
uniform vec3 stone : source_color = vec3(0.54, 0.52, 0.48);
uniform vec3 ash : source_color = vec3(0.25, 0.21, 0.21);
uniform vec3 lava : source_color = vec3(1.0, 0.42, 0.08);
uniform vec3 mire : source_color = vec3(0.33, 0.42, 0.21);
uniform vec3 bog : source_color = vec3(0.19, 0.35, 0.32);
uniform vec3 snow : source_color = vec3(0.9, 0.93, 0.96);
uniform vec3 moss : source_color = vec3(0.6, 0.66, 0.55);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec4 broad = noise_at(place, 2300.0);
	vec4 fine = noise_at(place, 390.0);
	vec4 marks = textureLod(detail, place / 560.0, floor(log2(2.2 / map_zoom)));
	float blades = marks.r - 0.5;
	float pebbles = marks.b * 2.0 - 1.0;
	vec2 tile = tile_at(place);
	vec2 strayed = strayed_uv(tile, broad, fine);
	vec4 ways = ways_at(tile, broad, fine);
	vec4 climate = smoothstep(0.3, 0.7, textureLod(ground, vec3(strayed, 1.0), 0.0) + blades * 0.3);
	vec4 relief = textureLod(ground, vec3(strayed, 2.0), 0.0);
	float water = ways.r + fine.y * 0.02;
	float road = ways.b + fine.x * 0.055 + blades * 0.1;

	vec3 colour = mix(grass_lush, grass_sunny, smoothstep(-1.0, 1.0, broad.x + fine.y * 0.16));
	colour = mix(colour, forest_floor * (1.0 + fine.y * 0.1), smoothstep(0.15, 1.0, ways.a) * 0.62);
	float bare = 0.0;
	float light = 0.0;
	float molten = 0.0;
	if (relief.z + relief.y + climate.x + climate.y + climate.z + climate.w > 0.0) {
		vec4 rolls = noise_at(place, 1500.0);
		vec2 knolls = textureLod(hills, place / vec2(1300.0, 650.0), floor(-log2(map_zoom))).rg * 2.0 - 1.0;
		float hilly = smoothstep(0.1, 0.6, relief.z);
		float sunward = textureLod(ground, vec3(strayed + vec2(-0.5, 0.9) / map_window.zw, 2.0), 0.0).z;
		float rocky = smoothstep(0.3, 0.7, relief.y + fine.y * 0.2 + blades * 0.4);
		colour = mix(colour, mix(grass_lush * 0.9, hilltop, smoothstep(-0.6, 0.6, knolls.x)), hilly * 0.85);
		float outcrop = smoothstep(0.95, 1.1, (abs(knolls.y) * 0.8 + fine.x * 0.55) * relief.x + blades * 0.5);
		colour = mix(colour, stone * (1.0 + fine.z * 0.12 + fine.y * 0.08), max(rocky, outcrop * 0.75));
		float dunes = sin(place.y * 0.3 + place.x * 0.06 + broad.y * 16.0 + fine.w * 1.5);
		colour = mix(colour, sand * (1.0 + dunes * 0.025 + rolls.z * 0.08), climate.x);
		float pool = smoothstep(0.15, 0.22, rolls.w * 0.6 + fine.y * 0.3 + climate.y - 1.0);
		colour = mix(colour, mix(mire * (1.0 + fine.w * -0.15), bog * (1.0 + fine.w * 0.2), pool), climate.y);
		float drift = smoothstep(-0.6, -0.2, rolls.w * 0.6 + fine.x * 0.2 + blades * 0.7);
		colour = mix(colour, mix(moss, snow * (0.97 + rolls.z * vec3(0.07, 0.055, 0.03)), drift), climate.z);
		float cracks = 1.0 - smoothstep(0.0, 0.09, abs(rolls.y + fine.y * 0.12));
		colour = mix(colour, mix(ash * (1.0 + fine.z * 0.2), lava, cracks), climate.w);
		molten = cracks * climate.w;
		bare = max(max(rocky, climate.x), max(climate.w, max(climate.z * drift, climate.y * pool)));
		light = (knolls.y * 0.62 + min(knolls.x, 0.0) * 0.18) * hilly + (relief.z - sunward) * 0.5;
	}
	float beach = smoothstep(0.1, 0.2, max(ways.r, ways.g * 1.1) + fine.x * 0.07 + blades * 0.15);
	float trodden = edge(road, 0.33);
	colour = mix(colour, grass_worn, smoothstep(0.04, 0.33, road) * 0.6 * (1.0 - bare));
	colour *= 1.0 + blades * 0.46 * (1.0 - bare);
	vec3 petals = fine.x > 0.45 ? vec3(1.0, 0.85, 0.3) : fine.x < -0.7 ? vec3(0.8, 0.62, 0.95) : vec3(1.0, 0.98, 0.9);
	colour = mix(colour, petals, marks.g * (1.0 - bare) * smoothstep(-0.4, 0.3, broad.y));
	colour = mix(colour, sand * mix(1.0, 0.74, smoothstep(0.36, 0.5, water)), beach);
	colour = mix(colour, mix(dirt, dust, smoothstep(0.3, 0.85, road + fine.y * 0.2)), trodden);
	float stony = max(max(trodden, beach), bare * (1.0 - climate.y - climate.z * 0.8));
	colour = mix(colour, pebbles > 0.0 ? vec3(0.8, 0.75, 0.66) : colour * 0.66, abs(pebbles) * stony);
	colour *= 1.0 + (marks.a - 0.5) * 0.17;
	colour *= 1.0 + light * mix(vec3(0.72, 0.6, 0.34), vec3(0.5, 0.42, 0.24), step(0.0, light));
	if (canopy) {
		vec3 leaves = forest_floor * 0.8 * (1.0 + noise_at(place, 1500.0).z * 0.5 + broad.y * 0.15);
		colour = mix(colour, leaves, smoothstep(0.4, 0.6, ways.a) * (1.0 - trodden));
	}
	COLOR = vec4(colour, molten * (1.0 - trodden));
}
