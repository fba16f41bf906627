# Champions' magic items. They are found in lairs and nodes, and no shop sells them.
sunblade: {name: Sunblade, icon: sunblade, about: A magic sword.,
  effect: {stats: {attack: 6, shot_attack: 6, thrown: 6, breath: 6}, abilities: [magic_weapon]}}
giants_axe: {name: Giant's axe, icon: giants_axe, about: "Made for throwing, by someone larger.",
  effect: {stats: {attack: 3, thrown: 12}, grants_attacks: true}}
adamant_mail: {name: Adamant mail, icon: adamant_mail, about: Turns most things.,
  effect: {stats: {defence: 11}}}
troll_heart: {name: Troll's heart, icon: troll_heart, about: Still beating.,
  effect: {stats: {regeneration: 3, max_health: 40}}}
seven_league_boots: {name: Seven-league boots, icon: seven_league_boots, about: The leagues are short ones.,
  effect: {stats: {moves: 2}, abilities: [tireless]}}
salamander_cloak: {name: Salamander cloak, icon: salamander_cloak, about: Proof against fire.,
  effect: {stats: {defence: 2}, abilities: [fire_immunity]}}
true_eye: {name: The true eye, icon: true_eye, about: Its wearer seldom misses.,
  effect: {stats: {to_hit: 2, sight: 2}}}
mirror_charm: {name: Mirror charm, icon: mirror_charm, about: Gazes and curses glance off it.,
  effect: {stats: {resistance: 5, max_mana: 30}}}
roc_feather: {name: Roc's feather, icon: roc_feather, about: Its wearer flies.,
  effect: {abilities: [flying]}}
