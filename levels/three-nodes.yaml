name: Three Nodes
order: 4
story: >-
  The court wizard has found three places where magic comes out of the ground, and would like them. One is up
  a hill, one is in a wood and one is in the sea. All are occupied. Heroes will not stand guard over a puddle
  of light for any money, so you will need soldiers, who will do it for very little.
advice:
  - Companies and summons go where the Banner is, all together. They take no other orders, and eat regardless.
  - Upkeep falls due each war hour, which is five minutes, in gold, food and mana. You are warned before anyone leaves.
  - A node belongs to whoever stands at it unopposed. Its last owners know that too.
  - Harpies fly, so bring bowmen. Giants are stone, so bring warlocks.
epilogue: The wizard has his three puddles, and has already asked whether there might be a fourth.

armies: true
map:
  size: 112
  seed: 41
  woods: 16
  hills: 4
  features:
    - {terrain: hills, at: [[12, 30], [34, 22]], radius: 11, natural: true}
    - {terrain: mountain, at: [[4, 14], [30, 8]], radius: 5, natural: true}
    - {terrain: forest, at: [[68, 44], [84, 28]], radius: 14, natural: true}
    - {terrain: grass, at: [[72, 42]], radius: 3}
    - {terrain: shore, at: [[0, 108], [111, 104]], radius: 22}
    - {terrain: ocean, at: [[0, 108], [111, 104]], radius: 19}
    - {terrain: shore, at: [[78, 100]], radius: 5}
    - {terrain: grass, at: [[78, 100]], radius: 3}
    - {terrain: road, at: [[30, 73], [30, 75], [37, 75], [37, 60], [28, 42]]}
start:
  gold: 3200
  castle: [30, 70]
  castle_level: 2
  explored: 26
  buildings:
    - {kind: market, at: [21, 70], level: 3}
    - {kind: warriors_guild, at: [22, 62]}
    - {kind: house, at: [22, 77]}
    - {kind: house, at: [16, 76]}
    - {kind: house, at: [15, 66]}
buildings: [warriors_guild, rangers_guild, temple, market, blacksmith, inn, house, arrow_tower,
            barracks, farm, storehouse, shrine, stable, harbour]
champions: [aldith, eowald, ingunn, kesh, lira, pyra, ulric, fenna]

landmarks:
  - {kind: ember_node, at: [26, 30], name: hill node, guards: {hell_hounds: 2, orc_brute: 2}}
  - {kind: verdance_node, at: [72, 42], name: wood node, guards: {spider: 8, stone_giant: 1}}
  - {kind: aether_node, at: [78, 100], name: sea node, guards: {sea_serpent: 1, harpy: 2}}
lairs:
  - {kind: spider_nest, at: [92, 20], first_raid: "7:00"}
  - {kind: harpy_roost, at: [104, 60]}
chests:
  - {at: [52, 52], gold: 200}
  - {at: [8, 46], gold: 200}
  - {at: [54, 14], gold: 300}
wandering: {monsters: [goblin, goblin, dire_wolf], every: 25, most: 3}
barred_events: [troops]

goals:
  - {text: Hold all three nodes for 90 seconds, nodes: 3, held_for: "1:30"}
time_limit: "30:00"

guide:
  - hint: Build a farm. Soldiers eat.
    until: {begun: {farm: 1}}
    build: farm
  - hint: Build a storehouse. A farm without one feeds only the crows.
    until: {begun: {storehouse: 1}}
    build: storehouse
  - hint: Build a barracks.
    until: {begun: {barracks: 1}}
    unless: {after: first node}
    build: barracks
  - hint: Select the barracks and train six companies. Four of swordsmen in front and two of bowmen behind is
      traditional.
    until: {after: mustered}
    unless: {after: first node}
  - hint: Plant a Banner on the ember node, in the hills. Every company will march there and fight what it finds.
    until: {flags: {banner: 1}}
    unless: {after: first node}
    flag: banner
    at: [26, 30]
  - hint: The node is yours when the host stands at it and its guards are dead. The card over the minimap follows the
      host, and moves it.
    until: {after: first node}
    at: [26, 30]
  - hint: Hire a champion, at the foot of the castle's panel. Champions answer flags like heroes, and charge like lawyers.
    until: {after: championed}
    unless: {after: second node}
    at: [30, 70]
  - hint: Build a shrine. It gathers mana, as a node does, and trains warlocks.
    until: {begun: {shrine: 1}}
    unless: {after: second node}
    build: shrine
  - hint: When you have 40 mana, summon hell hounds from the War magic page. They rally to
      the Banner too.
    until: {after: summoned}
    unless: {after: second node}
  - hint: Swords and arrows only chip the wood's stone giant. Train two companies of warlocks at a shrine, rest the
      host, and move it to the verdance node.
    until: {after: second node}
    at: [72, 42]
  - hint: The last node is on an island, with a serpent round it. Build a harbour on the shore. (A storm spirit
      could carry the host across, but soldiers cannot fight in mid-air.)
    until: {begun: {harbour: 1}}
    unless: {after: landed}
    build: harbour
    at: [22, 84]
  - hint: Build two or three ships at the harbour, and plant a second Banner on the aether node. The ships will take
      that one, and the army can keep the other two nodes, or win them back.
    until: {after: landed}
    at: [78, 100]
  - hint: Now keep all three at once. Another Banner splits the army, if two places need it.

triggers:
  - do: [{reveal: {at: [26, 30], radius: 7}, message: "The wizard has marked the first node, in the hills. He counted two orcs and a great many dogs.", at: [26, 30]}]
  - name: mustered
    when: {troops: 6}
    do: [{message: "Six companies. They want paying every five minutes: point at your gold or food to see the bill."}]
  - name: championed
    when: {champions: 1}
    do: [{message: "Champions do not follow Banners. A Kill or Defend flag beside the host will bring yours along."}]
  - name: summoned
    when: {summons: 1}
    do: [{message: "A summons eats nothing but mana, and fades when that runs out."}]
  - name: landed
    when: {nodes: 3}
    do: [{message: "That is all three. Lose one, and its ninety seconds begin again."}]
  - name: first node
    when: {nodes: 1}
    do:
      - reveal: {at: [72, 42], radius: 7}
        gold: 700
        message: One node. The wizard is so pleased that he has paid for some of it, and marked the next. Eight spiders and a
          stone giant, he says.
        at: [72, 42]
  - name: second node
    when: {nodes: 2}
    do:
      - reveal: {at: [78, 100], radius: 9}
        gold: 900
        message: Two nodes, and a grant for shipbuilding. The third is where the chart says "here be serpent", and
          "also harpies".
        at: [78, 100]
      - {message: "The orcs want their hill back, and will be there in a minute.", topic: threats, at: [26, 30]}
  - when: {after: second node, wait: 60}
    do:
      - wave: {units: {orc_brute: 4, hell_hounds: 2}, at: [38, 22], motive: guard, target: hill node}
        message: The orcs are climbing to the ember node. If nobody is there, it is theirs.
  - name: third node
    when: {after: second node, wait: 60, nodes: 3}
    do: [{message: "The spiders dispute the wood, and will say so in half a minute.", topic: threats, at: [72, 42]}]
  - when: {after: third node, wait: 30}
    do:
      - wave: {units: {spider: 6, harpy: 2}, at: [86, 30], motive: guard, target: wood node}
        message: The spiders are making for the verdance node, with air support.
