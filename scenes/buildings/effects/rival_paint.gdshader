// Turns a building's blue roofs and cloth to a rival's colour, keeping their light and shade.
shader_type canvas_item;

uniform vec3 colour : source_color = vec3(0.72, 0.08, 0.24);

void fragment() {
	float blueness = smoothstep(0.16, 0.36, (COLOR.b - COLOR.r) / max(COLOR.b, 0.05));
	COLOR.rgb = mix(COLOR.rgb, colour * COLOR.b + COLOR.r * 0.3, blueness);
}
