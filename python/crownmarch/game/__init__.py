"""The Game: its tick, level set-up, saves and audit."""
