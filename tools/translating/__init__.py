"""Finds every string that a player can see, and checks their translations."""
