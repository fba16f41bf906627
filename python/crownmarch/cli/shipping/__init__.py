"""Assembles the desktop build: a folder that needs no Python, Godot or checkout."""
