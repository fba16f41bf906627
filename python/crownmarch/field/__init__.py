"""Orders, routes, movement, sight, combat and effects: all units at once, on arrays."""
