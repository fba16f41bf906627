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

  # Champions speak by their body: the `look` in champions.yaml.
  champion_knight:
    hurt:
      - A dent. In me, admittedly.
      - The ballad will skip this part!
      - Something is sloshing in here!
    fighting:
      - Kneel! It saves time!
      - You may tell your heirs we met!
      - Have at you, and your friend!
    resting:
      - It takes three squires to lie down.
      - This is a vigil. A flat one.
      - Wake me for dragons only.
    questing:
      - I swore an oath. I forget to what.
      - Honour calls, and pays mileage.
      - Onward, at a dignified clank.
    mending:
      - I dub thee Wall. Now arise.
      - My ancestors had people for this.
      - Mortar! On the good gauntlets!
    wanting:
      - One cannot eat a coat of arms.
      - There is room in this armour for two.
      - I have been eyeing the squire's lunch.
    idle:
      - You have heard of me. It's quite all right.
      - I am posing. It is part of the fee.
      - Any wrongs? I do rights.
  champion_barbarian:
    hurt:
      - Some of this blood is mine!
      - I am charging the other way!
      - Ow! Is that the word? Ow!
    fighting:
      - At last, conversation!
      - Come back! I have more axe!
      - In my village, this is a wedding!
    resting:
      - The bed attacked first.
      - I snore to frighten the dreams.
      - Too soft. Bring gravel.
    questing:
      - I go, I break, I come back.
      - You pay for this? At home it's free.
      - Is it far? Is it flammable?
    mending:
      - So this is breaking, backwards.
      - I don't need a hammer. I have a forehead.
      - It came off in my hand.
    wanting:
      - I ate my belt. Are you using yours?
      - That was not thunder. Feed me.
      - No meat, no mead, no massacre.
    idle:
      - Your doors are very easy to open.
      - I have learned of forks. I am not impressed.
      - Nothing has screamed all day.
  champion_archer:
    hurt:
      - They're much bigger up close!
      - So that's what it feels like!
      - I need more distance! Miles!
    fighting:
      - Third button down!
      - Do run. I like the practice!
      - That one's for later. Wait for it!
    resting:
      - Unstrung. Both of us.
      - I count sheep. I never miss one.
      - There's a fly on the far steeple. It can wait.
    questing:
      - I could probably do it from here.
      - I've sent a shot on ahead.
      - Two leagues, and a light crosswind.
    mending:
      - Stand back. I'll shoot the nails in.
      - It's a hair to the left. It hurts me.
      - I'm leaving a slit, for later.
    wanting:
      - I ate the apple. Now what do I aim at?
      - I'm down to pointing and saying twang.
      - My belt is drawn tighter than my bow.
    idle:
      - I saw you coming on Monday.
      - Hold this apple, Majesty.
      - I missed once. I was being polite.
  champion_sorceress:
    hurt:
      - Who dares? No, really, who was it?
      - I foresaw this. I hoped I'd misread!
      - This gown was older than your kingdom!
    fighting:
      - Ash or frog? Choose quickly!
      - Oh, you brought a sword. How sweet!
      - Do stand closer together!
    resting:
      - Whoever knocks will hop away.
      - This is only my body. I'm out.
      - Three centuries, and never a good pillow.
    questing:
      - I am not obeying. We merely agree.
      - Destiny, with expenses.
      - The stars said go. They nag.
    mending:
      - I have told it that it was never broken.
      - It will hold until midnight.
      - I command the elements. Today, grout.
    wanting:
      - Conjured cake is so unfilling.
      - I have eaten the eye of newt.
      - I could barely curdle milk.
    idle:
      - I know what you're going to ask. No.
      - That toad? A former employer.
      - Speak. I have all the time there is.
  champion_priest:
    hurt:
      - Martyrdom was meant to be optional!
      - I see a light! Put it out!
      - I have run out of other cheeks!
    fighting:
      - Repent! I'll help!
      - Here beginneth the lesson!
      - Go in peace! Or in pieces!
    resting:
      - Let us lie down and say we prayed.
      - No rest for the wicked. More for me.
      - I tried my sermon on myself. It works.
    questing:
      - Any walk is a pilgrimage, if it blisters.
      - I move in mysterious ways. It's my hip.
      - I bring good news, and a mace.
    mending:
      - It was holey. I'm correcting the spelling.
      - Let the one without sin pass me a stone.
      - A miracle would be quicker, but it's showy.
    wanting:
      - About that daily bread.
      - I can multiply loaves. But not by nought.
      - I've given up everything but complaining.
    idle:
      - Anything to confess? I have all week.
      - I've put in a word for you. It took some doing.
      - Bless you. That one was free.
  champion_rogue:
    hurt:
      - All part of the plan! A bad plan!
      - Stabbed from the front! How crude!
      - I'm leaving, and so is my blood!
    fighting:
      - Is this your kidney?
      - Wrong shadow!
      - You died a moment ago. Do keep up!
    resting:
      - That's a bolster. I'm behind you.
      - I sleep under an assumed name.
      - I'm working on my alibi.
    questing:
      - It will look like an accident.
      - We never had this conversation.
      - I know a back way. I made it.
    mending:
      - Every wall needs a secret door.
      - I fix things. Usually races.
      - Don't ask what's in the foundations.
    wanting:
      - There's nothing left to steal but the view.
      - It's hard to sneak with this stomach growling.
      - The poison is starting to smell like soup.
    idle:
      - You saw me? I must be slipping.
      - Your ring, Majesty. You were about to drop it.
      - I'm wanted in nine kingdoms. It's nice to be wanted.
  champion_rider:
    hurt:
      - The horse has decided to leave!
      - I'm only holding on out of habit!
      - Sound the gallop! The other gallop!
    fighting:
      - Mind the hooves!
      - Can't stop! Truly, I can't!
      - Stay there, I'm coming round again!
    resting:
      - The horse got the bed.
      - So this is a chair. It doesn't go anywhere.
      - My knees have never met.
    questing:
      - I'll be back before the dust settles.
      - Tell the infantry how it ended.
      - Four legs, one fee.
    mending:
      - I'll do the high bits.
      - Not too tall. I have to jump it.
      - Is it stable? The horse is asking.
    wanting:
      - I could eat a... No offence, old friend.
      - We are sharing the nosebag.
      - No oats, no heroics.
    idle:
      - The horse is the clever one.
      - Walking? I've seen it done.
      - I'd bow, Majesty, but it's a long way down.
