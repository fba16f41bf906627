// The shadow that the red channel of a sprite's mask holds.
shader_type canvas_item;

void fragment() {
	COLOR = vec4(0.024, 0.078, 0.149, 0.56 * COLOR.r);
}
