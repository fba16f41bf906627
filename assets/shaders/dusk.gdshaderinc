// A colour as it looks in the Gloam: violet, with most of its green gone.
vec3 at_dusk(vec3 colour) {
	float light = dot(colour, vec3(0.3, 0.5, 0.2));
	vec3 violet = light * mix(vec3(0.62, 0.5, 1.45), vec3(0.85, 0.74, 1.2), light);
	return mix(violet, colour * vec3(0.85, 0.7, 1.0), 0.38);
}
