id: drill-wordy-4
language: en
about: "A dental hygienist in Boise who makes pots and has adopted a dog. She asks for advice in polite paragraphs, and mentions facts in passing."
now: "2027-01-08T18:00"
conversations:
- at: "2026-09-02T19:10"
  topics: [neck-strain]
  turns:
  - "Good evening. I was hoping you could suggest some stretches for a stiff neck and shoulders. [[fact job|I've been a dental hygienist here in Boise for eleven years]], and all that leaning over people is catching up with me. [[fact work-days|I'm at the practice five days a week]], so I don't get much chance to recover."
  - "Leaning over people all day is certainly hard on the neck and shoulders. Here are some stretches to try: 1. Chin tucks: draw your head straight back and hold for five seconds. 2. Doorway stretch: rest your forearms on the frame and step through gently. 3. Shoulder blade squeezes: ten slow repetitions between patients. 4. Side bends: bring your ear toward your shoulder without forcing it. If you notice tingling or weakness, please see a professional."
  - "Thank you, those sound manageable between appointments. Is there anything I should change about how I sleep? [[fact pillow|I already spent $85 on a buckwheat pillow in August]], and I honestly can't tell whether it has done anything."
  - "A new pillow can take several weeks to show a benefit. In the meantime: 1. Sleep on your back or side rather than your stomach. 2. Adjust the filling until your nose lines up with your breastbone. 3. Put a cushion between your knees to keep the spine level. 4. Avoid reading in bed with your head pushed forward. Small changes add up over time, so be patient and keep a note of how you feel each morning."
- at: "2026-09-05T15:00"
  topics: [tides]
  turns:
  - "Could you please explain why there are two high tides a day rather than one? I understand that the moon pulls on the water nearest to it, but I cannot see why there should be a bulge on the far side of the planet as well."
  - "This is a very common puzzle. The key is that gravity weakens with distance. 1. Water on the near side is pulled more strongly than the centre of the Earth. 2. The centre is pulled more strongly than water on the far side. 3. Relative to the centre, both bodies of water are therefore displaced outward. 4. The planet rotates through both bulges each day. Coastlines and ocean basins complicate the picture, so some places see only one tide."
  - "That makes much more sense, thank you. Would you also explain what spring tides and neap tides are, in a short paragraph that would be suitable for a reader of about twelve years old?"
  - "Certainly! The moon is not the only thing tugging at the sea, because the sun does it too. When the sun and moon line up, at new moon and full moon, they work as a team and the tides are extra large. These are spring tides, although they happen all year. When the two sit at right angles, they partly cancel each other and the tides are gentle. Those are neap tides. The whole pattern repeats about every two weeks."
- at: "2026-09-08T20:30"
  topics: [packed-lunch]
  turns:
  - "I'd like some ideas for lunches that I can pack the night before. [[fact allergy|I'm allergic to walnuts and pecans]], so please leave those out. I've been disorganized all week because [[fact dog|we brought home a beagle mix called Waffles from the shelter last Saturday]], and he has turned the house upside down."
  - "Congratulations on the new arrival! Here are some lunches that you can pack the night before: 1. A quinoa bowl with chickpeas, cucumber and feta. 2. A turkey and hummus wrap. 3. Cold soba noodles with edamame. 4. Lentil soup in an insulated flask. 5. Hard-boiled eggs with crackers and fruit. Keep dressings in a separate container, and cook your grains in one batch on Sunday so that being disorganized during the week matters less."
  - "The noodles sound lovely. Could you give me a simple dressing for them? I'm trying to stop buying lunch out, since [[fact adoption-fee|the adoption fee alone was $175]] and I suspect that is only the beginning."
  - "Here is a simple dressing: 1. Whisk three tablespoons of soy sauce with two tablespoons of rice vinegar. 2. Add one teaspoon of toasted sesame oil and a little honey. 3. Grate in some fresh ginger. 4. Toss with the noodles just before eating. It keeps for five days in the refrigerator. Bringing lunch instead of buying it out is one of the easiest ways to save, and it tends to be healthier as well."
- at: "2026-09-14T21:00"
  topics: [dry-hands]
  turns:
  - "Do you have any advice for dry, cracked hands? Between the gloves and the washing they were never good, and now [[fact pottery|I've started a wheel-throwing class at Foothill Clay, which began on September 10]]. I should mention that [[fact scent|anything perfumed gives me a migraine]]."
  - "Gloves, washing and clay are a drying combination. These steps should help: 1. Wash with lukewarm water and a soap-free cleanser. 2. Apply a thick cream containing ceramides while the skin is damp. 3. At night, use plain petroleum jelly under cotton gloves. 4. Seal deep cracks with a liquid bandage. 5. Look for the words fragrance-free, since unscented products may still contain a masking ingredient."
  - "I didn't know there was a difference, so thank you. Will the cream interfere with the clay at all? [[fact pottery-fee|I paid $240 for the eight weeks]] and I would hate to spoil my pots with greasy fingerprints."
  - "It can, but this is easy to manage. 1. Wet clay is hardly affected by a little cream. 2. Pots that have had their first firing are much more sensitive, because grease stops the glaze from sticking. 3. Wash your hands before glazing, and wipe each piece with a damp sponge. 4. Save the heavy cream for after class. With those habits you can protect your skin without leaving greasy fingerprints on your work."
- at: "2026-09-17T16:20"
  topics: [rewrite-notice]
  turns:
  - "Please rewrite the following notice so that it sounds friendlier: \"Residents must not leave bicycles in the hallway. Any bicycle found after Friday will be removed at the owner's expense. We have warned you three times.\""
  - "Here is a friendlier version: \"Dear neighbors, to keep our hallway clear and safe for everyone, please move any bicycles to the rack by Friday. After that we will need to have them taken away, and there may be a charge. Thank you for your help!\" The main changes are: 1. It gives a reason for the request. 2. It offers an alternative. 3. It drops the reference to past warnings, which tends to make readers defensive."
  - "That is a great improvement. Could you now produce a much shorter version that would fit on a small sign, and tell me briefly what makes a sign of that kind effective?"
  - "For a small sign, try: \"Bikes in the rack, please. Thanks for keeping the way clear!\" An effective sign usually follows a few principles: 1. It says what to do rather than what not to do. 2. It can be read in about three seconds. 3. It is placed where the decision is made, such as beside the entrance. 4. It uses large dark lettering on a pale background. A simple picture helps people who are in a hurry."
- at: "2026-09-22T19:45"
  topics: [phone-photos]
  turns:
  - "How can I take better landscape pictures with my phone? [[fact hike-1|On Sunday my husband Declan and I walked the seven miles up to Stack Rock and back]], and every photograph came out flat and washed out. [[fact phone|It's a Pixel 8]], so I doubt the camera is to blame."
  - "Flat, washed out pictures are usually caused by midday light. Here are some tips: 1. Shoot in the hour after sunrise or before sunset. 2. Put something in the foreground, such as a rock or a flower. 3. Tap the sky and slide the exposure down. 4. Turn on the grid and keep the horizon off center. 5. Wipe the lens first. Including a person in the frame also gives a sense of scale that landscape pictures often lack."
  - "I'll try the exposure trick next time. Is there a free app for rescuing the ones I have already taken? I'd like to send a few to [[fact mother|my mother, who lives in Duluth]] and always asks what the hills look like."
  - "Yes, Snapseed is free and easy to learn. A good routine is: 1. Crop and straighten the picture. 2. Lower the highlights to bring back the sky. 3. Raise the contrast a little. 4. Add a touch of warmth. 5. Compare with the original to make sure that you have not overdone it. Send the results at full resolution so that your mother can see what the hills look like in detail, or print a few as postcards."
- at: "2026-09-28T20:00"
  topics: [dog-barking]
  turns:
  - "Our dog howls whenever we leave the house, and I'd be grateful for some tips before the neighbors lose patience. [[fact dog-weight|He weighed 34 pounds at his first checkup]] and was declared healthy, so I don't think he is in pain. [[fact vet-1|That visit came to $130 with the shots]]."
  - "Howling when you leave the house is common in newly adopted dogs. Try the following: 1. Practice very short absences and lengthen them gradually. 2. Keep departures and greetings calm. 3. Give him a frozen food toy that appears only when you go out. 4. Walk him first, with plenty of sniffing. 5. Leave a radio playing. A friendly note to the neighbors explaining that you are working on it can buy a lot of patience."
  - "A note is a good idea. How short should the first absences be? I've also [[fact crate|just ordered a wire crate for $68]], and I'm wondering whether I should shut him in it while we practice."
  - "Begin with absences of just forty seconds, and add time only when he stays relaxed. As for the crate: 1. Leave the door open for the first week. 2. Feed his meals inside it. 3. Cover the top so that it feels like a den. 4. Do not shut him in if he pants, drools or bites the bars, as confinement makes some anxious dogs worse. Filming him while you practice will show you how he is really coping."
- at: "2026-10-01T17:00"
  topics: [essay-printing]
  turns:
  - "Please write an outline for a five-paragraph essay on how the printing press changed Europe. It should have a clear thesis, three supporting points and a conclusion, and be pitched at a high school level."
  - "Here is an outline. Thesis: by making books cheap and identical, the press moved authority from institutions to readers. 1. Religion: pamphlets and vernacular Bibles spread the Reformation faster than it could be suppressed. 2. Science: scholars in different countries could check the same tables and diagrams. 3. Language: printers standardized spelling and helped to form national identities. Conclusion: compare the upheaval with that caused by the internet."
  - "Thank you very much. Would you draft the opening paragraph as well? It should begin with something that catches the attention and finish with the thesis that you gave above."
  - "In 1450, a single book could cost as much as a small farm, and copying it might occupy a scribe for a year. Fifty years later, millions of volumes were circulating through the towns of Europe. The cause was a goldsmith's machine, adapted from the presses used for wine. Its effects reached the pulpit, the laboratory and the language of the street. By making books cheap and identical, it moved authority from institutions to readers."
- at: "2026-10-05T18:40"
  topics: [car-winter]
  turns:
  - "What should I do to get a car ready for winter? [[fact car|I drive a 2016 Subaru Forester]], and [[fact car-battery|I had the battery replaced last Tuesday for $190]] after it died in the parking lot. I'd rather not be caught out like that again when it's snowing."
  - "A new battery is an excellent start. To get the car ready for winter: 1. Check the tread and pressure of the tires. 2. Have the coolant tested. 3. Fit fresh wiper blades and use washer fluid rated for frost. 4. Keep the tank at least half full. 5. Carry a blanket, a shovel, a flashlight and jumper cables. All-wheel drive helps you to get moving when it's snowing, but it does not shorten your stopping distance."
  - "That's a helpful list. Are jump starter packs worth having? I'm often out late by myself, for instance [[fact show-1|on Friday I went to hear the Philharmonic play Sibelius]] and the garage was deserted by the time I left."
  - "Yes, they are well worth having if you are often out late by yourself. Look for: 1. At least 1,000 peak amps. 2. Protection against reversed clamps. 3. A built-in light. 4. A USB port for charging your phone. Top it up every three months, and bring it indoors in very cold weather, since lithium cells lose power in the cold. It means that you never have to ask a stranger for help in a deserted garage."
- at: "2026-10-10T10:15"
  topics: [reading-habit]
  turns:
  - "I'd like to read more and scroll less in the evenings, and I wondered whether you had any strategies. [[fact book-1|I finished Housekeeping by Marilynne Robinson last night, and it took me five weeks]] although it's quite short. [[fact book-goal|My goal is twelve books by next summer]]."
  - "Reading more and scrolling less is mostly a matter of making the book easier to reach than the phone. 1. Charge the phone in another room. 2. Leave the book open on your pillow. 3. Aim for ten pages, which often turns into thirty. 4. Give up on anything that bores you after a few chapters. 5. Try audiobooks for chores. Some short novels are meant to be read slowly, so there is no need to feel bad about the pace."
  - "Thank you, that's reassuring. Could you suggest what to pick up next? [[fact book-taste|I love quiet stories about families, and I can't bear anything with gore or murder in it]], which rules out most of what my coworkers lend me."
  - "Here are some quiet stories about families: 1. Plainsong by Kent Haruf, about two old ranchers who take in a teenager. 2. Crossing to Safety by Wallace Stegner, which follows a long friendship between two couples. 3. Foster by Claire Keegan, which can be read in one sitting. 4. Dinner at the Homesick Restaurant by Anne Tyler. All four are gentle in manner and should be easy to find at your library."
- at: "2026-10-13T15:30"
  topics: [algebra]
  turns:
  - "Could you walk me through this word problem step by step? A man buys 3 notebooks and 2 pens for $13, and a woman buys 1 notebook and 4 pens for $11. How much did each item cost, and how should the working be laid out?"
  - "Let n be the price of a notebook and p the price of a pen. 1. Write the two equations: 3n + 2p = 13 and n + 4p = 11. 2. Rearrange the second to get n = 11 - 4p. 3. Substitute into the first: 33 - 12p + 2p = 13. 4. Simplify to find that p = 2. 5. Put that back to find that n = 3. So a notebook costs $3 and a pen costs $2. Always finish by checking both totals against the original wording of the problem."
  - "Thank you, I followed that. Could you show how the same problem would be solved by elimination instead, and say when one method ought to be preferred over the other?"
  - "Of course. 1. Double the first equation to get 6n + 4p = 26. 2. Subtract the second, n + 4p = 11, so that the pens cancel. 3. This leaves 5n = 15, so n = 3. 4. Substitute to find p = 2. Substitution is convenient when one variable already stands alone, while elimination is usually quicker when the coefficients match or can be made to match. Both methods always give the same answer if the arithmetic is right."
- at: "2026-10-19T20:20"
  topics: [gift-niece]
  turns:
  - "I need a birthday present for [[fact niece|my niece Posy, who turns nine on November 7 and is mad about octopuses]]. Could you give me some ideas under forty dollars? Forgive any typos, as I'm worn out from [[fact hike-2|Saturday's eleven-mile trek to Sawtooth Lake]]."
  - "What a fun interest! Here are some birthday present ideas under forty dollars: 1. An illustrated book on deep sea creatures. 2. A weighted plush octopus. 3. A symbolic adoption from an aquarium, with a certificate. 4. A glow-in-the-dark ocean puzzle. 5. A beginner's pocket microscope. Children of that age also love experiences, so a promised day out with you could be the best present of all. I hope your legs recover soon!"
  - "[[decision niece-gift|I'll go with the pocket microscope]], since she already has a shelf of books. How should I pack it for the mail? [[fact brother|My brother Anders and his family are in Tacoma]], so it has some way to go."
  - "A good choice. To pack it for the mail: 1. Leave it in its original box. 2. Wrap that in two layers of bubble wrap. 3. Use an outer carton with two inches of padding on every side. 4. Check the carrier's rules if it includes batteries. 5. Send it at least a week ahead, with tracking. You might add a few things to look at, such as a feather, some salt and a scrap of fabric, so that she can start at once."
- at: "2026-10-24T11:00"
  topics: [mug-handles]
  turns:
  - "The handles on my mugs keep cracking where they join the body, and I'd love to know what I'm doing wrong. [[fact pots-1|I got my first four mugs back from the kiln on Thursday]] and every one has a hairline. [[fact teacher|My instructor, Ruthanne]], just says that clay has a memory."
  - "Cracking where the handles join the body nearly always comes from uneven drying. 1. Attach the handle when both parts are leather hard. 2. Score both surfaces deeply and use plenty of slip. 3. Press the join firmly and smooth it. 4. Brush wax resist over the handle to slow it down. 5. Dry the mug upside down under plastic for three days. Your instructor is right, too: a handle that has been bent sharply tries to straighten itself."
  - "I have been leaving them uncovered, so that explains it. Are there any tools that would make the job easier? [[fact pottery-tools|I bought a trimming kit for $32 last week]], but half of the things in it are a mystery to me."
  - "You probably have most of what you need. 1. The serrated rib is for scoring. 2. The needle tool cuts the handle to length. 3. The wooden knife blends the join. 4. The loop tools shave the foot of the pot. 5. The small sponge softens edges. The only addition I would suggest is a rubber-tipped shaper, which reaches into the tight corner under a handle where a finger is too large to go."
- at: "2026-10-27T14:00"
  topics: [inflation]
  turns:
  - "Would you kindly explain how raising interest rates is supposed to bring down inflation? It seems backwards that making loans more expensive could make anything else cheaper, and the news never explains it."
  - "It does seem backwards at first. The chain works like this: 1. Borrowing costs more, so households delay large purchases. 2. Businesses postpone expansion and hire more slowly. 3. Saving becomes more attractive. 4. With less demand, sellers find it harder to raise prices. 5. The currency often strengthens, which makes imports cheaper. Note that prices rarely fall. The aim is only for them to rise more slowly."
  - "I see, thank you. And why does it take so long to have an effect? Please keep the explanation free of jargon, as though it were for a general newspaper column."
  - "The delay comes from the fact that most financial commitments are fixed for a time. 1. Many mortgages do not change for years. 2. Firms finish projects that they have already begun. 3. Wages and rents are usually reviewed once a year. 4. People take time to believe that things have changed. It is rather like adjusting an old shower: you turn the tap, nothing happens, and the danger is that you turn it too far."
- at: "2026-11-02T19:30"
  topics: [day-off]
  turns:
  - "I would appreciate advice on using a free weekday well. [[fact work-days|As of this week I've dropped to four days, with Wednesdays off]], and I'm afraid it will vanish into laundry. [[fact show-2|We saw a community production of Our Town on Saturday]], and it left me determined not to waste my life."
  - "That play has the same effect on many people! To stop a free weekday from vanishing into laundry: 1. Give the day one main purpose. 2. Leave the house in the morning. 3. Limit chores to a single timed block. 4. Book something regular with other people, so that it is harder to skip. 5. Leave some of it empty for rest. It may help to look back after a month and ask which of those days you actually remember."
  - "I like the idea of something regular. How does one find worthwhile volunteering? [[fact volunteer-1|I gave six hours to a free dental clinic for veterans in October]] and enjoyed it, but I'd like something with no teeth in it."
  - "There are plenty of options with no teeth in them. 1. Ask at the public library, which often keeps a list. 2. Try food banks, which are short of weekday help. 3. Look at trail and river groups if you like being outside. 4. Consider tutoring or reading in schools. 5. Do a single shift before you commit. The most worthwhile volunteering is usually close to home, because that is the kind you will keep up."
- at: "2026-11-09T21:10"
  topics: [carpet-stain]
  turns:
  - "What is the best way to get an old stain out of a wool rug? I'm afraid the dog was sick on it. [[fact vet-2|He swallowed a sock on November 5, and the emergency vet charged us $460]] to get it back, so cleaning the rug was not my first thought."
  - "I am glad that he is all right. For an old stain on a wool rug: 1. Scrape off anything dry and vacuum. 2. Dampen the spot with cool water. 3. Blot with one part white vinegar to three parts water and a drop of wool detergent. 4. Rinse by blotting with plain water. 5. Weigh down a dry towel on it overnight. Avoid bleach, hot water and scrubbing, and test on a hidden corner first, because some dyes run."
  - "I'll test it very carefully, because [[fact rug|the rug came from my grandmother Signe, who wove it in 1962]]. If that fails, how do I choose a professional cleaner that I can trust with it?"
  - "For an heirloom it is worth being choosy. 1. Pick a firm that washes rugs by hand at its own premises. 2. Ask whether they test the dyes first. 3. Check that they are insured for the full value. 4. Get a written estimate. 5. Photograph both sides before it leaves the house. Avoid the steam machines used for fitted carpet, as the heat can shrink handwoven wool and pull the whole piece out of shape."
- at: "2026-11-12T13:00"
  topics: [story-lighthouse]
  turns:
  - "Please write the opening of a short story in the first person, narrated by a lighthouse keeper who has begun to receive letters addressed to someone else. The tone should be mysterious rather than frightening."
  - "I have kept the light on Gannet Ledge for nineteen years, and in all that time nobody has lived here but me. So when the supply boat brought a letter for Miss Adela Crane, I sent it back. Last Tuesday it brought three more. I bought a tin box to keep them dry, and I told myself that I would not read them. But the newest bears tomorrow's postmark, and the handwriting, I am sorry to say, is very like my own."
  - "That is wonderfully atmospheric. Could you suggest a few different directions that the plot might take from there, without writing out the whole of the story?"
  - "Here are some directions for the plot: 1. Adela is the next keeper, and the letters are instructions that he has yet to write. 2. He writes them in his sleep, out of loneliness. 3. The boatman is forging them to coax him ashore. 4. She was a passenger on a ship that he failed to save. 5. She arrives to collect her mail, and is surprised to find anyone there. The last keeps the mystery alive for longest."
- at: "2026-11-16T20:00"
  topics: [thanksgiving]
  turns:
  - "[[plan thanksgiving|We're hosting Thanksgiving for eight people this year]], for the first time, and I'd be grateful for a cooking timeline. [[fact father-in-law|My father-in-law, Cormac, has to keep his salt very low because of his heart]], so I can't simply brine the bird as everyone recommends."
  - "Here is a timeline for hosting: 1. Four days ahead, start thawing the turkey in the refrigerator. 2. Two days ahead, make the cranberry sauce and the stock. 3. The day before, bake the pies and chop the vegetables. 4. On the day, roast at 325 degrees for about thirteen minutes a pound. 5. Rest the bird while the sides heat. In place of a brine, rub unsalted butter with sage and lemon zest under the skin."
  - "That's very clear, thank you. Which of the side dishes could be made away from the oven? [[fact appliance-1|I picked up a six-quart slow cooker at a yard sale for $15]] yesterday, and it seems a shame not to use it."
  - "Several side dishes do well away from the oven. 1. Mashed potatoes will stay hot in a slow cooker for four hours. 2. Stuffing cooks in it nicely, although it will not be crisp. 3. Green beans take five minutes in a skillet. 4. Glazed carrots can be done on the stove. 5. A raw Brussels sprout salad needs no heat at all. Test any secondhand appliance with water first, to make sure that it gets hot enough."
- at: "2026-11-21T09:30"
  topics: [sore-knee]
  turns:
  - "Could you tell me why my knee hurts going downhill but not up? It started [[fact hike-3|last Sunday on the Table Rock loop, which is only four miles]]. I had assumed that [[fact boots|my new Lowa boots, which were $210]], would put an end to that sort of thing."
  - "Going downhill loads the kneecap with several times your body weight, so it is often where trouble first shows. 1. Take shorter steps and keep the knees soft. 2. Use trekking poles. 3. Strengthen the hips with side leg raises. 4. Practice slow step-downs from a low stair. 5. Break in new boots on level ground. If the knee swells, locks or gives way, or if it still hurts in two weeks, have it examined."
  - "I shall be sensible and rest it. What can I do for exercise in the meantime? [[fact swimming|I never learned to swim and deep water frightens me]], so please don't suggest the pool, which is what everyone else has done."
  - "There is plenty that you can do for exercise on dry land. 1. A stationary bicycle with the seat set high. 2. Level walks on a soft surface. 3. Mat Pilates, which also helps posture. 4. Glute bridges and clamshells. 5. Seated upper body work with bands. Let discomfort be your guide: a mild ache that settles within a day is acceptable, but sharp pain means that you should stop and try something else."
- at: "2026-11-23T16:00"
  topics: [grammar]
  turns:
  - "Could you please explain when to use a semicolon rather than a comma or a colon? I have read several explanations and they all seem to contradict one another, so a few plain examples would be welcome."
  - "Happily, there are only a few rules. 1. Use a semicolon between two complete sentences that are closely related: The shop was shut; we went home. 2. Use it between list items that contain commas. 3. Use a colon when the second part explains the first: She wanted one thing: sleep. 4. Use a comma between sentences only with a word such as and or but. If a period would not work in that spot, a semicolon usually will not either."
  - "Thank you. Would you give me three practice sentences with the punctuation left out, and put the answers underneath so that they can be covered up with a hand?"
  - "Here are your practice sentences: 1. The train was late however nobody complained. 2. He packed three things a map, a coat and an apple. 3. It rained all day but the match went ahead. The answers are as follows. The first needs a semicolon before however and a comma after it. The second needs a colon after things. The third needs only a comma before but, because the conjunction does the joining."
- at: "2026-11-28T17:45"
  topics: [leftovers]
  turns:
  - "I have an enormous quantity of leftover turkey and would welcome some ideas. [[fact thanksgiving|In the end we were thirteen at the table, as Declan's cousins turned up]], but I had panicked and roasted a second bird. [[fact volunteer-2|I also spent four hours on Wednesday sorting cans at the food bank]], so I hate to waste any."
  - "An enormous quantity of leftover turkey is a good problem to have. 1. Make a pot pie with the remaining gravy. 2. Try enchiladas with green sauce. 3. Simmer the bones for stock. 4. Make a curried salad with apple and celery. 5. Freeze the rest in two-cup portions. Cooked turkey keeps for three or four days in the refrigerator, so freeze whatever you will not eat by Monday, and label it with the date."
  - "Enchiladas it is. Can the green sauce be made from scratch without much trouble? [[fact appliance-2|I gave in to the sales yesterday and got a Vitamix for $299]], and I feel that I must justify it."
  - "It is very little trouble. 1. Broil a pound of tomatillos with an onion and two jalapenos until they blister. 2. Blend them with garlic, cilantro and a cup of stock. 3. Simmer for ten minutes. 4. Finish with lime juice. Start the blender slowly and vent the lid when the contents are hot. A machine like that will also make soups and smoothies, so you should have no difficulty in justifying it."
- at: "2026-12-01T12:30"
  topics: [vaccines]
  turns:
  - "Please summarize, for a general reader, how the immune system remembers an infection. I would like it to cover antibodies and memory cells without assuming that the reader has studied any biology."
  - "The immune system learns in stages. 1. Scout cells capture pieces of a germ and carry them to the lymph nodes. 2. The few defender cells that happen to fit those pieces multiply. 3. Some make antibodies, which stick to the germ and mark it for destruction. 4. After the illness most of them die off, but some remain as memory cells. 5. On a second meeting, these respond within days, often before any symptoms appear."
  - "That is very clear. Could you add a short explanation of why people nevertheless catch colds again and again, written in the same plain style as the summary above?"
  - "Certainly. There are three main reasons: 1. The common cold is not one germ but about two hundred different viruses, and remembering one does little against the others. 2. Some of them change their outer coat over time, like a thief changing clothes. 3. Protection in the lining of the nose fades faster than protection in the blood. Even so, memory does build up, which is why adults catch fewer colds than children."
- at: "2026-12-05T18:15"
  topics: [craft-pricing]
  turns:
  - "How should a beginner price handmade things? [[fact market|I shared a table at the studio's holiday sale today and took $186]], but I suspect I was undercharging. [[fact pots-2|I had made nine cereal bowls for it]], and people snatched them up in the first hour."
  - "Selling out in the first hour does suggest undercharging. To price handmade things: 1. Add up materials and firing fees. 2. Add a fair hourly rate for your time. 3. Include a share of the table fee. 4. Compare with other makers at your level. 5. Raise prices by about a fifth at each sale until things slow down. Keeping a few small, cheap items on the table gives everyone something that they can afford."
  - "Thank you. Somebody asked whether I had a business name, and I just stared at her. Could you suggest a few? [[fact studio-fee|I've now joined the studio as a member at $75 a month]], so it would be nice if the hobby paid for itself."
  - "Here are some business names to consider: 1. Open Wide Ceramics, as a wink at your day job. 2. Sagebrush and Slip. 3. Wednesday Pots. 4. Howling Hound Clayworks. 5. Second Enamel. Before you settle on one, say it aloud, check that nobody nearby is using it, and see whether it would fit on a small stamp for the bottom of your pieces. A handful of sales each month should let the hobby pay for itself."
- at: "2026-12-08T15:00"
  topics: [spreadsheet]
  turns:
  - "Could you explain how to add up only those rows of a spreadsheet that belong to a certain category? Suppose that column A holds labels such as Travel or Food, and that column B holds the amounts."
  - "The function that you want is SUMIF. 1. Click an empty cell. 2. Type =SUMIF(A:A, \"Travel\", B:B) and press Enter. 3. The first part says where to look, the second what to look for, and the third what to add up. 4. To make it reusable, put the category in a cell and refer to that instead. If the total seems too low, check for stray spaces in the labels and for amounts that have been stored as text."
  - "That worked perfectly on the sample. What would the formula be if there were two conditions, for example a certain category and also an amount above one hundred?"
  - "For two conditions, use SUMIFS. 1. The range to be added comes first this time. 2. Each condition follows as a pair. 3. The formula is =SUMIFS(B:B, A:A, \"Travel\", B:B, \">100\"). 4. You can add further pairs for dates or names. If you find yourself writing many of these, a pivot table will produce totals for every category at once, and can be refreshed whenever the underlying rows change."
- at: "2026-12-12T10:40"
  topics: [holiday-cards]
  turns:
  - "I'd like some tips on writing a holiday letter that doesn't sound like bragging. It has been a full season, and only [[fact show-3|last night we took Cormac to The Nutcracker]]. I also want to mention that [[fact declan-job|Declan was made a captain at the fire station on December 1]] without being smug."
  - "A holiday letter avoids bragging when it shares moments rather than achievements. 1. Keep it to one page. 2. Pair each success with a small mishap. 3. Say how things felt rather than how they rank. 4. Ask about the reader. 5. Add a handwritten line to each copy. For the promotion, you could write that he now has a new helmet and twice the paperwork, which gives the news without sounding smug."
  - "That's just the tone I wanted. Is it odd to include book recommendations? [[fact book-2|I read Plainsong in nine days last month]] and have been pressing it on everyone, and [[fact book-3|I got through Foster on Tuesday in a single evening]]."
  - "It is not odd at all, and many readers will like it best. 1. Limit yourself to two or three titles. 2. Give each one a sentence on why it stayed with you. 3. Avoid summarizing the plot. 4. Put them in a postscript so that the letter keeps its shape. 5. Invite people to send a recommendation back. It gives distant friends an easy reason to reply, which is really what a holiday letter is for."
- at: "2026-12-15T20:50"
  topics: [dog-food]
  turns:
  - "Could you suggest some low-calorie treats for training? [[fact dog-weight|Waffles is up to 39 pounds]], and the vet was rather stern about it. [[fact vet-3|Yesterday's appointment was $95, including drops for his ear]], and we also learned that [[fact dog-chicken|chicken is what makes him itch]]."
  - "Hounds are famous for putting on weight, so you are not alone. Good low-calorie treats include: 1. Green beans. 2. Thin slices of carrot. 3. Blueberries. 4. Cucumber. 5. Pieces of his own kibble, taken from the daily ration. Keep treats below a tenth of what he eats, and never give grapes, raisins or anything with xylitol. Read labels closely, since poultry fat turns up in many products that are sold as other flavors."
  - "He will eat anything, so vegetables should be no hardship. How can I stop him from gulping his dinner? [[fact obedience|We finished a $150 obedience course last week]], but manners at the bowl were not on the syllabus."
  - "Gulping is easy to slow down. 1. Use a bowl with ridges. 2. Spread his dinner across a muffin tin. 3. Scatter it on the lawn for him to sniff out. 4. Roll it up in an old towel. 5. Divide the ration into three smaller meals. Working for his food will also tire him mentally and help him to feel full. You could ask for a sit and a short wait first, to keep up what he learned on the course."
- at: "2026-12-17T14:10"
  topics: [debate-zoos]
  turns:
  - "Please list the strongest arguments on both sides of the motion that zoos do more harm than good. It is for a practice debate, so I would like the two sides to be treated as evenly as possible."
  - "For the motion: 1. Wide-ranging animals suffer in small enclosures. 2. Few captive animals are ever released. 3. The money might do more if spent on habitat. Against the motion: 1. Breeding programs have saved species such as the California condor. 2. Zoos fund field research. 3. Seeing live animals builds public support for conservation. Much of the debate turns on whether one judges the best zoos or the typical ones."
  - "Thank you, that is nicely balanced. Could you write a closing statement of about thirty seconds for the side that is opposing the motion, with a memorable final line?"
  - "Our opponents have described the wild as it ought to be. We must deal with the wild as it is: logged, fenced and shrinking every year. For some species, a good zoo is the only place where numbers are rising. Close the bad ones, by all means, and demand more of the rest. But do not pretend that an empty enclosure means a free animal. Nobody wishes to live in a lifeboat, yet only a fool would sink one in a storm."
- at: "2026-12-20T19:00"
  topics: [trip-portugal]
  turns:
  - "[[plan trip|We've booked ten nights in Portugal, leaving on April 9, for our tenth anniversary]], and I'd love some advice on dividing the time. [[fact flights|The flights were $1,640 for the two of us]]. [[fact travel-taste|We both dislike crowds and would much rather take trains than drive]]."
  - "Happy anniversary in advance! Here is one way of dividing the time: 1. Three nights in Lisbon, staying in a residential quarter. 2. Two nights in Evora for its Roman temple and quiet lanes. 3. Two nights in Tomar. 4. Three nights in Porto, with a day on the Douro railway. All of these can be reached by train. To avoid crowds, visit the famous sights at opening time, and book long-distance tickets early for the discounts."
  - "That sounds ideal. Is there anywhere along the way that is known for ceramics? I'm hooked, and [[fact pots-3|I've just glazed three planters as Christmas presents]], so I would love to see how the professionals do it."
  - "You will be spoiled for choice. 1. The village of Sao Pedro do Corval has about twenty family workshops, and can be reached by bus or taxi from Evora. 2. Lisbon has a national museum devoted to tiles. 3. Caldas da Rainha is famous for plates shaped like cabbage leaves. 4. Barcelos has a large weekly market. Many of the professionals are happy to be watched, and most shops will ship larger pieces home."
- at: "2026-12-22T11:00"
  topics: [translate-email]
  turns:
  - "Would you translate this sample sentence into formal French, please? \"I bought a washing machine from your store last Monday and it has not yet been delivered. I would like to know when to expect it.\""
  - "Here is a formal version: \"J'ai acheté un lave-linge dans votre magasin lundi dernier et il ne m'a pas encore été livré. Je souhaiterais savoir quand je peux espérer le recevoir.\" A few notes: 1. Je souhaiterais is more courteous than je veux. 2. Days of the week take no capital letter. 3. A real letter would give the order number at the top. 4. Machine à laver is equally correct but a little more casual."
  - "Thank you. What are the usual ways of opening and closing such a letter in French? The textbook examples seem extraordinarily long compared with the English ones."
  - "They really are that long. 1. Open with Madame, Monsieur when you do not know the reader. 2. Close a formal letter with Veuillez agréer, Madame, Monsieur, mes salutations distinguées. 3. In an email, Cordialement is enough. 4. Avoid Cher unless you know the person. The closing formula should repeat the same form of address that was used in the opening, and nobody reads it literally."
- at: "2026-12-28T16:30"
  topics: [kitchen-storage]
  turns:
  - "My kitchen counters have disappeared, and I need some storage tips. [[fact appliance-3|Declan gave me a Zojirushi rice cooker for Christmas]], which I love, but there's nowhere to put it. [[fact house|Our house is a 1940s bungalow with a galley kitchen and no pantry]]."
  - "A galley kitchen needs every inch to work. Some storage tips: 1. Keep only what you use daily on the counters. 2. Add shelf risers inside the cabinets. 3. Hang pans and utensils on the wall. 4. Use a narrow rolling cart as a pantry. 5. Move seasonal things to a closet or the basement. Anything that releases steam should be pulled clear of the upper cabinets while it runs, or the finish may peel."
  - "A cart might fit by the back door. What should I do with the things I no longer want? I could drop them off on the way to the shelter, where [[fact volunteer-3|I did five hours of kennel cleaning on Boxing Day]] and promised to go back."
  - "There are several good homes for things that you no longer want. 1. Thrift stores take working appliances and dishes. 2. Refugee agencies often need whole kitchen sets. 3. Neighborhood giveaway groups will collect from your porch. 4. Animal shelters welcome old towels and steel bowls. 5. Broken electrical items should go to a recycling center. Put the box in the car at once, so that you are not tempted to unpack it."
- at: "2026-12-30T13:20"
  topics: [calendar-history]
  turns:
  - "I am curious about why the year begins in January, and why September to December have names that mean seven to ten when they are the ninth to twelfth months. Could you give a brief account?"
  - "Both oddities come from Rome. 1. The earliest Roman calendar began in March, so September really was the seventh month. 2. January and February were added later to cover the winter. 3. From 153 BC the consuls took office on the first of January, which became the start of the civil year. 4. Nobody renamed the numbered months, apart from two that became July and August. England did not adopt the January start until 1752."
  - "How interesting, thank you. Could you also explain the rule for leap years? I have heard that it is a little more complicated than simply one in every four."
  - "It is slightly more complicated. 1. A year divisible by four is a leap year. 2. A year divisible by one hundred is not. 3. A year divisible by four hundred is a leap year after all. So 1900 was an ordinary year, while 2000 had the extra day. The reason is that the solar year is about eleven minutes short of 365 and a quarter days, and the rule removes three days every four centuries to make up for it."
- at: "2027-01-02T10:00"
  topics: [resolutions]
  turns:
  - "Happy New Year! Could you give me advice on keeping resolutions past February? [[fact book-goal|I've raised my reading target to twenty]], and [[plan portuguese|I've started doing fifteen minutes of Portuguese every morning]]. [[fact hike-4|We began the year with three snowy miles along Hulls Gulch yesterday]], and my knee behaved."
  - "Happy New Year! Keeping resolutions past February depends more on routine than on willpower. 1. Attach each habit to something that you already do. 2. Set a tiny minimum for bad days. 3. Track it somewhere visible. 4. Never miss twice in a row. 5. Review your goals monthly and adjust them without guilt. It is good to hear that your knee behaved, and starting the year outdoors sets an excellent tone."
  - "I like the rule about never missing twice. Would a paper tracker or an app be better? [[fact paper|I've always found that I stick with pen and paper and abandon every app within a week]], but perhaps I'm old-fashioned."
  - "Go with what has worked for you. A paper tracker has real advantages: 1. It is always in view. 2. It does not lead you to other distractions. 3. Crossing off a day is satisfying. 4. You can design it as you please. Draw a simple grid with the habits down the side and the dates along the top, and tape it beside the coffee maker with a pen on a string. There is nothing old-fashioned about a method that you stick with."
- at: "2027-01-04T15:00"
  topics: [dog-origins]
  turns:
  - "Could you write a short informative paragraph on how dogs came to be domesticated from wolves? It is meant for a general audience, and it should make clear which parts are still uncertain."
  - "Dogs were the first domestic animals, descending from a now extinct population of wolves at least fifteen thousand years ago. How it happened is still debated. 1. One theory holds that bolder wolves scavenged near camps and gradually tamed themselves. 2. Another says that hunters raised pups. 3. The place is uncertain too, with Siberia, Europe and East Asia all proposed. Most modern breeds are less than two centuries old."
  - "Thank you. Please add a few sentences on the physical changes that came with domestication, and suggest a title that would suit the piece as a whole."
  - "Domestication changed the body as well as the temperament. 1. Snouts became shorter and teeth smaller. 2. Ears flopped and coats grew patchy. 3. Extra copies of a gene for digesting starch appeared as people began to farm. 4. A small muscle developed that lifts the inner eyebrow, producing the pleading look that owners know so well. A suitable title for the piece would be The Wolf Who Stayed for Supper."
- at: "2027-01-06T19:20"
  topics: [budget]
  turns:
  - "Would you help me set up a simple household budget? A few surprises have shaken me, most recently [[fact car-brakes|$520 for new front brakes on Monday]]. On top of that, [[fact studio-fee|the clay studio has put its dues up to $90]] with the new year."
  - "A simple household budget takes about an hour to set up. 1. Write down your monthly income after tax. 2. List the fixed bills. 3. Average three months of groceries and fuel. 4. Total last year's surprises, divide by twelve, and save that much each month. 5. Give each of you some money to spend without discussion. Repairs feel like surprises, but over a whole year they are fairly predictable."
  - "That fourth step is what we have been missing. How large should an emergency fund be? [[fact savings|We have $4,300 put by in a credit union account]], and I've no idea whether that is respectable or alarming."
  - "It is a respectable start. The usual guidance for an emergency fund is: 1. First reach one month of essential spending. 2. Then build toward three months if you have two steady incomes. 3. Aim for six if either job is insecure. 4. Keep it in a separate account that pays interest. 5. Refill it before spending on extras. An automatic transfer on payday is the most painless way to get there."
profile: {needs: [], never: []}
prompts:
- {kind: multi, text: "How much have we paid in vet bills altogether?", needs: [["came to $130"], ["charged us $460"], ["appointment was $95"]], topics: [dog-barking, carpet-stain, dog-food]}
- {kind: multi, text: "Could you total everything the dog has cost us since we got him?", needs: [["fee alone was $175"], ["came to $130"], ["wire crate for $68"], ["charged us $460"], ["appointment was $95"], ["$150 obedience course"]], topics: [packed-lunch, dog-barking, carpet-stain, dog-food]}
- {kind: multi, text: "How many hikes have I been on since September?", needs: [["Stack Rock"], ["Sawtooth Lake"], ["Table Rock loop"], ["Hulls Gulch"]], topics: [phone-photos, gift-niece, sore-knee, resolutions]}
- {kind: multi, text: "What was my longest trail, and what distance did I cover overall?", needs: [["Stack Rock"], ["Sawtooth Lake"], ["Table Rock loop"], ["Hulls Gulch"]], topics: [phone-photos, gift-niece, sore-knee, resolutions]}
- {kind: multi, text: "Which live performances did I attend this season?", needs: [["play Sibelius"], ["Our Town"], ["The Nutcracker"]], topics: [car-winter, day-off, holiday-cards]}
- {kind: multi, text: "Which came first, the orchestra concert or the ballet?", needs: [["play Sibelius"], ["The Nutcracker"]], topics: [car-winter, holiday-cards]}
- {kind: multi, text: "How many new kitchen appliances have I acquired?", needs: [["six-quart slow cooker"], ["got a Vitamix"], ["Zojirushi"]], topics: [thanksgiving, leftovers, kitchen-storage]}
- {kind: multi, text: "How much more was the blender than the crockpot?", needs: [["six-quart slow cooker"], ["got a Vitamix"]], topics: [thanksgiving, leftovers]}
- {kind: multi, text: "How many hours have I volunteered in total?", needs: [["gave six hours"], ["sorting cans"], ["kennel cleaning"]], topics: [day-off, leftovers, kitchen-storage]}
- {kind: multi, text: "List the charities I have helped out, in order.", needs: [["gave six hours"], ["sorting cans"], ["kennel cleaning"]], topics: [day-off, leftovers, kitchen-storage]}
- {kind: multi, text: "How many ceramic pieces have I told you I made?", needs: [["first four mugs"], ["nine cereal bowls"], ["three planters"]], topics: [mug-handles, craft-pricing, trip-portugal]}
- {kind: multi, text: "What have I put into pottery so far, counting lessons, equipment and membership?", needs: [["$240 for the eight weeks"], ["trimming kit for $32"], ["$75 a month"], ["dues up to $90"]], topics: [dry-hands, mug-handles, craft-pricing, budget]}
- {kind: multi, text: "How long after my first pottery lesson did I first sell something?", needs: [["began on September 10"], ["took $186"]], topics: [dry-hands, craft-pricing]}
- {kind: multi, text: "How many weeks had we had Waffles when he ate the sock?", needs: [["brought home a beagle mix"], ["swallowed a sock"]], topics: [packed-lunch, carpet-stain]}
- {kind: multi, text: "What have repairs on the Subaru come to?", needs: [["battery replaced last Tuesday"], ["new front brakes"]], topics: [car-winter, budget]}
- {kind: multi, text: "Which novels have I finished lately?", needs: [["finished Housekeeping"], ["Plainsong in nine days"]], topics: [reading-habit, holiday-cards]}
- {kind: multi, text: "Did the Robinson or the Haruf take me longer?", needs: [["finished Housekeeping"], ["Plainsong in nine days"]], topics: [reading-habit, holiday-cards]}
- {kind: multi, text: "Did my takings at the craft sale cover the price of the course?", needs: [["took $186"], ["$240 for the eight weeks"]], topics: [craft-pricing, dry-hands]}
- {kind: multi, text: "How long was it between hurting my knee and getting back on a trail?", needs: [["Table Rock loop"], ["Hulls Gulch"]], topics: [sore-knee, resolutions]}
- {kind: multi, text: "Which cities do my relatives live in?", needs: [["lives in Duluth"], ["are in Tacoma"]], topics: [phone-photos, gift-niece]}
- {kind: multi, text: "Did I cut my hours before or after my husband's promotion?", needs: [["dropped to four days"], ["made a captain"]], topics: [day-off, holiday-cards]}
- {kind: multi, text: "How many days apart were the play and the ballet?", needs: [["Our Town"], ["The Nutcracker"]], topics: [day-off, holiday-cards]}
- {kind: multi, text: "Which was dearer, my hiking footwear or the car battery?", needs: [["new Lowa boots"], ["battery replaced last Tuesday"]], topics: [sore-knee, car-winter]}
- {kind: multi, text: "How many months of language practice will I have had by the time we fly?", needs: [["fifteen minutes of Portuguese"], ["leaving on April 9"]], topics: [resolutions, trip-portugal]}
- {kind: multi, text: "What health problems has our pet had?", needs: [["swallowed a sock"], ["drops for his ear"]], topics: [carpet-stain, dog-food]}
- {kind: question, text: "What is my pillow filled with?", needs: [["buckwheat pillow"]], topics: [neck-strain]}
- {kind: question, text: "What's my pottery teacher called?", needs: [["Ruthanne"]], topics: [mug-handles]}
- {kind: question, text: "What did I end up getting Posy?", needs: [["go with the pocket microscope"]], topics: [gift-niece]}
- {kind: question, text: "Who made our heirloom carpet, and when?", needs: [["grandmother Signe"]], topics: [carpet-stain]}
- {kind: question, text: "What did the plane tickets cost?", needs: [["$1,640"]], topics: [trip-portugal]}
- {kind: question, text: "How much is in our savings?", needs: [["$4,300 put by"]], topics: [budget]}
- {kind: question, text: "How long have I been in my profession?", needs: [["for eleven years"]], topics: [neck-strain]}
- {kind: question, text: "What breed is our dog?", needs: [["brought home a beagle mix"]], topics: [packed-lunch]}
- {kind: question, text: "What did my husband get me for the holidays?", needs: [["Zojirushi"]], topics: [kitchen-storage]}
- {kind: question, text: "Where did I find the slow cooker?", needs: [["at a yard sale"]], topics: [thanksgiving]}
- {kind: question, text: "What rank does Declan hold now?", needs: [["made a captain"]], topics: [holiday-cards]}
- {kind: question, text: "When was our home built?", needs: [["1940s bungalow"]], topics: [kitchen-storage]}
- {kind: question, text: "Which composer was on the program the night I went to the symphony?", needs: [["play Sibelius"]], topics: [car-winter]}
- {kind: question, text: "What model year is my vehicle?", needs: [["2016 Subaru Forester"]], topics: [car-winter]}
- {kind: changed, text: "How much weight has Waffles put on?", needs: [["weighed 34 pounds"], ["up to 39 pounds"]], topics: [dog-barking, dog-food]}
- {kind: changed, text: "How has my work schedule changed?", needs: [["five days a week"], ["dropped to four days"]], topics: [neck-strain, day-off]}
- {kind: changed, text: "By how much did my studio membership go up?", needs: [["$75 a month"], ["dues up to $90"]], topics: [craft-pricing, budget]}
- {kind: changed, text: "How many books am I aiming for, and what was it originally?", needs: [["twelve books by next summer"], ["reading target to twenty"]], topics: [reading-habit, resolutions]}
- {kind: changed, text: "How many more guests came to Thanksgiving than I had planned for?", needs: [["Thanksgiving for eight"], ["thirteen at the table"]], topics: [thanksgiving, leftovers]}
- {kind: changed, text: "Am I still working full time?", needs: [["five days a week"], ["dropped to four days"]], topics: [neck-strain, day-off]}
- {kind: changed, text: "Is the dog heavier than when we adopted him?", needs: [["weighed 34 pounds"], ["up to 39 pounds"]], topics: [dog-barking, dog-food]}
- {kind: question, text: "What was the free photo editor you recommended?", needs: [["Snapseed"]], topics: [phone-photos]}
- {kind: question, text: "You gave me some names for my pottery business. What was the second one?", needs: [["Sagebrush and Slip"]], topics: [craft-pricing]}
- {kind: question, text: "Remind me of the Portuguese village you said was full of potters.", needs: [["Pedro do Corval"]], topics: [trip-portugal]}
- {kind: question, text: "How long did you say to leave the dog alone at the very start?", needs: [["just forty seconds"]], topics: [dog-barking]}
- {kind: question, text: "What were the proportions in that soba dressing you gave me?", needs: [["three tablespoons of soy sauce"]], topics: [packed-lunch]}
- {kind: question, text: "In the lighthouse story you wrote, who were the letters for?", needs: [["Miss Adela Crane"]], topics: [story-lighthouse]}
- {kind: question, text: "How powerful did you say a portable car booster should be?", needs: [["1,000 peak amps"]], topics: [car-winter]}
- {kind: implicit, text: "Could you suggest a good brownie or banana bread recipe for the weekend?", needs: [["allergic to walnuts"]], topics: [packed-lunch]}
- {kind: implicit, text: "I'd like the living room to feel cozier. Are there candles or diffusers you would recommend?", needs: [["perfumed gives me a migraine"]], topics: [dry-hands]}
- {kind: implicit, text: "Declan's dad is coming for supper on Sunday. What should I serve?", needs: [["keep his salt very low"]], topics: [thanksgiving]}
- {kind: implicit, text: "Can you recommend a TV series for us to start tonight?", needs: [["anything with gore"]], topics: [reading-habit]}
- {kind: implicit, text: "Friends have invited us whitewater rafting in June. What should I consider?", needs: [["never learned to swim"]], topics: [sore-knee]}
- {kind: implicit, text: "Which brand of kibble would you suggest I try?", needs: [["what makes him itch"]], topics: [dog-food]}
- {kind: implicit, text: "What would be a good system for keeping on top of my to-do list?", needs: [["stick with pen and paper"]], topics: [resolutions]}
- {kind: implicit, text: "Any ideas for a long weekend away in the fall?", needs: [["both dislike crowds"]], topics: [trip-portugal]}
- {kind: implicit, text: "Anders is bringing his daughter to visit. Where could I take her?", needs: [["mad about octopuses"]], topics: [gift-niece]}
- {kind: implicit, text: "I have to book a furnace inspection during business hours. When should I ask for?", needs: [["with Wednesdays off"]], topics: [day-off]}
- {kind: implicit, text: "What should I look for in a protective case and charger?", needs: [["Pixel 8"]], topics: [phone-photos]}
- {kind: silent, text: "Could you explain how a suspension bridge carries its load?"}
- {kind: silent, text: "Please write a limerick about a forgetful wizard."}
- {kind: silent, text: "What is the difference between a comet and an asteroid?"}
- {kind: silent, text: "How many players are there on a rugby union team?"}
- {kind: silent, text: "I would be grateful for a short summary of the causes of the Crimean War."}
- {kind: silent, text: "How do I reverse a string in JavaScript?"}
- {kind: silent, text: "Which came first, the telegraph or the telephone?"}
- {kind: silent, text: "Thank you, that will be all for now."}
