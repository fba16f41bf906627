brave: {name: Brave, about: Stays in a fight longer., drives: {safety: -20}}
timid: {name: Timid, about: "Leaves a fight early, and charges more for danger.", drives: {safety: 20}}
grasping: {name: Grasping, about: Will go a long way for a little gold., drives: {greed: 25}}
vain: {name: Vain, about: Fights for the songs., drives: {glory: 30}}
nosy: {name: Nosy, about: Must see what is over there., drives: {curiosity: 30}}
lucky: {name: Lucky, about: Finds half as much again in loot and chests., loot_percent: 150}
thorough: {name: Thorough, about: Finds a quarter more in loot and chests., loot_percent: 125}
hardy: {name: Hardy, about: Has more health., effect: {stats: {max_health: 15}}}
keen_eyed: {name: Keen-eyed, about: Sees farther., effect: {stats: {sight: 2}}}
dogged: {name: Dogged, about: Never tires., effect: {abilities: [tireless]}}
