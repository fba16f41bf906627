"""Paints the textures of the interface's theme."""
