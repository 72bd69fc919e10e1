id: drill-wordy-6
language: en
about: "A hotel night auditor in Baltimore who is raising her teenage brother, sews and goes to shows. She types breathless paragraphs, and the facts arrive as asides."
now: "2027-01-20T08:00"
conversations:
- at: "2026-07-07T07:40"
  topics: [day-sleep]
  turns:
  - "ok so how does anybody sleep when it's bright out, like is there an actual science to it or do I just suffer. for context [[fact! job|I'm the night auditor at a hotel in Baltimore, 11pm to 7am]], and I used to be able to crash anywhere but since [[fact! brother|my little brother Dashiell, who's 15, moved in with me on June 20]] there is a whole person making toast at noon. [[fact earplugs|earplugs give me ear infections]] so not those"
  - "There is a science to it. Light is the strongest signal, so wear sunglasses on the way home and black out the room completely. Keep it cool, and stop caffeine about six hours before bed. For sound, a box fan or brown noise masks sudden clatter, and a draft stopper under the door helps more than you would think. Agree on quiet hours and post them on the fridge."
  - "the fridge sign is happening. is it bad to flip back to normal on days off? [[fact days-off|I'm off Sundays and Mondays]] and I always try to be a daytime person and then feel like a dishrag"
  - "A full flip is like flying across an ocean twice a week. Try a compromise: on days off, sleep from about 4am to noon. That keeps part of your usual sleep in place and still gives you afternoons and evenings with other people."
- at: "2026-07-15T08:05"
  topics: [cheap-dinners]
  turns:
  - "need dinners that are cheap and enormous, I had no idea what teenage boys eat, it's like living with a wood chipper. [[fact groceries|groceries are running me $140 a week]]. [[fact oven|our oven doesn't work, only the burners do]], and the landlord is 'looking into it.' also [[fact cilantro|cilantro tastes like soap to me]] so if your answer is tacos plan accordingly"
  - "Build meals on a cheap starch and a cheap protein. Good stovetop choices are red beans and rice, peanut noodles with cabbage, chicken thighs simmered with potatoes, and egg fried rice. Cook double and portion it before he sees it. Keep bananas, popcorn kernels and peanut butter on hand as food that he can have without asking."
- at: "2026-07-22T04:30"
  topics: [time-zones]
  turns:
  - "dead quiet at the desk so random question, why is India's time zone off by a half hour?? a guest asked me and I said 'history' very confidently and he accepted it but now I need to know if I lied"
  - "You did not lie. India is wide enough for two zones, and a single compromise was chosen along a meridian near the middle, at 82.5 degrees east. Since each 15 degrees is an hour, that works out to five and a half hours ahead of Greenwich."
- at: "2026-08-03T18:20"
  topics: [sore-feet]
  turns:
  - "is it normal for your feet to hurt more from standing still than from walking, and what do people do about it. [[fact show-marrow|I saw Velvet Marrow at the Ottobar last night, $28]] and so worth it, but three hours on concrete and I'm hobbling. couldn't even see much since [[fact height|I'm four foot eleven]] and a man the size of a door found me immediately"
  - "It is normal. Walking shifts the load and pumps blood back up your legs, while standing presses on the same tissue the whole time. Wear cushioned soles, try compression socks, and rock from heel to toe between songs. Afterward, roll each foot over a frozen water bottle. The spot just in front of the sound booth often has both room and a good view."
- at: "2026-08-12T09:00"
  topics: [fabric-grain]
  turns:
  - "can you explain fabric grain like I'm not very bright, every tutorial says 'cut on grain' and moves on. [[fact machine|I got a 1978 Kenmore sewing machine at an estate sale for $45]] and [[fact sew-curtains|I already made blackout curtains]], which work great but hang kind of diagonally, and I have a feeling those two things are related"
  - "They are related. Woven cloth is a grid of threads. Those running parallel to the finished edge are strong and barely stretch, while the diagonal stretches a lot. If you cut at a slight angle, gravity pulls the piece crooked. Measure from both ends of the pattern's arrow to the finished edge and make the distances equal before you pin."
  - "ohhh. ok and is there a needle I should just default to, the one in there might also be from 1978"
  - "A universal 80/12 handles most medium woven fabric. Use a ballpoint for knits and a heavier one for denim, and change it about every eight hours of sewing."
- at: "2026-08-25T13:15"
  topics: [car-noise]
  turns:
  - "in general how do you know if a mechanic is being straight with you. I always nod and pay. [[fact car|my 2011 Honda Fit]] was shrieking and [[fact repair-brakes|I just paid $380 for front brakes]] and I have no idea if that's a normal number or a she-nodded number. timing is great too since [[fact school|Dash starts tenth grade at Poly next week]] and has outgrown every object he owns"
  - "That is within the usual range for pads and rotors. In future, ask for a written estimate with parts and labor listed separately, and ask to see the worn part. A useful question is which items are unsafe today and which can wait six months. An honest shop will happily sort the list, and will give you measurements instead of adjectives."
- at: "2026-09-02T05:10"
  topics: [guest-review]
  turns:
  - "help me answer this review without getting fired: 'I stayed three nights for my daughter's wedding. I am allergic to feathers and was given a down pillow. I paid $600 and the ice machine kept me up. I will never return to Maryland.' the whole state!! what did Maryland do"
  - "Try this: 'Thank you for telling us, and congratulations on your daughter's wedding. We are sorry about the pillow and the noise, which should not have happened. We have reviewed how allergy requests reach housekeeping, and our manager would welcome the chance to speak with you directly.' Leave the state to defend itself."
- at: "2026-09-13T20:45"
  topics: [teen-talk]
  turns:
  - "how do you get a teenager to say more than 'fine.' I'm not trying to interrogate him I would just like one noun occasionally. the only time he lit up all month was when [[fact dash-robotics|he joined the robotics team]]. I tried a big heart to heart at a restaurant and learned that [[fact dash-attention|he absolutely hates being the center of attention]], the waiter sang, it was a disaster"
  - "Talk side by side instead of face to face. Driving, cooking and walking all remove the pressure of eye contact. Ask small, specific questions, such as what broke at practice, and let him be the expert. When he does say something, resist turning it into advice. Being reliably around matters more than any single conversation."
- at: "2026-09-22T08:30"
  topics: [debt]
  turns:
  - "snowball versus avalanche, which one is actually right, the internet is in a holy war about it. [[fact card|I've got $4,200 on a Visa]] and a smaller thing from the dentist. and yes I know I shouldn't have [[fact show-ferns|spent $45 seeing the Paper Ferns on Sunday]]. [[rule! no-lecture|please never lecture me about spending on fun stuff]], I get enough of that from my aunt"
  - "Avalanche, which pays the highest rate first, costs the least. Snowball, which pays the smallest balance first, gives an early win that keeps some people going. With only two debts the difference is small. If the dental bill carries no interest, pay its minimum and send the rest to the card. It is also worth calling the issuer to ask for a lower rate."
- at: "2026-10-01T03:50"
  topics: [crows]
  turns:
  - "is it true crows remember faces or is that one of those facts that's just a vibe. the security guy says it's been proven and he also says the moon is hollow so I'm checking"
  - "He is right about this one. Researchers in Seattle wore a particular mask while trapping crows, and the birds scolded anyone in that mask for years afterward. Crows that had never been caught learned to join in. The moon, however, is solid."
- at: "2026-10-11T19:10"
  topics: [new-cat]
  turns:
  - "what's the deal with introducing a cat to an apartment, do you really have to keep it in one room? asking because as of yesterday, October 10, [[fact cat|we have a gray cat named Invoice]] who was living behind the hotel dumpster. I said we were not keeping her and then [[fact sew-bed|I sewed her a bed out of an old sweatshirt]] so. [[fact cat-chews|she chews every leaf and string she can find]]"
  - "One room for a week or so really does help, since a small territory feels safe. Put the food far from the litter, give her somewhere to hide, and sit with her without reaching. Have a vet check for a microchip. Most important, shut away your thread and needles, because swallowed thread is a surgical emergency for cats."
- at: "2026-10-27T09:25"
  topics: [glue-foam]
  turns:
  - "what glue works on craft foam without melting it or gassing us out. [[fact sew-costume|I finished sewing Dash a plague doctor cloak]] for Halloween, he likes that nobody can see his face, and now it's just the beak. I'm doing it all at the kitchen table on no sleep because [[fact repair-battery|the car needed a new battery this morning, $165]], in the hotel garage, in front of my manager"
  - "Low-temperature hot glue is the easiest choice and has almost no fumes. Hold each seam for thirty seconds and work in short sections. Contact cement makes a neater join but must be used outdoors. Shape the foam with a hair dryer first, so that the seams are not under strain, and seal it with white glue before painting."
- at: "2026-11-05T08:15"
  topics: [raise]
  turns:
  - "how do you ask for a raise without apologizing for being alive. I've been there four years, [[fact pay|I make $19.50 an hour]], and I found out the new day guy makes more. I've practiced in the car but I keep ending on 'but no worries if not!!' also [[rule! scripts|when I ask how to say something, give me the exact words and not tips]]"
  - "Say: 'I have run the overnight desk alone for four years, and I train new staff on the audit. I would like my rate brought to $23 an hour. What would it take to make that happen this month?' Then stop talking. If the answer is vague, say: 'When can we meet again for a decision?'"
- at: "2026-11-17T07:55"
  topics: [hoarse]
  turns:
  - "fastest way to get a voice back? I have to say 'thank you for calling' two hundred times tonight and I sound like a gate. self inflicted, [[fact show-odile|I took Dash to see Saint Odile in Philly on Sunday, $110 for the two of us]], his first concert ever and he SANG. we crashed at [[fact friend|my best friend Noor's place in Fishtown]]. no honey please, [[fact honey|honey makes me gag]]"
  - "Rest is the only real cure, so stay silent until your shift. Do not whisper, which can strain the voice further. Sip water often, breathe steam in the shower, and avoid clearing your throat. At work, speak softly at your normal pitch and keep the phone close. If it lasts more than two or three weeks, have it looked at."
- at: "2026-11-24T04:40"
  topics: [ghost-story]
  turns:
  - "write me a tiny ghost story set in a hotel, like four sentences, creepy not gross. I want to leave it in the shift log for the morning people with no explanation"
  - "Every night at 3:12, room 614 calls down to ask for a wake-up call. The clerk always says, 'Certainly, Mr. Abernathy,' and writes it in the book. The hotel has had only five floors since the fire. Nobody has ever dared to place the call, in case he wakes up."
- at: "2026-12-03T09:05"
  topics: [withholding]
  turns:
  - "can a raise actually make you take home less because of tax brackets? my aunt swears it can. relevant because IT WORKED, [[fact pay|I'm at $22 an hour as of December 1]]. the catch is [[fact days-off|my days off are now Wednesday and Thursday]]. and the universe noticed right away, [[fact repair-alternator|the alternator died and that was $520]]"
  - "Congratulations. Brackets cannot do that, because the higher rate applies only to the dollars above each line. What can happen is that an income-based benefit shrinks, so check any that you receive. Since your brother lives with you, ask a free tax clinic whether you can file as head of household, which could be worth a good deal."
- at: "2026-12-14T10:30"
  topics: [wrapping]
  turns:
  - "how do you wrap soft floppy things so they don't look like a bag of laundry. everybody's getting homemade this year, [[fact sew-apron|I made an apron for Aunt Renata]] and [[fact sew-pajamas|flannel pajama pants for Noor]]. would have been done sooner but [[fact machine-service|the Kenmore had to go in for a $95 tune-up]], which yes is more than it cost"
  - "Give them a skeleton. Fold each item around a piece of cereal box, or roll it tightly and twist the paper at both ends like a candy. You could also wrap them in a square of spare fabric, knotted on top in the Japanese furoshiki style, which suits a sewn present. Skip ribbon if it will be anywhere near the cat."
- at: "2026-12-22T05:20"
  topics: [excel]
  turns:
  - "what's the difference between VLOOKUP and XLOOKUP and is it worth relearning, every spreadsheet in the world seems to be held together by one formula somebody wrote in 2009 and nobody is allowed to touch"
  - "XLOOKUP can look in any direction, matches exactly by default, and does not break when someone inserts a column. VLOOKUP searches only the first column and counts across by number. The newer one is worth ten minutes to learn, but older versions of Excel lack it, so leave working formulas alone."
- at: "2027-01-02T11:00"
  topics: [habits]
  turns:
  - "do resolutions ever work or is it all gym marketing. I'm feeling weirdly capable, [[fact card|the Visa is down to $2,900]], and I ended the year right with [[fact show-brass|the Low Tide Brass Band on New Year's Eve, $35]]. the big one is [[plan bookkeeping|I start a bookkeeping certificate at the community college on February 2]]. I just know that [[fact streaks|apps with streaks make me quit out of spite]]"
  - "They work when they are plans instead of wishes. Attach the behavior to something that already happens, such as twenty minutes of study once the audit has run. Make the minimum tiny, and decide in advance what you will do after a missed day. Your card balance shows that you can already keep up something dull for months."
- at: "2027-01-09T08:45"
  topics: [potholes]
  turns:
  - "why do potholes all show up in winter, like physically what is happening. I would like to understand my enemy. one on North Avenue got me and [[fact repair-tire|a new tire was $130]]. between that and [[fact groceries|groceries being up to $175 a week]] I'm feeling very adult. oh and small miracle, [[fact oven|the landlord finally put in a new oven]]"
  - "Water seeps into cracks, freezes and expands, lifting the pavement. When it thaws it leaves a gap underneath, and the next heavy wheel breaks the crust. Places that cross the freezing point often get the worst of it. Photograph the hole and keep your receipt, because cities sometimes pay claims for ones that had already been reported."
- at: "2027-01-14T17:30"
  topics: [stain]
  turns:
  - "how do you get machine grease out of a hoodie that has already been through the dryer, be honest if it's over. it's his lucky one and [[plan regionals|robotics regionals are on March 6]]. he's been living in the shop, and then [[fact dash-job|he started bagging groceries on Saturdays]], and [[plan birthday|he turns 16 on February 11]], I'm not ready for any of it"
  - "It is not over. Put cardboard behind the stain, work in dish soap with a little baking soda, and leave it for an hour. Wash in the warmest water that the label allows, then dry it in the air and check. A set stain may need three rounds. Keep it out of the dryer until the mark has gone."
profile: {needs: [["night auditor"], ["Dashiell"]], never: []}
prompts:
- {kind: multi, text: "how much has the car eaten in repairs since summer", needs: [["$380 for front brakes"], ["battery this morning, $165"], ["that was $520"], ["tire was $130"]], topics: [car-noise, glue-foam, withholding, potholes]}
- {kind: multi, text: "what order did things break on the Honda", needs: [["front brakes"], ["new battery"], ["alternator died"], ["new tire"]], topics: [car-noise, glue-foam, withholding, potholes]}
- {kind: multi, text: "which bands did I see last year? making a list", needs: [["Velvet Marrow"], ["Paper Ferns"], ["Saint Odile"], ["Low Tide Brass Band"]], topics: [sore-feet, debt, hoarse, habits]}
- {kind: multi, text: "total up my concert tickets for me", needs: [["last night, $28"], ["$45 seeing"], ["$110 for the two"], ["Eve, $35"]], topics: [sore-feet, debt, hoarse, habits]}
- {kind: multi, text: "how many things have I sewn so far", needs: [["blackout curtains"], ["sewed her a bed"], ["plague doctor cloak"], ["an apron"], ["pajama pants"]], topics: [fabric-grain, new-cat, glue-foam, wrapping]}
- {kind: multi, text: "what has the sewing machine cost me counting what I paid for it", needs: [["estate sale for $45"], ["$95 tune-up"]], topics: [fabric-grain, wrapping]}
- {kind: multi, text: "how much of the credit card have I paid off", needs: [["$4,200 on a Visa"], ["down to $2,900"]], topics: [debt, habits]}
- {kind: multi, text: "what percent was my raise", needs: [["$19.50 an hour"], ["$22 an hour"]], topics: [raise, withholding]}
- {kind: multi, text: "how long had Dash been living here when we got the cat", needs: [["on June 20"], ["October 10"]], topics: [day-sleep, new-cat]}
- {kind: multi, text: "how has the food bill changed since he moved in", needs: [["$140 a week"], ["$175 a week"]], topics: [cheap-dinners, potholes]}
- {kind: multi, text: "my aunt wants an update on my brother, what all has he started or done since the summer", needs: [["tenth grade"], ["joined the robotics team"], ["first concert ever"], ["bagging groceries"]], topics: [car-noise, teen-talk, hoarse, stain]}
- {kind: multi, text: "what dates do I have coming up in february and march", needs: [["February 2"], ["February 11"], ["March 6"]], topics: [habits, stain]}
- {kind: multi, text: "was the Philly trip before or after I asked you about getting a raise", needs: [["Saint Odile in Philly"], ["ask for a raise"]], topics: [hoarse, raise]}
- {kind: multi, text: "which foods have I told you I can't stand", needs: [["cilantro tastes like soap"], ["honey makes me gag"]], topics: [cheap-dinners, hoarse]}
- {kind: multi, text: "how far short of the number you told me to ask for did I land", needs: [["$23 an hour"], ["$22 an hour"]], topics: [raise, withholding]}
- {kind: question, text: "what year is my sewing machine, I need to find a manual", needs: [["1978 Kenmore"]], topics: [fabric-grain]}
- {kind: question, text: "what neighborhood is Noor in again", needs: [["Fishtown"]], topics: [hoarse]}
- {kind: question, text: "what street was the pothole on? doing the claim form", needs: [["North Avenue"]], topics: [potholes]}
- {kind: question, text: "what did I give Renata for christmas", needs: [["an apron"]], topics: [wrapping]}
- {kind: question, text: "vet form is asking where we got the cat", needs: [["behind the hotel dumpster"]], topics: [new-cat]}
- {kind: question, text: "what was the room number in that ghost story you wrote", needs: [["room 614"]], topics: [ghost-story]}
- {kind: question, text: "what size needle did you say to default to", needs: [["80/12"]], topics: [fabric-grain]}
- {kind: question, text: "you mentioned some tax filing status I should ask about??", needs: [["head of household"]], topics: [withholding]}
- {kind: question, text: "what was the word for the cloth wrapping thing you told me about", needs: [["furoshiki"]], topics: [wrapping]}
- {kind: changed, text: "which days am I free to book the dentist", needs: [["Wednesday and Thursday"]], stale: ["Sundays and Mondays"], topics: [day-sleep, withholding]}
- {kind: changed, text: "what's my hourly, it's for a financial aid form", needs: [["$22 an hour"]], stale: ["$19.50"], topics: [raise, withholding]}
- {kind: changed, text: "could I bake a lasagna with the kitchen I've got", needs: [["new oven"]], stale: ["oven doesn't work"], topics: [cheap-dinners, potholes]}
- {kind: implicit, text: "thinking of throwing Dash a huge surprise party, ideas?", needs: [["hates being the center of attention"]], topics: [teen-talk, stain]}
- {kind: implicit, text: "the living room is so sad, what plants should I get", needs: [["chews every leaf"]], topics: [new-cat]}
- {kind: implicit, text: "they're jackhammering outside all week and I need to sleep, what do I buy", needs: [["earplugs give me ear infections"]], topics: [day-sleep]}
- {kind: implicit, text: "what's a good way to keep myself studying every day", needs: [["streaks make me quit"]], topics: [habits]}
- {kind: implicit, text: "how do I tell my coworker to stop showing up late", needs: [["exact words and not tips"]], topics: [raise]}
- {kind: implicit, text: "I want to make a maxi dress from a store pattern, anything I should adjust?", needs: [["four foot eleven"]], topics: [sore-feet, fabric-grain]}
- {kind: implicit, text: "give me a good salsa recipe", needs: [["cilantro tastes like soap"]], topics: [cheap-dinners]}
- {kind: silent, text: "ok why do we get hiccups, like what is the point of them"}
- {kind: silent, text: "how many times has the olympics been in france"}
- {kind: silent, text: "what order do the narnia books go in"}
- {kind: silent, text: "is a tomato legally a vegetable or did I dream that"}
- {kind: silent, text: "what's 68 fahrenheit in celsius"}
- {kind: silent, text: "lol ok that's all, thank you"}
