# The champions: heroes with names of their own, hired at the castle. Those of one body share a temperament.
aldith:
  {name: Dame Aldith, about: "Has never been second through a door.",
   role: hero, look: champion_knight, colour: "#c8a030", hiring: &fee {price: 600, upkeep: 60}, experience: 300,
   health: 260, health_a_level: 42, attack: 28, defence: 6, resistance: 7, moves: 3, sight: 11, mana: 30,
   abilities: [first_strike],
   hero: {zeal: 10, skills: {challenge: 1, rally: 3}, drives: &knight_drives {greed: 45, safety: 30, glory: 90, curiosity: 25},
          urges: &knight_urges {hunt: 70, defend: 130, explore: 15, patrol: 20, shop: 70, leisure: 25, loot: 90, sleep: 50}}}
borran:
  {name: Sir Borran the Wall, about: "Is stood behind by the best people.",
   role: hero, look: champion_knight, colour: "#5a6f8c", hiring: *fee, experience: 300,
   health: 260, health_a_level: 42, attack: 28, defence: 6, resistance: 7, moves: 3, sight: 11, mana: 30,
   abilities: [large_shield],
   hero: {zeal: 10, skills: {shield_wall: 1, last_stand: 3}, drives: *knight_drives,
          urges: *knight_urges}}
cressida:
  {name: Cressida Spellbane, about: "Does not believe in magic, and it shows.",
   role: hero, look: champion_knight, colour: "#e8e4d8", hiring: *fee, experience: 300,
   health: 260, health_a_level: 42, attack: 28, defence: 6, resistance: 7, moves: 3, sight: 11, mana: 30,
   abilities: [magic_immunity],
   hero: {zeal: 10, skills: {shield_bash: 1, purify: 3}, drives: *knight_drives,
          urges: *knight_urges}}
dunmore:
  {name: The Black Dunmore, about: "Takes a little of everyone that he meets.",
   role: hero, look: champion_knight, colour: "#30283a", hiring: *fee, experience: 300,
   health: 260, health_a_level: 42, attack: 28, defence: 6, resistance: 7, moves: 3, sight: 11, mana: 30,
   abilities: [life_drain],
   hero: {zeal: 10, skills: {dread: 1, whirlwind: 4}, drives: *knight_drives,
          urges: *knight_urges}}
eowald:
  {name: Eowald Drakesbane, about: "Owns a fireproof cloak, and has needed it.",
   role: hero, look: champion_knight, colour: "#b8402c", hiring: *fee, experience: 300,
   health: 260, health_a_level: 42, attack: 28, defence: 6, resistance: 7, moves: 3, sight: 11, mana: 30,
   thrown: 12, abilities: [fire_immunity, magic_weapon],
   hero: {zeal: 10, skills: {sunder: 1, last_stand: 4}, drives: *knight_drives,
          urges: *knight_urges}}
frekka:
  {name: Frekka Two-Axes, about: "Throws one, and brings the other over.",
   role: hero, look: champion_barbarian, colour: "#c86428", hiring: *fee, experience: 300,
   health: 300, health_a_level: 42, attack: 30, defence: 4, resistance: 5, moves: 3, sight: 11, mana: 30,
   thrown: 16,
   hero: {zeal: 11, skills: {frenzy: 1, whirlwind: 3}, drives: &barbarian_drives {greed: 60, safety: 20, glory: 95, curiosity: 35},
          urges: &barbarian_urges {hunt: 85, defend: 100, explore: 20, patrol: 10, shop: 60, leisure: 50, loot: 100, sleep: 50}}}
grom:
  {name: Grom of the Peaks, about: "Finds flat ground tiring.",
   role: hero, look: champion_barbarian, colour: "#7c8a94", hiring: *fee, experience: 300,
   health: 300, health_a_level: 42, attack: 30, defence: 4, resistance: 5, moves: 3, sight: 11, mana: 30,
   abilities: [mountaineer],
   hero: {zeal: 11, skills: {hurl: 1, quake: 3}, drives: *barbarian_drives,
          urges: *barbarian_urges}}
hrolf:
  {name: Hrolf Trollsblood, about: "Gets better.",
   role: hero, look: champion_barbarian, colour: "#4f8a4a", hiring: *fee, experience: 300,
   health: 300, health_a_level: 42, attack: 30, defence: 4, resistance: 5, moves: 3, sight: 11, mana: 30,
   regeneration: 3,
   hero: {zeal: 11, skills: {challenge: 1, frenzy: 3}, drives: *barbarian_drives,
          urges: *barbarian_urges}}
ingunn:
  {name: Ingunn the Otter, about: "Regards the sea as a short cut.",
   role: hero, look: champion_barbarian, colour: "#2f8f9c", hiring: *fee, experience: 300,
   health: 300, health_a_level: 42, attack: 30, defence: 4, resistance: 5, moves: 3, sight: 11, mana: 30,
   thrown: 10, abilities: [swimming],
   hero: {zeal: 11, skills: {hurl: 1, second_wind: 2}, drives: *barbarian_drives,
          urges: *barbarian_urges}}
jarl:
  {name: Jarl Emberbeard, about: "Should not be allowed near thatch.",
   role: hero, look: champion_barbarian, colour: "#e08a1e", hiring: *fee, experience: 300,
   health: 300, health_a_level: 42, attack: 30, defence: 4, resistance: 5, moves: 3, sight: 11, mana: 30,
   breath: 18, abilities: [fire_breath, fire_immunity],
   hero: {zeal: 11, skills: {frenzy: 2, dread: 4}, drives: *barbarian_drives,
          urges: *barbarian_urges}}
kesh:
  {name: Kesh Farshot, about: "Prefers to meet people from a distance.",
   role: hero, look: champion_archer, colour: "#3f7d3a", hiring: *fee, experience: 300,
   health: 200, health_a_level: 42, attack: 16, defence: 4, resistance: 7, moves: 4, sight: 11, mana: 30,
   ranged: {kind: bow, attack: 36, to_hit: 2, ammunition: 10, range: 8}, abilities: [long_range],
   hero: {zeal: 9, keeps_distance: true, skills: {far_sight: 1, pinning_shot: 1}, drives: &archer_drives {greed: 50, safety: 45, glory: 55, curiosity: 85},
          urges: &archer_urges {hunt: 45, defend: 90, explore: 55, patrol: 12, shop: 70, leisure: 20, loot: 90, sleep: 50}}}
lira:
  {name: Lira of the Deep Wood, about: "Knows every tree by its first name.",
   role: hero, look: champion_archer, colour: "#7fae3c", hiring: *fee, experience: 300,
   health: 200, health_a_level: 42, attack: 16, defence: 4, resistance: 7, moves: 4, sight: 11, mana: 30,
   ranged: {kind: bow, attack: 36, to_hit: 2, ammunition: 10, range: 8}, abilities: [forester, long_range],
   hero: {zeal: 9, keeps_distance: true, skills: {call_wolves: 1, second_quiver: 3}, drives: *archer_drives,
          urges: *archer_urges}}
mabon:
  {name: Mabon Bodkin, about: "Considers armour a suggestion.",
   role: hero, look: champion_archer, colour: "#6b4a2c", hiring: *fee, experience: 300,
   health: 200, health_a_level: 42, attack: 16, defence: 4, resistance: 7, moves: 4, sight: 11, mana: 30,
   ranged: {kind: bow, attack: 36, to_hit: 2, ammunition: 10, range: 8}, abilities: [armour_piercing],
   hero: {zeal: 9, keeps_distance: true, skills: {second_quiver: 1, sunder: 3}, drives: *archer_drives,
          urges: *archer_urges}}
nyssa:
  {name: Nyssa Stormquiver, about: "Aims at the crowd.",
   role: hero, look: champion_archer, colour: "#4a78d0", hiring: *fee, experience: 300,
   health: 200, health_a_level: 42, attack: 16, defence: 4, resistance: 7, moves: 4, sight: 11, mana: 30,
   ranged: {kind: bow, attack: 36, to_hit: 2, ammunition: 10, range: 8}, abilities: [long_range],
   hero: {zeal: 9, keeps_distance: true, skills: {volley: 1, second_quiver: 2}, drives: *archer_drives,
          urges: *archer_urges}}
odda:
  {name: Odda the Shepherd, about: "Has a sling, and a record against giants.",
   role: hero, look: champion_archer, colour: "#d8c890", hiring: *fee, experience: 300,
   health: 200, health_a_level: 42, attack: 16, defence: 4, resistance: 7, moves: 4, sight: 11, mana: 30,
   ranged: {kind: sling, attack: 34, to_hit: 3, ammunition: 12, range: 6}, abilities: [pathfinding],
   hero: {zeal: 9, keeps_distance: true, skills: {pinning_shot: 1, mend_wounds: 3}, drives: *archer_drives,
          urges: *archer_urges}}
pyra:
  {name: Pyra the Unquenched, about: "Solves most problems the same way.",
   role: hero, look: champion_sorceress, colour: "#e0481e", hiring: *fee, experience: 300,
   health: 170, health_a_level: 42, attack: 8, defence: 3, resistance: 10, moves: 3, sight: 11, mana: 140,
   ranged: {kind: magic, attack: 42, ammunition: 14, range: 8}, abilities: [fire_immunity],
   hero: {zeal: 9, keeps_distance: true, skills: {fireball: 1, blink: 2}, drives: &sorceress_drives {greed: 45, safety: 55, glory: 60, curiosity: 65},
          urges: &sorceress_urges {hunt: 35, read: 30, defend: 90, explore: 20, patrol: 12, shop: 80, leisure: 20, loot: 80, sleep: 50}}}
quilla:
  {name: Quilla Rimeheart, about: "Gives everyone the cold shoulder.",
   role: hero, look: champion_sorceress, colour: "#9fd8f0", hiring: *fee, experience: 300,
   health: 170, health_a_level: 42, attack: 8, defence: 3, resistance: 10, moves: 3, sight: 11, mana: 140,
   ranged: {kind: magic, attack: 42, ammunition: 14, range: 8},
   hero: {zeal: 9, keeps_distance: true, skills: {frost_ring: 1, wither: 3}, drives: *sorceress_drives,
          urges: *sorceress_urges}}
rhosyn:
  {name: Rhosyn Windborne, about: "Has not touched the ground since Tuesday.",
   role: hero, look: champion_sorceress, colour: "#f0f0ff", hiring: *fee, experience: 300,
   health: 170, health_a_level: 42, attack: 8, defence: 3, resistance: 10, moves: 3, sight: 11, mana: 140,
   ranged: {kind: magic, attack: 42, ammunition: 14, range: 8}, abilities: [wind_walking],
   hero: {zeal: 9, keeps_distance: true, skills: {hurl: 1, quicken: 2}, drives: *sorceress_drives,
          urges: *sorceress_urges}}
sable:
  {name: Sable the Bone Queen, about: "Makes friends wherever she digs.",
   role: hero, look: champion_sorceress, colour: "#4a2a5c", hiring: *fee, experience: 300,
   health: 170, health_a_level: 42, attack: 8, defence: 3, resistance: 10, moves: 3, sight: 11, mana: 140,
   ranged: {kind: magic, attack: 42, ammunition: 14, range: 8},
   hero: {zeal: 9, keeps_distance: true, skills: {raise_skeleton: 1, siphon: 2}, drives: *sorceress_drives,
          urges: *sorceress_urges}}
thessaly:
  {name: Thessaly Twice-Born, about: "Is not always entirely here.",
   role: hero, look: champion_sorceress, colour: "#a060d0", hiring: *fee, experience: 300,
   health: 170, health_a_level: 42, attack: 8, defence: 3, resistance: 10, moves: 3, sight: 11, mana: 140,
   ranged: {kind: magic, attack: 42, ammunition: 14, range: 8}, abilities: [plane_shift],
   hero: {zeal: 9, keeps_distance: true, skills: {blink: 1, quicken: 3}, drives: *sorceress_drives,
          urges: *sorceress_urges}}
ulric:
  {name: Brother Ulric, about: "Heals the sick, and hits the rest.",
   role: hero, look: champion_priest, colour: "#c8b070", hiring: *fee, experience: 300,
   health: 230, health_a_level: 42, attack: 20, defence: 5, resistance: 11, moves: 3, sight: 11, mana: 140,
   hero: {zeal: 7, skills: {mend_wounds: 1, smite: 2}, drives: &priest_drives {greed: 30, safety: 45, glory: 55, curiosity: 35},
          urges: &priest_urges {accompany: 55, hunt: 25, defend: 120, patrol: 15, shop: 70, leisure: 15, loot: 60, sleep: 50}}}
vesna:
  {name: Mother Vesna, about: "Will not have anyone dying while she is talking.",
   role: hero, look: champion_priest, colour: "#f0e0e8", hiring: *fee, experience: 300,
   health: 230, health_a_level: 42, attack: 20, defence: 5, resistance: 11, moves: 3, sight: 11, mana: 140,
   hero: {zeal: 7, skills: {benediction: 1, guardian_ward: 3}, drives: *priest_drives,
          urges: *priest_urges}}
wystan:
  {name: Wystan the Exorcist, about: "Carries a mace that ghosts complain of.",
   role: hero, look: champion_priest, colour: "#e8c840", hiring: *fee, experience: 300,
   health: 230, health_a_level: 42, attack: 20, defence: 5, resistance: 11, moves: 3, sight: 11, mana: 140,
   abilities: [magic_weapon],
   hero: {zeal: 7, skills: {hallow: 1, purify: 2}, drives: *priest_drives,
          urges: *priest_urges}}
xanthe:
  {name: Xanthe Stone-Eyed, about: "Wears a veil out of politeness.",
   role: hero, look: champion_priest, colour: "#6a9a6a", hiring: *fee, experience: 300,
   health: 230, health_a_level: 42, attack: 20, defence: 5, resistance: 11, moves: 3, sight: 11, mana: 140,
   stoning_gaze: 2,
   hero: {zeal: 7, skills: {holy_shield: 1, dread: 3}, drives: *priest_drives,
          urges: *priest_urges}}
ymar:
  {name: Ymar the Hermit, about: "Has lived on nothing for so long that it agrees with him.",
   role: hero, look: champion_priest, colour: "#8a7a5a", hiring: *fee, experience: 300,
   health: 230, health_a_level: 42, attack: 20, defence: 5, resistance: 11, moves: 3, sight: 11, mana: 140,
   abilities: [tireless, mountaineer],
   hero: {zeal: 7, skills: {mend_wounds: 1, quake: 4}, drives: *priest_drives,
          urges: *priest_urges}}
zev:
  {name: Zev Nightshade, about: "Never needs to hit anyone twice.",
   role: hero, look: champion_rogue, colour: "#3c6a3c", hiring: *fee, experience: 300,
   health: 210, health_a_level: 42, attack: 26, defence: 5, resistance: 7, moves: 4, sight: 11, mana: 40,
   poison_touch: 10,
   hero: {zeal: 8, skills: {smoke_bomb: 1, cutpurse: 2}, drives: &rogue_drives {greed: 90, safety: 45, glory: 35, curiosity: 60},
          urges: &rogue_urges {hunt: 50, defend: 60, explore: 35, patrol: 10, shop: 70, leisure: 50, loot: 120, sleep: 50}}}
ash:
  {name: Ash the Unseen, about: "Was here a moment ago.",
   role: hero, look: champion_rogue, colour: "#505058", hiring: *fee, experience: 300,
   health: 210, health_a_level: 42, attack: 26, defence: 5, resistance: 7, moves: 4, sight: 11, mana: 40,
   abilities: [first_strike],
   hero: {zeal: 8, skills: {sneak: 1, smoke_bomb: 1}, drives: *rogue_drives,
          urges: {rob: 75, hunt: 40, defend: 60, explore: 35, patrol: 10, shop: 70, leisure: 50, loot: 120, sleep: 50}}}
brannoc:
  {name: Brannoc Half-Ghost, about: "Died a little, once, and kept the advantages.",
   role: hero, look: champion_rogue, colour: "#a8c8c8", hiring: *fee, experience: 300,
   health: 210, health_a_level: 42, attack: 26, defence: 5, resistance: 7, moves: 4, sight: 11, mana: 40,
   abilities: [non_corporeal, weapon_immunity],
   hero: {zeal: 8, skills: {dread: 2}, drives: *rogue_drives,
          urges: *rogue_urges}}
cinder:
  {name: Cinder Quickknife, about: "Has more knives than pockets.",
   role: hero, look: champion_rogue, colour: "#b03050", hiring: *fee, experience: 300,
   health: 210, health_a_level: 42, attack: 26, defence: 5, resistance: 7, moves: 4, sight: 11, mana: 40,
   thrown: 14,
   hero: {zeal: 8, skills: {cutpurse: 1, quicken: 3}, drives: *rogue_drives,
          urges: *rogue_urges}}
dorrit:
  {name: Dorrit Flintfinger, about: "Shakes hands once.",
   role: hero, look: champion_rogue, colour: "#908878", hiring: *fee, experience: 300,
   health: 210, health_a_level: 42, attack: 26, defence: 5, resistance: 7, moves: 4, sight: 11, mana: 40,
   stoning_touch: 1,
   hero: {zeal: 8, skills: {sunder: 2, second_wind: 1}, drives: *rogue_drives,
          urges: *rogue_urges}}
elgar:
  {name: Elgar of the Lance, about: "Arrives point first.",
   role: hero, look: champion_rider, colour: "#2c50b0", hiring: *fee, experience: 300,
   health: 250, health_a_level: 42, attack: 26, defence: 5, resistance: 6, moves: 4, sight: 11, mana: 30,
   abilities: [first_strike, armour_piercing],
   hero: {zeal: 11, skills: {hurl: 2}, drives: &rider_drives {greed: 50, safety: 35, glory: 85, curiosity: 55},
          urges: &rider_urges {hunt: 65, defend: 120, explore: 40, patrol: 15, shop: 70, leisure: 25, loot: 90, sleep: 50}}}
fenna:
  {name: Fenna Skyrider, about: "Her horse has never been told that it cannot fly.",
   role: hero, look: champion_rider, colour: "#80c0f0", hiring: *fee, experience: 300,
   health: 250, health_a_level: 42, attack: 26, defence: 5, resistance: 6, moves: 4, sight: 11, mana: 30,
   abilities: [flying],
   hero: {zeal: 11, skills: {far_sight: 1, smite: 3}, drives: *rider_drives,
          urges: *rider_urges}}
godric:
  {name: Marshal Godric, about: "Is obeyed, which nobody else here can say.",
   role: hero, look: champion_rider, colour: "#a02030", hiring: *fee, experience: 300,
   health: 250, health_a_level: 42, attack: 26, defence: 5, resistance: 6, moves: 4, sight: 11, mana: 30,
   hero: {zeal: 11, skills: {rally: 1, quicken: 2, shield_wall: 4}, drives: *rider_drives,
          urges: *rider_urges}}
hessa:
  {name: Hessa the Outrider, about: "Knows a quicker way.",
   role: hero, look: champion_rider, colour: "#b08040", hiring: *fee, experience: 300,
   health: 250, health_a_level: 42, attack: 26, defence: 5, resistance: 6, moves: 4, sight: 11, mana: 30,
   abilities: [pathfinding, tireless],
   hero: {zeal: 11, skills: {far_sight: 1, call_wolves: 3}, drives: *rider_drives,
          urges: *rider_urges}}
isen:
  {name: Isen Arrowproof, about: "Jingles, on the way home.",
   role: hero, look: champion_rider, colour: "#788090", hiring: *fee, experience: 300,
   health: 250, health_a_level: 42, attack: 26, defence: 5, resistance: 6, moves: 4, sight: 11, mana: 30,
   abilities: [missile_immunity],
   hero: {zeal: 11, skills: {shield_bash: 1, whirlwind: 3}, drives: *rider_drives,
          urges: *rider_urges}}
