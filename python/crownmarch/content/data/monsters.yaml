slime:
  {name: Slime, about: "Slow, patient and mildly poisonous.", unarmed: true,
   health: 35, attack: 4, poison_touch: 2, resistance: 6, moves: 1, sight: 8, loot: 25, experience: 18}
giant_rat:
  {name: Giant rat, about: "Steals from tills. Nobody knows what it spends the money on.", unarmed: true,
   health: 25, attack: 5, defence: 1, resistance: 3, moves: 3, sight: 8, loot: 20, experience: 14}
goblin:
  {name: Goblin, about: "Not much alone. Never alone.",
   health: 45, attack: 7, defence: 2, resistance: 3, moves: 2, sight: 9, loot: 45, experience: 26, replace_ticks: 450}
goblin_archer:
  {name: Goblin archer, about: "Stands behind the other goblins, for reasons of strategy.",
   health: 35, attack: 4, defence: 1, resistance: 3, moves: 2, sight: 10, loot: 50, experience: 30, replace_ticks: 450,
   ranged: {kind: bow, attack: 14, to_hit: 1, range: 5}}
dire_wolf:
  {name: Dire wolf, about: "Hunts far from its den, and is faster than any mule.", motive: hunt, unarmed: true,
   health: 55, attack: 9, defence: 1, resistance: 4, moves: 4, sight: 12, loot: 45, experience: 36, replace_ticks: 750,
   abilities: [forester]}
bandit:
  {name: Bandit, about: "Waylays caravans and collectors, and robs tills.", motive: hunt,
   health: 75, attack: 10, defence: 3, resistance: 4, moves: 3, sight: 11, loot: 80, experience: 46, replace_ticks: 750}
orc_brute:
  {name: Orc brute, about: "Throws an axe first, and asks no questions later.",
   health: 150, attack: 15, thrown: 6, defence: 4, resistance: 5, moves: 2, sight: 9, loot: 130, experience: 90,
   replace_ticks: 750}
troll:
  {name: Troll, about: "Heals as you watch. Bring friends.", unarmed: true,
   health: 380, attack: 20, defence: 8, resistance: 7, regeneration: 1, moves: 2, sight: 8, loot: 300, experience: 220,
   replace_ticks: 1500}
skeleton:
  {name: Skeleton, about: "Arrows go straight through it.",
   health: 40, attack: 8, defence: 3, resistance: 9, moves: 3, sight: 8, loot: 30, experience: 26, replace_ticks: 450,
   abilities: [fantastic, missile_immunity, tireless], arrival_ticks: 10}
zombie:
  {name: Zombie, about: "In no hurry. It has all the time in the world.", unarmed: true,
   health: 110, attack: 9, poison_touch: 2, defence: 1, resistance: 9, moves: 1, sight: 8, loot: 55, experience: 44,
   abilities: [tireless], replace_ticks: 600}
gnashfang:
  {name: Chief Gnashfang, about: "The biggest goblin, and therefore the wisest.", boss: true,
   health: 1000, attack: 19, thrown: 8, defence: 5, resistance: 8, moves: 2, sight: 12, loot: 800, experience: 600,
   abilities: [large_shield, tireless]}

# Hostile adventurers: heroes' classes and gear, on the other side.
renegade_warrior:
  {name: Renegade warrior, about: "A hero who found that carriers fight back less than trolls.",
   motive: hunt, health: 110, attack: 12, defence: 4, resistance: 4, moves: 3, sight: 10, loot: 160, experience: 90,
   gear: [weapon_1, armour_1], replace_ticks: 1200}
renegade_ranger:
  {name: Renegade ranger, about: "Knows every road that your mules take.",
   motive: hunt, health: 70, attack: 6, defence: 2, resistance: 4, moves: 4, sight: 13, loot: 150, experience: 85,
   ranged: {kind: bow, attack: 16, to_hit: 2, range: 8}, abilities: [long_range, forester], gear: [weapon_1],
   replace_ticks: 1200}
