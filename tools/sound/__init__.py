"""Synthesizes every sound of the game. tools/soundgen.py is its command line."""
