# How the steward plays. It builds down this list, skipping what a level does not allow.
build_order: [warriors_guild, rangers_guild, market, blacksmith, inn, temple, warriors_guild, arrow_tower, house,
              house, mages_guild, guards_guild, arrow_tower, training_yard, library, rangers_guild]
essentials: 4              # the first so many come before anything that a goal asks for
think_ticks: 25
reserve: 120               # kept back for flags once there are heroes to take them
explore_reward: 30
kill_reward: 100
most_reward: 400
party: 5                   # heroes that it wants before it flags a lair
comfortable_risk: 60       # of their health, that a party may expect to lose on a lair
give_up_ticks: 300         # it takes down a flag that nobody will take for this long
guard_tiles: 14            # a monster this near a caravan gets a Kill flag
heal_below_percent: 35
revive_from_level: 3
rich: 500                  # it researches only with more than this in hand
