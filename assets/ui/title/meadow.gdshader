// The title screen's ground: grass, and a road that winds across it.
shader_type canvas_item;

uniform sampler2D noise : repeat_enable, filter_linear;
uniform vec3 lush : source_color = vec3(0.24, 0.47, 0.14);
uniform vec3 dry : source_color = vec3(0.52, 0.66, 0.21);
uniform vec3 dirt : source_color = vec3(0.74, 0.58, 0.36);
uniform float road_level = 150.0;

varying vec2 place;

void vertex() {
	place = VERTEX - vec2(1400.0, 900.0);
}

void fragment() {
	vec2 ground = place * vec2(1.0, 2.0);
	float broad = texture(noise, ground / 2600.0).r;
	float clumps = texture(noise, ground / 330.0).r;
	float blades = texture(noise, place / vec2(42.0, 95.0)).r;
	vec3 grass = mix(lush, dry, broad * 0.8 + clumps * 0.25) * (0.9 + 0.2 * blades);
	float off_road = abs(place.y - road_level - 0.12 * place.x - 14.0 * sin(place.x / 130.0)) + 20.0 * clumps;
	vec3 road = dirt * (0.82 + 0.2 * clumps + 0.1 * blades);
	COLOR = vec4(mix(road, grass, smoothstep(27.0, 37.0, off_road + 6.0 * blades)), 1.0);
}
