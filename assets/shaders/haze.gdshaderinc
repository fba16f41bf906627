// Lays what haze.gdshader drew over a colour of the ground.

uniform sampler2D haze : filter_linear, repeat_disable;
// The map's rectangle that it covers.
uniform vec4 area;

vec3 hazed(vec3 colour, vec2 place) {
	vec3 over = textureLod(haze, (place - area.xy) / area.zw, 0.0).rgb;
	return mix(UNEXPLORED * over.b * 2.0, colour * mix(UNWATCHED, vec3(1.0), over.g), over.r);
}
