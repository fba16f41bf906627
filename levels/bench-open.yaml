# Written by tools/bench_levels.py.
name: 'Bench: open'
map:
  size: 256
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
    at: [170, 170]
  - kind: rangers_guild
    at: [178, 170]
triggers:
- every: 2
  do:
  - wave:
      name: heroes
      units: {warrior: 100, ranger: 100}
      at: [185, 185]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: raid
      units: {slime: 500}
      at: [64, 150]
      spread: 14
      target: castle
      top_up: true
- every: 20
  do:
  - flag:
      kind: explore
      at: [215, 215]
      reward: 5000
