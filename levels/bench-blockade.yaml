# Written by tools/bench_levels.py.
name: 'Bench: blockade'
map:
  size: 256
  seed: 1
  woods: 15
  hills: 4
  features:
  - terrain: ocean
    at:
    - [215, 215]
    radius: 14
  - terrain: grass
    at:
    - [215, 215]
    radius: 3
start:
  gold: 5000
  castle: [64, 64]
  explored: 30
  buildings:
  - kind: wall
    at: [50, 50]
  - kind: wall
    at: [50, 51]
  - kind: wall
    at: [50, 52]
  - kind: wall
    at: [50, 53]
  - kind: wall
    at: [50, 54]
  - kind: wall
    at: [50, 55]
  - kind: wall
    at: [50, 56]
  - kind: wall
    at: [50, 57]
  - kind: wall
    at: [50, 58]
  - kind: wall
    at: [50, 59]
  - kind: wall
    at: [50, 60]
  - kind: wall
    at: [50, 61]
  - kind: wall
    at: [50, 62]
  - kind: wall
    at: [50, 63]
  - kind: wall
    at: [50, 64]
  - kind: wall
    at: [50, 65]
  - kind: wall
    at: [50, 66]
  - kind: wall
    at: [50, 67]
  - kind: wall
    at: [50, 68]
  - kind: wall
    at: [50, 69]
  - kind: wall
    at: [50, 70]
  - kind: wall
    at: [50, 71]
  - kind: wall
    at: [50, 72]
  - kind: wall
    at: [50, 73]
  - kind: wall
    at: [50, 74]
  - kind: wall
    at: [50, 75]
  - kind: wall
    at: [50, 76]
  - kind: wall
    at: [50, 77]
  - kind: wall
    at: [50, 78]
  - kind: wall
    at: [51, 50]
  - kind: wall
    at: [51, 78]
  - kind: wall
    at: [52, 50]
  - kind: wall
    at: [52, 78]
  - kind: wall
    at: [53, 50]
  - kind: wall
    at: [53, 78]
  - kind: wall
    at: [54, 50]
  - kind: wall
    at: [54, 78]
  - kind: wall
    at: [55, 50]
  - kind: wall
    at: [55, 78]
  - kind: wall
    at: [56, 50]
  - kind: wall
    at: [56, 78]
  - kind: wall
    at: [57, 50]
  - kind: wall
    at: [57, 78]
  - kind: wall
    at: [58, 50]
  - kind: wall
    at: [58, 78]
  - kind: wall
    at: [59, 50]
  - kind: wall
    at: [59, 78]
  - kind: wall
    at: [60, 50]
  - kind: wall
    at: [60, 78]
  - kind: wall
    at: [61, 50]
  - kind: wall
    at: [61, 78]
  - kind: wall
    at: [62, 50]
  - kind: wall
    at: [62, 78]
  - kind: wall
    at: [63, 50]
  - kind: wall
    at: [63, 78]
  - kind: wall
    at: [64, 50]
  - kind: wall
    at: [64, 78]
  - kind: wall
    at: [65, 50]
  - kind: wall
    at: [65, 78]
  - kind: wall
    at: [66, 50]
  - kind: wall
    at: [66, 78]
  - kind: wall
    at: [67, 50]
  - kind: wall
    at: [67, 78]
  - kind: wall
    at: [68, 50]
  - kind: wall
    at: [68, 78]
  - kind: wall
    at: [69, 50]
  - kind: wall
    at: [69, 78]
  - kind: wall
    at: [70, 50]
  - kind: wall
    at: [70, 78]
  - kind: wall
    at: [71, 50]
  - kind: wall
    at: [71, 78]
  - kind: wall
    at: [72, 50]
  - kind: wall
    at: [72, 78]
  - kind: wall
    at: [73, 50]
  - kind: wall
    at: [73, 78]
  - kind: wall
    at: [74, 50]
  - kind: wall
    at: [74, 78]
  - kind: wall
    at: [75, 50]
  - kind: wall
    at: [75, 78]
  - kind: wall
    at: [76, 50]
  - kind: wall
    at: [76, 78]
  - kind: wall
    at: [77, 50]
  - kind: wall
    at: [77, 78]
  - kind: wall
    at: [78, 50]
  - kind: wall
    at: [78, 51]
  - kind: wall
    at: [78, 52]
  - kind: wall
    at: [78, 53]
  - kind: wall
    at: [78, 54]
  - kind: wall
    at: [78, 55]
  - kind: wall
    at: [78, 56]
  - kind: wall
    at: [78, 57]
  - kind: wall
    at: [78, 58]
  - kind: wall
    at: [78, 59]
  - kind: wall
    at: [78, 60]
  - kind: wall
    at: [78, 61]
  - kind: wall
    at: [78, 62]
  - kind: wall
    at: [78, 63]
  - kind: wall
    at: [78, 64]
  - kind: wall
    at: [78, 65]
  - kind: wall
    at: [78, 66]
  - kind: wall
    at: [78, 67]
  - kind: wall
    at: [78, 68]
  - kind: wall
    at: [78, 69]
  - kind: wall
    at: [78, 70]
  - kind: wall
    at: [78, 71]
  - kind: wall
    at: [78, 72]
  - kind: wall
    at: [78, 73]
  - kind: wall
    at: [78, 74]
  - kind: wall
    at: [78, 75]
  - kind: wall
    at: [78, 76]
  - kind: wall
    at: [78, 77]
  - kind: wall
    at: [78, 78]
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
      at: [64, 100]
      spread: 14
      target: castle
      top_up: true
- every: 20
  do:
  - flag:
      kind: explore
      at: [215, 215]
      reward: 5000
