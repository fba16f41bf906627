name: A war of losses
armies: true
barred_events: [all]
map: {size: 80, woods: 0, hills: 0}
start:
  gold: 20000
  castle: [20, 20]
  explored: 70
  food: 1000
  troops: {cavalry: 1}
  buildings:
    - {kind: stable, at: [20, 30]}
    - {kind: wagonwright, at: [13, 20]}
    - {kind: storehouse, at: [20, 13]}
rival: {gold: 0, castle: [66, 62]}
triggers:
  # A troll pulls down the first camp, and goes away.
  - name: pitched
    when: {camps: 1}
    do: [{boss: {name: wrecker, kind: troll, at: [43, 58], motive: raid, change: {attack: 50, to_hit: 9, haste: 200}}}]
  - when: {after: pitched}
    unless: {camps: 1}
    do: [{boss: {name: wrecker, motive: guard, at: [4, 76]}}]
  # A wolf falls on the second wagon at the stable's door, and goes away.
  - {name: ordered, when: {wagons: 1}, do: [{gold: 1}]}
  - {name: disbanded, when: {after: ordered}, unless: {wagons: 1}, do: [{gold: 1}]}
  - name: hunted
    when: {after: disbanded, wagons: 1}
    do: [{boss: {name: hunter, kind: dire_wolf, at: [16, 35], motive: hunt, change: {attack: 50, to_hit: 9, defence: 50}}}]
  - name: wrecked
    when: {after: hunted}
    unless: {wagons: 1}
    do: [{boss: {name: hunter, motive: guard, at: [4, 60]}}]
  - {when: {after: wrecked, wait: 4}, do: [{message: The wolf has gone.}]}
