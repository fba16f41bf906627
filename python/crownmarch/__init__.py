"""Crownmarch: every rule of the game. Godot shows what this package decides."""
