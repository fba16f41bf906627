arcane: {name: Arcane, about: Unlocks the spire., building: library, price: 250}
quickening: {name: Quickening, about: Unlocks the Haste spell., building: mages_guild, price: 200}
hexes: {name: Hexes, about: Unlocks the Curse spell., building: library, level: 2, price: 250}
warding: {name: Warding, about: Unlocks the Ward spell., building: temple, price: 200}
bone_lore: {name: Bone lore, about: Unlocks the Raise guards spell., building: crypt, price: 250}
alchemy: {name: Alchemy, about: Markets sell fire flasks., building: market, price: 200}
first_blood: {name: First blood, about: Warriors strike first when they attack., building: warriors_guild, level: 2,
              price: 300, improves: [warrior], effect: {abilities: [first_strike]}}
trailcraft: {name: Trailcraft, about: Rangers cross any land as fast as a road., building: rangers_guild, level: 2,
             price: 300, improves: [ranger], effect: {abilities: [pathfinding]}}
bodkins: {name: Bodkins, about: Towers' arrows pierce half of any armour., building: blacksmith, price: 200,
          improves: [arrow_tower], effect: {abilities: [armour_piercing]}}
throwing_knives: {name: Throwing knives, about: Thieves throw before they close., building: thieves_guild, price: 150,
                  improves: [thief], effect: {stats: {thrown: 7}, grants_attacks: true}}
pavises: {name: Pavises, about: Guards shrug off arrows., building: guards_guild, level: 2, price: 200,
          improves: [guard], effect: {abilities: [missile_immunity]}}
living_mortar: {name: Living mortar, about: "Walls, gates and towers mend themselves.", building: builders_guild,
                price: 250, improves: [wall, gate, arrow_tower], effect: {stats: {regeneration: 2}}}
waders: {name: Waders, about: Collectors and crew can swim., building: tax_office, price: 150,
         improves: [collector, worker], effect: {abilities: [swimming]}}
