"""Ids, dice, geometry and grid kernels. Nothing here knows the game."""
