tax_rise: {name: Tax Rise, about: The guilds have agreed to a higher tax. They were not asked twice.,
           ticks: 600, tax_percent: 30}
black_market: {name: Black Market, about: Everything is being sold round the back. No tax for a while.,
               ticks: 450, tax_percent: 0}
windfall: {name: Windfall, about: An aunt whom you never met has remembered you in her will., windfall: 200}
lost_baggage: {name: Lost baggage, about: A merchant left in a hurry. His chests did not., chests: 2}
festival: {name: Festival, about: It is somebody's feast day. Heroes make for the inn., ticks: 450, urge: leisure}
wanderlust: {name: Wanderlust, about: A bard has been singing of far places. Heroes go to look., ticks: 450,
             urge: explore}
tall_tale: {name: A traveller's tale, about: A traveller has marked a lair on your map., reveals_lair: true}
blessing: {name: Blessing, about: A passing saint has blessed your heroes. Their wounds close by themselves.,
           heroes: {stats: {regeneration: 2}, ticks: 450}}
thick_fog: {name: Thick fog, about: Monsters cannot see past their own noses.,
            monsters: {stats: {sight: -5}, ticks: 450}}
fire: {name: Fire, about: Somebody left a candle burning., building: {strike: 600}}
sellsword: {name: Sellsword, about: A wandering warrior has decided to stay., allies: {warrior: 1}}
rat_plague: {name: Plague of rats, about: Rats are pouring toward the town., troops: {giant_rat: 5}}
war_band: {name: War band, about: An orc has found some goblins to shout at., troops: {orc_brute: 1, goblin: 3}}
renegades: {name: Renegades, about: Adventurers of the worse sort are on the road.,
            troops: {renegade_warrior: 1, renegade_ranger: 1}}
