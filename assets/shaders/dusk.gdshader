// The light of the Gloam, laid over all that stands there. The silhouettes lift it from units and flags.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/shaders/dusk.gdshaderinc"

uniform sampler2D screen : hint_screen_texture, filter_nearest;

void fragment() {
	COLOR = vec4(at_dusk(textureLod(screen, SCREEN_UV, 0.0).rgb), 1.0);
}
