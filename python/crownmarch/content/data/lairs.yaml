# In order of strength: a generated map puts the later ones farther out.
rat_warren:
  name: Rat warren
  about: Its rats creep out to rob your tills.
  size: 3
  health: 250
  defence: 2
  experience: 60
  residents: {giant_rat: [3]}
  lair: {hoard: 200, raids: {first_tick: 900, every_ticks: 1100, size: 2, units: [giant_rat], motive: rob}}
slime_pool:
  name: Slime pool
  about: It never raids. It just seeps.
  size: 3
  health: 300
  defence: 1
  experience: 70
  residents: {slime: [3]}
  lair: {hoard: 250}
wolf_den:
  name: Wolf den
  about: Its wolves range far, hunting whatever carries gold.
  size: 3
  health: 450
  experience: 110
  residents: {dire_wolf: [3]}
  lair: {hoard: 300}
goblin_camp:
  name: Goblin camp
  about: Gathers a raid whenever it has goblins to spare, which is always.
  size: 4
  health: 900
  experience: 160
  residents: {goblin: [6], goblin_archer: [2]}
  lair: {hoard: 500, raids: {first_tick: 750, every_ticks: 600, size: 3, units: [goblin, goblin, goblin_archer]}}
barrow:
  name: Barrow
  about: The dead keep to themselves, mostly.
  size: 3
  health: 800
  defence: 6
  experience: 200
  residents: {skeleton: [4], zombie: [3]}
  lair: {hoard: 650, raids: {first_tick: 2400, every_ticks: 1500, size: 4, units: [skeleton, zombie]}}
bandit_camp:
  name: Bandit camp
  about: Its bandits waylay carriers, and come for your tills.
  size: 4
  health: 1000
  experience: 220
  residents: {bandit: [5], renegade_ranger: [1]}
  lair: {hoard: 800, raids: {first_tick: 1500, every_ticks: 1000, size: 2, units: [bandit], motive: rob}}
orc_fort:
  name: Orc fort
  about: Few raids, and none of them small.
  size: 5
  health: 1500
  defence: 6
  experience: 350
  residents: {orc_brute: [4], goblin_archer: [3]}
  lair: {hoard: 1100, raids: {first_tick: 3000, every_ticks: 1500, size: 3, units: [orc_brute, goblin, goblin]}}
troll_cave:
  name: Troll cave
  about: Trolls never raid. They do not like to leave the gold.
  size: 4
  health: 1200
  defence: 8
  experience: 400
  residents: {troll: [2]}
  lair: {hoard: 1500}
