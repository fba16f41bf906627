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
wraith_form: {name: Wraith form, about: One of your people passes through walls and over water. Plain weapons miss it.,
              price: 150, target: ally, castle_level: 2, for_armies: true,
              effect: {abilities: [non_corporeal, weapon_immunity], ticks: 300}}
wind_walk: {name: Wind walking, about: One of your people travels as if in flight and carries its whole host along.,
            price: 200, target: ally, castle_level: 2, for_armies: true, effect: {abilities: [wind_walking], ticks: 450}}
plane_shift: {name: Plane shift, about: For a while one of your people can step between the planes without a portal.,
              price: 150, target: ally, castle_level: 2, for_armies: true, effect: {abilities: [plane_shift], ticks: 900}}

# Summonings are paid in mana.
hell_hounds: {name: Summon hell hounds, about: Four fire-breathing hounds., mana: 40, for_armies: true,
              effect: {summon: {unit: hell_hounds}}}
cockatrices: {name: Summon cockatrices, about: Four flyers whose touch turns to stone., mana: 70, for_armies: true,
              effect: {summon: {unit: cockatrices}}}
unicorns: {name: Summon unicorns, about: Four unicorns that teleport to their foe., mana: 90, for_armies: true,
           effect: {summon: {unit: unicorns}}}
fire_elemental: {name: Summon a fire elemental, about: Immune to plain weapons and to fire., mana: 110, for_armies: true,
                 effect: {summon: {unit: fire_elemental}}}
storm_spirit: {name: Summon a storm spirit, about: Carries its host on the wind., mana: 120, for_armies: true,
               castle_level: 2, effect: {summon: {unit: storm_spirit}}}
burrow_wyrm: {name: Summon a burrow wyrm, about: Comes up under its foe., mana: 130, for_armies: true, castle_level: 2,
              effect: {summon: {unit: burrow_wyrm}}}
stone_giant: {name: Summon a stone giant, about: A walking wall that throws rocks., mana: 150, for_armies: true,
              castle_level: 2, effect: {summon: {unit: stone_giant}}}
