// A sprite's colours. The silhouettes need them exactly as the sprites were drawn.

#include "res://assets/shaders/sprite_table.gdshaderinc"

// What the owner's colour, which is the crown's blue in the sheets, becomes for the others.
const vec3 WILD_CLOTH = vec3(0.3, 0.24, 0.22);
const vec3 RIVAL_CLOTH = vec3(0.88, 0.12, 0.3);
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

// The colour of its cloth, which is black to leave it as it is, and its tier of gear.
vec4 dress_of(Sprite sprite) {
	if (sprite.style != UNIT && sprite.style != CORPSE) {
		return vec4(0.0);
	}
	int own = int(sprite.shade);
	vec3 cloth = sprite.faction < 0.5 ? WILD_CLOTH : sprite.faction > 1.5 ? RIVAL_CLOTH : vec3(0.0);
	return vec4(own > 0 ? vec3(ivec3(own >> 16, own >> 8, own) & ivec3(255)) / 255.0 : cloth, sprite.gear);
}

// A flag that is enlarged to keep its size on the screen needs a sharper picture.
float level_of(Sprite sprite) {
	return max(sharpness() - (sprite.style == STILL && sprite.leads ? log2(sprite.scale) : 0.0), 0.0);
}

// Premultiplied, like the atlas.
vec4 painted(vec3 uv, vec4 light, vec4 dress, float level) {
	vec4 colour = textureLod(pictures, in_strips(uv), level);
	if (dress != vec4(0.0)) {
		vec3 mask = textureLod(masks, in_strips(uv), max(level - 1.0, 0.0)).rgb;
		float cloth = min(mask.g * 3.0, 1.0) * smoothstep(0.02, 0.15, colour.b - colour.r) * float(dress.rgb != vec3(0.0));
		colour.rgb = mix(colour.rgb, dress.rgb * colour.b * 1.25, cloth);
		colour.rgb *= mix(vec3(1.0), GEAR[int(dress.a)], mask.b);
	}
	vec3 lit = mix(UNEXPLORED * colour.a, min(colour.rgb * light.rgb, vec3(colour.a)), light.a);
	return vec4(lit, colour.a) * smoothstep(0.0, 0.15, light.a);
}
