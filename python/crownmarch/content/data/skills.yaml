# A skill is a moment, a target and an effect. Cooldowns are in ticks.
shield_bash: {name: Shield bash, about: Stuns a foe for two seconds., when: cornered, target: foe, cooldown: 75,
              effect: {stats: {haste: -100}, ticks: 10, resist: -2}}
challenge: {name: Challenge, about: Nearby foes turn on this hero., when: fighting, target: foes, cooldown: 100,
            effect: {taunt: true, radius: 6, ticks: 40}}
whirlwind: {name: Whirlwind, about: Strikes every foe at arm's length., when: cornered, target: foes, cooldown: 60,
            effect: {strike: 30, weapon: melee, radius: 2}}
far_sight: {name: Far sight, about: Uncovers the land well beyond its sight., when: exploring, cooldown: 300,
            effect: {reveal: 19}}
pinning_shot: {name: Pinning shot, about: Slows a foe to half its pace., when: fighting, target: foe, cooldown: 60,
               effect: {stats: {haste: -50}, ticks: 25}}
second_quiver: {name: Second quiver, about: Refills an empty quiver., when: out_of_ammo, cooldown: 200,
                effect: {refill: true}}
fireball: {name: Fireball, about: Burns a foe and those beside it., when: fighting, target: foe, mana: 25, cooldown: 40,
           effect: {strike: 35, radius: 2}}
blink: {name: Blink, about: Leaps away from a foe at arm's length., when: cornered, mana: 15, cooldown: 50,
        effect: {push: 5}}
frost_ring: {name: Frost ring, about: Freezes nearby foes., when: cornered, target: foes, mana: 30, cooldown: 100,
             effect: {stats: {haste: -100}, ticks: 15, radius: 3, resist: -3}}
sneak: {name: Sneak, about: "Slips into a lair unseen, and out again.", when: robbing, cooldown: 600,
        effect: {abilities: [unseen], ticks: 110}}
cutpurse: {name: Cutpurse, about: Picks a foe's pocket in the middle of a fight., when: cornered, cooldown: 150,
           effect: {gold: 15}}
smoke_bomb: {name: Smoke bomb, about: Vanishes from sight when running., when: fleeing, cooldown: 300,
             effect: {abilities: [unseen], ticks: 40}}
poisoned_blade: {name: Poisoned blade, about: Every blow also poisons., when: always, effect: {stats: {poison: 3}}}
set_spear: {name: Set spear, about: Strikes first when it attacks., when: always, effect: {abilities: [first_strike]}}
shield_wall: {name: Shield wall, about: Nearby allies shrug off arrows., when: fighting, target: allies, cooldown: 150,
              effect: {abilities: [missile_immunity], ticks: 50, radius: 4}}
second_wind: {name: Second wind, about: Runs much faster from danger., when: fleeing, cooldown: 200,
              effect: {stats: {haste: 50}, ticks: 40}}
mend_wounds: {name: Mend wounds, about: Heals a hurt ally., when: ally_hurt, target: ally, mana: 10, cooldown: 8,
              effect: {heal: 22}}
holy_shield: {name: Holy shield, about: Shields an ally who is under attack., when: ally_hurt, target: ally, mana: 12,
              cooldown: 60, effect: {stats: {defence: 8}, ticks: 50}}
purify: {name: Purify, about: Lifts curses from nearby allies and restores their wind., when: fighting, target: allies,
         mana: 10, cooldown: 150, effect: {cleanse: true, refill: true, radius: 6}}
raise_skeleton: {name: Raise skeleton, about: Raises a skeleton that follows its master., when: fighting, mana: 25,
                 cooldown: 40, effect: {summon: {unit: skeleton, most: 3}}}
siphon: {name: Siphon, about: Drains a foe's life into its own., when: hurt, target: foe, mana: 15, cooldown: 30,
         effect: {strike: 50, drain: true}}
wither: {name: Wither, about: Saps the strength of a group of foes., when: fighting, target: foe, mana: 20, cooldown: 100,
         effect: {stats: {attack: -5}, ticks: 60, radius: 3, resist: -3}}

# The champions' own.
rally: {name: Rally, about: Everyone nearby strikes harder., when: fighting, target: allies, cooldown: 150,
        effect: {stats: {attack: 2, shot_attack: 2}, ticks: 75, radius: 6}}
last_stand: {name: Last stand, about: "Badly hurt, it becomes very hard to hurt further.", when: hurt, cooldown: 300,
             effect: {stats: {defence: 20}, ticks: 60}}
dread: {name: Dread, about: Nearby foes lose their aim., when: fighting, target: foes, cooldown: 120,
        effect: {stats: {to_hit: -1}, ticks: 60, radius: 4, resist: -4}}
sunder: {name: Sunder, about: Breaks a foe's armour for a while., when: fighting, target: foe, cooldown: 80,
         effect: {stats: {defence: -6}, ticks: 60}}
frenzy: {name: Frenzy, about: Hits far more often and guards less., when: cornered, cooldown: 150,
         effect: {stats: {to_hit: 2, defence: -3}, ticks: 60}}
hurl: {name: Hurl, about: Throws a foe away., when: cornered, target: foe, cooldown: 70,
       effect: {push: 5, strike: 25, weapon: melee}}
quake: {name: Quake, about: Shakes nearby foes off their feet., when: cornered, target: foes, cooldown: 120,
        effect: {strike: 30, stats: {haste: -100}, ticks: 8, radius: 3}}
call_wolves: {name: Call wolves, about: "A wolf comes to heel, and then another.", when: fighting, mana: 15, cooldown: 150,
              effect: {summon: {unit: dire_wolf, most: 2}}}
volley: {name: Volley, about: Rains arrows on a wide area., when: fighting, target: foe, cooldown: 60,
         effect: {strike: 28, weapon: bow, radius: 4}}
quicken: {name: Quicken, about: Nearby allies move at twice the pace., when: fighting, target: allies, mana: 20,
          cooldown: 200, effect: {stats: {haste: 100}, ticks: 40, radius: 5}}
smite: {name: Smite, about: A bolt from a clear sky., when: fighting, target: foe, mana: 20, cooldown: 60,
        effect: {strike: 110}}
benediction: {name: Benediction, about: Heals everyone round a hurt ally., when: ally_hurt, target: ally, mana: 25,
              cooldown: 30, effect: {heal: 30, radius: 5}}
guardian_ward: {name: Guardian ward, about: Stops the blow that would kill an ally., when: ally_hurt, target: ally,
                mana: 50, cooldown: 400, effect: {wards: 1}}
hallow: {name: Hallow, about: Nearby allies' weapons become holy., when: fighting, target: allies, mana: 15,
         cooldown: 100, effect: {abilities: [magic_weapon], ticks: 100, radius: 6}}
