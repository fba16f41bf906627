"""Parts that models are made of. One unit is one tile, Z is up, and everything faces -Y."""
