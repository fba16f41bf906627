name: The Long Siege
order: 5
story: >-
  Your cousin Osric has crowned himself, with a crown that he borrowed from you. He has a town, an army, and
  a keep so thick that swords only polish it. You have ninety mouths, a war chest, and until the first snow.
  The land round his town will feed fifty, and he has been eating it himself. No champion will touch a
  family quarrel.
advice:
  - Only catapults will break that keep. A hungry crew cuts new stones at half the speed, and winter will not wait. More catapults help.
  - The war chest is for the warstone (500 gold) and the siege camp (5,000). The rest is for filling the ranks.
  - A wagon feeds those beside it for about six minutes. The camp feeds everyone within fifty tiles, for far longer.
  - Osric's market and barracks are in the lower town, north of the keep. While they stand he will sally against your camp.
  - His people mend faster at home than yours do abroad. When the host is worn, draw the Banner back to the camp.
epilogue: Osric has returned the crown, and says that he was only keeping it warm.

armies: true
map:
  size: 384
  seed: 52
  woods: 18
  hills: 6
  features:
    - {terrain: river, at: [[120, 90], [176, 170], [214, 216], [260, 330]], radius: 1, natural: true}
    - {terrain: grass, at: [[250, 106], [256, 156]], radius: 26}
    - {terrain: road, at: [[262, 155], [268, 155], [268, 140], [254, 120], [253, 109]]}
    - {terrain: road, at: [[120, 233], [120, 236], [128, 236], [160, 214], [194, 192], [226, 174], [250, 158], [262, 155]]}
start:
  gold: 9500
  castle: [120, 230]
  castle_level: 2
  explored: 28
  food: 900
  troops: {swordsmen: 5, spearmen: 2, bowmen: 4, axe_throwers: 1, cavalry: 2, catapult: 6}
  buildings:
    - {kind: market, at: [111, 230], level: 3}
    - {kind: market, at: [104, 224], level: 3}
    - {kind: rangers_guild, at: [103, 234]}
    - {kind: barracks, at: [129, 226]}
    - {kind: stable, at: [131, 241], level: 2}
    - {kind: wagonwright, at: [123, 242]}
    - {kind: storehouse, at: [116, 241]}
    - {kind: farm, at: [110, 246]}
    - {kind: house, at: [112, 222]}
    - {kind: house, at: [118, 221]}
    - {kind: house, at: [124, 220]}
    - {kind: house, at: [109, 238]}
rival:
  gold: 300
  castle: [262, 150]
  castle_change: {defence: 20, abilities: [missile_immunity]}
  castle_level: 2
  explored: 60
  food: 200
  troops: {swordsmen: 1, spearmen: 2, bowmen: 1}
  buildings:
    - {kind: arrow_tower, at: [250, 154]}
    - {kind: arrow_tower, at: [256, 163]}
    - {kind: rangers_guild, at: [274, 146]}
    - {kind: tax_office, at: [250, 106]}
    - {kind: market, at: [243, 104], level: 2}
    - {kind: house, at: [257, 104]}
    - {kind: barracks, at: [248, 114]}
    - {kind: storehouse, at: [256, 97]}
    - {kind: farm, at: [250, 96]}
    - {kind: house, at: [244, 97]}
    - {kind: house, at: [238, 110]}
buildings: [rangers_guild, market, house, arrow_tower, barracks, farm, storehouse, stable, wagonwright]
spells: [heal, scout]
champions: []
sanctuaries:
  - {at: [184, 198], radius: 10}
barred_events: [all]

goals:
  - {text: Take Osric's keep before the snow, destroyed: rival}
time_limit: "15:00"

guide:
  - hint: Plant a Banner beside the castle. Your army will gather to it.
    until: {flags: {banner: 1}}
    flag: banner
  - hint: Select the stable and order a supply wagon for the Banner. Away from home the land feeds only fifty.
    until: {wagons: 1}
    unless: {sieges: 1}
    at: [131, 241]
  - hint: Press Move over the minimap, and click the road short of Osric's towers. When the host is there, raise a
      warstone from the Army page. The keep cannot be touched without one.
    until: {sieges: 1}
    at: [232, 170]
  - hint: Select the warstone and pitch the siege camp. It is dear, and it is dinner.
    until: {camps: 1}
    unless: {health: {rival: 50}}
  - hint: Empty the wagons into the camp, from its panel. Then press Storm, over the minimap.
    until: {health: {rival: 95}}
  - hint: Only catapults hurt the keep. Build more at the wagonwright, and they will follow by themselves. Press Guard
      when the camp is attacked, or the host is worn.
    at: [123, 242]

triggers:
  - do:
      - {reveal: {at: [254, 136], radius: 48}, message: "Your spies have drawn Osric's town. It was not hard; he had postcards made.", at: [262, 150]}
      - {reveal: {at: [184, 198], radius: 10}, message: "The monks at the ford feed anyone, in any number. Their meadow is a sanctuary.", at: [184, 198]}
  - when: {time: "10:00"}
    do: [{message: "The geese have gone south. Five minutes until the snow.", topic: threats}]
  - name: siege
    when: {sieges: 1}
    do: [{message: "Osric has read the warstone, and is writing to everyone who owes him a favour.", topic: threats}]
  - name: favour
    when: {after: siege, wait: "5:00"}
    do: [{message: "A band of Osric's hirelings is half a minute behind your lines, and looking for the kitchens.", topic: threats, at: [206, 160]}]
  - when: {after: favour, wait: 30}
    do: [{wave: {units: {bandit: 2, goblin: 3}, at: [206, 160]}, message: "The hirelings are here. Look to the camp."}]
