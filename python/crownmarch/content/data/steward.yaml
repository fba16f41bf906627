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

# In a level with armies. A rival crown plays by the same plan.
war:
  army: [swordsmen, bowmen, swordsmen, bowmen, spearmen, warlocks, warlocks, eowald, warlocks, cavalry, warlocks,
         bowmen, warlocks, kesh, swordsmen, axe_throwers, spearmen]
  siege_army: [swordsmen, swordsmen, bowmen, catapult, swordsmen, catapult, bowmen, catapult, spearmen, catapult,
               swordsmen, catapult, bowmen, catapult, spearmen, swordsmen, cavalry, bowmen, cavalry, axe_throwers]
  fleet: [ship, ship]      # for a place that nobody can walk to
  summons: [hell_hounds, fire_elemental, stone_giant, unicorns, burrow_wyrm, cockatrices]
  town_first: 6            # buildings of peace, before any army
  exploring_gold: 250      # it posts Explore flags only with this much to spare
  peace_wages_percent: 15  # of its tax, that goes in upkeep while there is no call for an army
  wages_percent: 70        # of its tax, that may go in upkeep
  hours_of_savings: 3      # and so much of what it has in hand as would last this long
  replacements: 2500       # gold kept from the town during a siege, to fill the ranks
  least_worth: 550         # of a host that marches; a fighter is worth the experience that its death gives
  great_worth: 1200        # of one that goes looking for a boss
  sally_worth: 180         # of one that sallies against a siege
  alarm_worth: 100         # of the enemies that call the host back to the town or the camp
  odds_percent: 150        # of the worth of the guards, that it wants before it attacks
  sally_odds_percent: 50   # the same, against a siege, or in defence of the town
  fit_percent: 85          # of its health, before a host sets out
  worn_percent: 50         # and at which it draws back
  fight_tiles: 16
  march_tiles: 70          # how far it goes for what no goal names, or comes back for an alarm
  staging_tiles: 34        # from a keep to its warstone
  long_war:                # against another crown, with no time limit. Rents are what buildings earn in a war hour
    army: [swordsmen, warlocks, warlocks, bowmen, warlocks, warlocks, catapult, warlocks, warlocks, warlocks,
           catapult, swordsmen, warlocks, warlocks, catapult]      # and again from the top
    first_buildings: 3     # of the build order, before it builds for rents
    first_rents: 1100      # beyond these, the town and a garrison keep pace:
    rents_a_building: 250  # the next of the build order for each so much,
    garrison_percent: 40   # and troops worth this share
    heroes_worth: 200      # of the intruders that it leaves to its heroes
    war_rents: 2000        # at these it raises a host; it wants more for a greater one
    tills_a_collector: 15
    till_price: 30         # what it reckons one more till to cost in collectors
    siege_worth: 1600      # of a host that marches on a town
    worth_a_loss: 35       # more, for each company that it has lost
    gathered_percent: 70   # of the host that is at the Banner before it goes on
    guard_size: 3          # companies that stay at home under a Banner of their own; more than the convoy's 1
    guard_one_in: 6        # once they are no more than one in so many
