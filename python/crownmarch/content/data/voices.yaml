# Their blows are heard as teeth, claws and fists.
unarmed: [slime, giant_rat, dire_wolf, troll, zombie]

# What a selected hero says: at least three lines for each class and mood. After a change, make the
# class's voice again with tools/soundgen.py.
lines:
  warrior:
    hurt:
      - It's only most of my blood.
      - I am advancing. Homeward.
      - Tell them I won.
    fighting:
      - Form a queue!
      - Hold still, I'm winning!
      - Not now, Majesty. I have guests!
    resting:
      - Wake me if anything needs hitting.
      - I am not asleep. I am lying in wait.
      - Yes, I keep the helmet on.
    questing:
      - Gold and a fight? You spoil me.
      - Is it big? I hope it's big.
      - I saw the flag. I didn't read it.
    mending:
      - Hitting it makes it better? How odd.
      - I usually make the holes.
      - Stay up, wall. That's an order.
    wanting:
      - Even my sword is yawning.
      - No potions. I shall just have to not get hit.
      - Heroism is hungry work.
    idle:
      - Point me at something.
      - It's quiet. I hate that.
      - Majesty! Feel this arm.
  ranger:
    hurt:
      - I know a short cut. Away!
      - Found the monsters. All of them.
      - I'm leaving a very clear trail.
    fighting:
      - Left eye, I think.
      - Stay over there, please!
      - I'll want that arrow back!
    resting:
      - A roof. How do people bear it?
      - This bed has no roots in it.
      - Five more minutes, then the horizon.
    questing:
      - I was going that way anyway.
      - Paid to walk! Don't tell anyone.
      - Over the hill, left at the screaming.
    mending:
      - This was a nice tree once.
      - I liked the view through the hole.
      - Walls. Who thought of those?
    wanting:
      - I could sleep in a hedge. Again.
      - My pack is mostly pack.
      - I've eaten the last good berry.
    idle:
      - What's behind that hill, do you think?
      - Wind's changed. Smells of goblin.
      - I'm not lost. The map is.
  mage:
    hurt:
      - This was not in the literature!
      - I need that blood for thinking!
      - Robes were not made for running!
    fighting:
      - Observe closely. Briefly.
      - Let us test a theory!
      - Mind your eyebrows!
    resting:
      - I am reading with my eyes shut.
      - Do not touch the glowing jar.
      - Hush. I am dreaming in footnotes.
    questing:
      - I prefer to call it a research grant.
      - Fieldwork. How ghastly.
      - I shall want this named after me.
    mending:
      - Nine years of study, for this.
      - In theory, it is already mended.
      - Has anyone tried a bigger nail?
    wanting:
      - I couldn't light a candle.
      - The runes have begun to swim.
      - Genius runs on naps and little bottles.
    idle:
      - Yes? I was nearly having an idea.
      - It's perfectly simple, and you wouldn't follow.
      - The hat is load-bearing.
  thief:
    hurt:
      - I was never here!
      - Take anything but the purse!
      - Nobody said they'd hit back!
    fighting:
      - Look behind you!
      - Fair fights are for amateurs!
      - Nice boots. What size?
    resting:
      - One eye open, one hand on the purse.
      - It's somebody's bed.
      - I've been here all night. Ask anyone.
    questing:
      - Half now, and the other half now.
      - For that money? Go on, then.
      - Consider it missing.
    mending:
      - Honest work. Don't spread it about.
      - I'm leaving one brick loose.
      - What lead? There was never any lead.
    wanting:
      - My pockets echo.
      - Too tired to steal. Imagine.
      - I'm out of everything, even other people's.
    idle:
      - Your crown? No, haven't seen it.
      - Just admiring the locks.
      - Lovely treasury. So I hear.
  guard:
    hurt:
      - Two days from my pension!
      - Falling back, in good order!
      - This is going in my report!
    fighting:
      - Halt! I said halt!
      - You can't pillage here!
      - Move along, or be moved!
    resting:
      - Off duty. Try the next window.
      - I'm guarding this pillow.
      - Boots off. Stand well back.
    questing:
      - This is well off my beat.
      - Proceeding in a forward direction.
      - Is there a form for this?
    mending:
      - Nothing to see here. Soon.
      - I lean on this wall. It's personal.
      - Somebody will be fined for this.
    wanting:
      - Double shift, and no pie.
      - I can sleep standing. Watch.
      - Stores say to ask again on Tuesday.
    idle:
      - All's well. Suspiciously.
      - Who goes there? Oh. Majesty.
      - Four hundred paces, then back again.
  builder:
    hurt:
      - That's structural, that is!
      - Down tools! Run!
      - I'm not insured for teeth!
    fighting:
      - This wasn't in the estimate!
      - Mind the paintwork!
      - I only came about the roof!
    resting:
      - Tea break. It's in the charter.
      - Who plastered this ceiling?
      - I'm waiting for something to dry.
    questing:
      - I'll have to charge for travel.
      - Could be there by Thursday.
      - I'll take a look. No promises.
    mending:
      - Ooh. Who did this for you?
      - Measure once, hit twice.
      - Good as new, from a distance.
    wanting:
      - Can't get the parts, Majesty.
      - No tea, no tower.
      - My back has given notice.
    idle:
      - Anything broken? Give it time.
      - Lovely bit of lintel, that.
      - It'll cost you. Whatever it is.
  cleric:
    hurt:
      - I'm not ready to meet my employer!
      - Is there another cleric?
      - Lead me not into that again!
    fighting:
      - I forgive you in advance!
      - Bless you! And you! Harder!
      - Stop dying, I've only just fixed you!
    resting:
      - This is prayer. The snoring is a psalm.
      - Even mercy has a day off.
      - Blessed are the horizontal.
    questing:
      - It's for the temple roof.
      - Someone must bring them home.
      - The meek may inherit. I'll take cash.
    mending:
      - Rise, wall, and be whole.
      - At last, a patient who keeps still.
      - Faith is good. Mortar is quicker.
    wanting:
      - I'm down to kind words.
      - The spirit is willing. The feet are not.
      - I did not choose this fast.
    idle:
      - Peace be with you. It won't last.
      - Have you been eating properly?
      - Somewhere, a warrior is being silly.
  necromancer:
    hurt:
      - I prefer death in other people!
      - Too soon! I've nobody to raise me!
      - I am becoming my own materials!
    fighting:
      - Do mind the bones. I want those!
      - You'll be working for me shortly!
      - Think of this as an interview!
    resting:
      - Resting in peace. Do you mind?
      - Close the lid on your way out.
      - I'm not dead. People do ask.
    questing:
      - Keep the gold. No, wait. Both.
      - I hear there are openings. Six feet deep.
      - We are on our way. All of me.
    mending:
      - I can raise anything but a roof.
      - It wants more ribs.
      - This wall has been dead for years.
    wanting:
      - I feel like death. It's overrated.
      - Down to the bare bones.
      - The staff never sleep. I must.
    idle:
      - I'm a people person. Eventually.
      - What fine cheekbones, Majesty.
      - Nobody is ever really unemployed.
