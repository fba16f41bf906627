name: A short war
armies: true
barred_events: [all]
map: {size: 80, woods: 0, hills: 0, gloam: {woods: 0, hills: 0}}
start:
  gold: 12000
  castle: [20, 20]
  explored: 70
  food: 1000
  mana: 100
  troops: {cavalry: 3}
  buildings:
    - {kind: stable, at: [20, 28]}
    - {kind: barracks, at: [28, 20]}
    - {kind: wagonwright, at: [13, 28]}
    - {kind: storehouse, at: [12, 20]}
rival: {gold: 0, castle: [58, 62]}
