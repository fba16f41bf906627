# Written by tools/bench_levels.py.
name: 'Bench: war'
map:
  size: 512
  seed: 1
  woods: 15
  hills: 4
  features: []
start:
  gold: 5000
  castle: [60, 18]
  explored: 30
  buildings:
  - kind: warriors_guild
    at: [12, 14]
    level: 1
  - kind: rangers_guild
    at: [20, 14]
    level: 1
  - kind: mages_guild
    at: [28, 14]
    level: 1
  - kind: temple
    at: [36, 14]
    level: 1
  - kind: market
    at: [44, 14]
    level: 2
  - kind: blacksmith
    at: [12, 23]
    level: 2
  - kind: inn
    at: [20, 23]
    level: 2
  - kind: tax_office
    at: [28, 23]
    level: 1
  - kind: arrow_tower
    at: [36, 23]
    level: 1
  - kind: house
    at: [44, 23]
    level: 1
  - kind: warriors_guild
    at: [182, 14]
    level: 1
  - kind: rangers_guild
    at: [190, 14]
    level: 1
  - kind: mages_guild
    at: [198, 14]
    level: 1
  - kind: temple
    at: [206, 14]
    level: 1
  - kind: market
    at: [214, 14]
    level: 2
  - kind: blacksmith
    at: [182, 23]
    level: 2
  - kind: inn
    at: [190, 23]
    level: 2
  - kind: tax_office
    at: [198, 23]
    level: 1
  - kind: arrow_tower
    at: [206, 23]
    level: 1
  - kind: house
    at: [214, 23]
    level: 1
  - kind: warriors_guild
    at: [352, 14]
    level: 1
  - kind: rangers_guild
    at: [360, 14]
    level: 1
  - kind: mages_guild
    at: [368, 14]
    level: 1
  - kind: temple
    at: [376, 14]
    level: 1
  - kind: market
    at: [384, 14]
    level: 2
  - kind: blacksmith
    at: [352, 23]
    level: 2
  - kind: inn
    at: [360, 23]
    level: 2
  - kind: tax_office
    at: [368, 23]
    level: 1
  - kind: arrow_tower
    at: [376, 23]
    level: 1
  - kind: house
    at: [384, 23]
    level: 1
  - kind: warriors_guild
    at: [12, 270]
    level: 1
  - kind: rangers_guild
    at: [20, 270]
    level: 1
  - kind: mages_guild
    at: [28, 270]
    level: 1
  - kind: temple
    at: [36, 270]
    level: 1
  - kind: market
    at: [44, 270]
    level: 2
  - kind: blacksmith
    at: [12, 279]
    level: 2
  - kind: inn
    at: [20, 279]
    level: 2
  - kind: tax_office
    at: [28, 279]
    level: 1
  - kind: arrow_tower
    at: [36, 279]
    level: 1
  - kind: house
    at: [44, 279]
    level: 1
  - kind: warriors_guild
    at: [182, 270]
    level: 1
  - kind: rangers_guild
    at: [190, 270]
    level: 1
  - kind: mages_guild
    at: [198, 270]
    level: 1
  - kind: temple
    at: [206, 270]
    level: 1
  - kind: market
    at: [214, 270]
    level: 2
  - kind: blacksmith
    at: [182, 279]
    level: 2
  - kind: inn
    at: [190, 279]
    level: 2
  - kind: tax_office
    at: [198, 279]
    level: 1
  - kind: arrow_tower
    at: [206, 279]
    level: 1
  - kind: house
    at: [214, 279]
    level: 1
  - kind: house
    at: [12, 6]
  - kind: house
    at: [18, 6]
  - kind: house
    at: [24, 6]
  - kind: house
    at: [30, 6]
  - kind: house
    at: [36, 6]
  - kind: house
    at: [42, 6]
  - kind: house
    at: [48, 6]
  - kind: house
    at: [54, 6]
  - kind: house
    at: [60, 6]
  - kind: house
    at: [66, 6]
  - kind: house
    at: [182, 6]
  - kind: house
    at: [188, 6]
  - kind: house
    at: [194, 6]
  - kind: house
    at: [200, 6]
  - kind: house
    at: [206, 6]
  - kind: house
    at: [212, 6]
  - kind: house
    at: [218, 6]
  - kind: house
    at: [224, 6]
  - kind: house
    at: [230, 6]
  - kind: house
    at: [236, 6]
  - kind: house
    at: [352, 6]
  - kind: house
    at: [358, 6]
  - kind: house
    at: [364, 6]
  - kind: house
    at: [370, 6]
  - kind: house
    at: [376, 6]
  - kind: house
    at: [382, 6]
  - kind: house
    at: [388, 6]
  - kind: house
    at: [394, 6]
  - kind: house
    at: [400, 6]
  - kind: house
    at: [406, 6]
  - kind: house
    at: [12, 262]
  - kind: house
    at: [18, 262]
  - kind: house
    at: [24, 262]
  - kind: house
    at: [30, 262]
  - kind: house
    at: [36, 262]
  - kind: house
    at: [42, 262]
  - kind: house
    at: [48, 262]
  - kind: house
    at: [54, 262]
  - kind: house
    at: [60, 262]
  - kind: house
    at: [66, 262]
  - kind: house
    at: [182, 262]
  - kind: house
    at: [188, 262]
  - kind: house
    at: [194, 262]
  - kind: house
    at: [200, 262]
  - kind: house
    at: [206, 262]
  - kind: house
    at: [212, 262]
  - kind: house
    at: [218, 262]
  - kind: house
    at: [224, 262]
  - kind: house
    at: [230, 262]
  - kind: house
    at: [236, 262]
triggers:
- do:
  - wave:
      name: heroes 0
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 0
      units: {skeleton: 66, zombie: 44}
      at: [28, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 0
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 0
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 0
      units: {skeleton: 66, zombie: 44}
      at: [28, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 0
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 20
  do:
  - wave:
      name: wilds 0 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 0, reward: 150}
- do:
  - wave:
      name: heroes 1
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [198, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 1
      units: {skeleton: 66, zombie: 44}
      at: [198, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 1
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [198, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 1
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [198, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 1
      units: {skeleton: 66, zombie: 44}
      at: [198, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 1
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [198, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 20
  do:
  - wave:
      name: wilds 1 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 1, reward: 150}
- do:
  - wave:
      name: heroes 2
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [368, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 2
      units: {skeleton: 66, zombie: 44}
      at: [368, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 2
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [368, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [440, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [440, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 2
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [368, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 2
      units: {skeleton: 66, zombie: 44}
      at: [368, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 2
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [368, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 20
  do:
  - wave:
      name: wilds 2 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [440, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [440, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 2, reward: 150}
- do:
  - wave:
      name: heroes 3
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 3
      units: {skeleton: 66, zombie: 44}
      at: [28, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 3
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 3
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 3
      units: {skeleton: 66, zombie: 44}
      at: [28, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 3
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 4}
  every: 20
  do:
  - wave:
      name: wilds 3 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 3, reward: 150}
- do:
  - wave:
      name: heroes 4
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [198, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 4
      units: {skeleton: 66, zombie: 44}
      at: [198, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 4
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [198, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 4
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [198, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 4
      units: {skeleton: 66, zombie: 44}
      at: [198, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 4
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [198, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 5}
  every: 20
  do:
  - wave:
      name: wilds 4 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [270, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 4, reward: 150}
