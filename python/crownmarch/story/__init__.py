"""Goals, triggers, the chronicle and the recap."""
