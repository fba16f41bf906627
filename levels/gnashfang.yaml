name: Chief Gnashfang
order: 3
closes_demo: true
story: >-
  The goblins whose camp you burned had a cousin. Chief Gnashfang has united the tribes, by eating the other
  chiefs, and sends word that he will raid you twice and then come in person. It is thought to be the first
  time that a goblin has made an appointment. Deal with him before the rest of the horde finds its boots.
epilogue: >-
  Chief Gnashfang has missed his next appointment. The tribes have gone back to eating each other, and his
  helmet hangs in your hall, where it is used for walking sticks.
advice:
  - Every raid is announced, with its road. Towers are best built before the guests arrive.
  - Clerics keep a party on its feet, and a temple brings back those who did not stay on them.
  - Gnashfang changes his tactics as he weakens. Keep some gold for a Kill flag, and some for spells.

map:
  size: 128
  seed: 23
  woods: 26
  hills: 10
  features:
    - {terrain: swamp, at: [[14, 30], [30, 16]], radius: 9, natural: true}
    - {terrain: river, at: [[0, 70], [22, 60], [42, 58], [58, 46], [62, 24], [76, 0]], radius: 1, natural: true}
    - {terrain: ocean, at: [[96, 127], [124, 124], [127, 100]], radius: 12, natural: true}
    - {terrain: road, at: [[80, 83], [80, 86], [73, 86], [70, 74], [58, 62], [48, 50], [38, 42], [28, 32], [22, 29]]}
start:
  gold: 2000
  castle: [80, 80]
  castle_level: 2
  explored: 26
buildings: [warriors_guild, rangers_guild, mages_guild, thieves_guild, guards_guild, builders_guild, temple, crypt,
            market, blacksmith, library, inn, training_yard, tax_office, house, arrow_tower, wall, gate, spire]

lairs:
  - {kind: orc_fort, at: [22, 26], raids: false}
  - {kind: rat_warren, at: [116, 52]}
chests:
  - {at: [58, 100], gold: 150}
  - {at: [108, 70], gold: 150}
  - {at: [88, 44], gold: 200}
  - {at: [16, 84], gold: 250}
  - {at: [110, 14], gold: 250}
wandering: {monsters: [goblin, goblin, goblin_archer, dire_wolf, slime], every: 15, most: 7, after_heroes: 1}
barred_events: [troops]
finds:
  - {kind: lair_treasure, at: [36, 108], lair: slime_pool}
  - {kind: guarded_cache, at: [94, 26], monsters: {troll: 1}}

goals:
  - {text: Defeat Chief Gnashfang, destroyed: chief}
time_limit: "25:00"

guide:
  - hint: The first raid is a few minutes off, and will come by the old road. Build guilds now, and a tower on that side.
    build: warriors_guild
    at: [70, 74]
    until: {begun: {warriors_guild: 1}}
    unless: {heroes: 1}

triggers:
  - name: first warning
    when: {time: "2:30"}
    do: [{message: "Drums in the north. The first raid comes down the old road in one minute.", topic: threats,
          at: [62, 66]}]
  - when: {after: first warning, wait: 60}
    do:
      - wave: {units: {goblin: 10, goblin_archer: 3, orc_brute: 1}, at: [46, 48], name: first raid}
        message: The first raid is over the ford. These are the goblins that he can spare.
        at: [58, 62]
  - name: second warning
    when: {time: "6:00"}
    do: [{message: "The second raid comes in one minute, by the road and from the west at once. Somebody has been reading.",
          topic: threats}]
  - when: {after: second warning, wait: 60}
    do:
      - wave: {units: {orc_brute: 6, goblin: 8, goblin_archer: 5}, at: [46, 48], name: second raid}
      - wave: {units: {dire_wolf: 5}, at: [36, 96], name: second raid}
        message: The second raid is on its way, with orcs on the road and wolves in the west.
        at: [58, 62]
  - when: {destroyed: second raid}
    do: [{message: "Two raids beaten. The neighbours, who were next, send their thanks in coin.", topic: gold, gold: 400}]
  - name: last warning
    when: {time: "10:00"}
    do: [{message: "Chief Gnashfang is putting on his good armour. He marches in one minute.", topic: threats}]
  - when: {after: last warning, wait: 60}
    do:
      - boss: {name: chief, kind: gnashfang, at: [44, 46], motive: raid, change: {max_health: 600}}
        message: Chief Gnashfang is on the old road, punctual to the minute.
        at: [58, 62]
      - wave: {units: {orc_brute: 10, troll: 1, goblin_archer: 8}, beside: chief, level: 5}
  - name: retreat
    when: {health: {chief: 66}}
    do:
      - boss: {name: chief, motive: guard, at: [46, 48], change: {haste: 150, defence: 30, lasts: 20}}
        reveal: {at: [46, 48], radius: 10}
        flag: {kind: kill, on: chief, reward: 1}
        message: Gnashfang has decided to lead from the rear. He will sit at the ford and send for more until
          a Kill flag makes it worth somebody's while. The town has had a collection, and raised one gold.
      - wave: {units: {goblin_archer: 4}, at: [46, 48], motive: guard}
  - when: {after: retreat, wait: 60, standing: chief}
    unless: {after: fury}
    every: 75
    do:
      - wave: {units: {orc_brute: 6, goblin_archer: 4}, at: [58, 62], level: 5}
        message: Gnashfang has sent for more cousins, and pointed them at your town.
  - name: fury
    when: {after: retreat, health: {chief: 33}}
    do:
      - boss: {name: chief, motive: raid, target: castle, change: {attack: 8, haste: 75, heal: 300}}
        message: Gnashfang has run out of ideas, drunk everything in the shaman's tent, and is making straight for the castle.
      - wave: {units: {dire_wolf: 6, orc_brute: 2}, beside: chief, target: castle, level: 5}
