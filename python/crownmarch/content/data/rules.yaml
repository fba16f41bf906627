# The figures of the rules. A tick is 0.2 s, a round is 5 ticks, and distances are in tiles.
combat:
  hit_percent: 30          # the chance that an attack point deals 1 damage
  to_hit_step: 10          # added for each +1 to hit
  least_percent: 10
  block_percent: 30        # the chance that a defence point blocks 1 damage
  tiles_a_penalty: 3       # a missile loses 1 to hit for each whole this many tiles
  immune_defence: 50
  shield_defence: 2        # a large shield, against thrown attacks
  shot_points: 10          # movement points that a shot uses
  most_attackers: 6        # on one unit, in melee
  reload_after_ticks: 15
  assault_gap_ticks: 50    # a blow after this long a quiet begins a new attack

movement:
  foot_cap: 4
  flight_cap: 6
  route_budget: 40000      # nodes searched in a tick; further requests wait their turn
  barrier_cost: 250        # in tenths: an enemy wall is broken if the way round is longer than this
  leap_tiles: 12           # merging and teleporting
  costs:                   # movement points for a tile; 0 is closed; what a way leaves out costs as walking
    walking: {grass: 1, desert: 1, forest: 3, hills: 3, mountain: 4, volcano: 4, swamp: 3, tundra: 2,
              river: 2, river_mouth: 2, shore: 0, ocean: 0, rock: 0, road: 0.5}
    forester: {forest: 1}
    mountaineer: {grass: 3, hills: 1, mountain: 1, volcano: 1}
    pathfinding: {grass: 0.5, desert: 0.5, forest: 0.5, hills: 0.5, mountain: 0.5, volcano: 0.5, swamp: 0.5,
                  tundra: 0.5, river: 0.5, river_mouth: 0.5}
    swimming: {swamp: 1, tundra: 1, river: 1, river_mouth: 1, shore: 1, ocean: 1}
    flying: {grass: 1, desert: 1, forest: 1, hills: 1, mountain: 1, volcano: 1, swamp: 1, tundra: 1,
             river: 1, river_mouth: 1, shore: 1, ocean: 1, rock: 1, road: 1}
    sailing: {grass: 0, desert: 0, forest: 0, hills: 0, mountain: 0, volcano: 0, swamp: 0, tundra: 0,
              river: 0, river_mouth: 0, shore: 1, ocean: 1, road: 0}
    non_corporeal: {grass: 0.5, desert: 0.5, forest: 0.5, hills: 0.5, mountain: 0.5, volcano: 0.5, swamp: 0.5,
                    tundra: 0.5, river: 0.5, river_mouth: 0.5, shore: 0.5, ocean: 0.5, rock: 0.5}
    # With 2 movement points a round: a tile in 2 ticks, and on road a tile a tick.
    pack_animal: {grass: 0.8, desert: 0.8, forest: 0.8, hills: 0.8, mountain: 0.8, volcano: 0.8, swamp: 0.8,
                  tundra: 0.8, river: 0.8, river_mouth: 0.8, road: 0.4}
  dry: [grass, desert, forest, hills, tundra]   # where buildings can stand
  sea: [shore, ocean]

recovery:                  # each round
  step_stamina: 1
  attack_stamina: 2
  stamina: 6               # while standing at ease
  mana: 2
  health_percent: 40       # in hundredths: of a point for each point of its full health, out of a fight or at home
  least_health: 50         # in hundredths, like the next two
  shots: 200
  rocks: 15
  indoor_health_percent: 5
  indoor_stamina: 25

monsters:
  motives:                 # how far from home it strolls, how far it chases, and its longest pause
    guard: {roam: 5, leash: 16, pause_ticks: 100}
    hunt: {roam: 30, leash: 60, pause_ticks: 120}
    follow: {roam: 2, leash: 10, pause_ticks: 10}
    gather: {roam: 3, leash: 10, pause_ticks: 40}
  scent: 24                # hunters head for a carrier this near
  robbery_ticks: 15
  robbery_gold_a_tile: 2   # a robber walks a tile farther for this much more in a till
  wanderer_distance: 34    # from the castle, where wandering monsters come in

tax:
  percent: 20
  till_holds: 600
  collector_carries: 400
  counting_ticks: 10
  local_tiles: 40          # resting collectors who live this near a till take turns
  hiding_ticks: 100        # indoors, after running home
  peeping_ticks: 10        # between one look out of a shelter's door and the next
  default_policy: normal
  policies:                # the least in a till worth fetching, and how near a monster makes carriers run
    safe: {name: Safe, threshold: 150, caution: 9, about: "Only well-filled tills, and early flight."}
    normal: {name: Normal, threshold: 40, caution: 6, about: "A fair balance of haste and care."}
    bold: {name: Bold, threshold: 20, caution: 4, about: "Small tills too, and carriers hold on."}

trade:
  gold_in_ten_tiles: 6
  loading_ticks: 100
  unloading_ticks: 5

shopping:
  lure_tiles: 7
  danger_tiles: 8
  danger_detour: 40
  counter_ticks: 8
  ration: healing_potion
  ration_ticks: 600
  customers_kept: 6

building:
  copy_percent: 50         # of the base price, for each standing copy
  cancel_percent: 90       # of what was paid
  demolish_percent: 30
  site_health_percent: 20
  halt_tiles: 6            # work stops while a monster is this near
  repair_health: 3         # for a tick of one worker's labour
  road_price: 2
  longest_drag: 400

heroes:
  top_level: 20
  experience_a_level: 70   # times its level, to reach the next
  witness_percent: 50      # of a kill's experience, for each other hero nearby
  witness_tiles: 10
  savings: 30
  drive_spread: 15
  rest_below_percent: 55
  fit_percent: 90
  risk_percent: 100        # of its health that a hero with no care for safety will stake
  home_risk_percent: 160   # the stake is raised by this much in defence of its own
  flee_percent: 18         # of its health left; a hero that values safety adds up to as much again
  shun_ticks: 600          # it keeps away from where it was beaten
  shun_tiles: 16
  sleep_ticks: 1500
  shelter_ticks: 900       # guildless, before it thinks of leaving
  leaving_ticks: 600
  revival_price: 100
  revival_price_a_level: 40
  fallen_kept: 12
  help_tiles: 40           # it answers an attack on the town from this far
  skill_tiles: 8
  hurt_ally_percent: 75    # of its health, at which an ally is tended
  robbery_gold: 60
  mending_reward: 25       # gold and experience, for a builder who finishes a repair
  tending_experience: 4    # for each skill used on an ally
  name_length: 40

habits:                    # how heroes go about their business
  ally_tiles: 9            # it counts on the friends this near
  rally_tiles: 20          # and on a flag or in the town's defence, on those this near
  town_tiles: 7            # an enemy this near a building's walls is in the town
  chase_tiles: 20
  rescue_tiles: 30         # it runs this far to a friend
  hunting_tiles: 40
  lair_tiles: 70
  chest_tiles: 45
  company_tiles: 40
  lair_berth: 13           # with no business there, it keeps this far from a known lair
  beaten_berth: 13         # and this far from where it was lately beaten, if it can
  explore_tiles: 20        # it explores this far from its guild,
  curious_tiles: 36        # up to this much farther for its curiosity,
  tiles_a_level: 3         # farther with each level,
  ticks_a_tile: 150        # and farther as the kingdom grows older
  outing_ticks: 250        # of exploring, prowling, patrolling or keeping company
  hunt_ticks: 400
  rest_ticks: 25           # at the least
  study_ticks: 150         # in its own guild
  study_experience: 4
  quarry_percent: 66       # of its stake, that it risks to hunt a monster unpaid
  easy_lair_percent: 25    # and to raze a lair unpaid
  nearly_won_percent: 35   # of what health it has left: a badly hurt hero stays to finish such a fight
  enough_help_percent: 15  # no more heroes are called to a fight that costs less than this
  last_stand_percent: 60   # of the castle's health: below it, heroes defend it against any odds
  winded_percent: 15       # of its stamina, at which it goes to rest
  whim: 12                 # the most that chance adds to an errand's score
  stirred: 150             # what an event adds to the urge that it stirs
  too_close_tiles: 4       # an archer steps back from a slower enemy this near,
  step_back_tiles: 5       # by this much
  feeble_blow: 4           # with a shot this many times its blow, it waits for more shots and spares its knife
  cornered_tiles: 2        # an enemy this near has it cornered
  pursued_tiles: 6         # a runner is hard pressed by one this near
  timid_tiles: 7           # one who never fights runs from an enemy this near
  clear_away_ticks: 15     # with no enemy in sight for this long, a runner has got away
  sneaking_tiles: 22       # a thief goes unseen from this near a lair, and slips as far away again
  robbery_ticks: 15        # with its hand in the hoard

bounties:
  flags:                   # `fame` and `novelty` are in gold, weighed by glory and curiosity
    explore: {name: Explore, takers: 1, fame: 5, novelty: 50, radius: 3,
              about: "Paid to the hero who reaches the place."}
    kill: {name: Kill, takers: 3, fame: 50, novelty: 10, radius: 14,
           about: "Split among the takers near the deed. On a lair, they muster and go in together."}
    defend: {name: Defend, takers: 3, fame: 20, radius: 10, ticks: 600,
             about: "Takers guard a building or escort a carrier for two minutes."}
    banner: {name: Banner, fee: 10, radius: 3,
             about: "Companies and summons rally to it, march as one host, and fight what they meet."}
    warn: {name: Warn, fee: 25, radius: 12, about: "Heroes keep away. It costs a fee and pays nothing."}
  step: 10
  most_reward: 100000
  most_open: 60
  hearers: 30              # a flag is put to this many heroes, the nearest
  poll_ticks: 25
  base_price: 25
  price_in_ten_tiles: 7
  danger_price: 160        # for a fight that would take all of its health, weighed by safety
  hopeless_percent: 80     # of a party's health that a fight would take
  loyalty: 20              # by which a flag must outbid the one that a hero already has
  party: 6                 # takers of a Kill flag on a lair or a boss
  muster_tiles: 17
  muster_ticks: 200        # how long those at the muster wait for the rest
  rested_percent: 70       # of its health, and half that of its stamina, or it rests before it musters
  excused_ticks: 400       # a taker who was driven off, or missed the muster, stays out of it this long
  complaint_ticks: 100     # the chronicle says why a flag has been ignored this long
  # The chance of winning, by the share of its health that a party is forecast to lose. Fitted to real fights.
  odds: {0: 98, 33: 89, 55: 76, 77: 60, 105: 40, 135: 10, 150: 0}
  lone_percent: 40         # added to that share for a party of one, half as much for two: they break off sooner
  idle_ticks: 600          # a reward untaken this long counts as idle gold

magic:
  castle_reach: 60
  spire_reach: 30
  link_tiles: 45

story:
  ledger_entries: 30
  history_points: 240
  chronicle_entries: 60
  grant_every_ticks: 1500
  event_ticks: [900, 1500]
  chest_gold: 120
  party_ticks: 1800
  party_gold: 300
  cache_gold: 400
  cache_flag: 100
  treasure_gold: 500

difficulties:
  easy: {name: Easy, raiders: -1, wave_percent: 75, gold_percent: 125}
  normal: {name: Normal, raiders: 0, wave_percent: 100, gold_percent: 100}
  hard: {name: Hard, raiders: 2, wave_percent: 125, gold_percent: 85}
