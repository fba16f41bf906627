"""Recipes, as in effects.py, for the powers and buildings of the levels with armies."""

from sound.instruments import bell, chime, drum, dulcimer, flute, harp, horn, reed, viol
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

# A realm's summonings open with the sound of its node.
_VERDANCE = notes(flute, "D4 A4 D5", 0.13, 0.4) * 0.6
_EMBER = notes(reed, "C3 F#3 C4", 0.13, 0.4) * 0.6
_AETHER = notes(chime, "E5 B5 F#6", 0.13, 0.4) * 0.6

POWERS: dict[str, Recipe] = {
    "rally": [notes(horn, "G3 C4 E4 G4+C4", 0.11, 0.5), notes(drum, "C3 C3 C2", 0.11, 0.3).at(0.11) * 0.5],
    "last_stand": [
        thud(65, 0.25).at(0, 0.2, 0.7, 0.9),
        clang(260, 0.9) * 0.6,
        notes(horn, "D3+A3", last=0.9) * 0.5,
    ],
    "dread": [
        notes(viol, "C2+C#3+G3", last=1),
        gust(1.1, 200, 700, crest=0.85) * 0.5,
        thud(55, 0.5).at(0.95),
    ],
    "sunder": [thud(120), clang(610, 0.25), crackle(0.15, 2200) * 0.7, coins(9, 0.45, 1000).at(0.12) * 0.6],
    "frenzy": [notes(drum, "D2 D2 A2 D2 A2 A2 D3 D3", 0.075, 0.2), creak(0.7, 60, 110, hertz=320) * 0.6],
    "hurl": [thud(150, 0.12) * 0.7, gust(0.5, 400, 1500, 450).at(0.05) * 0.7, thud(75, 0.4).at(0.55)],
    "quake": [thud(52, 0.7), rumble(1.5, 260), clatter(18, 1.1, 330).at(0.15) * 0.5],
    "call_wolves": [
        glide(0.25, 1500, 2300) * 0.5,
        glide(1, 300, 470, 450, 360).at(0.3),
        glide(0.9, 380, 590, 480).at(0.55) * 0.7,
    ],
    "volley": [
        twang(185).at(0, 0.05, 0.12) * 0.7,
        gust(0.6, 3600, 1400).at(0.1) * 0.5,
        clatter(12, 0.4, 420).at(0.6),
    ],
    "quicken": [notes(harp, "E5 G#5 B5 E5 G#5 B5 E6", 0.045, 0.2), gust(0.18, 900, 3000).at(0.1, 0.3) * 0.5],
    "smite": [
        glide(0.2, 2400, 600) * 0.5,
        crackle(0.15, 2800).at(0.17),
        thud(70, 0.5).at(0.18),
        notes(bell, "D4").at(0.18),
    ],
    "benediction": [
        notes(viol, "G3+D4+B4 C4+E4+C5", 0.45, 0.7) * 0.7,
        notes(harp, "G4 B4 D5 G5 C6 E6", 0.1, 0.4),
    ],
    "guardian_ward": [gust(0.25, 400, 900).at(0, 0.25) * 0.4, notes(bell, "B4 F#5", 0.2, 0.5).at(0.2)],
    "hallow": [
        notes(flute, "D5+A5", last=0.8) * 0.5,
        clang(1175, 0.6).at(0.1) * 0.7,
        clang(1760, 0.7).at(0.3) * 0.6,
    ],
    "wraith_form": [glide(1.2, 520, 390, 260, waver=0.05), gust(1.4, 700, 3200, crest=0.7) * 0.6],
    "wind_walk": [
        gust(1.4, 350, 900, 2200, crest=0.6),
        notes(flute, "G4 C5 D5 G5 A5 D6", 0.13, 0.4).at(0.2) * 0.6,
    ],
    "plane_shift": [
        glide(1, 200, 1200) * 0.7,
        glide(1, 1200, 200) * 0.7,
        notes(chime, "C6+F#6").at(0.85) * 0.7,
    ],
    "hell_hounds": [
        _EMBER,
        gust(0.7, 400, 1300).at(0.25) * 0.6,
        creak(0.25, 90, 150, 70, hertz=380).at(0.6, 0.9),
    ],
    "cockatrices": [
        _VERDANCE,
        gust(0.12, 400, 900).at(0.4, 0.54, 0.68) * 0.7,
        glide(0.35, 700, 1300, 1000, waver=0.08).at(0.8) * 0.6,
    ],
    "unicorns": [
        _AETHER,
        knock(640, 0.07).at(0.4, 0.5, 0.6, 0.82, 0.92, 1.02) * 0.6,
        notes(harp, "B5 E6 G#6").at(0.9) * 0.5,
    ],
    "fire_elemental": [
        _EMBER,
        gust(1.3, 200, 1600, 700, crest=0.5).at(0.2),
        thud(65, 0.6).at(0.8),
        crackle(0.9).at(0.8) * 0.5,
    ],
    "storm_spirit": [
        _AETHER,
        gust(1.3, 400, 1800, 600).at(0.2) * 0.7,
        crackle(0.2, 2600).at(0.8),
        rumble(1.2).at(0.85),
    ],
    "burrow_wyrm": [
        _VERDANCE,
        rumble(1.4, 240).at(0.2),
        creak(0.8, 22, 55, hertz=200).at(0.6) * 0.7,
        clatter(14, 0.6, 520).at(1) * 0.5,
    ],
    "stone_giant": [_VERDANCE, clatter(24, 0.7, 300).at(0.3) * 0.7, thud(55, 0.6).at(0.9, 1.4)],
}

BUILDINGS: dict[str, Recipe] = {
    "barracks": [notes(drum, "A2 A2 A2 - A2 - D2", 0.09, 0.2), coins(4, 0.08, 1300).at(0.54) * 0.5],
    "farm": [
        gust(0.25, 2800, 1500).at(0, 0.4) * 0.6,
        clang(480, 0.3).at(0.25, 0.7) * 0.5,
        notes(reed, "G4 E4", 0.2).at(0.5) * 0.4,
    ],
    "storehouse": [thud(105, 0.2).at(0, 0.35), gust(0.6, 3000, 2200, crest=0.15).at(0.4) * 0.35],
    "shrine": [notes(chime, "A5 E6", 0.3, 0.5), glide(1, 220, 220) * 0.4],
    "stable": [knock(560, 0.07).at(0, 0.16, 0.42, 0.58), creak(0.4, 38, 24, hertz=240).at(0.65) * 0.7],
    "wagonwright": [
        knock(360).at(0, 0.2),
        clang(760, 0.2).at(0.4) * 0.6,
        creak(0.45, 50, 95, 50).at(0.55) * 0.6,
    ],
    "harbour": [
        gust(1.3, 450, 1200, 500) * 0.6,
        notes(bell, "B4").at(0.1) * 0.6,
        glide(0.22, 1500, 1900, 1200).at(0.55, 0.82) * 0.35,
    ],
    "warstone": [notes(drum, "A1 A1", 0.4, 0.5), glide(1.2, 110, 117, 110) * 0.7],
    "siege_camp": [crackle(0.9) * 0.4, knock(270).at(0, 0.3), notes(horn, "A2 E3", 0.2, 0.4).at(0.4) * 0.7],
    "verdance_node": [_VERDANCE, gust(1, 1800, 2800, 1600) * 0.2, glide(1.1, 147, 147) * 0.4],
    "ember_node": [_EMBER, crackle(1) * 0.4, glide(1.1, 131, 131) * 0.4],
    "aether_node": [_AETHER, gust(1.1, 700, 1400) * 0.2, glide(1.1, 330, 330) * 0.3],
    "portal": [
        glide(1.2, 180, 360, 180, waver=0.06),
        gust(1.2, 2400, 400, crest=0.8) * 0.5,
        notes(dulcimer, "C5+F#5").at(0.8) * 0.5,
    ],
    "spider_nest": [clatter(9, 0.25, 2100).at(0, 0.5), twang(420).at(0.3) * 0.4],
    "harpy_roost": [
        gust(0.15, 350, 750).at(0, 0.2, 0.4),
        glide(0.45, 1100, 1700, 900, waver=0.07).at(0.4) * 0.6,
    ],
    "gorgon_ruin": [
        gust(0.8, 3600, 4800) * 0.6,
        creak(0.6, 30, 20, hertz=220).at(0.3) * 0.7,
        clatter(4, 0.3, 700).at(0.8) * 0.5,
    ],
    "dragon_lair": [
        creak(1, 20, 32, 16, hertz=140),
        rumble(1.3, 220) * 0.7,
        coins(12, 0.7).at(0.6) * 0.35,
        bubbles(2, 0.3, 130).at(0.2) * 0.4,
    ],
}
