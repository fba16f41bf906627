# Champions' magic items. They are found in lairs and nodes, and no shop sells them.
sunblade: {name: Sunblade, icon: sunblade, about: "Adds 6 to every attack, and cuts wraiths.",
  effect: {stats: {attack: 6, shot_attack: 6, thrown: 6, breath: 6}, abilities: [magic_weapon]}}
giants_axe: {name: Giant's axe, icon: giants_axe, about: "Made for throwing, by someone larger. Adds 3 to attack, and a throw of 12.",
  effect: {stats: {attack: 3, thrown: 12}, grants_attacks: true}}
adamant_mail: {name: Adamant mail, icon: adamant_mail, about: Turns most things. Adds 11 to defence.,
  effect: {stats: {defence: 11}}}
troll_heart: {name: Troll's heart, icon: troll_heart, about: "Still beating. Adds 40 health, and heals 3 a second.",
  effect: {stats: {regeneration: 3, max_health: 40}}}
seven_league_boots: {name: Seven-league boots, icon: seven_league_boots, about: "The leagues are short ones. Adds 2 to movement, and never tires.",
  effect: {stats: {moves: 2}, abilities: [tireless]}}
salamander_cloak: {name: Salamander cloak, icon: salamander_cloak, about: "Proof against fire, and adds 2 to defence.",
  effect: {stats: {defence: 2}, abilities: [fire_immunity]}}
true_eye: {name: The true eye, icon: true_eye, about: "Its wearer seldom misses: +2 to hit, and sees farther.",
  effect: {stats: {to_hit: 2, sight: 2}}}
mirror_charm: {name: Mirror charm, icon: mirror_charm, about: Gazes and curses glance off it. Adds 5 to resistance.,
  effect: {stats: {resistance: 5, max_mana: 30}}}
roc_feather: {name: Roc's feather, icon: roc_feather, about: Its wearer flies.,
  effect: {abilities: [flying]}}
