heal: {name: Heal, about: Heals your people round a spot., price: 60, target: allies, effect: {heal: 60, radius: 3}}
scout: {name: Scout, about: Uncovers the land round a spot., price: 50, effect: {reveal: 12}}
ward: {name: Ward, about: Stops the next blow that would kill one of your people., price: 150, target: ally,
       research: warding, effect: {wards: 1}}
lightning: {name: Lightning, about: Strikes the enemies round a spot., price: 120, target: foes, castle_level: 2,
            effect: {strike: 120, radius: 2}}
haste: {name: Haste, about: Doubles the movement of your people round a spot., price: 100, target: allies,
        research: quickening, effect: {stats: {haste: 100}, ticks: 100, radius: 3}}
giant_strength: {name: Giant strength, about: Every figure round a spot gains an attack point., price: 40,
                 target: allies, effect: {stats: {attack: 1, thrown: 1}, ticks: 600, radius: 4}}
magic_weapon: {name: Magic weapon, about: Blades round a spot bite through weapon immunity and hit more often.,
               price: 90, target: allies, castle_level: 2,
               effect: {abilities: [magic_weapon], stats: {to_hit: 1}, ticks: 300, radius: 4}}
curse: {name: Curse, about: Saps the attack and defence of enemies who fail to resist., price: 100, target: foes,
        research: hexes, effect: {stats: {attack: -5, defence: -3}, ticks: 200, radius: 3, resist: -4}}
gale: {name: Gale, about: Hurls enemies away from a spot., price: 60, target: foes, castle_level: 2,
       effect: {push: 6, radius: 4}}
raise_guards: {name: Raise guards, about: Three skeletons rise to guard a spot., price: 200, research: bone_lore,
               cooldown: 300, effect: {summon: {unit: skeleton, count: 3}}}
