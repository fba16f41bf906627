"""The one door for Godot: requests in; frames, views, cues and replies out."""
