# One line gives a kind of unit its call and its death, and a hero its voice. docs/sound.md lists the keys.
warrior: {manner: hail, pitch: 98, size: 1.1, rough: 0.22, bright: 0.7, carries: metal}
ranger: {manner: hail, pitch: 196, size: 0.86, breath: 0.13, pace: 1.1, carries: wood}
mage: {manner: grumble, pitch: 152, size: 0.95, tremble: 0.45, bright: 0.4, pace: 0.95}
thief: {manner: jeer, pitch: 172, size: 0.9, breath: 0.3, pace: 1.3, carries: coins}
guard: {manner: hail, pitch: 116, size: 1.03, bright: 0.85, breath: 0.04, pace: 0.9, carries: metal}
builder: {manner: grumble, pitch: 132, size: 1.14, rough: 0.12, bright: 0.55, pace: 1.05, carries: wood}
cleric: {manner: hail, pitch: 232, size: 0.83, bright: 0.25, tremble: 0.18, pace: 0.88}
necromancer: {manner: moan, pitch: 78, size: 1.2, breath: 0.26, rough: 0.1, bright: 0.35, pace: 0.8}

worker: {manner: grumble, pitch: 122, rough: 0.1, carries: wood}
collector: {manner: fuss, pitch: 165, size: 0.9, bright: 0.8, carries: coins}
mule: {manner: bray, pitch: 190, size: 1.15, rough: 0.5, bright: 0.8, breath: 0.15}
villager: {manner: fuss, pitch: 240, size: 0.84, breath: 0.12}

slime: {manner: ooze, pitch: 230}
giant_rat: {manner: squeak, pitch: 1050, size: 0.55, rough: 0.15, bright: 0.1}
goblin: {manner: cackle, pitch: 255, size: 0.76, rough: 0.35}
goblin_archer: {manner: cackle, pitch: 335, size: 0.68, rough: 0.2, pace: 1.15, carries: wood}
dire_wolf: {manner: howl, pitch: 340, size: 0.95, rough: 0.08, bright: 0.2}
bandit: {manner: jeer, pitch: 112, size: 1.04, rough: 0.35, carries: coins}
orc_brute: {manner: roar, pitch: 88, size: 1.25, rough: 0.7, bright: 0.75, carries: metal}
troll: {manner: roar, pitch: 56, size: 1.6, rough: 0.6, breath: 0.18, bright: 0.8, pace: 0.72}
skeleton: {manner: rattle, pitch: 1150}
zombie: {manner: moan, pitch: 92, size: 1.15, rough: 0.55, breath: 0.3, tremble: 0.3, pace: 0.85}
gnashfang: {manner: cackle, pitch: 104, size: 1.2, rough: 0.75, bright: 0.85, pace: 0.62, carries: metal}
renegade_warrior: {manner: jeer, pitch: 90, size: 1.12, rough: 0.45, pace: 0.9, carries: metal}
renegade_ranger: {manner: jeer, pitch: 186, size: 0.88, rough: 0.15, breath: 0.2, carries: wood}
