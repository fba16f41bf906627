// Shows the land that LandPainting keeps, under the fog.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/shaders/map.gdshaderinc"
#include "res://assets/shaders/haze.gdshaderinc"

uniform sampler2D painting : filter_nearest, repeat_disable;
// The painting repeats after this many of the map's pixels.
uniform vec2 period;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	vec4 land = textureLod(painting, fract(place / period), 0.0);
	float glow = abs(fract(map_drift / TAU + dot(place, vec2(0.003, 0.005))) - 0.5) * 0.6 - 0.15;
	COLOR = vec4(hazed(land.rgb * (1.0 + glow * land.a), place), 1.0);
}
