"""The ids of what can be in the ruler's hand. A building's or the road's is its own id."""

FLAG, SPELL = "flag_", "spell_"
"""Before a kind of flag, or a spell's id."""
WARSTONE = "warstone_"
"""Before a tier."""
MOVE_BANNER = "move_banner_"
"""Before the flag's id."""
CAMP = "pitch_camp"
