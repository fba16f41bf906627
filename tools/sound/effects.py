"""A recipe for each sound that is neither a voice nor a tune. A name is a path under assets/audio."""

from sound.instruments import bell, chime, drum, dulcimer, flute, harp, horn, lute, reed, tambourine, viol
from sound.layers import (
    Recipe,
    bubbles,
    clang,
    clatter,
    coins,
    crackle,
    creak,
    glide,
    gust,
    knock,
    notes,
    rumble,
    thud,
    twang,
)

TOWN: dict[str, Recipe] = {
    "potion": [bubbles(1, 0.1, 330), bubbles(5, 0.3, 520, 1.7).at(0.12), clang(2300, 0.3).at(0.45) * 0.3],
    "gear": [gust(0.25, 1800, 4200, crest=0.8) * 0.4, clang(1150, 0.7).at(0.2)],
    "study": [gust(0.16, 1500, 3200).at(0, 0.17) * 0.5, notes(harp, "A4 E5 B5").at(0.28)],
    "lodging": [knock(210).at(0, 0.15), notes(flute, "G5 E5 C5", 0.16).at(0.3) * 0.5],
    "leisure": [clang(1500, 0.2).at(0, 0.1) * 0.5, notes(lute, "D4+A4 F#4 A4 D5+F#4", 0.1).at(0.15)],
    "training": [gust(0.14, 500, 1500).at(0, 0.36) * 0.4, knock(420).at(0.1, 0.28), knock(310).at(0.47)],
    "till": [creak(0.15, 60, 110, hertz=700) * 0.4, coins(6, 0.3).at(0.12)],
    "tax": [thud(130, 0.2) * 0.7, coins(14, 0.5, 2100).at(0.04), notes(chime, "G5 C6", 0.12).at(0.35) * 0.6],
    "caravan": [
        knock(620, 0.07).at(0, 0.13, 0.3) * 0.6,
        clang(640).at(0.05, 0.33),
        coins(5, 0.2).at(0.5) * 0.5,
    ],
    "loot": [coins(3, 0.14, 2900)],
    "bounty": [coins(8, 0.3) * 0.7, notes(dulcimer, "D5 A5 D6", 0.08).at(0.1)],
    "recruit": [notes(drum, "D3 - D3", 0.06, 0.05) * 0.6, notes(horn, "G3 C4", 0.16, 0.4).at(0.15)],
    "level_up": [notes(harp, "C5 E5 G5 C6 E6", 0.07), notes(chime, "G6+C6", last=0.5).at(0.35) * 0.6],
    "built": [knock(330).at(0, 0.17, 0.34), notes(lute, "G3+D4 G4+B4 D5+G4+B3", 0.13).at(0.5)],
    "upgrade": [clang(820, 0.3).at(0, 0.16) * 0.6, notes(horn, "D4 F#4 A4+D4", 0.13, 0.4).at(0.3)],
    "repair": [creak(0.16, 130, 190, hertz=900).at(0, 0.19) * 0.5, knock(470).at(0.42, 0.58)],
    "chest": [creak(0.35, 35, 90), knock(190).at(0.35), notes(chime, "E6 G6 B6", 0.06).at(0.42) * 0.6],
    "discovery": [notes(harp, "D4 A4 E5 F#5", 0.08), notes(flute, "A5 B5", 0.14, 0.4).at(0.3) * 0.5],
    "flag_taken": [gust(0.15, 500, 900) * 0.5, notes(reed, "G4 D5", 0.11, 0.22).at(0.05)],
    "flag_refused": [notes(reed, "E4 C#4", 0.15, 0.22), knock(170).at(0.15) * 0.5],
    "theft": [coins(4, 0.15) * 0.6, notes(lute, "B4 Bb4 A4 Eb4", 0.08, 0.05).at(0.1)],
}

SIGNALS: dict[str, Recipe] = {
    "horn": [notes(horn, "D3 - A3 - - - - G3 A3", 0.2, 1.1), notes(horn, "D2", last=2.6) * 0.35],
    "drums": [
        notes(drum, "D2 - - D2 D2 - A1 - D2 - - D2 D2 D2 A1+D2", 0.17, 0.8),
        notes(drum, "A2 - A2 - - A2 - A2 A2 - A2 - A2 - D3", 0.17, 0.2) * 0.5,
    ],
    "boss": [
        notes(horn, "D2+D3 - - Eb2+Eb3 - - D2+A2+D3", 0.22, 1.5),
        notes(drum, "A1 - - A1 - A1 G1", 0.22, 1.2),
        notes(bell, "D4", last=2).at(1.32) * 0.4,
    ],
    "alarm": [notes(bell, "A4 A4 A4", 0.26, 0.3)],
}

FANFARES: dict[str, Recipe] = {
    "victory": [
        notes(horn, "D4 - A3 D4 F#4 - A4 - - - G4 F#4 G4 - B4 - - - A4 G4 E4 - D4+A4+D5", 0.16, 1.8),
        notes(horn, "D3+A3 - - D3+F#3 - - G3+D4 - - - A3+C#4 D3+F#4", 0.32, 1.8) * 0.6,
        notes(drum, "D2 - A2 D2 - A2 G2 - G2 A2 A2 D2", 0.32, 0.8) * 0.6,
        notes(harp, "D4 F#4 A4 D5 F#5 A5 D6", 0.06, 1).at(3.5) * 0.5,
    ],
    "defeat": [
        notes(horn, "A4 - G4 F4 - E4 D4", 0.45, 1.8),
        notes(viol, "D3+F3 Bb2+D3 - D2+A2", 0.9, 1.9) * 0.6,
        notes(drum, "D2 Bb1 - A1", 0.9, 1) * 0.6,
    ],
}

INTERFACE: dict[str, Recipe] = {
    "click": [knock(760, 0.09)],
    "switch": [knock(980, 0.06), knock(660, 0.08).at(0.05)],
    "refused": [knock(190, 0.16), knock(150, 0.2).at(0.12)],
    "news": [gust(0.18, 1300, 2800) * 0.5, notes(chime, "A5", last=0.1).at(0.1)],
    "flag": [gust(0.12, 450, 900).at(0, 0.11, 0.2), knock(280).at(0.05) * 0.5],
}

# Each is made in several takes.
BLOWS: dict[str, Recipe] = {
    "blade": [
        gust(0.12, 700, 2000, crest=0.7) * 0.4,
        clang(1350, 0.35).at(0.09),
        thud(140, 0.15).at(0.09) * 0.6,
    ],
    "maul": [
        gust(0.14, 400, 1100, crest=0.7) * 0.5,
        thud(120, 0.25).at(0.1),
        crackle(0.1, 1200).at(0.1) * 0.6,
    ],
    "arrow": [twang(170), gust(0.25, 3200, 1500, crest=0.2) * 0.45, knock(380, 0.07).at(0.24) * 0.6],
    "stone": [gust(0.3, 300, 700, 350) * 0.6, thud(90).at(0.26), clatter(4, 0.2, 600).at(0.28) * 0.4],
    "rock": [
        gust(0.45, 150, 420, 200) * 0.7,
        thud(58, 0.6).at(0.36),
        rumble(0.6).at(0.36) * 0.6,
        clatter(12, 0.45, 380).at(0.38) * 0.6,
    ],
    "thrown": [
        gust(0.09, 600, 1400).at(0, 0.08, 0.16) * 0.5,
        knock(260).at(0.26),
        clang(900, 0.2).at(0.26) * 0.5,
    ],
    "breath": [gust(0.8, 300, 1200, 700, crest=0.2), rumble(0.8, 260) * 0.5, crackle(0.65).at(0.12) * 0.45],
    "magic": [glide(0.3, 1300, 700, 380, waver=0.04), gust(0.3, 3000, 900, crest=0.2) * 0.6],
    "building_hit": [thud(75, 0.35), knock(170, 0.25), clatter(5, 0.3, 800).at(0.06) * 0.35],
    "hammer": [knock(430), clang(1700, 0.1) * 0.2],
}

COLLAPSE: Recipe = [
    creak(0.5, 50, 22, hertz=300) * 0.6,
    thud(60, 0.8).at(0.4, 0.75),
    rumble(2).at(0.4),
    clatter(40, 1.6, 420).at(0.4) * 0.7,
]

# Spells, skills, and goods that are used.
POWERS: dict[str, Recipe] = {
    "heal": [notes(harp, "F4 A4 C5 F5 A5 C6", 0.07, 0.5), notes(flute, "F5+A5", last=0.8).at(0.2) * 0.35],
    "scout": [gust(1.1, 500, 2200) * 0.5, notes(flute, "D5 A5 - E6", 0.15, 0.5).at(0.1)],
    "ward": [notes(bell, "E5", last=0.6), glide(1, 330, 330, waver=0.004) * 0.6],
    "lightning": [
        crackle(0.25, 2400),
        gust(0.4, 3000, 500, crest=0.03),
        rumble(2, 420).at(0.06),
        thud(60, 0.7),
    ],
    "haste": [notes(dulcimer, "G4 A4 B4 D5 E5 G5 A5 B5 D6", 0.045), gust(0.6, 600, 3500, crest=0.7) * 0.5],
    "giant_strength": [notes(drum, "C2 C2", 0.25, 0.5), notes(horn, "C3 G3+C3", 0.25, 0.6) * 0.8],
    "magic_weapon": [
        gust(0.35, 1500, 4500, crest=0.9) * 0.5,
        clang(990, 1.4).at(0.3),
        glide(1, 990, 1485) * 0.3,
    ],
    "curse": [glide(1.3, 440, 415, 220), glide(1.3, 311, 294, 156) * 0.8, gust(1.3, 1500, 300) * 0.5],
    "gale": [gust(1.6, 250, 900, 600, 1300, 350), gust(1.3, 1200, 2600, 900).at(0.2) * 0.3],
    "raise_guards": [
        rumble(1.2),
        clatter(22, 0.9, 1100).at(0.3) * 0.6,
        notes(viol, "D3 F3 Ab3", 0.3, 0.6) * 0.6,
    ],
    "shield_bash": [thud(110), clang(330, 0.5) * 0.8],
    "challenge": [clang(520, 0.2).at(0, 0.18) * 0.6, notes(horn, "E3 B3", 0.12, 0.35).at(0.3)],
    "whirlwind": [gust(0.22, 500, 1900, 700).at(0, 0.17, 0.34), clang(1500, 0.3).at(0.3, 0.48) * 0.5],
    "far_sight": [glide(0.5, 1900, 2300, 1500, waver=0.03) * 0.6, gust(0.8, 700, 1400)],
    "pinning_shot": [twang(130), knock(300).at(0.2), creak(0.3, 34, 26, hertz=380).at(0.22) * 0.6],
    "second_quiver": [clatter(8, 0.3, 1400), twang(240).at(0.35) * 0.5],
    "fireball": [gust(0.4, 400, 1400, crest=0.8), thud(70, 0.6).at(0.35), crackle(0.7).at(0.35) * 0.5],
    "blink": [glide(0.18, 500, 2000), bubbles(1, 0.1, 900).at(0.2)],
    "frost_ring": [
        notes(chime, "B6 F#6 E6 B5 F#6", 0.05),
        crackle(0.6, 3400) * 0.5,
        gust(0.7, 3800, 2000) * 0.3,
    ],
    "sneak": [notes(lute, "E3 G3 Bb3 B3", 0.15, 0.02), gust(0.5, 2500, 1800) * 0.15],
    "cutpurse": [gust(0.1, 2200, 4000), coins(4, 0.2, 3100).at(0.1)],
    "smoke_bomb": [thud(150, 0.15), gust(0.9, 2400, 700, crest=0.06)],
    "shield_wall": [clang(390, 0.25).at(0, 0.12, 0.21), thud(95).at(0.33)],
    "second_wind": [gust(0.35, 700, 1500, crest=0.8), knock(240, 0.07).at(0.35, 0.46, 0.56, 0.65) * 0.7],
    "mend_wounds": [notes(harp, "A4 C#5 E5", 0.07, 0.1)],
    "holy_shield": [notes(chime, "A5+E6", last=0.5), notes(viol, "A3+E4", last=0.6) * 0.6],
    "purify": [bubbles(7, 0.4, 1100, 1.8) * 0.5, notes(chime, "D6 A5 F#6", 0.12)],
    "raise_skeleton": [glide(0.7, 110, 165) * 0.7, clatter(12, 0.5, 1250).at(0.2)],
    "siphon": [gust(0.7, 2500, 400, crest=0.85), glide(0.7, 620, 210, waver=0.05) * 0.7],
    "wither": [crackle(0.8, 1100) * 0.7, notes(viol, "F4 E4 Bb3", 0.2, 0.4)],
    "healing_potion": [bubbles(3, 0.35, 260), notes(chime, "C6 E6", 0.08, 0.1).at(0.42) * 0.4],
    "speed_potion": [bubbles(3, 0.25, 340), glide(0.3, 600, 1700).at(0.3) * 0.5],
    "fire_flask": [
        coins(7, 0.12, 3300) * 0.7,
        gust(0.7, 900, 350, crest=0.1).at(0.05),
        crackle(0.6).at(0.1) * 0.4,
    ],
    "other": [gust(0.8, 400, 1600, 500), glide(0.8, 196, 294) * 0.6],
}

# What a selected building sounds like.
BUILDINGS: dict[str, Recipe] = {
    "castle": [notes(horn, "C4 C4 G4+C4", 0.13, 0.5), notes(drum, "C2", last=0.4).at(0.26) * 0.5],
    "warriors_guild": [clang(1200, 0.3).at(0, 0.22), notes(drum, "E2", last=0.3).at(0.45)],
    "rangers_guild": [twang(190), glide(0.12, 2200, 3000).at(0.3, 0.45, 0.57) * 0.4],
    "mages_guild": [glide(0.8, 523, 784) * 0.5, notes(chime, "C6 D6 F#6 G#6", 0.1)],
    "thieves_guild": [knock(340, 0.08).at(0, 0.12, 0.4), creak(0.3, 70, 40).at(0.55) * 0.5],
    "guards_guild": [thud(140, 0.12).at(0, 0.28, 0.56), coins(3, 0.05, 1600).at(0, 0.28, 0.56) * 0.4],
    "builders_guild": [
        gust(0.2, 1100, 1700).at(0, 0.4),
        gust(0.2, 1400, 800).at(0.2, 0.6),
        knock(300).at(0.85),
    ],
    "temple": [notes(bell, "G4 D4", 0.45, 0.8)],
    "crypt": [creak(0.7, 28, 18, hertz=260), glide(0.9, 147, 139).at(0.2) * 0.6],
    "market": [
        notes(tambourine, "C8 C8", 0.16, 0.1) * 0.5,
        coins(5, 0.4).at(0.2),
        notes(lute, "G4 C5", 0.16),
    ],
    "blacksmith": [
        clang(930, 0.7).at(0, 0.42),
        clang(1240, 0.2).at(0.21) * 0.4,
        gust(0.5, 3500, 2500).at(0.6) * 0.3,
    ],
    "inn": [notes(lute, "G3+D4 B4 A4 G4 D4+G4", 0.12), bubbles(5, 0.4, 380, 1.5).at(0.3) * 0.4],
    "library": [gust(0.2, 1400, 3000).at(0, 0.3), thud(170, 0.12).at(0.62)],
    "training_yard": [knock(380).at(0, 0.2, 0.32), thud(120, 0.2).at(0.55)],
    "tax_office": [coins(1, 0.1).at(0, 0.17, 0.34), knock(200).at(0.6)],
    "trading_post": [creak(0.5, 45, 70, 40) * 0.6, clang(580, 0.4).at(0.3, 0.55)],
    "house": [knock(250).at(0, 0.16, 0.32)],
    "arrow_tower": [creak(0.35, 50, 140, hertz=800) * 0.6, twang(150).at(0.38)],
    "spire": [glide(1, 880, 932, 880), glide(1, 1320, 1320) * 0.4],
    "wall": [knock(700, 0.06).at(0, 0.2), thud(100, 0.15).at(0, 0.2) * 0.7],
    "gate": [coins(12, 0.6, 900) * 0.6, creak(0.6, 25, 45, hertz=330), thud(70).at(0.62)],
    "goblin_camp": [notes(drum, "A2 E3 E3 A2 - E3 A2", 0.12, 0.1)],
    "wolf_den": [gust(1.1, 300, 500) * 0.4, glide(1.1, 330, 520, 500, 400)],
    "bandit_camp": [crackle(0.9) * 0.5, glide(0.3, 1300, 1900, 1200).at(0.2)],
    "rat_warren": [crackle(0.7, 2600) * 0.6, glide(0.09, 2500, 3200, 2600).at(0.1, 0.25, 0.55)],
    "slime_pool": [bubbles(11, 0.9, 190)],
    "orc_fort": [notes(drum, "C2 C2", 0.3, 0.4), notes(horn, "F#2", last=0.6).at(0.3) * 0.6],
    "troll_cave": [creak(0.8, 24, 34, 20, hertz=160), bubbles(1, 0.1, 1100).at(0.5, 0.95) * 0.4],
    "barrow": [gust(1.2, 350, 700, 300), notes(bell, "C#3", last=0.3).at(0.2) * 0.6],
}
