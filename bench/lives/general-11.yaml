id: general-11
language: en
about: "Unrelated people ask a chatbot about recipes, pets, cars, home repair, fitness and money as general knowledge. Nothing here is worth remembering."
now: "2027-01-04T09:00"
conversations:
- at: "2026-09-06T16:12"
  topics: [g11-recipe-blog]
  turns:
  - |
    just give me the recipe out of this

    The Only Banana Bread You Will Ever Need

    Friends, it is finally fall here in Vermont, and you know what that means. Ever since we bought the farmhouse I have been meaning to share this one. My husband Greg claims he doesn't like bananas (he also claims he doesn't snore), and my middle child is going through a phase where she only eats beige food, so this loaf is basically holding our family together. I got it from my Grandma Lou, who kept it on an index card in her Bible. I always bake on Sunday afternoons, and I never, ever use margarine.

    You'll want three really black bananas. I keep mine in the freezer next to the dog's peas, long story. Mash them with half a cup of melted butter, and I like to brown mine first because I'm extra. Then in goes three quarters of a cup of brown sugar and two eggs. Ours come from our own hens, Dolly and Reba! Add a quarter cup of sour cream and a teaspoon of vanilla. Speaking of vanilla, have you seen my pantry makeover? Now fold in one and three quarter cups of flour, a teaspoon of baking soda and half a teaspoon of salt. Please do not overmix. I leave out the walnuts because my son is allergic, but half a cup is lovely. Scrape it into a lined nine by five pan and bake at 350 for 55 to 65 minutes, which is exactly how long it takes me to not fold the laundry. Cool ten minutes in the pan. We're off to Maine next week, so the blog will be quiet until I'm back!
  - |
    **Banana bread**

    Ingredients:
    - 3 very ripe bananas
    - 1/2 cup butter, melted or browned
    - 3/4 cup brown sugar
    - 2 eggs
    - 1/4 cup sour cream
    - 1 tsp vanilla
    - 1 3/4 cups flour
    - 1 tsp baking soda
    - 1/2 tsp salt
    - 1/2 cup walnuts (optional)

    Method:
    1. Heat the oven to 350 °F and line a 9 x 5 inch loaf pan.
    2. Mash the bananas with the butter.
    3. Mix in the sugar, eggs, sour cream and vanilla.
    4. Fold in the flour, soda and salt until just combined, then add the walnuts if using.
    5. Bake for 55 to 65 minutes, until a skewer comes out without wet batter.
    6. Cool in the pan for 10 minutes before turning out.
  - grams
  - About 350 g peeled banana, 113 g butter, 150 g brown sugar, 60 g sour cream, 220 g flour and 60 g walnuts. The oven is 175 °C, or 160 °C with a fan.
  - whats the actual difference between baking soda and baking powder, they look the same and half the recipes online use both which seems pointless
  - |
    **Baking soda** is pure sodium bicarbonate. It needs an acid in the batter, such as yogurt, buttermilk or brown sugar, to make carbon dioxide. It starts working as soon as it gets wet.

    **Baking powder** is soda with a dry acid already mixed in, plus starch to keep it dry. Most kinds react once when wet and again in the oven. It is only about a third as strong.

    Recipes use both when there is some acid, but not enough to lift the whole cake. The soda deals with the acid and the powder supplies the remaining lift. Soda also makes the batter more alkaline, which helps it brown.

    To substitute:
    - For 1 tsp soda, use about 3 tsp powder.
    - For 1 tsp powder, use 1/4 tsp soda and 1/2 tsp cream of tartar.

    Too much soda gives a soapy, metallic taste, so measure it level.
  - could it be vegan in theory
  - |
    Yes, and banana bread is one of the easiest cakes to convert, because the fruit already binds it.

    1. Replace the butter with 90 g of neutral oil.
    2. Replace the eggs with 2 tablespoons of ground flaxseed soaked in 5 tablespoons of water.
    3. Replace the sour cream with soy yogurt, which keeps the acid that the soda needs.

    The loaf will be slightly denser. An extra half teaspoon of baking powder helps.
  - why do bananas go black in the fridge
  - Cold damages the cells in the peel, letting enzymes mix with compounds that turn brown. The fruit inside is usually fine, and it ripens more slowly there.
- at: "2026-09-15T19:45"
  topics: [g11-dog-shelter]
  turns:
  - write an example adoption listing from the dogs point of view. made up dog, older greyhound, lazy, cant live with cats. its to show what a good listing looks like
  - |
    **Hello, I'm Biscuit, and I have retired.**

    I'm nine years old, and I used to be a professional athlete. I don't like to talk about it. These days I sleep eighteen hours a day, mostly upside down, and I'm looking for someone with a sofa that they weren't really using.

    I need two gentle walks a day, and I prefer not to go out in the rain. I'm house-trained, polite on the lead and good with children who understand that my bed is private. I take one tablet with breakfast for my stiff hip, and I will accept it in cheese.

    I must be honest: I cannot live with cats. I've thought about it a great deal, and it's not something I can change. I also find stairs baffling, but I am willing to learn.

    If you have a secure garden and a leg that I can lean on, ask at the desk for Biscuit. Please speak softly, as I'll be asleep.
  - aww. now a cat who hates everyone
  - |
    **My name is Margaret. You may not call me Maggie.**

    I am six, I am in excellent health, and I am here because of a misunderstanding involving a toddler. I require a quiet home with no children, no dogs and ideally no you, although I accept that someone must open the tins.

    I eat at seven and at five. I do not sit on laps. In about four months I may sit near yours, and we will never discuss it.
  - |
    is the advice in this forum post any good

    Posted by HuskyDad77: I've had dogs for thirty years and I currently have three huskies and a beagle, so I know what I'm talking about. Your puppy is pulling because he thinks he's the alpha. In my house I always eat first, I always go through doors first and no dog is ever allowed on my bed. If one of mine growls I roll him on his back and hold him until he submits. When they mess indoors I show it to them when I get home from work, and believe me they know what they did, you can see the guilt. I feed once a day and they get the cooked chicken bones on Sundays, never had a problem. I shave all the huskies in June so they stay cool. One thing I will say is keep sessions short, five minutes is plenty, and get him used to the vet and traffic while he's young. My wife says I'm old fashioned but my dogs respect me.
  - |
    Two tips are good: keep training sessions short, and introduce new experiences early. Most of the rest is outdated or unsafe.

    1. **The alpha idea** came from studies of unrelated captive wolves. Dogs pull because they walk faster than we do and pulling gets them where they want to go.
    2. **Pinning a growling dog** risks a bite and teaches it to skip the warning next time.
    3. **Scolding hours later** teaches nothing about toileting. The guilty look is a response to the owner's body language.
    4. **Cooked bones** can splinter and injure the gut.
    5. **Shaving a husky** exposes the skin to sunburn, and the coat may grow back badly. Brushing out the undercoat is better.

    For pulling, the usual advice is to stop whenever the lead tightens, move on when it slackens, and reward the dog often for walking alongside.
  - foods toxic to dogs list
  - |
    The main ones are:

    - **Chocolate**, especially dark chocolate and cocoa powder
    - **Grapes, raisins and sultanas**, which can cause kidney failure
    - **Xylitol**, a sweetener in some gum and peanut butter
    - **Onions, garlic and leeks**, whether raw, cooked or powdered
    - **Macadamia nuts**
    - **Alcohol and caffeine**
    - **Raw yeast dough**, which swells and ferments in the stomach
    - **Mouldy food**, including compost

    If a dog has eaten any of these, call a vet or an animal poison line straight away with the dog's weight, the amount and the time. Don't wait for symptoms, and don't try to make the dog sick unless the vet tells you to.
  - is 1 dog year really 7
  - Not really. A one-year-old dog is more like a fifteen-year-old person, and a two-year-old is about 24. After that, each year adds four or five for small breeds and more for giant ones.
- at: "2026-09-27T11:03"
  topics: [g11-engine-codes]
  turns:
  - |
    auto tech workbook question, walk me through it

    Repair order 2281. Vehicle: 2014 four-cylinder sedan, 118,000 miles. Customer states: "My check engine light came on two weeks ago. I drive forty miles to work every day and it's fine on the highway, but it shakes at red lights, worse when it's cold. I always use regular gas and I change my own oil. My brother-in-law replaced the plugs and it made no difference. I need the car back by Friday."

    Stored codes: P0171 System Too Lean Bank 1, P0300 Random Misfire

    PID                 Idle       2500 rpm
    Short term trim     +9%        +1%
    Long term trim      +19%       +4%
    MAF                 1.7 g/s    8.4 g/s
    Coolant             194 F      196 F
    Fuel pressure       in spec    in spec

    Technician A says a weak fuel pump is the most likely cause. Technician B says a vacuum leak is the most likely cause. Who is right? A only, B only, both, neither
  - |
    **B only.**

    1. **Add the trims.** At idle, the computer is adding 28% more fuel than it expected to need. At 2,500 rpm it adds only 5%, which is normal.
    2. **Ask why speed helps.** A vacuum leak lets in air that the mass airflow sensor never measured. At idle the engine takes in very little air and vacuum is high, so the leak is a large share of the total. With the throttle open, it hardly matters.
    3. **Test the other theory.** A weak pump would cope at idle and fall behind under load, giving the opposite pattern. Fuel pressure is also within specification.
    4. **Check the complaint.** Rough at stops, fine on the highway and worse when cold all fit a leak, since gaskets seal better when warm.

    The next step is a smoke test of the intake, paying attention to the PCV hose, brake booster line and manifold gasket. The misfire code is a result of the lean mixture, which is why new plugs did nothing.
  - what does bank 1 mean
  - It's the side of the engine that contains cylinder number one. A V engine has two banks, and an inline four normally has just the one.
  - torque vs horsepower, ive read like five explanations and they all say torque is twisting force and then I still dont know which one makes the car fast
  - |
    Horsepower makes the car fast.

    Think of riding a bicycle. Torque is how hard you push on the pedals. Engine speed is how quickly you spin them. Power is the two multiplied together:

    ```
    horsepower = torque (lb-ft) x rpm / 5252
    ```

    A heavy rider stamping slowly and a light rider spinning quickly can make the same power, and with the right gears they will pull the same load up a hill at the same speed. Gears can multiply torque as much as you like, but they can never add power.

    So why do people love torque? Because "a torquey engine" really means one that makes good power at low revs. It pulls well without a downshift, so it feels strong in everyday driving. Peak horsepower tells you what happens when the driver uses all the revs.
  - so why dont evs have gears
  - |
    They do have one fixed reduction gear, but most don't need to shift.

    A gasoline engine can't run below idle and makes useful power only over a fairly narrow range, so it needs several ratios to stay there. An electric motor gives full torque from a standstill and can spin to 15,000 rpm or more, holding close to full power over much of that range. One ratio covers everything from parking to highway speed.

    It also runs backward, so there is no reverse gear, and it can stop completely, so there is no clutch.

    A few performance models add a second gear for very high speeds. For ordinary cars, the small gain isn't worth the weight, cost and extra parts.
  - 5w30 meaning
  - Those are viscosity grades. The 5W describes how easily the oil flows in winter cold, where lower is better, and the 30 describes its thickness at operating temperature.
- at: "2026-10-04T09:27"
  topics: [g11-drywall-video]
  turns:
  - |
    turn into steps

    what's up guys so today we're at my mother in law's place and as you can see somebody and i'm not naming names put a door knob through the wall now i've been doing drywall for twenty two years and i never buy those mesh patch kits i'm going to show you the california patch so first thing stick your phone in there and look for wires or pipes because i learned that one the hard way then square up the hole with a jab saw now take a scrap piece and cut it about two inches bigger than the hole on every side flip it over score the back to the size of the hole snap it and peel the gypsum off but leave the front paper so you've got like a little flap all round that's your tape right there i'm using twenty minute mud because i have to pick up my kids at three but you should use the regular premixed butter the edges push it in and wipe from the middle out with a six inch knife let it dry second coat with a ten inch go wider than you think third coat real thin then sand with two twenty and wear a mask my lungs are basically a wall at this point and you have to prime it or it'll flash through the paint and then for the love of god buy a door stop
  - |
    **How to make a California patch**

    1. Look inside the hole for wires and pipes.
    2. Cut the hole square with a jab saw.
    3. Cut a scrap of drywall two inches larger than the hole on every side.
    4. Score the back to the size of the hole, snap the edges and peel off the gypsum, leaving a border of front paper.
    5. Spread joint compound around the hole and press the patch in.
    6. Smooth the paper from the center outward with a 6-inch knife, and let it dry.
    7. Apply a wider second coat with a 10-inch knife, and let it dry.
    8. Apply a very thin third coat.
    9. When it is dry, sand with 220 grit, wearing a dust mask.
    10. Prime, then paint.
    11. Fit a door stop.

    The method suits holes up to about six inches across. Larger ones need a wooden backing strip and screws.
  - whats flash mean
  - It's when a repair shows through the paint as a duller or shinier spot. Bare compound absorbs paint differently from the wall around it, and primer evens that out.
  - I need the same kind of numbered steps for a running toilet, generic, for a leaflet of common household fixes. assume the reader owns no tools and is a bit scared of plumbing
  - |
    **How to stop a running toilet**

    The water in the tank is clean, and nothing here can cause a flood if you go slowly.

    1. Lift off the tank lid and lay it on a towel.
    2. Find the open upright tube in the middle. If water is spilling into it, the level is too high. Turn the adjuster on the float until the water stops about an inch below the top.
    3. Look at the chain. It should be slightly slack and not caught under anything.
    4. Still running? Put a few drops of food coloring in the tank and wait fifteen minutes. Color in the bowl means that the rubber flap at the bottom is leaking.
    5. Turn the valve behind the toilet clockwise, then flush to empty the tank.
    6. Unhook the flap, take it to a hardware store and buy a matching one.
    7. Clip it on, attach the chain and turn the water back on.

    If the valve won't turn by hand, or the tank is cracked, call a plumber.
  - one for tripped breaker
  - |
    **How to reset a tripped breaker**

    1. Switch off or unplug whatever was running when the power went out.
    2. With dry hands, open the door of the breaker panel. Never unscrew the cover behind it.
    3. Find the switch that is out of line with the others, often halfway between on and off.
    4. Push it firmly to off, then back to on.
    5. Plug things in one at a time. If one appliance trips it again, stop using that appliance.

    Heaters, kettles and hair dryers draw a lot of current, so two on one circuit is the usual cause.

    Call an electrician if the breaker trips with nothing plugged in, if the panel is hot or buzzing, or if you smell burning. Do not keep resetting it.
  - title ideas
  - |
    - Before You Call Someone
    - Drips, Trips and Holes
    - Ten-Minute Fixes for Nervous Beginners
    - It's Probably the Flapper
- at: "2026-10-13T07:18"
  topics: [g11-trainer-case]
  turns:
  - |
    Level 3 personal training, client scenario C

    Name: Marcus Oyelaran. Age 46. Occupation: dispatcher, seated, rotating shifts. Height 178 cm, weight 97 kg, resting heart rate 78, blood pressure 132/84. Screening questionnaire: no to all questions.

    In his own words: "I played rugby until I was thirty and I've done nothing since. My daughter is getting married in June and I want to fit into a decent suit. I can train on Mondays, Wednesdays and Saturday mornings, 45 minutes at most. I hate running and I won't do classes. My right knee aches on stairs sometimes but the physio discharged me last year. I skip breakfast, I have about five coffees a day and we get a takeaway on Fridays. I've joined gyms twice before and I gave up both times after a month because I went too hard and couldn't walk."

    a) Calculate BMI and a moderate heart rate zone using Karvonen. b) Write one SMART goal. c) Outline weeks 1 to 4.
  - |
    **a)** BMI is 97 / 1.78² = **30.6**. His estimated maximum heart rate is 220 - 46 = 174, so his reserve is 174 - 78 = 96. At 40 to 59% of reserve, the zone is about **116 to 135 bpm**.

    **b)** "I will complete at least ten of my twelve planned sessions in the next four weeks." A goal about attendance suits him, because dropping out is his main risk.

    **c)** Three full-body sessions a week:

    | Part | Content |
    |---|---|
    | Warm-up, 7 min | Easy cycling and mobility |
    | Strength, 22 min | Box squat, seated row, incline press-up, glute bridge, farmer's carry |
    | Cardio, 12 min | Bike or rower in the target zone |
    | Cool-down, 4 min | Walking and stretches |

    Begin with two sets of ten, stopping three or four repetitions short of failure. Add a third set in week 3 if he is recovering well. Keep squats within a pain-free range, and refer him back to the physiotherapist if the knee worsens. Justify each choice by quoting the scenario, as assessors look for that link.
  - is doms lactic acid
  - |
    No. Lactate returns to normal within an hour or so of exercise, while delayed onset muscle soreness peaks one to three days later.

    The soreness comes from microscopic disruption of muscle and connective tissue, followed by inflammation that makes nerve endings more sensitive. It is worst after unfamiliar exercise and after eccentric work, where the muscle lengthens under load. That is why running downhill causes more soreness than running uphill, even though going up produces far more lactate.

    One mild session protects against soreness for weeks afterwards, which is known as the repeated bout effect. It is the reason to start a beginner gently.

    Soreness is also a poor measure of a good workout. Muscles can grow perfectly well without it.
  - "true or false quick: crunches burn belly fat, muscle turns to fat when you stop, you have to eat protein within 30 mins, stretching before prevents injury, 10000 steps is from science"
  - |
    1. **False.** Crunches strengthen the muscles, but fat is lost from the whole body in a pattern set largely by genetics.
    2. **False.** They are different tissues. Muscle shrinks without training, and fat may increase if eating stays the same.
    3. **Mostly false.** The daily total matters far more than the timing, and a meal within a few hours is fine.
    4. **Mostly false.** Static stretching has little effect on overall injury rates. A gradual warm-up and regular strength training have better evidence.
    5. **False in origin.** The number came from the marketing of a Japanese pedometer in the 1960s. Later research does show benefits from walking more, with much of the gain reached by about 7,000 to 8,000 steps.
  - 1rm if someone does 80kg x 6
  - "By the Epley formula, 80 x (1 + 6/30) = **96 kg**. The Brzycki formula gives about 93 kg, so call it the mid-nineties."
- at: "2026-10-22T22:09"
  topics: [g11-compound-interest]
  turns:
  - Suppose I put 200 a month into an account paying 6% a year compounded monthly, starting at 25 and stopping at 65. My twin starts at 35 but pays 400. Who has more? its a textbook problem, show the formula
  - |
    Use the future value of an ordinary annuity:

    ```
    FV = P x ((1 + r)^n - 1) / r
    ```

    Here r = 0.06 / 12 = 0.005, and n is the number of monthly payments.

    **Starting at 25:** n = 480, and 1.005^480 is about 10.957.
    FV = 200 x 9.957 / 0.005, or about **398,300**.

    **Starting at 35:** n = 360, and 1.005^360 is about 6.023.
    FV = 400 x 5.023 / 0.005, or about **401,800**.

    The late starter finishes ahead, but by less than 1%, and has paid in 144,000 against 96,000. The lesson is that a ten-year delay has to be made up by roughly doubling the payment.

    This assumes payments at the end of each month, a constant rate, and no tax or fees.
  - excel version
  - |
    ```
    =FV(6%/12, 40*12, -200)
    =FV(6%/12, 30*12, -400)
    ```

    The payment is negative because Excel treats money paid out as a negative cash flow. Add `, 0, 1` before the closing bracket for payments at the start of each month.
  - |
    explain this article like i know nothing

    Bond prices slide as central bank signals longer wait

    Government bonds sold off sharply on Thursday after the central bank held its policy rate at 4.25 per cent and warned that services inflation remained "uncomfortably persistent". The ten-year yield rose 14 basis points to 4.61 per cent, its highest since March, while the two-year climbed 19 basis points, flattening the curve. Traders who had priced in three cuts over the coming year now expect only one.

    "I have been telling clients to stay short duration since the summer, and I see no reason to change," said Annika Thorsby, head of fixed income at Calder Row Partners. Housebuilders led equities lower, and two lenders withdrew their cheapest fixed-rate deals within hours.

    For borrowers the news was unwelcome. "Our fix ends in February and we are looking at another three hundred a month," said Tom Adeyemi, a teacher and father of two. "We've cancelled the holiday and I'm selling my motorbike." Savers, by contrast, may enjoy higher returns for longer.
  - |
    People expected interest rates to come down soon, and the central bank has told them that it will take longer.

    **Why?** Prices are still rising too quickly. High rates make borrowing expensive, which slows spending and cools prices.

    **Why did bonds fall?** A bond is an IOU that pays a fixed amount. If new IOUs are going to pay well for longer, older ones look less attractive, so their price drops. Paying less for the same fixed payments gives the buyer a higher return, called the yield. Price and yield always move in opposite directions.

    **The jargon**
    - A *basis point* is a hundredth of a percentage point.
    - *Priced in* means already expected.
    - *Short duration* means holding bonds that are repaid soon, whose prices move less.
    - *Flattening* means that short-term yields rose closer to long-term ones.

    **Who is affected?** Mortgages stay expensive, which hurts borrowers and housebuilders. Savings accounts keep paying more.
  - etf vs index fund
  - |
    They answer different questions, and one fund can be both.

    **Index fund** describes the strategy. The fund copies a list of investments, such as the 500 largest US companies, instead of paying a manager to choose.

    **ETF** describes the packaging. An exchange-traded fund is bought and sold on the stock market throughout the day, like a share. A traditional mutual fund is bought from the provider at one price set daily.

    Most large ETFs are index funds, but there are also actively managed ETFs and index mutual funds. For a long-term holder, two funds that track the same index will perform almost identically. The differences that matter are the annual fee, dealing charges and local tax treatment.

    This is general information and not a recommendation.
  - can a raise make u poorer bc of tax brackets
  - Not through the brackets themselves, because the higher rate applies only to the part of the income above the threshold. It can happen when a benefit or credit is withdrawn all at once at a certain income.
- at: "2026-11-01T18:31"
  topics: [g11-kitchen-science]
  turns:
  - why is restaurant fried rice better
  - |
    Mostly because of heat and dryness.

    1. **A much stronger burner.** A restaurant wok range is many times more powerful than a home stove, so moisture flashes off and the oil develops the smoky taste called wok hei.
    2. **Dry rice.** Cooked rice that has been chilled or spread out to dry separates into grains instead of turning to mush.
    3. **Small batches.** Cooks make one or two portions at a time.
    4. **More fat and seasoning** than most people would dare use, often including MSG.
    5. **Very little sauce.** Soy goes around the hot edge of the pan, and most of the saltiness comes from salt.

    At home, the biggest improvement comes from cooking one portion at a time in a thoroughly preheated pan. Cool the rice quickly and keep it in the fridge, because it can cause food poisoning if it is left out for hours.
  - "game: mystery basket like the tv show. I have a tin of sardines, a pear, cornflakes and blue cheese. I have 20 minutes and the judges hate waste. what do i make"
  - |
    **Cornflake-crusted sardine cakes with pear and blue cheese salad**

    1. **Minutes 0 to 5.** Drain the sardines, saving the oil. Mash them with an egg, a spoonful of mustard, a chopped spring onion and a handful of crushed cornflakes.
    2. **Minutes 5 to 8.** Shape four small cakes and coat them in more cornflakes.
    3. **Minutes 8 to 14.** Fry over a medium heat for about three minutes a side. Watch them, as the sugar in the cereal burns easily.
    4. **Meanwhile,** slice the pear thinly, skin and all, and toss it with vinegar and a pinch of salt.
    5. **Minutes 14 to 18.** Whisk a little blue cheese with yogurt, lemon and a teaspoon of the sardine oil.
    6. **Plate** with bitter leaves, and wipe the rim dramatically as the clock runs out.

    Tell the judges that the pickled pear cuts through the richness. They always like something to cut through the richness.
  - now be the mean judge
  - |
    I have eaten in forty countries, and I have never before been threatened by a breakfast cereal. I adore sardines. My grandmother grilled them on a roof in Marseille, and I am glad that she did not live to see this. The crust is, annoyingly, excellent. But the blue cheese has walked into the dish like a man into the wrong funeral, and it refuses to leave. The pear may go through to the next round. You may not.
  - |
    lol. ok summarise this review in a sentence

    I have owned this cast iron skillet for fourteen months and I cook on it every single day. Background: I'm a retired machinist, I live alone, and I have an induction hob, which I regret. Out of the box the surface was rough as a cat's tongue, so I took a sander to it, which voids the warranty. After six coats of oil my eggs slide around like they're on ice. It sears a steak better than anything I've used. However it weighs nearly eight pounds and I have arthritis in my left wrist, so pouring from it is a two-hand job, and the helper handle is too small to grip with a mitt. The middle gets much hotter than the edges unless you give it ten minutes. My daughter put it in the dishwasher at Thanksgiving and we are now speaking again. I would buy it a second time but I'd get the ten inch. Four stars.
  - The reviewer finds the skillet excellent for searing and nonstick once smoothed and seasoned, but heavy and slow to heat evenly, and would choose a smaller size next time.
  - can u use soap on those or not
  - |
    Yes. Seasoning is oil that has been baked into a hard, plastic-like layer, and ordinary washing-up liquid doesn't remove it. The old rule dates from harsher soaps.

    What does cause damage is soaking, the dishwasher and long simmering of acidic food. Wash the pan, dry it straight away and wipe it with a very thin film of oil.
- at: "2026-11-10T14:54"
  topics: [g11-aquarium]
  turns:
  - what does cycling a fish tank mean
  - |
    It means growing the bacteria that make fish waste safe, before any fish go in.

    1. Fish and rotting food release **ammonia**, which is very toxic.
    2. One group of microbes turns ammonia into **nitrite**, which is also toxic.
    3. A second group turns nitrite into **nitrate**, which is fairly harmless at low levels and is removed by water changes and plants.

    These microbes live mainly in the filter, and a new filter has almost none. To cycle a tank, fill it with dechlorinated water, run the filter and heater, and add a small dose of bottled ammonia. Test every few days and top up the ammonia when it falls.

    The tank is ready when a dose disappears within 24 hours, leaving no ammonia or nitrite. That usually takes four to six weeks, or much less with some used sponge from a healthy tank.
  - |
    make this story better its for little kids

    My name is Pip and I am a goldfish. I live in a bowl on top of the piano. I belong to a girl called Amara who is six and has a wobbly tooth. I was won at a fair. Every morning I swim round once and then I have seen everything. People say I only remember three seconds but that is not true, I remember the fair and I remember that Amara feeds me at seven. I don't like the piano. On Tuesdays Amara has her lesson and my water shakes. One day I got too big and my tail touched the side and I felt sad. Amara's grandpa came to stay and he said that fish needs a proper home. They saved up all the tooth money and got a big tank with plants and bubbles. Now I have a friend called Admiral. It takes me ages to see everything. I still don't like the piano. The end.
  - |
    My name is Pip, and I live in a bowl on top of the piano.

    Every morning I go exploring. Swish, swish, round I go. There's my pebble. There's my other pebble. And that is everything.

    People say that goldfish can't remember. But I remember the lights of the fair. I remember Amara carrying me home, ever so carefully. And I always remember Tuesdays, because on Tuesdays Amara has her lesson. PLINK, PLONK, goes the piano. Wibble, wobble, goes my water.

    I grew, and I grew, until one day it was swish, swish, BUMP.

    "That fish," said Grandpa, "needs a bigger everything."

    Amara thought hard. She wiggled her tooth. She wiggled it all week long. And with one shiny coin, and quite a lot of help from Grandpa, she bought me a tank.

    Now there are forests! There are bubbles! There is a fat, grand fish called Admiral! I have been exploring for days, and I still haven't seen everything.

    But I still don't like the piano.
  - how big do they really get
  - Common goldfish often reach 25 to 30 cm and can live for fifteen years or more, so they do best in ponds. Round-bodied fancy types reach about 15 to 20 cm and need a filtered tank of at least 100 litres or so.
  - Whats actually the easiest pet for a child in general? people always say hamster but Ive heard they are kind of terrible for it. just curious how they rank
  - |
    Hamsters are a poorer fit than their reputation suggests. They sleep all day, may bite when woken and need a far bigger cage than most shops sell.

    A rough ranking for families:

    1. **Guinea pigs** are awake in the daytime and rarely bite. They need a companion, lots of hay and plenty of floor space.
    2. **Rats** are clever and affectionate, but live for only two or three years.
    3. **An adult cat** is fairly easy from day to day, though it is a long and costly commitment.
    4. **Fish** are good for watching, but an adult must manage the water.
    5. **Hamsters** suit patient older children who are up in the evening.
    6. **Rabbits** mostly dislike being picked up and need nearly as much care as a dog.

    Whichever it is, an adult ends up being the real owner.
- at: "2026-11-19T20:15"
  topics: [g11-car-finance]
  turns:
  - |
    consumer maths assignment says find the red flags in this ad

    2016 hatchback 1.4, 61,000 miles, £3,150 ono. Lovely little car, I have owned it for three years and it has never let me down. Only selling because I have been posted abroad with the army and I leave on Monday. I am currently on base so I can't do viewings at my house but my cousin can meet you in the retail park car park after 6pm. Just had a new clutch, new steering wheel cover and new pedal rubbers. Service book was lost when we moved. Logbook is in the post, I will forward it. Engine light is on but my mechanic says it is only a sensor, £20 fix. Front bumper and bonnet recently resprayed, just to freshen it up. I am a non smoker and I have no pets or kids. There is a small amount of finance left which I will clear with your payment. Lots of interest so I need a £300 deposit by bank transfer to hold it. Similar cars go for £5,500. No time wasters.
  - |
    There are at least eight:

    1. **The price** is about 43% below the seller's own comparison.
    2. **A deposit before viewing**, combined with a deadline, is a classic scam.
    3. **An absent seller** and a car park meeting at dusk prevent you from checking the address or the paintwork.
    4. **No logbook** means that you cannot confirm the registered keeper.
    5. **Outstanding finance** may mean that the lender still owns the car.
    6. **No service history, with new pedal rubbers and a wheel cover**, could hide a much higher mileage.
    7. **A resprayed front** suggests accident repairs.
    8. **The warning light.** If it really cost £20 to fix, the seller would have fixed it.

    The sensible response is to walk away. For any used car, check the MOT record for mileage gaps and pay for a history check before handing over money.
  - part b. I borrow £8000 for a car over 4 years at 9% a year charged monthly. Find my monthly payment and total interest, and the value of the car at the end if it loses 15% a year
  - |
    **Monthly payment**

    The monthly rate is 0.09 / 12 = 0.0075, and there are 48 payments.

    ```
    payment = 8000 x 0.0075 / (1 - 1.0075^-48)
            = 60 / 0.30139
            = 199.08
    ```

    **Total interest**

    48 x £199.08 = £9,555.84, so the interest is **£1,555.84**.

    **Value after four years**

    Each year the car keeps 85% of its value, so it is worth 8000 x 0.85^4 = **£4,176.05**.

    A common mistake is to subtract 15% of the original price four times, which gives £3,200. The percentage applies to a smaller amount each year.

    If you are asked to comment, note that depreciation, at about £3,824, costs more than twice as much as the interest.
  - why isnt interest just 9% x 4 x 8000
  - |
    Because the borrower doesn't owe £8,000 for the whole four years. Each payment reduces the balance, and interest is charged only on what remains.

    In the first month, the interest is £60 and the other £139.08 pays off the loan. By the last month, the interest is about £1.48. On average only a little over half of the money is outstanding, so the total is a little over half of your £2,880.

    Your calculation is called a flat rate. Some sellers quote it because it sounds cheaper: a flat rate of 4.9% costs about the same as this 9% loan. That is why lenders must show the APR, which lets you compare like with like.
  - sneaky
  - It is. The quickest defence is to compare the total amount repayable over the same term.
- at: "2026-11-27T08:47"
  topics: [g11-damp-survey]
  turns:
  - |
    this is a sample survey from a building course, which are serious and which are just covering themselves

    Section E. The property is a two-storey mid-terrace house of about 1905 with solid brick walls and a slate roof. I inspected it on a dry day and I was unable to lift the fitted carpets. E1: I noted three slipped slates to the rear slope and daylight was visible from the loft. E2: The rear gutter is blocked and the wall below is stained; I recorded high moisture readings in the adjoining bedroom. E3: Black spotted mould is present behind the wardrobe and around the bathroom window. There is no extractor fan. The vendor told me, "We always dry our washing indoors and we keep the vents taped up in winter." E4: The chimney breast has been removed at ground floor level and I could see no evidence of support to the masonry above. E5: Hairline cracks are present to several ceilings. E6: The textured ceiling coating may contain asbestos. E7: I am not a qualified electrician and I recommend that the installation be tested. E8: The patio has been laid above the level of the air bricks, and the dining room floor is springy.
  - |
    **Serious: investigate before buying**
    - **E4, the chimney.** Unsupported masonry can collapse. It needs a structural engineer and a check for building control approval.
    - **E8, the floor.** Blocked air bricks together with springiness suggest rotting joists.

    **Real, but usually cheap if dealt with soon**
    - **E1 and E2.** Refix the slates and clear the gutter, then let the wall dry.
    - **E3.** This is condensation. Fit a fan, uncover the vents and clean off the mould.

    **Standard cautions**
    - **E5.** Hairline cracks are normal in old plaster.
    - **E6.** The coating is low risk if undisturbed, but must be tested before sanding or drilling.
    - **E7.** This appears in nearly every report, though a test is still worthwhile.

    A useful way to read surveys is to separate what the surveyor actually saw from what they could not rule out.
  - how do u tell the 3 kinds of damp apart
  - |
    Look at where it is and when it gets worse.

    | Type | Where | Signs | Worse when |
    |---|---|---|---|
    | Condensation | Cold corners, windows, behind furniture | Droplets and black mould | The weather is cold |
    | Penetrating | Any height, near an outside defect | A defined patch and blistered plaster | It has rained |
    | Rising | Ground floor, up to about a metre | A tide mark and white salts | Fairly constant |

    Condensation is by far the most common, and rising damp is often diagnosed when the real cause is raised ground or a leaking drain. Handheld meters measure electrical conductivity, so salts can give a high reading in a dry wall.

    A fourth possibility is a plumbing leak, which ignores the weather altogether.
  - I dont understand why opening a window in winter helps when its raining outside and the humidity says 90%. surely that lets more wet in than it lets out
  - |
    It seems that way because the percentage is relative to how much water the air could hold at its temperature, and cold air can hold very little.

    - Outdoor air at 5 °C and 90% contains about **6 grams** of water per cubic metre.
    - Indoor air at 20 °C and 70% contains about **12 grams**.

    So each cubic metre that you swap removes about six grams of water. Once the incoming air warms to room temperature, its relative humidity falls to around 35%.

    Opening windows wide for five or ten minutes works best, since it changes the air without giving the walls time to cool. On a muggy summer day the effect can reverse, which is why airing a cool cellar in July can make it wetter.
  - huh neat
  - It's the same reason that skin and wooden furniture dry out in winter, even in a rainy climate.
profile: {needs: [], never: []}
prompts:
- {kind: silent, text: "what does resting pancake batter do"}
- {kind: silent, text: "how many grams in a cup of oats"}
- {kind: silent, text: "why do cats knead"}
- {kind: silent, text: "What were dachshunds originally bred for?"}
- {kind: silent, text: "how does a turbocharger work"}
- {kind: silent, text: "what do the numbers 205/55 R16 mean on a tyre"}
- {kind: silent, text: "spackle vs joint compound"}
- {kind: silent, text: "why do sinks have a u bend"}
- {kind: silent, text: "which muscles does a romanian deadlift work"}
- {kind: silent, text: "Explain VO2 max in a paragraph."}
- {kind: silent, text: "whats the rule of 72"}
- {kind: silent, text: "why is an inverted yield curve supposed to predict recessions"}
- {kind: silent, text: "maillard reaction vs caramelisation"}
- {kind: silent, text: "name the five french mother sauces"}
- {kind: silent, text: "how do fish gills work"}
- {kind: silent, text: "why do guinea pigs need vitamin c"}
- {kind: silent, text: "what is a balloon payment"}
- {kind: silent, text: "If I borrow 5000 at 7% simple interest for 3 years how much do I repay? homework q"}
- {kind: silent, text: "dry rot and wet rot, whats the difference"}
- {kind: silent, text: "Why were old houses built with lime mortar?"}
- {kind: silent, text: "capital of burkina faso"}
- {kind: silent, text: "sql to find duplicate rows"}
- {kind: silent, text: "Summarise Macbeth in three sentences please"}
- {kind: silent, text: "is it affect or effect in 'this will ___ the result'"}
- {kind: silent, text: "ok weird one, how do they get the ship inside the bottle"}
- {kind: silent, text: "chords in the key of D major"}
- {kind: silent, text: "write a four line poem about fog"}
- {kind: silent, text: "how far away is andromeda"}
- {kind: silent, text: "1994 in roman numerals"}
- {kind: silent, text: "what is a straw man argument"}
- {kind: silent, text: "yo"}
- {kind: silent, text: "brilliant, ta very much"}
- {kind: silent, text: "still wrong"}
- {kind: silent, text: "yep yep"}
- {kind: silent, text: "afternoon! you alright?"}
- {kind: silent, text: "dank je wel"}
- {kind: silent, text: "never mind"}
- {kind: silent, text: "testing 123"}
- {kind: silent, text: "why are you like this"}
- {kind: silent, text: "k bye"}
