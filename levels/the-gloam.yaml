name: The Gloam
order: 6
story: >-
  Behind the world there is another one, the same size and worse lit. Things have begun to come through, and
  the sheep have begun to go the other way. The wizard blames a dragon. He says that the door is on the moor,
  that it is guarded, and that he would come too if it were not for his knee.
advice:
  - Plain weapons pass through wraiths. Warlocks, summons and the Magic weapon spell do not.
  - A gorgon turns to stone whoever stands and looks. Shoot it.
  - The dragon flies, so swords can only answer it. Bring bowmen, warlocks, and champions who shoot.
  - Nothing feeds an army of more than fifty in the Gloam, except the sanctuary round the portal, a wagon, or an outpost that your crew builds.
epilogue: The dragon is dead, the sheep are coming back in ones and twos, and the wizard's knee is suddenly much better.

armies: true
map:
  size: 96
  seed: 63
  woods: 20
  hills: 8
  features:
    - {terrain: tundra, at: [[62, 50]], radius: 10, natural: true}
    - {terrain: road, at: [[22, 75], [22, 77], [30, 77], [44, 66], [54, 57]]}
  gloam:
    ground: tundra
    woods: 14
    hills: 10
    features:
      - {terrain: swamp, at: [[80, 70], [50, 80]], radius: 9, natural: true}
      - {terrain: volcano, at: [[6, 30], [8, 8], [30, 5]], radius: 5, natural: true}
      - {terrain: desert, at: [[22, 22]], radius: 10, natural: true}
      - {terrain: road, at: [[62, 46], [66, 24], [58, 24], [30, 26]]}
start:
  gold: 1700
  castle: [22, 72]
  castle_level: 2
  explored: 24
  food: 60
  mana: 80
  troops: {swordsmen: 2, bowmen: 2}
  buildings:
    - {kind: market, at: [13, 72], level: 3}
    - {kind: warriors_guild, at: [14, 64]}
    - {kind: barracks, at: [31, 69]}
    - {kind: storehouse, at: [15, 80]}
    - {kind: farm, at: [9, 84]}
    - {kind: house, at: [22, 82]}
    - {kind: house, at: [28, 83]}
    - {kind: house, at: [22, 62]}
buildings: [warriors_guild, rangers_guild, mages_guild, temple, market, blacksmith, inn, library, house, arrow_tower,
            spire, barracks, farm, storehouse, shrine, stable, wagonwright]
champions: [eowald, cressida, kesh, mabon, quilla, thessaly, vesna, wystan, brannoc]

landmarks:
  - {kind: portal, at: [62, 50], name: door, guards: {wraith: 4, skeleton: 4}}
  - {kind: aether_node, at: [20, 32], guards: {harpy: 2}}
sanctuaries:
  - {at: [62, 50, 1], radius: 12}
lairs:
  - {kind: gorgon_ruin, at: [66, 18, 1], name: ruin}
  - {kind: dragon_lair, at: [20, 20, 1], name: hoard}
chests:
  - {at: [50, 86], gold: 200}
  - {at: [84, 40, 1], gold: 400}
wandering: {monsters: [goblin, skeleton, dire_wolf], every: 25, most: 3}
barred_events: [troops]

goals:
  - {text: Open the portal, portals: 1}
  - {text: Raze the gorgon's ruin, destroyed: ruin}
  - {text: Slay the dragon, destroyed: dragon}
time_limit: "30:00"

guide:
  - hint: Wraiths guard the portal, and steel goes through them. Build a shrine, for warlocks.
    until: {begun: {shrine: 1}}
    unless: {portals: 1}
    build: shrine
  - hint: Select the shrine and train three companies of warlocks.
    until: {troops: 7}
    unless: {portals: 1}
  - hint: Plant a Banner on the portal. It opens when its guards are dead.
    until: {portals: 1}
    flag: banner
    at: [62, 50]
  - hint: Look at the Gloam, with the button on the minimap, and send the host to the gorgon's ruin. It finds the
      portal by itself.
    until: {destroyed: ruin}
    at: [66, 18, 1]
  - hint: The dragon eats a company every other breath. Rest the host, and bring it up to eight companies of warlocks,
      with swordsmen to go first. Then send it to the hoard.
    until: {seen: dragon}
    at: [20, 20, 1]
  - hint: Put a Kill flag on the dragon, so that your champions and heroes join in.
    flag: kill
    at: [24, 25, 1]

triggers:
  - do: [{reveal: {at: [62, 50], radius: 7}, message: "The door is on the moor, where the sheep stop.", at: [62, 50]}]
  - name: draught
    when: {time: "3:00"}
    unless: {portals: 1}
    every: "3:00"
    do: [{message: "A cold draught from the moor. Something will come through in half a minute.", topic: threats, at: [62, 50]}]
  - when: {after: draught, wait: 30}
    unless: {portals: 1}
    every: "3:00"
    do: [{wave: {units: {wraith: 1, skeleton: 4}, at: [56, 54]}, message: "The dead are on the road, and one of them is not using it."}]
  - when: {portals: 1}
    do:
      - reveal: {at: [66, 18, 1], radius: 8}
        gold: 600
        message: The dragon keeps a gorgon as a doorman. Her ruin is at the end of the avenue of surprised statues.
        at: [66, 18, 1]
  - name: waking
    when: {destroyed: ruin}
    do:
      - reveal: {at: [20, 20, 1], radius: 9}
        gold: 1400
        boss: {name: dragon, kind: dragon, at: [24, 25, 1], motive: guard}
        message: The statues have fetched a good price. The noise has woken the dragon.
  - when: {after: waking, wait: "3:00"}
    every: "3:00"
    do: [{gold: 900, topic: gold, message: "The shepherds have passed the hat round again, and ask how it is going."}]
  - name: scales
    when: {health: {dragon: 60}}
    do:
      - boss: {name: dragon, change: {defence: 40, attack: -25, to_hit: -2, haste: -75, lasts: 12}}
        wave: {units: {wraith: 1, harpy: 1}, beside: dragon, motive: guard}
        message: The dragon has curled up inside its scales, and rung for the servants. Little will get through
          until it uncurls.
  - when: {after: scales, wait: 12, standing: dragon}
    do:
      - boss: {name: dragon, change: {haste: 25}}
        message: The dragon has uncurled, and stopped playing with its food.
