# Written by tools/bench_levels.py.
name: 'Bench: vigil'
map:
  size: 160
  seed: 1
  woods: 15
  hills: 4
  features: []
start:
  gold: 5000
  castle: [64, 64]
  explored: 30
  buildings:
  - kind: warriors_guild
    at: [48, 54]
  - kind: rangers_guild
    at: [56, 54]
  - kind: mages_guild
    at: [64, 54]
  - kind: temple
    at: [72, 54]
  - kind: market
    at: [80, 54]
  - kind: blacksmith
    at: [48, 74]
  - kind: inn
    at: [56, 74]
  - kind: tax_office
    at: [64, 74]
  - kind: arrow_tower
    at: [72, 74]
  - kind: house
    at: [80, 74]
  - kind: arrow_tower
    at: [56, 64]
    level: 3
  - kind: arrow_tower
    at: [72, 64]
    level: 3
wandering:
  monsters: [slime, giant_rat, goblin, dire_wolf]
  every: 15
  most: 8
scatter: {lairs: 4, chests: 6}
triggers:
- every: 180
  do:
  - wave:
      name: raid
      units: {goblin: 4, goblin_archer: 1}
      top_up: true
