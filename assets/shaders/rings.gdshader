// Rings on the ground, one an instance. Its custom data is its radius in tiles and its pattern.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

global uniform float map_zoom;

// In the screen's pixels.
uniform float line_width = 2.5;
uniform float fill : hint_range(0.0, 1.0) = 0.07;
uniform vec4 ink : source_color = vec4(0.07, 0.05, 0.04, 0.45);

// The patterns, as in rings.gd.
const float DASHED = 1.0;
const float TOOTHED = 2.0;
const vec2 UNIT_CIRCLE = vec2(45.2548, 22.6274);

varying vec2 offset;
varying flat vec2 reach;
varying flat float pattern;
varying flat vec3 tone;

void vertex() {
	reach = INSTANCE_CUSTOM.x * UNIT_CIRCLE * map_zoom;
	pattern = INSTANCE_CUSTOM.y;
	tone = COLOR.rgb;
	offset = (UV * 2.0 - 1.0) * (reach + line_width * 3.0);
	VERTEX = offset / map_zoom;
}

// How much of a pixel lies on a line whose middle is `gap` away.
float within(float gap, float half_width) {
	return clamp(half_width + 0.5 - abs(gap), 0.0, 1.0);
}

void fragment() {
	vec2 on_circle = offset / reach;
	float out_by = (length(on_circle) - 1.0) * length(on_circle) / max(length(on_circle / reach), 1e-6);
	float repeats = max(round(reach.x * 0.7 / line_width), 4.0);
	float turn = atan(on_circle.y, on_circle.x) / TAU * repeats;
	float pitch = length(on_circle.yx * reach) * TAU / repeats;
	float along = (fract(turn) - 0.5) * pitch;
	float stroke = within(out_by, line_width * 0.5) * (pattern == DASHED ? within(along, pitch * 0.3) : 1.0);
	float tooth = pattern == TOOTHED ? within(out_by, line_width * 2.1) * within(along, line_width * 0.5) : 0.0;
	vec4 colour = vec4(tone, 1.0) * fill * step(out_by, 0.0);
	colour = mix(colour, vec4(ink.rgb, 1.0), ink.a * within(out_by, line_width));
	COLOR = mix(colour, vec4(tone, 1.0), max(stroke, tooth));
}
