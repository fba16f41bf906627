# The kingdom's people who never fight.
worker:
  name: Worker
  about: One of the crown's crew. Builds, upgrades and repairs, in the order that its ruler sets.
  role: worker
  health: 50
  defence: 1
  moves: 3
  sight: 9
  abilities: [tireless]
  replace_ticks: 300
collector:
  name: Tax collector
  about: Fetches the crown's share from the tills. It counts only once he is home.
  role: collector
  health: 30
  defence: 1
  moves: 3
  sight: 9
  abilities: [tireless]
  replace_ticks: 300
mule:
  name: Caravan
  about: A pack mule that walks between its trading post and the castle.
  role: caravan
  health: 25
  defence: 1
  moves: 2
  sight: 9
  abilities: [tireless, pack_animal]
  replace_ticks: 400
villager:
  name: Villager
  about: Pays the rent, and has opinions about the goblins.
  role: villager
  health: 25
  moves: 2
  sight: 6
  abilities: [tireless]
  arrival_ticks: 30
  replace_ticks: 600
