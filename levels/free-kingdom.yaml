name: Free Kingdom
options: true
story: >-
  A stretch of country that no one else wanted, for reasons that will shortly introduce themselves.
  Build what you like. Clear out the lairs, and it is yours.
epilogue: >-
  The country that no one else wanted is quiet, prosperous and yours. Several people now remember having
  wanted it all along.
advice:
  - The farther a lair lies from the castle, the worse its tenants.
  - Trolls heal faster than a poor sword cuts. Upgrade the blacksmith before you call on them.
  - A trading post pays by the distance. So do the wolves.

map: {size: 128, woods: 24, hills: 10, water: 12, rivers: 2}
start: {gold: 2500, castle: [64, 64], explored: 22}
scatter: {lairs: 8, chests: 10, nodes: 3, node_guards: {spider: 2, harpy: 1}}
wandering: {monsters: [slime, giant_rat, goblin, goblin, dire_wolf], every: 15, most: 10, after_heroes: 1}

goals:
  - {text: Raze every lair, lairs_left: 0, not_with: rival}
  - {text: Defeat Chief Gnashfang, destroyed: chief, only_with: boss}
  - {text: Take the rival's keep, destroyed: rival, only_with: rival}

guide:
  - hint: Build a guild before anything else. The crew downs tools at the sight of teeth, and only heroes can remove the teeth.
    build: warriors_guild
    until: {begun: {warriors_guild: 1}}
    unless: {heroes: 1}

triggers:
  - name: rumour
    only_with: boss
    when: {time: "10:00", lairs_left: 1}
    do: [{message: "Chief Gnashfang has noticed that he is running out of neighbours, and is bringing an axe to the discussion. You have a minute.", topic: threats}]
  - only_with: boss
    when: {after: rumour, wait: 60}
    do:
      - {boss: {name: chief, kind: gnashfang, motive: raid}, message: Chief Gnashfang is on the march.}
      - wave: {units: {goblin: 5, goblin_archer: 2}, beside: chief}
  - only_with: rival
    do: [{message: "Somebody else has had the same idea, away to the north-east, and is calling it their kingdom.", topic: threats}]
