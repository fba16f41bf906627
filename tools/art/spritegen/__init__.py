"""Builds models in code and renders them to the sprites, icons and building scenes of the game."""
