name: The Mule Road
order: 2
story: >-
  The salt pans lie beyond the Gap, and so does everyone who would like your salt for nothing. The last
  governor reasoned with them, and has been returned in instalments. Keep the mules walking until the trade
  is too big to stop, or call on the bandits at home. The salt fair will not wait.
epilogue: >-
  There is salt on every table from here to the coast, and a little of each pinch is yours. The mules, who
  did the walking, have been thanked in a proclamation.
advice:
  - A mule that sees a bandit runs for shelter, and a hiding mule earns nothing. A Defend flag buys it an escort.
  - Every road to the pans goes through the Gap. A Kill flag clears it; an arrow tower keeps it clear for longer.
  - A second trading post doubles the trips, and a mule walks twice as fast on a road.

map:
  size: 128
  seed: 4
  woods: 24
  hills: 4
  features:
    - {terrain: hills, at: [[0, 62], [22, 62], [44, 70], [60, 84], [66, 106], [64, 127]], radius: 9, natural: true}
    - {terrain: mountain, at: [[0, 62], [22, 62], [41, 68]], radius: 5, natural: true}
    - {terrain: mountain, at: [[61, 88], [66, 106], [64, 127]], radius: 5, natural: true}
    - {terrain: rock, at: [[0, 62], [22, 62], [41, 68]], radius: 3, natural: true}
    - {terrain: rock, at: [[61, 88], [66, 106], [64, 127]], radius: 3, natural: true}
    - {terrain: grass, at: [[45, 84], [58, 71]], radius: 6}
    - {terrain: desert, at: [[84, 56], [104, 62], [122, 80]], radius: 16, natural: true}
    - {terrain: river, at: [[70, 0], [78, 18], [96, 34], [110, 56]], radius: 1, natural: true}
    - {terrain: ocean, at: [[112, 66], [127, 70]], radius: 12, natural: true}
    - {terrain: road, at: [[22, 107], [22, 109], [28, 109], [34, 97], [46, 84], [58, 72], [70, 66], [80, 64], [80, 62]]}
start:
  gold: 1300
  castle: [22, 104]
  castle_level: 2
  explored: 24
  buildings:
    - {kind: trading_post, at: [80, 60], name: post}
    - {kind: market, at: [15, 112]}
buildings: [warriors_guild, rangers_guild, thieves_guild, guards_guild, temple, market, blacksmith, inn, tax_office,
            trading_post, house, arrow_tower]
spells: [heal, scout, giant_strength, lightning]

lairs:
  - {kind: bandit_camp, at: [34, 16], name: camp, first_raid: "5:00"}
  - {kind: wolf_den, at: [108, 112]}
chests:
  - {at: [8, 80], gold: 150}
  - {at: [48, 120], gold: 150}
  - {at: [62, 40], gold: 200}
  - {at: [112, 20], gold: 250}
wandering: {monsters: [giant_rat, slime, goblin, goblin], every: 20, most: 5, after_heroes: 1}
barred_events: [troops]
finds:
  - {kind: guarded_cache, at: [82, 94], monsters: {orc_brute: 1}}

plans:
  - name: Trade through
    goals:
      - {text: Run two trading posts, built: {trading_post: 2}}
      - {text: Complete 24 caravan trips, caravan_trips: 24}
  - name: Raze the camp
    goals:
      - {text: Find the bandit camp and raze it, destroyed: camp}
      - {text: Complete 8 caravan trips, caravan_trips: 8}
defeats:
  - {text: "Eight caravans are lost, and no mule will work for you again.", caravans_lost: 8}
time_limit: "24:00"

guide:
  - hint: Your mule is already on the road, and nobody is guarding it. Build a guild or two before the bandits notice.
    build: warriors_guild
    at: [80, 60]
    until: {begun: {warriors_guild: 1}}
    unless: {heroes: 1}

triggers:
  - do:
      - reveal: {at: [49, 80], radius: 17}
      - reveal: {at: [74, 62], radius: 18}
  - every: "2:00"
    do: [{wave: {units: {renegade_warrior: 2, orc_brute: 1}, beside: camp, motive: guard, name: gate, top_up: true}}]
  - when: {caravan_trips: 1}
    do: [{message: "The first mule is home and paid. The gold is in the post's till, a long walk from your treasury.",
          topic: gold, at: [80, 60]}]
  - name: notice
    when: {time: "2:00"}
    do: [{message: "The bandits have nailed up a notice: from next minute, the Gap is a toll road.", topic: threats,
          at: [58, 72]}]
  - when: {after: notice, wait: 60}
    unless: {destroyed: camp}
    every: "1:30"
    do:
      - wave: {units: {bandit: 4}, at: [58, 72], motive: guard, name: toll, top_up: true}
        message: Bandits have set up their toll in the Gap. The toll is one mule.
        at: [58, 72]
  - name: riders
    when: {caravan_trips: 9}
    unless: {destroyed: camp}
    do: [{message: "Your trade is worth robbing properly now. Professionals are on their way to the road.", topic: threats}]
  - when: {after: riders, wait: 45}
    unless: {destroyed: camp}
    do:
      - wave: {units: {troll: 2, renegade_warrior: 2, renegade_ranger: 1}, at: [49, 81], level: 3, motive: guard}
        message: Highwaymen have shut the Gap. They used to be heroes, and have hired trolls.
        at: [49, 81]
  - when: {destroyed: camp}
    do: [{message: "The bandits have retired from the toll business, all at once.", topic: threats}]
