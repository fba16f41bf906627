// Evening light on the title screen: warm on the castle, falling to blue shade behind the menu.
shader_type canvas_item;
render_mode blend_mul;

uniform sampler2D noise : repeat_enable, filter_linear;
uniform vec3 sunlight : source_color = vec3(1.0, 0.96, 0.86);
uniform vec3 shade : source_color = vec3(0.16, 0.22, 0.34);
uniform vec2 brightest = vec2(0.69, 0.45);

void fragment() {
	float clouds = texture(noise, UV * vec2(0.16, 0.2) + TIME * vec2(0.003, 0.001)).r;
	float away = length((UV - brightest) * vec2(1.25, 0.9)) + 0.16 * (clouds - 0.5);
	COLOR = vec4(mix(sunlight, shade, smoothstep(0.2, 0.85, away)), 1.0);
}
