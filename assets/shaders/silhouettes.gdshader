// Goes over the units, flags and chests again, from back to front. Where the screen does not show a unit's own colours,
// something hides it. Where it does, they are put back, so that no unit shows through another.
// In the Gloam `screen` is from before the dusk was laid over it, so this also gives them back some of their colour.
shader_type canvas_item;
render_mode unshaded;

#include "res://assets/shaders/sprite_paint.gdshaderinc"
#include "res://assets/shaders/dusk.gdshaderinc"

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform float strength : hint_range(0.0, 1.0) = 0.7;
uniform bool dusk = false;
uniform float kept_at_dusk : hint_range(0.0, 1.0) = 0.8;

const vec3 GOLD = vec3(1.0, 0.85, 0.35);
const float SAME_COLOUR = 0.035;

varying vec3 uv;
varying float height;
varying flat vec4 light;
varying flat vec4 dress;
varying flat float level;
varying flat vec3 tint;

void vertex() {
	Sprite sprite = sprite_of(INSTANCE_ID);
	Corner corner = corner_of(sprite, UV);
	VERTEX = placed(corner.place, sprite.drawn && (sprite.style == UNIT || sprite.leads));
	uv = corner.uv;
	height = sprite.style == UNIT ? corner.height : 100.0;
	light = light_on(sprite);
	dress = dress_of(sprite);
	level = level_of(sprite);
	tint = sprite.style == UNIT ? side_colour(sprite.faction) : GOLD;
}

void fragment() {
	vec4 own = painted(uv, light, dress, level);
	vec3 shown = textureLod(screen, SCREEN_UV, 0.0).rgb;
	// What the screen has beyond the unit's own colour cannot be more than its transparency lets through.
	vec3 beyond = shown - own.rgb;
	vec3 amiss = max(-beyond, beyond - (1.0 - own.a));
	float hidden = step(SAME_COLOUR, max(amiss.r, max(amiss.g, amiss.b)));
	vec3 ghost = mix(tint * 0.3, tint * 0.75 + 0.42, smoothstep(0.05, 0.5, dot(own.rgb, vec3(0.333))));
	// Feet behind a bush are not worth showing.
	float showing = strength * hidden * own.a * smoothstep(4.0, 22.0, height);
	if (dusk) {
		shown = mix(at_dusk(shown), shown, kept_at_dusk * own.a * (1.0 - hidden));
	}
	COLOR = vec4(mix(shown, ghost, showing), step(0.03, own.a));
}
