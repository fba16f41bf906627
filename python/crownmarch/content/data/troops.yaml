# Companies are trained at the building that lists them. `upkeep`, `food` and `mana` fall due each war hour.
spearmen:
  {name: Spearmen, about: "Eight points, all facing the same way. Cheap, and plenty of them.", role: company,
   figures: 8, health: 14, attack: 4, defence: 2, resistance: 2, moves: 2, sight: 9, experience: 50,
   hiring: {price: 120, upkeep: 10, food: 1}}
swordsmen:
  {name: Swordsmen, about: "Well armoured, with shields that turn thrown axes.", role: company,
   figures: 6, health: 19, attack: 6, defence: 5, resistance: 4, moves: 2, sight: 9, experience: 70,
   abilities: [large_shield], hiring: {price: 200, upkeep: 15, food: 1}}
axe_throwers:
  {name: Axe throwers, about: "Hill folk. They throw before they close, and can hit what flies.", role: company,
   figures: 6, health: 18, attack: 5, thrown: 5, defence: 2, resistance: 4, moves: 3, sight: 9, experience: 70,
   abilities: [mountaineer], hiring: {price: 190, upkeep: 15, food: 1}}
bowmen:
  {name: Bowmen, about: "Deadly to whatever flies, and to anything slow.", role: company,
   figures: 6, health: 12, attack: 2, defence: 1, resistance: 5, moves: 2, sight: 10, experience: 60,
   ranged: {kind: bow, attack: 6, to_hit: 2, range: 8}, hiring: {price: 160, upkeep: 12, food: 1}}
cavalry:
  {name: Cavalry, about: "Fast, and strikes first.", role: company,
   figures: 4, health: 36, attack: 10, defence: 3, resistance: 4, moves: 4, sight: 10, experience: 90,
   abilities: [first_strike], hiring: {price: 260, upkeep: 20, food: 1}}
paladins:
  {name: Paladins, about: "Magic slides off them. So does most advice.", role: company,
   figures: 4, health: 40, attack: 12, defence: 6, resistance: 9, moves: 3, sight: 9, experience: 130,
   abilities: [magic_immunity], hiring: {price: 420, upkeep: 30, food: 1, level: 2}}
warlocks:
  {name: Warlocks, about: "Four bad tempers that never miss for distance.", role: company,
   figures: 4, health: 18, attack: 2, defence: 2, resistance: 8, moves: 2, sight: 10, experience: 110,
   ranged: {kind: magic, attack: 25, ammunition: 8, range: 9}, hiring: {price: 340, upkeep: 25, food: 1}}
catapult:
  {name: Catapult, about: "Outranges a tower, and no shield stops a rock. Helpless up close.", role: company,
   health: 110, defence: 3, resistance: 4, moves: 2, sight: 14, experience: 100, abilities: [long_range],
   ranged: {kind: rock, attack: 46, to_hit: 1, ammunition: 10, range: 13}, hiring: {price: 320, upkeep: 20, food: 1}}
ship:
  {name: Ship, about: "Keeps the sea, and throws rocks at the shore.", role: company,
   health: 260, attack: 14, defence: 5, resistance: 4, moves: 4, sight: 13, experience: 140,
   abilities: [sailing, long_range, tireless], ranged: {kind: rock, attack: 40, to_hit: 1, ammunition: 10, range: 11},
   hiring: {price: 400, upkeep: 25, food: 1}}

# Summons come by the spells of the same names, and fight better near a node of their realm.
stone_giant:
  {name: Stone giant, about: "Brings two rocks, and is one.", role: summon, realm: verdance, unarmed: true,
   health: 300, attack: 26, defence: 9, resistance: 9, moves: 2, sight: 10, experience: 220,
   abilities: [fantastic, mountaineer], ranged: {kind: rock, attack: 60, to_hit: 2, ammunition: 2, range: 8},
   hiring: {mana: 20}}
burrow_wyrm:
  {name: Burrow wyrm, about: "Comes up under whoever thought themselves safe at the back.", role: summon, unarmed: true,
   realm: verdance, health: 220, attack: 24, poison_touch: 5, defence: 6, resistance: 8, moves: 2, sight: 12,
   experience: 200, abilities: [fantastic, merging], hiring: {mana: 18}}
cockatrices:
  {name: Cockatrices, about: "Poultry with a petrifying peck.", role: summon, realm: verdance, unarmed: true,
   figures: 4, health: 18, attack: 6, stoning_touch: 4, defence: 3, resistance: 7, moves: 4, sight: 10,
   experience: 120, abilities: [fantastic, flying, first_strike], hiring: {mana: 12}}
hell_hounds:
  {name: Hell hounds, about: "Their bark is a good deal worse than their bite.", role: summon, realm: ember, unarmed: true,
   figures: 4, health: 22, attack: 6, breath: 6, defence: 2, resistance: 6, moves: 4, sight: 10, experience: 100,
   abilities: [fantastic, fire_breath], hiring: {mana: 8}}
fire_elemental:
  {name: Fire elemental, about: "Plain steel passes straight through it, and comes out warm.", role: summon, unarmed: true,
   realm: ember, health: 130, attack: 26, defence: 4, resistance: 7, moves: 2, sight: 9, experience: 160,
   abilities: [fantastic, weapon_immunity, fire_immunity], hiring: {mana: 16}}
unicorns:
  {name: Unicorns, about: "Are suddenly beside you, point first.", role: summon, realm: aether, unarmed: true,
   figures: 4, health: 36, attack: 11, defence: 4, resistance: 9, moves: 3, sight: 12, experience: 150,
   abilities: [fantastic, teleporting], hiring: {mana: 14}}
storm_spirit:
  {name: Storm spirit, about: "Carries its whole host on the wind, and slips between the planes alone.", unarmed: true,
   role: summon, realm: aether, health: 110, attack: 10, defence: 5, resistance: 9, moves: 5, sight: 12,
   experience: 150, abilities: [fantastic, wind_walking, plane_shift], ranged: {kind: magic, attack: 30, range: 8},
   hiring: {mana: 16}}

supply_wagon:
  {name: Supply wagon, about: "Follows its leader, and feeds everyone near it.", role: wagon,
   figures: 2, health: 45, defence: 2, resistance: 4, moves: 3, sight: 8, abilities: [tireless]}

# The monsters of the later missions.
spider:
  {name: Giant spider, about: "At home in the woods, and poisonous everywhere.", unarmed: true,
   health: 80, attack: 9, poison_touch: 5, defence: 3, resistance: 6, moves: 3, sight: 9, loot: 70, experience: 55,
   abilities: [forester], replace_ticks: 750}
harpy:
  {name: Harpy, about: "Out of reach of anyone who has nothing to throw.", motive: hunt, unarmed: true,
   health: 65, attack: 13, defence: 2, resistance: 5, moves: 5, sight: 12, loot: 75, experience: 60,
   abilities: [flying], replace_ticks: 900}
wraith:
  {name: Wraith, about: "Walks through walls, and plain weapons do not touch it.", unarmed: true,
   health: 70, attack: 14, defence: 3, resistance: 9, moves: 2, sight: 10, loot: 130, experience: 110,
   abilities: [fantastic, non_corporeal, weapon_immunity, life_drain, tireless], replace_ticks: 1200}
gorgon:
  {name: Gorgon, about: "Every figure that meets its eye must resist or turn to stone.", unarmed: true,
   health: 260, attack: 18, stoning_gaze: 4, defence: 6, resistance: 9, moves: 2, sight: 9, loot: 280, experience: 220,
   abilities: [fantastic], replace_ticks: 1500}
sea_serpent:
  {name: Sea serpent, about: "Only ships, swimmers and flyers can close with it in its own water.", unarmed: true,
   health: 320, attack: 24, defence: 6, resistance: 7, moves: 3, sight: 11, loot: 260, experience: 220,
   abilities: [fantastic, swimming], replace_ticks: 1500}
dragon:
  {name: The Gloam dragon, about: "Flies, breathes fire, and has never once been reasonable.", boss: true, unarmed: true,
   health: 900, attack: 33, breath: 24, defence: 10, resistance: 11, moves: 4, sight: 14, loot: 2000, experience: 1200,
   abilities: [fantastic, flying, fire_breath, fire_immunity, tireless]}
