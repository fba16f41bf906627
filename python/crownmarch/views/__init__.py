"""What a player can know. Nothing here changes the game."""
