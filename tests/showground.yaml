# One of everything that the map draws, round the castle, and a few things that must stay hidden.
name: The Showground
map:
  size: 96
  seed: 3
  woods: 12
  hills: 0
  features:
    - {terrain: forest, at: [[20, 32]], radius: 4}
    - {terrain: shore, at: [[34, 48]], radius: 4}
    - {terrain: road, at: [[30, 33], [30, 38], [40, 38]]}
  gloam: {ground: tundra}
start:
  gold: 5000
  castle: [30, 30]
  explored: 24
  buildings:
    - {kind: market, at: [38, 33]}
    - {kind: blacksmith, at: [24, 36]}
lairs:
  - {kind: goblin_camp, at: [80, 80], raids: false}
chests:
  - {at: [32, 41], gold: 100}
  - {at: [70, 85], gold: 100}
barred_events: [rat_plague, war_band, renegades, tall_tale, sellsword, fire, black_market]
finds:
  - {kind: supply_party, at: [42, 42], monsters: {slime: 1}}
triggers:
  - do:
      - wave: {side: crown, units: {warrior: 1}, at: [26, 26], spread: 0}
      - wave: {side: crown, units: {warrior: 2, ranger: 2}, at: [34, 38], spread: 2}
      - boss: {name: chief, kind: gnashfang, at: [39, 39], motive: guard}
  - when: {time: 100}
    do: [{wave: {units: {goblin: 2}, at: [36, 24]}}]
