// Reads the table of sprites that host/frames_sprites.py writes, and the sheets that SpriteAtlas packs.
// Each instance of a MultiMesh draws one entry of the table.

#include "res://assets/shaders/map.gdshaderinc"
#include "res://assets/shaders/sides.gdshaderinc"

global uniform float map_tick; // of the table

uniform sampler2D table : filter_nearest;
uniform sampler2D sheets : filter_nearest;
uniform sampler2DArray pictures : filter_linear_mipmap, repeat_disable;
uniform sampler2DArray masks : filter_linear_mipmap, repeat_disable;
// The first entry to draw, how many, and how far down the map the node was put in order to be sorted.
uniform vec3 span;

const int STILL = 0;
const int PLANT = 1;
const int UNIT = 2;
const int CORPSE = 3;
const int MISSILE = 4;
const float PAGE = 2048.0;
const float STRIPS = 8.0;
const float TICK_SECONDS = 0.2;
const float FLIGHT_TICKS = 1.5;

struct Sprite {
	bool drawn;
	int style;
	int look;
	int action;
	vec2 start;
	vec2 end;
	vec2 feet;
	float variant;
	float age; // of its action, in ticks
	float faction;
	float gear;
	float health;
	float hurt_age;
	float scale;
	float shade;
	bool leads;
};

// One corner of a sprite's quad.
struct Corner {
	vec2 place;
	vec3 uv;
	float height; // above its feet
	float opacity;
};

Sprite sprite_of(int index) {
	int entry = int(span.x) + index;
	ivec2 at = ivec2(entry % 256 * 4, entry / 256);
	vec4 path = texelFetch(table, at, 0);
	vec4 pose = texelFetch(table, at + ivec2(1, 0), 0);
	vec4 state = texelFetch(table, at + ivec2(2, 0), 0);
	vec4 manner = texelFetch(table, at + ivec2(3, 0), 0);
	vec2 feet = mix(path.xy, path.zw, clamp(map_clock - map_tick + 1.0, -0.5, 1.3));
	return Sprite(
		index < int(span.y), int(manner.x), int(pose.x), int(pose.y), path.xy, path.zw, feet, pose.z,
		max(map_clock - pose.w, 0.0), state.x, state.y, state.z, map_clock - state.w, manner.y, manner.z,
		manner.w > 0.5
	);
}

// Where the sheet is in the atlas (x, y, page), and how tall its figure stands.
vec4 sheet_of(Sprite sprite) {
	return texelFetch(sheets, ivec2(0, sprite.look), 0);
}

Corner corner_of(Sprite sprite, vec2 corner) {
	vec4 sheet = sheet_of(sprite);
	vec4 cell = texelFetch(sheets, ivec2(1, sprite.look), 0); // its size and its anchor
	vec4 frames = texelFetch(sheets, ivec2(2 + sprite.action, sprite.look), 0); // first, count and fps
	bool figure = sprite.style == UNIT || sprite.style == CORPSE;
	float played = floor((sprite.style == STILL ? map_drift : sprite.age * TICK_SECONDS) * frames.z);
	float frame = frames.z > 0.0 ? played : sprite.variant;
	frame = sprite.style == CORPSE ? min(frame, frames.y - 1.0) : floor(mod(frame + 0.5, frames.y));
	vec2 inside = corner * cell.xy;
	vec2 texel = sheet.xy + vec2(frames.x + frame, figure ? sprite.variant : 0.0) * cell.xy + inside;
	vec2 offset = (inside - cell.zw) * sprite.scale;
	vec2 place = sprite.feet + offset;
	float opacity = sprite.style == CORPSE ? 1.0 - smoothstep(18.0, 29.0, sprite.age) : 1.0;
	if (sprite.style == PLANT) {
		place.x += offset.y * 0.012 * sin(map_drift * 1.1 + sprite.feet.x * 0.006 + sprite.shade * 1.5);
	} else if (sprite.style == UNIT && frames.y == 1.0 && frames.z > 0.0) {
		// A sheet with room for only one idle frame breathes and shifts its weight here, out of step with the next.
		float beat = map_clock * TICK_SECONDS * 3.0 + dot(sprite.end, vec2(0.37, 0.61));
		place += offset.y * vec2(0.02 * sin(beat * 0.43), 0.022 * sin(beat));
	} else if (sprite.style == MISSILE) {
		float flown = sprite.age / FLIGHT_TICKS;
		vec2 way = sprite.end - sprite.start;
		float arc = length(way) * 0.45 * sprite.shade;
		vec2 heading = normalize(way + vec2(0.001, arc * (2.0 * flown - 1.0)));
		place = sprite.start + way * flown - vec2(0.0, arc * flown * (1.0 - flown));
		place += heading * offset.x + vec2(-heading.y, heading.x) * offset.y;
		opacity = step(flown, 1.0);
	}
	return Corner(place, vec3(texel / PAGE, sheet.z), -offset.y, opacity);
}

// From a place on a page to the same in `pictures` and `masks`, whose layers are the pages' strips.
vec3 in_strips(vec3 uv) {
	float strip = clamp(floor(uv.y * STRIPS), 0.0, STRIPS - 1.0);
	return vec3(uv.x, uv.y * STRIPS - strip, round(uv.z) * STRIPS + strip);
}

// Where the vertex goes. An entry that is not to be drawn shrinks to nothing.
vec2 placed(vec2 place, bool drawn) {
	return drawn ? place - vec2(0.0, span.z) : vec2(0.0);
}

// Half a level sharper than the usual choice, and the same on both render paths.
float sharpness() {
	return max(-log2(map_zoom) - 0.5, 0.0);
}
