name: Free Kingdom
options: true
story: >-
  A stretch of country that no one else wanted, for reasons that will shortly introduce themselves.
  Build what you like. Clear out the lairs, and it is yours.
advice:
  - The farther a lair lies from the castle, the worse its tenants.
  - A trading post pays by the distance. So do the wolves.

map: {size: 160, woods: 24, hills: 10, water: 12, rivers: 2}
start: {gold: 2000, castle: [80, 80], explored: 22}
scatter: {lairs: 6, chests: 10}
wandering: {monsters: [slime, giant_rat, goblin, goblin, dire_wolf], every: 15, most: 10}

goals:
  - {text: Raze every lair, lairs_left: 0}
  - {text: Defeat Chief Gnashfang, destroyed: chief, only_with: boss}

triggers:
  - name: rumour
    only_with: boss
    when: {time: "14:00"}
    do: [{message: "Chief Gnashfang has heard of your kingdom, and is bringing an axe to it. You have a minute.", topic: threats}]
  - only_with: boss
    when: {after: rumour, wait: 60}
    do:
      - {boss: {name: chief, kind: gnashfang, motive: raid}, message: Chief Gnashfang is on the march.}
      - wave: {units: {goblin: 5, goblin_archer: 2}, beside: chief}
