"""Construction, residents, bounties, lairs, spells and deaths."""
