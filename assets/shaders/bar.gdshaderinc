// A health bar of `size` pixels. The crown's go from green to orange; an enemy's is in its side's colour.
vec4 bar(vec2 uv, vec2 size, float health, float faction) {
	vec2 at = uv * size;
	vec2 inside = min(at, size - at);
	vec3 ours = mix(vec3(1.0, 0.62, 0.1), vec3(0.36, 0.86, 0.28), smoothstep(0.25, 0.65, health));
	vec3 fill = (abs(faction - 1.0) < 0.5 ? ours : side_colour(faction)) * (1.2 - 0.45 * uv.y);
	vec3 colour = at.x - 1.0 < max(health * (size.x - 2.0), 1.0) ? fill : vec3(0.22, 0.17, 0.14);
	return vec4(min(inside.x, inside.y) < 1.0 ? vec3(0.07, 0.05, 0.04) : colour, 0.95);
}
