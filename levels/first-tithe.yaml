name: The First Tithe
order: 1
story: >-
  Your uncle has left you a castle, two workmen and a tax collector with nothing to collect. He has also
  left you the goblins. Nobody here takes orders, Majesty, but everybody takes gold.
advice:
  - Heroes cannot be ordered. Post a flag, and its panel tells you who will go, and for how much.
  - Tax waits in tills. It is yours only when the collector has carried it home.

map:
  size: 112
  seed: 11
  woods: 20
  hills: 6
  features:
    - {terrain: river, at: [[0, 52], [18, 47], [34, 52], [50, 60], [58, 76], [70, 90], [74, 111]], radius: 1}
    - {terrain: ocean, at: [[10, 92], [14, 100]], radius: 8}
    - {terrain: road, at: [[30, 82], [30, 86], [40, 86], [46, 80]]}
start: {gold: 1100, castle: [30, 78], explored: 22}
buildings: [warriors_guild, rangers_guild, market, blacksmith, inn, house, arrow_tower]
spells: [heal, scout]

lairs:
  - {kind: goblin_camp, at: [88, 26], name: camp, first_raid: "1:50"}
chests:
  - {at: [52, 92], gold: 120}
  - {at: [14, 56], gold: 120}
  - {at: [58, 52], gold: 150}
  - {at: [86, 84], gold: 180}
  - {at: [30, 22], gold: 180}
wandering: {monsters: [slime, giant_rat, goblin], every: 15, most: 7}
barred_events: [rat_plague, war_band, renegades, tall_tale, sellsword, fire, black_market]
finds:
  - {kind: supply_party, at: [84, 66], monsters: {goblin: 3}}

goals:
  - {text: Find the goblin camp and raze it, destroyed: camp}

triggers:
  - do: [{hint: "Build a warriors' guild: pick it from the palette below, then click on open ground near the castle."}]
  - name: guild
    when: {heroes: 1}
    do:
      - message: Your first hero has arrived, and is already doing as it pleases. Click on it to learn what, and why.
      - hint: Build a market. Heroes spend their loot there, and a fifth of it is yours.
  - name: market
    when: {after: guild, built: {market: 1}}
    do: [{hint: "Build a rangers' guild. Rangers want to see what is out there, and you need to know."}]
  - name: rangers
    when: {after: market, built: {rangers_guild: 1}}
    do: [{hint: "Post an Explore flag somewhere dark. Raise the sum until a hero agrees to go."}]
  - name: explore
    when: {after: rangers, flags: {explore: 1}}
    do: [{hint: "Your share of every sale waits in a till. Watch the collector bring the first one home."}]
  - name: tax
    when: {after: explore, tax: 1}
    do:
      - message: That is how every coin will reach you, Majesty. On foot, in a bag, past the wolves.
      - hint: Build a blacksmith. Heroes with better steel live longer, and pay tax on it.
  - name: smith
    when: {after: tax, built: {blacksmith: 1}}
    unless: {seen: camp}
    do: [{hint: "Find the goblin camp. The raids come from the far north-east: post Explore flags that way."}]
  - name: found
    when: {after: tax, built: {blacksmith: 1}, seen: camp}
    do: [{hint: "Post a Kill flag on the goblin camp. Offer enough for five or six heroes: they go in together."}]
  - when: {after: found, flags: {kill: 1}}
    do: [{hint: "Select the flag to watch the expedition muster. If its odds are poor, raise the reward or wait for stronger heroes."}]
