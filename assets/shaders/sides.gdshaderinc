// The colour of a faction: the wild, the player's crown, or a rival.
vec3 side_colour(float faction) {
	return faction < 0.5 ? vec3(0.96, 0.25, 0.2) : faction < 1.5 ? vec3(0.36, 0.7, 1.0) : vec3(1.0, 0.42, 0.8);
}
