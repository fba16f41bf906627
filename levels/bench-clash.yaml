# Written by tools/bench_levels.py.
name: 'Bench: clash'
map:
  size: 128
  seed: 1
  woods: 15
  hills: 4
  features: []
start:
  gold: 5000
  castle: [20, 20]
  explored: 30
  buildings:
  - kind: warriors_guild
    at: [30, 20]
triggers:
- every: 1
  do:
  - wave:
      name: ours 0
      units: {skeleton: 86, zombie: 44, bandit: 20, renegade_ranger: 20, warrior: 8}
      at: [70, 70]
      spread: 8
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: theirs 0
      units: {goblin: 78, goblin_archer: 24, bandit: 40, orc_brute: 28, troll: 4}
      at: [70, 70]
      spread: 8
      side: wild
      top_up: true
      motive: guard
- every: 1
  do:
  - wave:
      name: ours 1
      units: {skeleton: 86, zombie: 44, bandit: 20, renegade_ranger: 20, warrior: 8}
      at: [100, 70]
      spread: 8
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: theirs 1
      units: {goblin: 78, goblin_archer: 24, bandit: 40, orc_brute: 28, troll: 4}
      at: [100, 70]
      spread: 8
      side: wild
      top_up: true
      motive: guard
- every: 1
  do:
  - wave:
      name: ours 2
      units: {skeleton: 86, zombie: 44, bandit: 20, renegade_ranger: 20, warrior: 8}
      at: [70, 100]
      spread: 8
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: theirs 2
      units: {goblin: 78, goblin_archer: 24, bandit: 40, orc_brute: 28, troll: 4}
      at: [70, 100]
      spread: 8
      side: wild
      top_up: true
      motive: guard
- every: 1
  do:
  - wave:
      name: ours 3
      units: {skeleton: 86, zombie: 44, bandit: 20, renegade_ranger: 20, warrior: 8}
      at: [100, 100]
      spread: 8
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: theirs 3
      units: {goblin: 78, goblin_archer: 24, bandit: 40, orc_brute: 28, troll: 4}
      at: [100, 100]
      spread: 8
      side: wild
      top_up: true
      motive: guard
barred_events: [all]
