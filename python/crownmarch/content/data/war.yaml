# Armies, supply and sieges. Supply is written in metres and war time; ranges round up to whole tiles.
metres_a_tile: 20
ticks_an_hour: 1500

armies:
  most_champions: 6
  champion_level: 8
  champion_items: 3
  longest_queue: 5         # companies waiting their turn at one building
  warning_ticks: 300       # a shortfall is announced this long before anything is lost
  harvest_ticks: 150       # between the yields of farms, shrines and nodes
  host_tiles: 12           # those this near its leader march with the host and share its way
  gather_ticks: 100        # how long it waits for stragglers
  chase_tiles: 18
  break_off_ticks: 125     # when its Banner is moved farther than that in a fight, it has this long to draw back
  dock_tiles: 8            # a damaged ship this near its harbour puts in
  node_tiles: 5            # a node is taken from this near
  node_guard_tiles: 9      # unless its holder has someone this near; its realm's summons feel it this far
  node_boon: {stats: {attack: 2, breath: 2, shot_attack: 2, defence: 2, resistance: 2}, ticks: 15}

supply:
  update_ticks: 25
  whole_pull: 16           # a building pulls by its reach less the distance; this much holds land wholly
  troops_health_percent: 100   # in hundredths of their full health, that companies and summons mend in a round
  home_percent: 150        # of the usual recovery, in the heartland
  settlement_tiles: 6
  land_mouths: 50
  land_metres: 2000
  grace_minutes: 10
  least_stamina_percent: 50
  siege_metres: 3000       # a siege this near closes a settlement's larders
  food_an_hour: 6          # for each mouth that the land does not feed

sieges:
  warstone: warstone
  warstone_prices: [500, 1000, 1500]
  town_tiles: 40           # a warstone stands this near the rival's keep
  escort_tiles: 10         # and is raised by fighters this near
  camp: siege_camp
  camp_prices: [5000, 5500, 6000]
  camp_metres: 300
  camp_holds: 1000
  camp_starts_with: 600    # bought with its price; wagons bring the rest
  camp_reach_metres: 1000
  camp_wait_minutes: 30

wagons:
  unit: supply_wagon
  price: 250
  holds: 300
  follow_metres: 10
  lost_metres: 300
  reach_metres: 150
  reins_metres: 30
  spill_minutes: 60
  loot_tiles: 3
