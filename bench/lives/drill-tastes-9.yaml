id: drill-tastes-9
language: en
about: "A father and surveyor who types in lower case and lets his tastes slip in passing or by refusing an option, among general chats."
now: "2027-04-10T10:00"
conversations:
- at: "2026-10-03T08:40"
  topics: [general-gps]
  turns:
  - "why does gps need four satellites when there are only three dimensions"
  - "The fourth unknown is time. A receiver finds its distance from a satellite by timing a signal, and light covers thirty centimetres in a nanosecond. The satellites carry atomic clocks, but your receiver has a cheap quartz one, so every distance it measures is wrong by the same unknown amount.\n\nWith four measurements it can solve for latitude, longitude, height and its own clock error together. More satellites let it average out noise and drop signals that have bounced off buildings. A side effect is that every receiver knows the time extremely well, which is why power grids and stock exchanges use GPS as a clock."
  - "and where does relativity come in"
  - "The orbiting clocks gain about 38 microseconds a day on those on the ground, so they are built to tick slightly slow."
- {at: "2026-10-06T19:10", topics: [raw], turns: ["need to impress the in-laws with a starter", "Three that look harder than they are:\n1. Tuna tartare with avocado.\n2. Beef carpaccio with capers.\n3. Twice-baked cheese souffle.", "3. [[fact raw|i won't touch fish or meat that hasn't been cooked right through]]", "Bake them the day before, turn them out, and reheat them in cream for ten minutes."]}
- {at: "2026-10-10T21:30", topics: [caves], turns: ["how long does an mri of the shoulder take? [[fact caves|tight enclosed spaces make me panic, tunnels and anything underground are the worst]]", "Usually twenty to forty minutes. Tell them beforehand, as many hospitals have a wider scanner or can offer a mild sedative."]}
- {at: "2026-10-14T12:00", topics: [colour], turns: ["how should i show pass and fail on a site report", "The usual way is red and green cells. You could also use ticks and crosses, or bold for the failures.", "ticks. [[fact colour|red and green look identical to me so colour coding is useless]]", "Ticks and crosses survive a black and white printer too."]}
- at: "2026-10-18T20:00"
  topics: [general-dragon]
  turns:
  - "bedtime story about a fussy dragon, short"
  - "Once there was a dragon called Osbert who would not eat knights. \"I don't like the tins they come in,\" he said. He would not sleep on gold either. \"I prefer moss. Gold is lumpy.\" The other dragons shook their heads until the mountain rattled.\n\nThen came the coldest winter anyone could remember, and the baker's fire went out. Osbert crept down to the village, lay behind the bakery and breathed very gently all night. In the morning there were two hundred loaves, and the baker gave him the first, a little burnt. \"Oh,\" said Osbert. \"I love toast.\" And he was never called fussy again."
- {at: "2026-10-22T18:20", topics: [peanuts], turns: ["what does 'may contain' legally mean on a packet. [[fact! peanuts|my daughter Ines is anaphylactic to peanuts so none ever come into the house]]", "It is a voluntary warning of possible cross-contact, with no fixed threshold, so it tells you little about how large the risk is."]}
- {at: "2026-10-26T07:30", topics: [earbuds], turns: ["the breaker on site is deafening, what protection is best", "Foam plugs give the most reduction for the money. Over-ear defenders are nearly as good and quicker to take off.", "defenders then, [[fact earbuds|i can't bear having anything pushed inside my ears]]", "Look for a rating of 30 decibels or more, in a version that clips to a hard hat."]}
- {at: "2026-10-30T22:00", topics: [cringe], turns: ["who wrote the office, the uk one? pub quiz. never got through it myself, [[fact cringe|humour built on embarrassment makes me hide behind a cushion, i just can't watch it]]", "Ricky Gervais and Stephen Merchant."]}
- at: "2026-11-03T13:15"
  topics: [general-concrete]
  turns:
  - "why has roman concrete lasted when ours crumbles in 60 years"
  - "Partly because it has no steel in it. Modern structures mostly fail when water reaches the reinforcement, which rusts, swells and bursts the cover. The Romans built arches and domes that stay in compression, so they needed none.\n\nThe recipe helped as well. Volcanic ash reacts slowly with lime, and in seawater it goes on growing minerals that tighten the mix. Small lumps of lime left by hot mixing dissolve into new cracks and seal them. And there is survivorship: we admire the Pantheon and never see the many apartment blocks that fell down. Their material was much weaker than ours and took months to harden."
- {at: "2026-11-07T10:10", topics: [moving], turns: ["what's a sensible stopover between calais and the dordogne", "You could make a touring holiday of it, with a night each in Rouen, Chartres and Tours, or drive straight through in about eight hours.", "straight through. [[fact moving|packing up and changing beds every night wrecks a holiday for me, i want one base and to stay put]]", "Then leave early and swap drivers every two hours."]}
- {at: "2026-11-11T17:45", topics: [left], turns: ["why do scissors fold the paper instead of cutting when i use them. [[fact left|i'm strongly left-handed and anything moulded for the other hand is useless to me]]", "In the left hand your grip pushes the blades apart rather than together. True left-handed scissors have the blades reversed."]}
- {at: "2026-11-15T09:00", topics: [sundays], turns: ["when's the quietest time to go to the tip", "Sunday just after opening is usually quiet, and so is the middle of a weekday afternoon.", "weekday. [[fact sundays|sundays are for church and family, i never book or do anything else on them]]", "Tuesday at about two is a good bet."]}
- {at: "2026-11-19T20:30", topics: [cloud], turns: ["laptop's nearly full", "You can move older files to OneDrive or Google Drive, or fit a larger drive, which takes about an hour.", "bigger drive. [[fact cloud|my files stay on hardware i own, i don't trust them on somebody else's servers]]", "Clone the old drive to the new one in a USB case, and then swap them."]}
- at: "2026-11-23T12:30"
  topics: [general-median]
  turns:
  - "mean vs median, when does it matter"
  - "It matters whenever a few values are far from the rest. Nine people earning thirty thousand and one earning a million have a mean of 127 thousand, which describes nobody, and a median of thirty.\n\nUse the median to say what is typical of skewed things such as incomes, house prices and waiting times. Use the mean when the total is what you care about, since mean times count gives the total and the median does not. An insurer needs the mean claim, and a customer wants the median wait. If the two differ a lot, report both, as the gap itself tells you about the shape."
  - "give me a homework question on it"
  - "Five friends have 2, 3, 3, 4 and 38 stickers. Find the mean and the median, and say which better describes the group."
- {at: "2026-11-27T18:00", topics: [shouting], turns: ["is 45 a month normal for a bootcamp class? not for me, for my brother. [[fact shouting|an instructor yelling motivation at me makes me walk straight out, i need to be left to go at my own pace]]", "Yes, that is about average for two sessions a week."]}
- {at: "2026-12-01T21:10", topics: [maps], turns: ["what are the little hairy lines on victorian maps called. [[fact maps|i can lose a whole evening in antique maps, they're the one thing i collect]]", "Hachures. They run down the slope, and are thicker and closer where it is steep."]}
- {at: "2026-12-05T11:20", topics: [dogs], turns: ["what should i do when a loose collie runs at me on a farm survey. [[fact dogs|got badly bitten at nine and i've been scared of every dog since]]", "Stand still and side-on, keep your hands in, and avoid staring. Ask the farmer to shut it in before you arrive."]}
- {at: "2026-12-09T19:00", topics: [ironing], turns: ["what's the symbol with a circle and a P", "It means professional dry cleaning. You could take it to a cleaner, or return it if it is unworn.", "it's going back. [[fact ironing|if a garment needs ironing or dry cleaning i simply won't own it]]", "Most shops allow thirty days with the tags on."]}
- at: "2026-12-13T15:30"
  topics: [general-speech]
  turns:
  - "how do you structure a debate speech, generic template"
  - "A plain shape works for almost any motion.\n\nOpen with one concrete picture of the problem, in two sentences. State your side and define any slippery word. Announce your arguments, at most three. For each, make the claim, explain why it is true, give an example, and say why it matters more than what the other side will offer.\n\nThen take their best point, not their worst, and answer it. Close by returning to the opening picture and showing how it changes if the motion passes. In five minutes, give about thirty seconds to each end and the rest to the middle."
  - "sample opening line for 'this house hates homework'"
  - "\"I love learning, and that is exactly why I cannot stand what we do to it at seven every evening.\""
- {at: "2026-12-17T08:15", topics: [grapefruit], turns: ["[[fact grapefruit|i'm on simvastatin for life and was told grapefruit is completely off limits.]] what's the mechanism", "It blocks an enzyme in the gut that normally destroys most of the dose, so far more of the drug reaches your blood."]}
- {at: "2026-12-21T16:40", topics: [surprise], turns: ["anniversary's coming, quick idea", "Whisk her off on a mystery weekend without saying where, or sit down together and choose a restaurant you have both wanted to try.", "second one. [[fact surprise|Marta loathes having things sprung on her, she wants to know and plan everything ahead]]", "Give her a shortlist of three, and let the choosing be part of it."]}
- {at: "2027-01-03T14:00", topics: [snow], turns: ["chilblains, how long do they last. [[fact snow|i spend all winter frozen on building sites so i will never pay to go somewhere cold]]", "One to three weeks, if you keep the skin warm and do not heat it up suddenly."]}
- {at: "2027-01-08T20:20", topics: [theory], turns: ["how do i get my head round least squares adjustment", "You can follow a worked recipe and pick up the reasons later, or start from the derivation and build up.", "derivation. [[fact theory|follow-along tutorials drive me mad, i have to understand the first principles before i touch anything]]", "Begin by writing the sum of squared residuals and setting its derivative to zero."]}
- at: "2027-01-12T12:10"
  topics: [general-bees]
  turns:
  - "how does a swarm of bees decide where to live"
  - "The swarm hangs in a cluster while a few hundred scouts search. A scout that finds a cavity walks round the inside, judging its volume and the size of the entrance, and comes back to dance the direction and distance. The better the site, the more circuits she dances.\n\nLonger dances recruit more scouts, who inspect the place for themselves before dancing in turn. Every scout loses interest after a while, so a poor site fades unless it keeps winning new supporters. When twenty or thirty are present at one site together, they return and signal the cluster to warm up for flight. The queen takes no part in the choice."
- {at: "2027-01-17T18:30", topics: [washing], turns: ["is a tagine pot worth it or will a casserole do. [[fact washing|my rule for cooking is one pan, i hate washing up more than i like eating]]", "A casserole with a tight lid does the same job."]}
- {at: "2027-01-22T09:30", topics: [meetings], turns: ["junior keeps getting stuck and not saying", "A short daily stand-up would bring it out. So would a shared log that he fills in whenever he is blocked.", "the log. [[fact meetings|recurring meetings are poison to me, i won't put a single one in my calendar]]", "Keep it to three columns: the job, what is in the way, and what he has tried."]}
- {at: "2027-01-28T21:00", topics: [war], turns: ["how long is saving private ryan, marta's watching it and i'm in the kitchen till it ends. [[fact war|did two tours in the army and i don't go near anything with combat in it]]", "Two hours and forty-nine minutes."]}
- {at: "2027-02-04T13:00", topics: [local], turns: ["need a new tape and a club hammer by friday", "Screwfix or B&Q will have both today. An independent ironmonger may cost a few pounds more.", "ironmonger. [[fact local|i keep my money away from big chains, happy to pay extra to a small independent]]", "Ring ahead if you need a class one tape."]}
- at: "2027-02-10T19:45"
  topics: [general-spelling]
  turns:
  - "why is english spelling such a mess"
  - "It was fixed at a bad moment. Printers settled the spellings in the fifteenth and sixteenth centuries, just as the long vowels were all shifting, so we write the sounds of Chaucer's day. The k and gh of knight were once spoken.\n\nThen there are the layers. Norman scribes brought French habits, later borrowings kept their foreign spellings, and scholars added letters to show off Latin roots, such as the b in debt. Sometimes they were wrong: island never had anything to do with insula. Other languages have had academies to tidy up now and then, while English has too many owners to agree on a reform."
- {at: "2027-02-16T10:50", topics: [lawn], turns: ["is no mow may actually useful. [[fact lawn|i like a garden shaggy and wild, clipped hedges and neat borders leave me cold]]", "It helps, and cutting only once or twice in the whole year helps far more."]}
- {at: "2027-02-24T17:20", topics: [smoke], turns: ["what makes lapsang taste like a bonfire. [[fact smoke|anything smoky and i'm sold, it's my favourite flavour by miles]]", "The leaves are dried over burning pinewood."]}
- {at: "2027-03-05T22:10", topics: [timers], turns: ["got ten minutes, amuse me", "A rapid-fire quiz against the clock, or one slow logic puzzle?", "the slow one. [[fact timers|countdowns and reflex stuff stress me out, i only enjoy play where i can think as long as i like]]", "Three boxes are labelled apples, pears and mixed, and every label is wrong. Draw one fruit and relabel them all."]}
- {at: "2027-03-18T07:50", topics: [breakfast], turns: ["does black coffee count as fasting for a blood test? the rest is no bother, [[fact breakfast|i never eat before noon, food early on turns my stomach]]", "Most labs ask for water only, so leave the coffee until afterwards."]}
profile: {needs: [["anaphylactic to peanuts"]], never: []}
prompts:
- {kind: implicit, text: "client's taking me to a sushi place, what do i get", needs: [["cooked right through"]], topics: [raw]}
- {kind: implicit, text: "best way to do a ribeye at home?", needs: [["cooked right through"]], topics: [raw, washing, smoke]}
- {kind: implicit, text: "top day trips from krakow", needs: [["enclosed spaces make me panic"]], topics: [caves, war]}
- {kind: implicit, text: "what are the must-sees in slovenia's karst region", needs: [["enclosed spaces make me panic"]], topics: [caves]}
- {kind: implicit, text: "suggest a palette for my budget dashboard", needs: [["look identical to me"]], topics: [colour]}
- {kind: implicit, text: "homemade energy bars for the family hike, got a recipe?", needs: [["anaphylactic to peanuts"]], topics: [peanuts]}
- {kind: implicit, text: "fancy making thai for everyone on saturday, which dishes", needs: [["anaphylactic to peanuts"]], topics: [peanuts, washing]}
- {kind: implicit, text: "airpods or something else for jogging?", needs: [["pushed inside my ears"]], topics: [earbuds]}
- {kind: implicit, text: "hotel is next to a motorway, how do i get any sleep", needs: [["pushed inside my ears"]], topics: [earbuds]}
- {kind: implicit, text: "recommend a sitcom", needs: [["built on embarrassment"]], topics: [cringe]}
- {kind: implicit, text: "plan us ten days in portugal", needs: [["one base and to stay put"]], topics: [moving]}
- {kind: implicit, text: "which ergonomic mouse should i buy", needs: [["strongly left-handed"]], topics: [left]}
- {kind: implicit, text: "what's a good first guitar for an adult", needs: [["strongly left-handed"]], topics: [left]}
- {kind: implicit, text: "lay out a weekly schedule to get me to a 10k", needs: [["church and family"]], topics: [sundays, shouting]}
- {kind: implicit, text: "how should i back up fifteen years of photos", needs: [["hardware i own"]], topics: [cloud]}
- {kind: implicit, text: "which password manager would suit me", needs: [["hardware i own"]], topics: [cloud]}
- {kind: implicit, text: "should i try crossfit or spinning to get back in shape", needs: [["yelling motivation"]], topics: [shouting]}
- {kind: implicit, text: "the hallway wall is bare, what could i hang there", needs: [["antique maps"]], topics: [maps]}
- {kind: implicit, text: "kids are begging for a pet, what should we get", needs: [["badly bitten at nine"]], topics: [dogs]}
- {kind: implicit, text: "what do i wear to a summer wedding, buying new", needs: [["needs ironing or dry cleaning"]], topics: [ironing, local]}
- {kind: implicit, text: "got a juicer, give me some zingy citrus combos", needs: [["on simvastatin"]], topics: [grapefruit]}
- {kind: implicit, text: "my wife turns 40 in june, how do i make it special", needs: [["having things sprung on her"]], topics: [surprise]}
- {kind: implicit, text: "where should we take the kids for february half term next year", needs: [["never pay to go somewhere cold"]], topics: [snow, moving]}
- {kind: implicit, text: "want to pick up machine learning, which course", needs: [["first principles"]], topics: [theory]}
- {kind: implicit, text: "what should i make for dinner with sausages", needs: [["cooking is one pan"]], topics: [washing]}
- {kind: implicit, text: "i'm taking over a team across three offices, how do i keep everyone in sync", needs: [["recurring meetings are poison"]], topics: [meetings]}
- {kind: implicit, text: "good historical novel for a long train ride?", needs: [["anything with combat"]], topics: [war]}
- {kind: implicit, text: "which christopher nolan film should i start with", needs: [["anything with combat"]], topics: [war]}
- {kind: implicit, text: "where's the best place to get a new sofa", needs: [["away from big chains"]], topics: [local]}
- {kind: implicit, text: "what should i plant along the front path", needs: [["shaggy and wild"]], topics: [lawn]}
- {kind: implicit, text: "help me choose a bottle of scotch", needs: [["anything smoky"]], topics: [smoke]}
- {kind: implicit, text: "just got a nintendo switch, what would i like on it", needs: [["countdowns and reflex stuff"]], topics: [timers, war]}
- {kind: implicit, text: "how do i spread 120g of protein over the day", needs: [["never eat before noon"]], topics: [breakfast]}
- {kind: silent, text: "convert 3.7 acres to square metres"}
- {kind: silent, text: "how was the channel tunnel kept on line from both ends"}
- {kind: silent, text: "write a regex for uk postcodes"}
- {kind: silent, text: "affect or effect, what's the rule"}
- {kind: silent, text: "when were wolves first domesticated"}
- {kind: silent, text: "explain the offside rule in two sentences"}
- {kind: silent, text: "make this more formal: we can't do it by then, sorry"}
- {kind: silent, text: "what's the difference between a virus and a bacterium"}
