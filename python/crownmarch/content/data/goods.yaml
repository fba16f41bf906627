# A shop offers its goods in the order of its `sells`. The tiers of gear add up.
weapon_1: {name: Iron weapon, icon: weapon_1, flow: equipment, price: 100,
           effect: {stats: &sharper {attack: 3, shot_attack: 3, thrown: 3, breath: 3}}}
weapon_2: {name: Steel weapon, icon: weapon_2, flow: equipment, price: 200, level: 2, after: weapon_1,
           effect: {stats: *sharper}}
weapon_3: {name: Mithril weapon, icon: weapon_3, flow: equipment, price: 300, level: 3, after: weapon_2,
           effect: {stats: *sharper, abilities: [magic_weapon]}}
armour_1: {name: Leather armour, icon: armour_1, flow: equipment, price: 100, effect: &tougher {stats: {defence: 2}}}
armour_2: {name: Mail armour, icon: armour_2, flow: equipment, price: 200, level: 2, after: armour_1, effect: *tougher}
armour_3: {name: Plate armour, icon: armour_3, flow: equipment, price: 300, level: 3, after: armour_2, effect: *tougher}

healing_potion: {name: Healing potion, icon: healing_potion, flow: supplies, price: 100, carry: 3, used: hurt,
                 effect: {heal: 40}}
speed_potion: {name: Speed potion, icon: speed_potion, flow: supplies, price: 200, level: 2, carry: 2, used: fleeing,
               effect: {stats: {haste: 50}, ticks: 60}}
death_ward: {name: Death-ward ring, icon: death_ward, flow: equipment, price: 500, level: 3, effect: {wards: 1}}
fire_flask: {name: Fire flask, icon: fire_flask, flow: supplies, price: 80, research: alchemy, carry: 1, used: cornered,
             effect: {strike: 40, radius: 2}}

lesson_1: {name: Lesson in footwork, icon: lesson_1, flow: study, price: 120,
           effect: {stats: {max_health: 15, max_stamina: 100}}}
lesson_2: {name: Lesson in warding, icon: lesson_2, flow: study, price: 240, level: 2, after: lesson_1,
           effect: {stats: {resistance: 2, max_mana: 20}}}
lesson_3: {name: Lesson in anatomy, icon: lesson_3, flow: study, price: 360, level: 3, after: lesson_2,
           effect: {stats: {to_hit: 1}}}
