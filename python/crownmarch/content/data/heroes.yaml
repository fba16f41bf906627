# The guild classes. `urges` weighs the errands that the modules of minds/ offer; `skills` gives the level for each.
# The urge to defend is how far it comes when the town is attacked, in hundredths of `help_tiles`.
warrior:
  name: Warrior
  about: Looks for trouble, and is cross when there is none.
  role: hero
  health: 110
  health_a_level: 12
  attack: 12
  defence: 4
  resistance: 4
  moves: 3
  sight: 10
  experience: 60
  arrival_ticks: 40
  hero:
    drives: {greed: 55, safety: 35, glory: 85, curiosity: 30}
    urges: {hunt: 70, defend: 120, explore: 22, patrol: 18, shop: 90, train: 55, leisure: 45, loot: 70, sleep: 60}
    zeal: 10
    skills: {shield_bash: 2, challenge: 4, whirlwind: 6}
ranger:
  name: Ranger
  about: Wants to know what is behind the next hill, and shoots it.
  role: hero
  health: 70
  health_a_level: 8
  attack: 6
  defence: 2
  resistance: 4
  moves: 4
  sight: 13
  ranged: {kind: bow, attack: 16, to_hit: 2, range: 8}
  abilities: [long_range, forester]
  experience: 60
  arrival_ticks: 40
  hero:
    drives: {greed: 55, safety: 55, glory: 40, curiosity: 90}
    urges: {hunt: 22, defend: 70, explore: 65, patrol: 4, shop: 85, train: 35, leisure: 30, loot: 80, sleep: 60}
    zeal: 8
    keeps_distance: true
    skills: {far_sight: 2, pinning_shot: 3, second_quiver: 5}
mage:
  name: Mage
  about: Frail, far off and terribly well read.
  role: hero
  health: 55
  health_a_level: 6
  attack: 3
  defence: 1
  resistance: 8
  moves: 3
  sight: 10
  mana: 60
  ranged: {kind: magic, attack: 26, ammunition: 12, range: 8}
  experience: 70
  arrival_ticks: 50
  hero:
    drives: {greed: 45, safety: 70, glory: 50, curiosity: 70}
    urges: {read: 45, study: 28, hunt: 18, defend: 70, explore: 8, patrol: 4, shop: 100, leisure: 25, loot: 50, sleep: 60}
    zeal: 8
    keeps_distance: true
    skills: {fireball: 1, blink: 3, frost_ring: 5}
thief:
  name: Thief
  about: Takes the flags that others sneer at, and whatever else is not nailed down.
  role: hero
  health: 65
  health_a_level: 7
  attack: 10
  to_hit: 1
  defence: 2
  resistance: 5
  moves: 4
  sight: 10
  experience: 50
  arrival_ticks: 40
  hero:
    drives: {greed: 95, safety: 60, glory: 15, curiosity: 55}
    urges: {rob: 75, hunt: 14, defend: 30, explore: 6, loiter: 12, shop: 70, leisure: 60, loot: 120, sleep: 60}
    zeal: 4
    flag_price_percent: 45
    skills: {sneak: 1, cutpurse: 1, smoke_bomb: 2, poisoned_blade: 4}
guard:
  name: Guard
  about: Walks the rounds. Cannot be bought, and has been offered very little.
  role: hero
  health: 120
  health_a_level: 12
  attack: 10
  defence: 6
  resistance: 4
  moves: 3
  sight: 10
  abilities: [large_shield]
  experience: 60
  arrival_ticks: 40
  hero:
    drives: {greed: 25, safety: 25, glory: 45, curiosity: 5}
    urges: {patrol: 50, defend: 200, shop: 80, train: 45, leisure: 25, loot: 30, sleep: 60}
    zeal: 9
    flag_price_percent: 0
    skills: {challenge: 2, set_spear: 3, shield_wall: 5}
builder:
  name: Builder
  about: Mends what is broken, and leaves before anything else breaks.
  role: hero
  health: 80
  health_a_level: 6
  defence: 2
  resistance: 4
  moves: 3
  sight: 10
  experience: 20
  arrival_ticks: 40
  hero:
    drives: {greed: 50, safety: 90, glory: 5, curiosity: 15}
    urges: {mend: 150, inspect: 20, patrol: 2, leisure: 50, loot: 30, sleep: 60}
    zeal: 0
    flag_price_percent: 0
    skills: {second_wind: 2}
cleric:
  name: Cleric
  about: Follows the reckless about, putting them back together.
  role: hero
  health: 80
  health_a_level: 8
  attack: 7
  defence: 3
  resistance: 8
  moves: 3
  sight: 10
  mana: 80
  experience: 60
  arrival_ticks: 50
  hero:
    drives: {greed: 35, safety: 55, glory: 45, curiosity: 35}
    urges: {accompany: 60, defend: 90, patrol: 12, shop: 80, leisure: 15, loot: 30, sleep: 60}
    zeal: 5
    skills: {mend_wounds: 1, holy_shield: 1, purify: 4}
necromancer:
  name: Necromancer
  about: Never short of company.
  role: hero
  health: 60
  health_a_level: 7
  attack: 3
  defence: 1
  resistance: 8
  moves: 3
  sight: 10
  mana: 70
  ranged: {kind: magic, attack: 16, ammunition: 12, range: 7}
  experience: 70
  arrival_ticks: 50
  hero:
    drives: {greed: 60, safety: 55, glory: 55, curiosity: 50}
    urges: {hunt: 45, read: 20, study: 18, defend: 60, explore: 10, patrol: 10, shop: 80, leisure: 10, loot: 60, sleep: 60}
    zeal: 9
    keeps_distance: true
    skills: {raise_skeleton: 1, siphon: 3, wither: 5}
