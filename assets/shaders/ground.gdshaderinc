// What the ground's shaders share. host/frames_ground.py lists the channels of `ground`.

#include "res://assets/shaders/map.gdshaderinc"

uniform sampler2DArray ground : filter_linear, repeat_disable;
uniform sampler2D noise : filter_linear_mipmap, repeat_enable;

// Four noises from about -1 to 1, lying on the ground and repeating every `span` pixels.
vec4 noise_at(vec2 at, float span) {
	float level = floor(log2(1000.0 / (span * map_zoom)));
	return textureLod(noise, at * vec2(1.0, 2.0) / span, level) * 3.0 - 1.5;
}

// The first layer through a cubic B-spline, which rounds the corners off roads and shores.
vec4 rounded(vec2 uv) {
	vec2 texels = vec2(textureSize(ground, 0).xy);
	vec2 at = uv * texels - 0.5;
	vec2 f = fract(at);
	vec2 g = 1.0 - f;
	vec2 second = 2.0 / 3.0 - f * f * (1.0 - f / 2.0);
	vec2 near_weight = g * g * g / 6.0 + second;
	vec2 near = (floor(at) - 0.5 + second / near_weight) / texels;
	vec2 far = (floor(at) + 1.5 + f * f * f / 6.0 / (1.0 - near_weight)) / texels;
	vec4 upper = mix(textureLod(ground, vec3(far.x, near.y, 0.0), 0.0), textureLod(ground, vec3(near, 0.0), 0.0), near_weight.x);
	vec4 lower = mix(textureLod(ground, vec3(far, 0.0), 0.0), textureLod(ground, vec3(near.x, far.y, 0.0), 0.0), near_weight.x);
	return mix(lower, upper, near_weight.y);
}

// Water, depth, road and woods, with edges that wander.
vec4 ways_at(vec2 tile, vec4 broad, vec4 fine) {
	return rounded(window_uv(tile + broad.xy * 0.16 + fine.yx * 0.05));
}

// Where to read the other layers, which wander farther.
vec2 strayed_uv(vec2 tile, vec4 broad, vec4 fine) {
	return window_uv(tile + broad.yx * 0.55 + fine.xy * 0.3);
}

// Where a weight passes `level`, over about a pixel of the screen.
float edge(float weight, float level) {
	float soft = 0.018 / min(map_zoom, 1.0);
	return smoothstep(level - soft, level + soft, weight);
}
