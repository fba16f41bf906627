castle:
  name: Castle
  about: A crown's seat and its treasury. If it falls, so does the crown.
  size: 6
  health: 3000
  defence: 6
  sight: 20
  seat: true
  pull: 40
  residents: {worker: [2, 3, 4], collector: [1, 2, 3]}
  upgrades:
    - {price: 1200, work: 400, needs: {buildings: [market], heroes: 4, tax: 100}, effect: {stats: {max_health: 750}}}
    - {price: 3000, work: 600, needs: {buildings: [blacksmith, inn], heroes: 10, tax: 1500},
       effect: {stats: {max_health: 750}}}

warriors_guild:
  name: Warriors' guild
  about: Recruits warriors, who seek fights.
  size: 4
  health: 800
  price: 150
  till: true
  residents: {warrior: &places [3, 4, 5]}
  upgrades: &guild_upgrades
    - {price: 200, effect: &sturdier {stats: {max_health: 100}}}
    - {price: 350, effect: *sturdier}
rangers_guild:
  {name: Rangers' guild, about: "Recruits rangers, who uncover the map.",
   size: 4, health: 600, price: 150, till: true, residents: {ranger: *places}, upgrades: *guild_upgrades}
mages_guild:
  {name: Mages' guild, about: "Recruits mages, who strike hard from afar.",
   size: 4, health: 500, price: 200, till: true, residents: {mage: *places}, upgrades: *guild_upgrades}
thieves_guild:
  {name: Thieves' guild, about: "Recruits thieves, who take cheap flags and rob lairs.",
   size: 3, health: 500, price: 100, till: true, residents: {thief: *places}, upgrades: *guild_upgrades}
guards_guild:
  {name: Guards' guild, about: "Recruits guards, who patrol the town and take no flags.",
   size: 4, health: 800, price: 140, till: true, residents: {guard: *places}, upgrades: *guild_upgrades}
builders_guild:
  {name: Builders' guild, about: "Recruits builders, who mend buildings and never fight.",
   size: 3, health: 700, price: 100, till: true, residents: {builder: *places}, upgrades: *guild_upgrades}
temple:
  {name: Temple, about: "Recruits clerics, and revives the fallen for a fee.",
   size: 4, health: 700, price: 220, till: true, revives: true, residents: {cleric: *places},
   upgrades: *guild_upgrades}
crypt:
  {name: Crypt, about: "Recruits necromancers. Skeletons guard it.",
   size: 4, health: 700, price: 300, castle_level: 2, till: true,
   residents: {necromancer: *places, skeleton: [2, 3, 4]}, upgrades: *guild_upgrades}

market:
  name: Market
  about: Sells potions, and earns a little by itself.
  size: 4
  health: 600
  price: 300
  till: true
  income: {gold: 30, ticks: 360}
  lures: true
  sells: [death_ward, healing_potion, speed_potion, fire_flask]
  upgrades: &shop_upgrades
    - {price: 300, effect: *sturdier}
    - {price: 500, effect: *sturdier}
blacksmith:
  name: Blacksmith
  about: Sells weapons and armour, a tier for each of its levels.
  size: 4
  health: 700
  price: 200
  till: true
  lures: true
  sells: [weapon_1, weapon_2, weapon_3, armour_1, armour_2, armour_3]
  upgrades: *shop_upgrades
library:
  name: Library
  about: Sells heroes a lesson for each of its levels.
  size: 4
  health: 500
  price: 250
  till: true
  sells: [lesson_1, lesson_2, lesson_3]
  services: {read: {price: 10, ticks: 100, flow: study, experience: 20, again_ticks: 200}}
  upgrades: *shop_upgrades
inn:
  name: Inn
  about: A bed nearer the fighting, and somewhere to spend the evening.
  size: 4
  health: 500
  price: 120
  till: true
  beds: [3, 4, 5]
  services:
    lodging: {price: 20, ticks: 25, flow: leisure}
    leisure: {price: 40, ticks: 75, flow: leisure, again_ticks: 900}
  upgrades:
    - {price: 120, effect: *sturdier}
    - {price: 200, effect: *sturdier}
training_yard:
  name: Training yard
  about: Heroes pay a fee for experience.
  size: 4
  health: 600
  price: 260
  till: true
  services: {train: {price: 80, ticks: 75, flow: study, experience: 60, again_ticks: 600}}

tax_office:
  {name: Tax office, about: "Houses one more collector, who banks here.",
   size: 3, health: 600, price: 280, residents: {collector: [1]}}
trading_post:
  {name: Trading post, about: "Its caravan earns more the farther it stands from the castle.",
   size: 4, health: 700, price: 320, castle_level: 2, least_distance: 45, till: true, residents: {mule: [1]}}
house:
  {name: House, about: "Villagers, and a little rent.",
   size: 3, health: 500, price: 100, flat_price: true, work: 120, till: true, income: {gold: 12, ticks: 360},
   residents: {villager: [2]}}

arrow_tower:
  name: Arrow tower
  about: Shoots at enemies, and never runs out of arrows.
  size: 2
  health: 700
  defence: 6
  sight: 14
  price: 250
  ranged: {kind: bow, attack: 22, to_hit: 2, range: 11}
  abilities: [long_range]
  upgrades:
    - {price: 200, effect: &keener {stats: {max_health: 150, shot_attack: 8}}}
    - {price: 350, effect: *keener}
wall:
  {name: Wall, about: "Stops walkers, until they break it. Drag to lay a line.",
   size: 1, health: 500, defence: 6, sight: 3, price: 40, flat_price: true, work: 20, barrier: true}
gate:
  {name: Gate, about: "A wall that lets only its owner's people through. It can go in place of a piece of wall.",
   size: 1, health: 600, defence: 6, sight: 3, price: 120, work: 40, barrier: true, gate: true}
spire:
  {name: Spire, about: "Carries its crown's spells farther, if it links to the castle or to a linked spire.",
   size: 2, health: 500, price: 300, research: arcane, relays_spells: true}
