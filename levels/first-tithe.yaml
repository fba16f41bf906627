name: The First Tithe
order: 1
story: >-
  Your uncle has left you a castle, two workmen and a tax collector with nothing to collect. He has also
  left you the goblins. Nobody here takes orders, Majesty, but everybody takes gold.
epilogue: >-
  The goblins have gone to live with relatives. The villagers have begun to call you Majesty without being
  reminded, and the tax collector has asked for a larger bag.
advice:
  - Heroes cannot be ordered. Post a flag, and its panel tells you who will go, and for how much.
  - Tax waits in tills. It is yours only when the collector has carried it home.

map:
  size: 112
  seed: 11
  woods: 26
  hills: 7
  features:
    - {terrain: river, at: [[0, 52], [18, 47], [34, 52], [50, 60], [58, 76], [70, 90], [74, 111]], radius: 1, natural: true}
    - {terrain: ocean, at: [[10, 96], [14, 104]], radius: 8, natural: true}
    - {terrain: road, at: [[30, 82], [30, 86], [40, 86], [46, 80]]}
start: {gold: 1000, castle: [30, 78], explored: 22}
buildings: [warriors_guild, rangers_guild, market, blacksmith, inn, house, arrow_tower]
spells: [heal, scout]

lairs:
  - {kind: goblin_camp, at: [96, 18], name: camp, first_raid: "1:50"}
chests:
  - {at: [52, 92], gold: 120}
  - {at: [14, 58], gold: 120}
  - {at: [58, 52], gold: 150}
  - {at: [86, 84], gold: 180}
  - {at: [30, 22], gold: 180}
wandering: {monsters: [slime, giant_rat, goblin], every: 15, most: 7, after_heroes: 1}
barred_events: [troops, tall_tale, fire, black_market]
finds:
  - {kind: supply_party, at: [84, 66], monsters: {goblin: 3}}

goals:
  - {text: Find the goblin camp and raze it, destroyed: camp}

guide:
  - hint: "Build a warriors' guild: pick it from the palette below, then click on open ground near the castle."
    build: warriors_guild
    until: {begun: {warriors_guild: 1}}
  - hint: Heroes will move in by themselves, as mice do. Now build a market. They spend their loot there, and a fifth of it is yours.
    build: market
    until: {begun: {market: 1}}
  - hint: Build a rangers' guild. Rangers want to see what is out there, and you need to know.
    build: rangers_guild
    until: {begun: {rangers_guild: 1}}
    unless: {seen: camp}
  - hint: Wait for a guild to stand, and its first hero to move in. The buttons beside the clock hurry the masons, and everyone else.
    until: {heroes: 1}
    unless: {flags: {explore: 1}}
  - hint: Post an Explore flag somewhere dark. Drag the map to move it, and turn the wheel to see more.
    flag: explore
    until: {flags: {explore: 1}}
    unless: {seen: camp}
  - hint: Your share of every sale waits in a till. Watch the collector bring the first one home.
    until: {tax: 1}
    unless: {seen: camp}
  - hint: Build a blacksmith. Heroes with better steel live longer, and pay tax on it.
    build: blacksmith
    until: {begun: {blacksmith: 1}}
    unless: {flagged: camp}
  - hint: Find the goblin camp, far to the east. Post Explore flags that way, just inside the dark. A hero sent deeper
      may meet the guards and turn back.
    flag: explore
    at: [88, 26]
    until: {seen: camp}
  - hint: "Post a Kill flag on the goblin camp. Offer enough for five or six heroes: they go in together."
    flag: kill
    at: [96, 18]
    until: {flagged: camp}
  - hint: Select the flag to watch the expedition muster. If its odds are poor, add heroes or let them grow.
    at: [96, 18]

triggers:
  - do: [{wave: {units: {orc_brute: 2}, beside: camp, motive: guard}}]
  - when: {heroes: 1}
    do: [{message: "Your first hero has arrived, and is already doing as it pleases. Click on it to learn what, and why.",
          topic: heroes}]
  - when: {tax: 1}
    do: [{message: "That is how every coin will reach you, Majesty: on foot, in a bag, past the goblins.", topic: gold}]
  - when: {seen: camp}
    do: [{message: "The goblins have hired orcs to mind the gate. Heroes who have shopped will mind them less.",
          topic: threats}]
