// A sprite's colours. The silhouettes need them exactly as the sprites were drawn.

#include "res://assets/shaders/sprite_table.gdshaderinc"

// What the owner's colour, which is the crown's blue in the sheets, becomes for the others.
const vec3 WILD_CLOTH = vec3(0.42, 0.13, 0.12);
const vec3 RIVAL_CLOTH = vec3(0.68, 0.24, 0.85);
// What metal is multiplied by, for each tier of gear.
const vec3 GEAR[4] = {vec3(1.0), vec3(1.08, 0.86, 0.62), vec3(0.78, 0.98, 1.25), vec3(1.35, 1.1, 0.42)};

// The light on a sprite, and how much of it the fog leaves.
vec4 light_on(Sprite sprite) {
	if (sprite.style > PLANT) {
		float wince = sprite.style == UNIT ? max(1.0 - abs(sprite.hurt_age) * 1.2, 0.0) : 0.0;
		return vec4(vec3(1.0) + wince * vec3(0.45, -0.15, -0.2), 1.0);
	}
	if (sprite.leads) {
		return vec4(1.0); // A flag or a chest shows even in the dark.
	}
	vec2 sight = sight_at(tile_at(sprite.feet));
	return vec4(mix(UNWATCHED, vec3(1.0), sight.y) * (1.0 + sprite.shade * vec3(0.1, 0.06, 0.02)), sight.x);
}

// The faction to dress it for, and its tier of gear.
vec2 dress_of(Sprite sprite) {
	return sprite.style == UNIT || sprite.style == CORPSE ? vec2(sprite.faction, sprite.gear) : vec2(1.0, 0.0);
}

// Premultiplied, like the atlas.
vec4 painted(vec3 uv, vec4 light, vec2 dress) {
	vec4 colour = textureLod(pictures, uv, sharpness());
	if (dress != vec2(1.0, 0.0)) {
		vec3 mask = textureLod(masks, uv, max(sharpness() - 1.0, 0.0)).rgb;
		float cloth = min(mask.g * 3.0, 1.0) * smoothstep(0.02, 0.15, colour.b - colour.r) * abs(sign(dress.x - 1.0));
		colour.rgb = mix(colour.rgb, (dress.x < 0.5 ? WILD_CLOTH : RIVAL_CLOTH) * colour.b * 1.25, cloth);
		colour.rgb *= mix(vec3(1.0), GEAR[int(dress.y)], mask.b);
	}
	vec3 lit = mix(UNEXPLORED * colour.a, min(colour.rgb * light.rgb, vec3(colour.a)), light.a);
	return vec4(lit, colour.a) * smoothstep(0.0, 0.15, light.a);
}
