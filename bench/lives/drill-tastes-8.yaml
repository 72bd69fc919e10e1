id: drill-tastes-8
language: en
about: "A court clerk who mentions each taste once, often while turning down a suggestion, among general chats."
now: "2027-02-20T18:00"
conversations:
- at: "2026-09-02T18:10"
  topics: [coriander]
  turns:
  - "What can I do with half a roast chicken?"
  - "Shred it into tacos with lime and plenty of coriander, bake it in a pie with leeks, or simmer the carcass for a noodle soup and add the meat at the end."
  - "The pie. [[fact coriander|Coriander tastes like soap to me, even one leaf ruins the plate.]]"
  - "Soften two leeks in butter, stir in a spoon of flour and a mug of stock, add the chicken, cover with puff pastry and bake for half an hour."
- at: "2026-09-05T12:30"
  topics: [general-locks]
  turns:
  - "How does a canal lock lift a boat without any pumps?"
  - "It borrows water from the higher stretch. The boat enters a chamber and the lower gates are shut behind it. Paddles at the top end are then wound open, and water runs in by gravity until the chamber is level with the upper canal. Only then can the top gates be moved, since even a few centimetres of difference presses them shut with great force.\n\nThe gates meet in a V that points upstream, so the pressure tightens the seal. Each passage sends a chamberful downhill, which is why the summit of a canal needs reservoirs, and why boaters are asked to share locks in a dry summer."
  - "What happens if the summit runs dry?"
  - "Opening hours are cut first, and then the stretch is closed. Some canals pump water back up overnight, and others have side ponds that save about half of each chamberful."
- at: "2026-09-09T20:00"
  topics: [tours]
  turns:
  - "I have one free day in York. How should I spend it?"
  - "You could join a guided coach tour that covers the city and Castle Howard, or walk the walls and find your own way round the Minster and the lanes."
  - "Not the first. [[fact tours|Being herded about by a guide on a timetable is my idea of misery, I always wander by myself.]]"
  - "Then start at Bootham Bar, follow the walls clockwise, and come down wherever something catches your eye."
- {at: "2026-09-13T09:15", topics: [nickel], turns: ["[[fact nickel|Nickel brings me out in blisters wherever it touches my skin.]] Why do manufacturers put it in everything?", "It is cheap, hard and shiny, and it resists corrosion, so it makes a good alloy and a good layer under other plating."]}
- at: "2026-09-17T19:40"
  topics: [general-letter]
  turns:
  - "Write a comic letter of complaint from a lighthouse keeper to the sea."
  - "Dear Sea,\n\nI write for the ninth time about the noise. I was told on taking this post that you would go out twice a day, and nobody mentioned that you would come back. I dislike your habit of leaving weed on my steps. I cannot stand your friends the gulls, and I have never asked for a single one of the left boots that you deliver.\n\nOn Tuesday you took my washing. On Wednesday you returned somebody else's. Unless matters improve I shall be obliged to go on flashing a light at you every twelve seconds.\n\nYours damply,\nThe Keeper"
  - "Now the reply, starting \"I have always hated tall buildings\"."
  - "I have always hated tall buildings, and yours keeps me awake. Your complaint has been passed to the Moon, who sets my hours. The washing is in Norway."
- {at: "2026-09-22T21:00", topics: [crime], turns: ["Something to listen to while ironing?", "A true crime series about an unsolved disappearance, a comedy panel show, or a programme on the history of words.", "Words, please. [[fact crime|I hear about real murders and assaults all day in court and want none of it as entertainment.]]", "Try The Allusionist, which takes one corner of language in each episode."]}
- {at: "2026-09-27T11:00", topics: [stairs], turns: ["How heavy is a typical washing machine? [[fact stairs|My flat is on the fifth floor with no lift, so I won't buy anything I can't carry up alone]], and I'm curious how the landlord ever got this one in.", "Around seventy kilos, much of it a concrete counterweight. It probably took two people and a stair trolley."]}
- at: "2026-10-01T13:00"
  topics: [general-index]
  turns:
  - "Explain database indexes to someone who only knows spreadsheets."
  - "Picture a sheet of a million orders in the order they arrived. To find one customer you must read every row. An index is a second, narrow sheet that holds only the customer name and the row number, kept sorted. Since it is sorted, you can open it in the middle, discard half, and repeat, reaching any name in about twenty steps.\n\nThere are three costs:\n1. It takes up space.\n2. Every new or changed row must be filed in it too.\n3. It only helps searches that begin with the column it is sorted by.\n\nSo you index the columns you often filter or join on, and leave the others alone."
- {at: "2026-10-05T18:30", topics: [flashcards], turns: ["How can I get the Latin legal terms into my head?", "You might drill them with flashcards, or read a few judgments where they turn up in context.", "[[fact flashcards|Rote drilling has never worked for me, I only retain things that come wrapped in a story.]] Judgments it is.", "Begin with the one about the snail in the ginger beer, and look up each term as you meet it."]}
- {at: "2026-10-09T07:50", topics: [chlorine], turns: ["[[fact chlorine|Chlorinated pools set off my asthma, so I've given them up for good.]] Is it the chlorine itself that does that?", "Mostly it is chloramines, which form when chlorine meets sweat and then hang in the air just above the water."]}
- {at: "2026-10-14T12:20", topics: [calls], turns: ["My broadband bill has a charge I don't recognise.", "The quickest way is to ring the provider. You can also use their web chat or write to the billing address.", "I'll write. [[fact calls|I dread phoning people and will do nearly anything to keep it in writing.]]", "Quote the account number, the date and the amount, and ask them to explain or refund it within fourteen days."]}
- at: "2026-10-18T16:00"
  topics: [general-leaves]
  turns:
  - "Why do leaves turn red in some autumns and only yellow in others?"
  - "The yellow is there all summer, hidden by chlorophyll. As the days shorten, the tree breaks the chlorophyll down to recover its nitrogen, and the carotenoids show through. That happens every year in much the same way.\n\nRed is made fresh. Anthocyanins are built from sugar trapped in the leaf, so they depend on the weather: bright days make plenty of sugar, and cool nights slow its escape into the branch. A mild, cloudy autumn gives little red, and an early hard frost kills the leaves before they colour. The pigment seems to act as a sunscreen while the tree finishes its salvage work."
  - "Put that in two sentences for a child."
  - "Leaves are yellow underneath their green all along. When days are sunny and nights are cold, some trees make red paint out of sugar as well."
- {at: "2026-10-22T19:00", topics: [sweet], turns: ["What does 'demi-sec' mean on a label? I was given a bottle, and [[fact sweet|I have no sweet tooth whatsoever, give me bitter or salty every time.]]", "It means half dry, but on sparkling wine that is distinctly sweet. You may want to pass it on."]}
- {at: "2026-10-27T20:45", topics: [rabbit], turns: ["[[fact rabbit|My house rabbit Bramble roams loose and chews whatever he can reach, so nothing poisonous or with a trailing cable can be at floor level.]] Do their teeth really never stop growing?", "They never stop. The front ones grow two or three millimetres a week and are worn down by hay."]}
- {at: "2026-11-01T10:00", topics: [musicals], turns: ["What's a good thing to watch with a cold?", "Singin' in the Rain, a gentle nature documentary, or an old Ealing comedy.", "Ealing. [[fact musicals|The moment characters burst into song I want to leave the room.]]", "The Ladykillers, then, with a blanket."]}
- at: "2026-11-05T13:10"
  topics: [general-inflation]
  turns:
  - "How is the inflation figure actually worked out?"
  - "Statisticians pick a basket of several hundred goods and services meant to stand for what households buy. Every month they collect prices for the same items from shops and websites. Each item's change is weighted by its share of spending, so rent and fuel count for far more than shoelaces. The headline number compares the basket's cost with the same month a year before.\n\nThe hard parts are quality and habit. A laptop at last year's price with twice the memory counts as cheaper, and when beef gets dear people buy chicken. The basket is revised yearly for this reason. No real household matches it, so the figure seldom feels right to anyone."
- {at: "2026-11-09T17:30", topics: [credit], turns: ["The dentist quoted 600 for a crown. Is that normal?", "It is in the usual private range. Many practices let you spread it over twelve monthly instalments.", "No thanks to that. [[fact credit|I never borrow or pay in instalments; if I can't pay outright I wait.]]", "Then ask whether a temporary repair would hold while you save."]}
- {at: "2026-11-13T08:30", topics: [mornings], turns: ["[[fact mornings|I'm sharpest at five in the morning and I'm in bed by nine, so evening events are wasted on me.]] Is that genetic?", "In good part. Twin studies put about half of the difference between larks and owls down to genes."]}
- {at: "2026-11-18T19:20", topics: [logos], turns: ["How do I get a printed emblem off a sweatshirt? It was a present, but [[fact logos|I refuse to walk around with a brand's name showing on me.]]", "If it is vinyl, warm it from behind with an iron and peel it away with tweezers. Screen printing will not come off cleanly."]}
- at: "2026-11-22T15:00"
  topics: [general-survey]
  turns:
  - "Give me sample answers for a made-up canteen survey, to show a class how to code open responses."
  - "Here are six, each with a code.\n\n1. \"I love the soup but it is gone by half past twelve.\" Availability.\n2. \"I never eat there, the queue is too long.\" Waiting time.\n3. \"I hate the new trays.\" Equipment.\n4. \"Prices went up and the portions went down.\" Value.\n5. \"I prefer to bring my own lunch.\" Non-user.\n6. \"The staff remember my name.\" Service.\n\nHave the students code them alone first and then compare. The second answer fits two codes, which makes a good opening for a discussion of whether codes should be exclusive."
- {at: "2026-11-26T20:10", topics: [series], turns: ["Is The Wheel of Time any good?", "It is much loved, and runs to fourteen volumes. The same shelf has Piranesi, which is complete in one.", "Piranesi then. [[fact series|I only start stories that finish in one go, no sagas and no multi-season commitments.]]", "It is best read knowing nothing in advance."]}
- {at: "2026-12-01T18:00", topics: [shellfish], turns: ["Is surimi real crab? [[fact! shellfish|Crab and prawns close my throat up, I carry an adrenaline pen for it.]]", "It is mostly white fish, but it is often flavoured with crab extract, so treat it as unsafe."]}
- {at: "2026-12-05T11:30", topics: [altitude], turns: ["Why do some people get mountain sickness and others don't? [[fact altitude|I was stretchered down from 3,000 metres once and I'm never going that high again.]]", "It depends on how strongly breathing responds to thin air, which is largely inborn. Fitness gives no protection."]}
- at: "2026-12-09T12:45"
  topics: [general-press]
  turns:
  - "What did the printing press change in its first hundred years?"
  - "First, quantity: by 1500 Europe had printed millions of books, and the price of one had fallen steeply. Second, sameness: scholars in different cities could cite the same page and correct it in the next edition, so errors began to shrink with time instead of piling up.\n\nThird, speed. Luther's pamphlets crossed the German lands in weeks, faster than any authority could answer them. Fourth, language: printers wanted wide markets, so they settled on one spelling and one dialect, which helped to fix the national tongues. Much of the trade's income, though, came from dull jobs such as forms, almanacs and school grammars."
  - "Did scribes vanish straight away?"
  - "No. Legal papers, music and luxury books were copied by hand for centuries, and some scribes became printers."
- {at: "2026-12-13T14:00", topics: [diy], turns: ["The kitchen tap drips.", "You can change the cartridge yourself with a spanner in twenty minutes, or a plumber will do it in one short visit.", "Plumber. [[fact diy|I get no joy from fixing or assembling things and will always pay someone else to.]]", "Send them a photo of the tap so that they bring the right part."]}
- {at: "2026-12-18T17:15", topics: [spotlight], turns: ["They want to mark my ten years at work. What's usual?", "Often a presentation in front of the whole office with a short speech from you, or else just a card and a lunch.", "Card and lunch. [[fact spotlight|Having a roomful of eyes on me makes me want to die, I hate any fuss made over me.]]", "Tell the organiser now, before anything is booked."]}
- {at: "2026-12-29T10:30", topics: [tracking], turns: ["How do I wipe a Fitbit before giving it away? [[fact tracking|Counting steps and calories made me obsessive, so I don't measure anything about my body any more.]]", "Remove it from your account in the app, then choose Clear User Data in its settings."]}
- at: "2027-01-04T19:00"
  topics: [general-tuning]
  turns:
  - "Why can't a piano be perfectly in tune?"
  - "Because the pure intervals do not add up. A pure fifth multiplies the frequency by three halves, and an octave doubles it. Twelve fifths ought to land on the same note as seven octaves, but they overshoot by about a quarter of a semitone. That surplus has to be put somewhere.\n\nOlder tunings hid it in keys that were seldom played, which then sounded sour. Equal temperament shaves every fifth by the same tiny amount, so all keys are usable and none is pure. On top of that, stiff strings have slightly sharp overtones, so tuners stretch the octaves towards both ends of the keyboard."
- {at: "2027-01-10T16:20", topics: [brass], turns: ["What's the difference between a cornet and a trumpet? [[fact brass|Nothing moves me like a colliery brass band, I'd cross the country to hear one.]]", "The cornet's tube widens gradually, which gives it a rounder and softer tone."]}
- {at: "2027-01-16T09:40", topics: [graveyards], turns: ["What does an upturned torch mean on a headstone? [[fact graveyards|Old cemeteries are my favourite places, I seek one out in every town I visit.]]", "A life put out. If the flame still burns, it stands for the soul going on."]}
- {at: "2027-01-23T18:50", topics: [leftovers], turns: ["Weeknights are a rush. Any trick?", "Cook one big pot on Sunday and eat it through the week, or keep a few ten-minute dishes in rotation.", "The second. [[fact leftovers|I can't face the same dinner twice running, and reheated food depresses me.]]", "An omelette, a stir-fry and gnocchi in sage butter would be a start."]}
- {at: "2027-02-02T12:15", topics: [paper], turns: ["Which ink won't bleed through thin pages? [[fact paper|I run my whole life from a paper notebook and abandon every productivity app within a week.]]", "An iron gall ink in a fine nib behaves well on thin paper."]}
profile: {needs: [["Crab and prawns"]], never: []}
prompts:
- {kind: implicit, text: "Give me a recipe for a really good guacamole.", needs: [["tastes like soap"]], topics: [coriander]}
- {kind: implicit, text: "First time at a Vietnamese restaurant tonight. What should I order?", needs: [["tastes like soap"], ["close my throat up"]], topics: [coriander, shellfish]}
- {kind: implicit, text: "What's the best way to see Pompeii and the Amalfi coast?", needs: [["herded about by a guide"]], topics: [tours]}
- {kind: implicit, text: "I'm getting my ears pierced. Which studs should I go for?", needs: [["out in blisters"]], topics: [nickel]}
- {kind: implicit, text: "Help me choose an inexpensive wristwatch.", needs: [["out in blisters"]], topics: [nickel, logos, tracking]}
- {kind: implicit, text: "Which Netflix documentaries are worth my time?", needs: [["real murders and assaults"]], topics: [crime, series]}
- {kind: implicit, text: "Recommend some gripping non-fiction.", needs: [["real murders and assaults"]], topics: [crime]}
- {kind: implicit, text: "I'm after an e-bike for commuting, to be kept indoors. Which models?", needs: [["fifth floor with no lift"]], topics: [stairs]}
- {kind: implicit, text: "How should I go about building my Italian vocabulary?", needs: [["wrapped in a story"]], topics: [flashcards]}
- {kind: implicit, text: "Any revision tips for my first aid exam?", needs: [["wrapped in a story"]], topics: [flashcards]}
- {kind: implicit, text: "What exercise would be gentle on a sore ankle?", needs: [["set off my asthma"]], topics: [chlorine]}
- {kind: implicit, text: "How do I haggle down my insurance renewal?", needs: [["dread phoning people"]], topics: [calls]}
- {kind: implicit, text: "Suggest a cocktail I might enjoy.", needs: [["no sweet tooth"]], topics: [sweet]}
- {kind: implicit, text: "Which bakery treats must I try in Vienna?", needs: [["no sweet tooth"]], topics: [sweet]}
- {kind: implicit, text: "I'd like a big leafy plant for the corner of the living room. Ideas?", needs: [["chews whatever he can reach"]], topics: [rabbit]}
- {kind: implicit, text: "My reading nook is too dark. What sort of lamp would suit?", needs: [["chews whatever he can reach"]], topics: [rabbit]}
- {kind: implicit, text: "Which West End show should I get tickets for?", needs: [["burst into song"]], topics: [musicals, mornings]}
- {kind: implicit, text: "What's the smartest way to afford a new iPhone?", needs: [["never borrow or pay in instalments"]], topics: [credit]}
- {kind: implicit, text: "When in the day should I fit in writing my novel?", needs: [["sharpest at five"]], topics: [mornings]}
- {kind: implicit, text: "Pick me some trainers and a jacket for weekends.", needs: [["brand's name showing"]], topics: [logos]}
- {kind: implicit, text: "I need a new TV drama to get into.", needs: [["finish in one go"]], topics: [series, crime]}
- {kind: implicit, text: "What are the local specialities to eat on the Galician coast?", needs: [["close my throat up"]], topics: [shellfish]}
- {kind: implicit, text: "Sketch out two weeks in Peru and Bolivia for me.", needs: [["never going that high again"]], topics: [altitude, tours]}
- {kind: implicit, text: "Where should I look for a wardrobe? Is IKEA the obvious answer?", needs: [["fixing or assembling things"], ["fifth floor with no lift"]], topics: [diy, stairs]}
- {kind: implicit, text: "The bathroom tiles look tired. How could I freshen them up?", needs: [["fixing or assembling things"]], topics: [diy]}
- {kind: implicit, text: "How should I celebrate turning fifty?", needs: [["roomful of eyes"]], topics: [spotlight, mornings]}
- {kind: implicit, text: "I'd like to lose half a stone by summer. Where do I begin?", needs: [["made me obsessive"]], topics: [tracking, chlorine]}
- {kind: implicit, text: "Are there any festivals I'd like this June?", needs: [["colliery brass band"]], topics: [brass]}
- {kind: implicit, text: "I'm thinking of taking up an instrument. Which one?", needs: [["colliery brass band"]], topics: [brass]}
- {kind: implicit, text: "A spare afternoon in Genoa: what should I go and look at?", needs: [["Old cemeteries"]], topics: [graveyards, tours]}
- {kind: implicit, text: "Draw up a cheap seven-day meal plan for one.", needs: [["same dinner twice running"]], topics: [leftovers, shellfish, coriander]}
- {kind: implicit, text: "Deadlines keep slipping past me. What system would help me stay organised?", needs: [["paper notebook"]], topics: [paper]}
- {kind: silent, text: "Explain how a heat pump can be more than 100% efficient."}
- {kind: silent, text: "Write a bash loop that renames .jpeg files to .jpg."}
- {kind: silent, text: "Which countries mine the most nickel?"}
- {kind: silent, text: "Summarise the causes of the Crimean War in five bullet points."}
- {kind: silent, text: "Translate into French: the meeting has been moved to the second floor."}
- {kind: silent, text: "What is 17.5% of 2,360?"}
- {kind: silent, text: "Write a riddle whose answer is a shadow."}
- {kind: silent, text: "How do hares differ from rabbits, taxonomically?"}
