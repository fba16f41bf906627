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

spearmen: {manner: cheer, pitch: 138, size: 0.98, rough: 0.1, crowd: 8, carries: wood}
swordsmen: {manner: hail, pitch: 110, size: 1.07, rough: 0.2, bright: 0.75, crowd: 6, carries: metal}
axe_throwers: {manner: bellow, pitch: 118, size: 1.1, rough: 0.5, bright: 0.8, crowd: 6, carries: wood}
bowmen: {manner: whoop, pitch: 156, size: 0.95, breath: 0.14, pace: 1.1, crowd: 6, carries: wood}
cavalry: {manner: cheer, pitch: 124, bright: 0.8, pace: 1.15, crowd: 4, carries: horse}
paladins: {manner: proclaim, pitch: 104, size: 1.1, bright: 0.6, tremble: 0.12, pace: 0.9, crowd: 4, carries: horse}
warlocks: {manner: chant, pitch: 84, size: 1.15, rough: 0.25, breath: 0.25, pace: 0.85, crowd: 4, carries: magic}
catapult: {manner: winch, pitch: 480}
ship: {manner: hull, pitch: 260}
supply_wagon: {manner: neigh, pitch: 270, size: 1.25, rough: 0.3, breath: 0.2, crowd: 2, carries: wheels}

stone_giant: {manner: stone, pitch: 210}
burrow_wyrm: {manner: moan, pitch: 48, size: 1.9, rough: 0.8, breath: 0.3, bright: 0.9, pace: 0.85, carries: earth}
cockatrices: {manner: cluck, pitch: 430, size: 0.66, rough: 0.4, bright: 0.7, crowd: 3, carries: wings}
hell_hounds: {manner: bark, pitch: 165, size: 1.1, rough: 0.7, bright: 0.8, crowd: 3, carries: fire}
fire_elemental: {manner: flame, pitch: 380}
unicorns: {manner: neigh, pitch: 440, size: 0.92, bright: 0.35, tremble: 0.25, crowd: 3, carries: magic}
storm_spirit: {manner: storm, pitch: 420}

spider: {manner: skitter, pitch: 2000}
harpy: {manner: screech, pitch: 560, size: 0.74, rough: 0.45, bright: 0.6, carries: wings}
wraith: {manner: spirit, pitch: 290}
gorgon: {manner: hiss, pitch: 150, size: 0.92, rough: 0.3, breath: 0.75, pace: 0.9}
sea_serpent: {manner: screech, pitch: 120, size: 1.6, rough: 0.5, breath: 0.25, pace: 0.75, carries: water}
dragon: {manner: roar, pitch: 62, size: 2.0, rough: 0.9, breath: 0.25, bright: 1, pace: 0.5, carries: fire}

# The champions, five to a body. What they say is in the voice of that body, from bodies.yaml.
aldith: {manner: proclaim, pitch: 204, size: 0.88, bright: 0.85, pace: 1.05, carries: metal}
borran: {manner: proclaim, pitch: 82, size: 1.22, rough: 0.15, pace: 0.82, carries: metal}
cressida: {manner: hail, pitch: 222, size: 0.85, bright: 0.7, breath: 0.03, carries: metal}
dunmore: {manner: laugh, pitch: 70, size: 1.28, rough: 0.4, breath: 0.2, pace: 0.8, carries: metal}
eowald: {manner: proclaim, pitch: 120, size: 1.04, rough: 0.35, bright: 0.75, carries: metal}
frekka: {manner: bellow, pitch: 214, size: 0.9, rough: 0.4, bright: 0.9, pace: 1.15, carries: metal}
grom: {manner: bellow, pitch: 74, size: 1.32, rough: 0.5, bright: 0.7, pace: 0.8, carries: earth}
hrolf: {manner: laugh, pitch: 94, size: 1.24, rough: 0.6, bright: 0.8}
ingunn: {manner: whoop, pitch: 188, size: 0.92, rough: 0.25, bright: 0.7, carries: water}
jarl: {manner: bellow, pitch: 102, size: 1.15, rough: 0.65, breath: 0.2, carries: fire}
kesh: {manner: whoop, pitch: 134, size: 1.0, breath: 0.2, bright: 0.4, pace: 0.9, carries: wood}
lira: {manner: whoop, pitch: 252, size: 0.82, breath: 0.16, bright: 0.3, carries: wood}
mabon: {manner: jeer, pitch: 128, size: 0.98, rough: 0.18, bright: 0.75, pace: 1.1, carries: wood}
nyssa: {manner: cheer, pitch: 226, size: 0.86, bright: 0.8, pace: 1.2, carries: wood}
odda: {manner: hail, pitch: 178, size: 0.9, breath: 0.15, tremble: 0.2, bright: 0.4}
pyra: {manner: laugh, pitch: 246, size: 0.84, rough: 0.2, bright: 0.85, pace: 1.15, carries: fire}
quilla: {manner: chant, pitch: 277, size: 0.8, breath: 0.22, bright: 0.2, pace: 0.9, carries: magic}
rhosyn: {manner: whoop, pitch: 298, size: 0.79, breath: 0.4, tremble: 0.15, pace: 0.85, carries: magic}
sable: {manner: laugh, pitch: 162, size: 0.94, rough: 0.3, breath: 0.25, pace: 0.85, carries: wood}
thessaly: {manner: moan, pitch: 236, size: 0.85, breath: 0.3, tremble: 0.5, carries: magic}
ulric: {manner: chant, pitch: 108, size: 1.12, rough: 0.2, bright: 0.65, carries: metal}
vesna: {manner: chant, pitch: 192, size: 0.88, tremble: 0.4, bright: 0.45}
wystan: {manner: proclaim, pitch: 146, size: 0.97, tremble: 0.25, bright: 0.9, pace: 1.1, carries: magic}
xanthe: {manner: hiss, pitch: 210, size: 0.86, breath: 0.45, bright: 0.35}
ymar: {manner: grumble, pitch: 140, size: 1.02, breath: 0.35, rough: 0.25, tremble: 0.7, pace: 0.78}
zev: {manner: hiss, pitch: 114, size: 1.02, breath: 0.5, rough: 0.15, pace: 1.1}
ash: {manner: jeer, pitch: 158, size: 0.93, breath: 0.8, bright: 0.25, pace: 1.2}
brannoc: {manner: laugh, pitch: 106, size: 1.1, breath: 0.55, tremble: 0.55, bright: 0.3, pace: 0.9}
cinder: {manner: laugh, pitch: 284, size: 0.8, breath: 0.12, bright: 0.65, pace: 1.35, carries: metal}
dorrit: {manner: jeer, pitch: 182, size: 0.9, rough: 0.5, bright: 0.6, carries: coins}
elgar: {manner: proclaim, pitch: 131, size: 1.0, bright: 0.85, pace: 1.15, carries: horse}
fenna: {manner: whoop, pitch: 266, size: 0.83, bright: 0.7, pace: 1.1, carries: horse}
godric: {manner: hail, pitch: 90, size: 1.16, rough: 0.35, bright: 0.9, pace: 0.92, carries: horse}
hessa: {manner: hail, pitch: 199, size: 0.88, breath: 0.18, rough: 0.12, pace: 1.25, carries: horse}
isen: {manner: laugh, pitch: 115, size: 1.07, rough: 0.1, bright: 0.6, carries: horse}
