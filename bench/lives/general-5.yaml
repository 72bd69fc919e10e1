id: general-5
language: en
about: "Unrelated people who paste transcripts, podcasts and news to have them summarised. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-08T19:12"
  topics: [g5-van-video]
  turns:
  - |
    summarize this video in bullet points

    hey guys welcome back to the channel so if you're new here my name is Tamsin and I live full time in a converted ambulance with my partner Rufus and our greyhound Biscuit and today is exactly two years since we handed back the keys to our flat so I thought I'd do the honest version you know what it really costs um so we paid nine thousand for the vehicle and we told ourselves the build would be five and it was eleven mostly because I insisted on a shower which I have used I'm not joking four times it's where we keep the potatoes now (music) so monthly we're at about three hundred on diesel sixty on insurance and then the thing nobody tells you about is laundry forty quid a month on laundry I work remotely three days a week doing subtitles so I always have to park somewhere with signal which is never the pretty place you see in the thumbnail and before I go on a quick thank you to Brightcell for sponsoring today's video use my code for ten percent off okay so winter the first winter we had mould under the mattress because we didn't put slats in please put slats in and then in February the gearbox went and when your van's in the garage your house is in the garage so that was nine nights in a hotel with a dog would I do it again yes but I'd buy something smaller and we've actually decided we're going to rent a cottage from December to March every year from now on and I don't think that's failing anyway let me know in the comments
  - |
    Here is a summary of the video:

    - **Background:** Tamsin has lived for two years in a converted ambulance with her partner and their greyhound, and gives a frank account of the costs.
    - **Upfront spending:** The vehicle cost £9,000. The conversion was budgeted at £5,000 but reached £11,000, largely because of a shower that is now used for storage.
    - **Monthly spending:** Roughly £300 goes on diesel, £60 on insurance and £40 on laundry.
    - **Work:** Her remote job means that phone signal, rather than scenery, decides where they park.
    - **Problems:** Poor ventilation caused mould under the mattress, and a gearbox failure forced them into a hotel for nine nights.
    - **Verdict:** She would do it again in a smaller vehicle. The couple intend to spend future winters in a rented cottage.

    The video also contains a short sponsored segment.
  - shorter
  - Two years of van life cost Tamsin more than expected, with a build at double the budget, mould and a major breakdown. She would do it again, but smaller and not in winter.
  - how much total for the 2 years
  - |
    Using only the figures she mentions:

    | Item | Cost |
    |---|---|
    | Vehicle | £9,000 |
    | Conversion | £11,000 |
    | Running costs, £400 for 24 months | £9,600 |
    | **Total** | **£29,600** |

    That works out at about £1,233 a month. The true figure would be higher, since she gives no price for the gearbox, the hotel, food, campsites or mobile data. On the other hand, the van could be sold to recover part of the cost.
  - now write a comment i could leave under it, friendly but not creepy, mention the potato thing, and make it sound like a normal person and not a bot wrote it
  - Thanks for showing the actual numbers, hardly anyone does. Also that has to be the most luxurious potato cupboard in the country. Enjoy the cottage, Biscuit has earned a radiator.
- at: "2026-09-17T08:40"
  topics: [g5-ferry-news]
  turns:
  - |
    Give me the main idea and 3 supporting details.

    Islanders face winter of cuts as new ferry slips again

    Residents of Hallowsay will have just three sailings a week from November after the operator confirmed that a replacement vessel will not enter service until next summer. The ship, ordered six years ago at a price of £31 million, is now expected to cost £58 million. Engineers found during sea trials that its loading ramp does not meet the island's pier at low tide.

    The existing ferry, which is 37 years old, missed 84 scheduled crossings last year. Its safety certificate has been extended on the condition that it carries no more than twelve cars.

    "I have a hospital appointment on the mainland every second Thursday," said Morag Tennick, 71, a retired postmistress. "There is no Thursday boat any more. I will have to go on the Wednesday and come home on the Friday, and pay for two nights out of my pension."

    Shellfish exporter Davin Orr said that he had already let two workers go. "My product is alive. It can't sit on a quay waiting for a timetable."

    Advertisement. Scroll to continue.

    The transport authority apologised and said that a hardship fund of £400,000 would open next month. A spokesperson said that chartering another vessel had been explored but that none of suitable size was available. The island's population has fallen from 640 to 510 in a decade, and its primary school has nine pupils. A public meeting will be held in the community hall on Monday at 7pm.
  - |
    **Main idea:** A further delay to Hallowsay's new ferry will reduce winter sailings to three a week, causing hardship in a community that is already shrinking.

    **Supporting details:**

    1. **The replacement is late and over budget.** Its cost has risen from £31 million to £58 million, and its ramp does not fit the pier at low tide.
    2. **The current ferry cannot cope.** It is 37 years old, missed 84 crossings last year and is now restricted to twelve cars.
    3. **Residents and businesses are paying the price.** One pensioner will need two nights away for each hospital visit, while a shellfish exporter has dismissed two employees.

    The article adds that the authority has apologised and promised a £400,000 hardship fund, although it has not found a temporary vessel.
  - is it biased
  - |
    It is mostly straight reporting, but its framing is sympathetic to the islanders.

    **Signs of balance**
    - The claims are specific and could be checked.
    - The authority's apology, fund and explanation are all included.
    - The reporter offers no direct opinion.

    **Signs of a slant**
    - Two residents are named and quoted with emotional detail, while the official response is paraphrased and placed near the end.
    - The words "slips again" in the headline suggest a pattern of failure before any evidence is given.
    - The population decline is mentioned next to the ferry problems, which invites the reader to connect them without showing a link.
    - The shipbuilder is not heard from at all.

    A fair description would be factually grounded, with a human-interest angle.
  - The worksheet also says "identify one stakeholder whose voice is missing and write two questions you would ask them". Dont use the shipbuilder everyone will put that
  - |
    **Missing stakeholder:** the head teacher of the island's primary school.

    1. How will fewer sailings affect visiting teachers, school meals and older children who travel to the mainland?
    2. Have any families told you that they may leave because of the ferry, and how few pupils can the school have before it is at risk?
  - whats the percent increase 31 to 58
  - About 87%. The rise is 27, and 27 divided by 31 is 0.871.
- at: "2026-09-29T14:05"
  topics: [g5-meeting-minutes]
  turns:
  - I am practising minute taking for an online admin course. I will paste the sample recording text and you make minutes with decisions and actions. Wait for the text, just say ok.
  - OK.
  - |
    Speaker 1 right can everyone hear me Pauline you're on mute okay so three things today the office move the printers and the christmas do Speaker 2 so the landlord's confirmed we get the keys on the ninth but the cabling won't be done till the sixteenth so I'd say we don't move anyone before the nineteenth Speaker 1 fine let's say the nineteenth then Gareth can you tell the removal people Speaker 3 yep I'm off next week though my daughter's having her tonsils out so I'll do it today Speaker 1 oh bless her okay printers Speaker 2 we've got seven and we use two basically the lease is up in January I've had a quote for three at two hundred and ten a month Speaker 4 accounts needs its own we can't have payslips sitting in the corridor Speaker 2 they have a pin thing now Speaker 4 they had a pin thing before and everybody's was one two three four Speaker 1 okay get a price for four as well and we'll decide next time um christmas Speaker 3 the bowling place can do the eleventh or the Italian can do the seventeenth Speaker 4 I can't bowl with my shoulder Speaker 3 you can still come Speaker 1 do a poll close it Friday budget's thirty five a head and that does include drinks this year anything else no sorry someone's at my door okay same time in two weeks thanks all bye bye
  - |
    **Minutes of the office meeting**

    **1. Office move**
    Keys will be available on the 9th and cabling will be complete on the 16th. It was agreed that staff will move on the 19th.

    **2. Printers**
    The lease on seven printers ends in January. A quote of £210 a month has been received for three machines. Concern was raised about the confidentiality of payroll documents on shared printers. The decision was deferred.

    **3. Christmas event**
    The options are bowling on the 11th or an Italian meal on the 17th. The budget is £35 a person, including drinks.

    | Action | Owner | Due |
    |---|---|---|
    | Confirm the date with the removal firm | Gareth | Today |
    | Obtain a quote for four printers | Speaker 2 | Next meeting |
    | Run a poll on the event | Speaker 3 | Friday |

    **Next meeting:** in two weeks, at the same time.
  - u left out the tonsils
  - That was deliberate. Minutes are circulated and kept, so family medical details should stay out of them. If the absence matters for planning, write "Gareth is on leave next week."
  - speaker 3 IS gareth. fix
  - |
    You're right, Speaker 3 answers when Gareth is addressed. Here is the corrected table:

    | Action | Owner | Due |
    |---|---|---|
    | Confirm the date with the removal firm | Gareth | Today |
    | Run a poll on the event | Gareth | Friday |
    | Obtain a quote for four printers | Speaker 2 | Next meeting |
  - difference between minutes and agenda and action log
  - |
    The three documents belong to different stages of a meeting.

    1. **The agenda** is sent beforehand. It lists the topics in order, who will lead each one and how long it should take. Its purpose is to let people prepare.
    2. **The minutes** are written afterwards. They record who attended, the main points and what was decided. They use the past tense and neutral wording, and are normally approved at the following meeting.
    3. **The action log** runs across many meetings. Each row has a task, an owner, a deadline and a status, and stays open until the work is done.

    An easy way to remember it is that the agenda says what we will discuss, the minutes say what we agreed, and the log says what we still owe. Small teams often combine all three in one shared document.
- at: "2026-10-06T22:31"
  topics: [g5-sleep-podcast]
  turns:
  - |
    key takeaways pls

    12:04 so people always ask me what my own routine is and it's really boring
    12:09 I get up at six forty every day including Sundays and I go and stand in the garden
    12:15 in the rain in the rain yes my neighbours think I'm unwell
    12:21 because the wake time is the anchor you can't force yourself to fall asleep but you can force yourself to get up
    12:30 and coffee I love coffee I have two cups but never after noon
    12:36 see I can have an espresso after dinner and I'm out like a light
    12:41 and you may well fall asleep but the question is what the sleep looks like afterwards
    12:49 what about these rings and watches because mine told me I got a fifty two last night
    12:55 I took mine off three years ago I had patients who felt fine until they saw the score
    13:04 they're decent at telling when you slept and pretty poor at the stages
    13:11 and if you're lying there at three in the morning get out of bed go somewhere dim read something dull
    13:20 I keep a history of the postal service on the landing for exactly that
    13:26 and the eight hours thing is that real it's an average it's like shoe size
    13:33 most adults are somewhere from seven to nine and if you snore and you're nodding off at traffic lights skip the podcasts and see a doctor
  - |
    **Key takeaways from this section**

    1. **Keep a fixed waking time.** The guest calls this the anchor of good sleep, because it is the part you can control.
    2. **Get outside early.** They go into the garden each morning, whatever the weather.
    3. **Stop caffeine by midday.** Being able to fall asleep after coffee does not mean that sleep quality is unaffected.
    4. **Be cautious with trackers.** They estimate timing reasonably well but sleep stages poorly, and the scores can create anxiety.
    5. **Do not lie awake for long.** Move to a dim room and do something dull until you feel sleepy.
    6. **Eight hours is an average.** Most adults need between seven and nine.
    7. **Know when to get help.** Snoring combined with daytime drowsiness calls for a medical assessment.
  - make it a twitter thread, 5 tweets, first one has to be a hook. no hashtags and dont say game changer or any of that linkedin type stuff
  - |
    1/ A sleep specialist stands in the garden every morning, even in the rain. The reason is simpler than any gadget.

    2/ You can't make yourself fall asleep. You can make yourself get up. Pick one time, keep it all week, and go and find some daylight.

    3/ "Coffee doesn't affect me" usually means "I can still fall asleep." What happens over the next seven hours is another matter. Their cut-off is noon.

    4/ They gave up their tracker after seeing patients who felt fine until an app told them otherwise. Treat the score as a rough guess.

    5/ Awake at 3am? Leave the bed and read something boring in low light. And if you snore and doze off during the day, book a doctor's appointment.
  - who is the guest
  - The excerpt doesn't give a name. The mention of patients suggests a clinician. The episode description or the first minute of the transcript should tell you.
  - do giraffes really only sleep 30 min
  - That figure is probably too low as a general rule. Wild giraffes sleep in very short bouts and may total around two hours a day or less, while studies in zoos have measured about four and a half hours. Their deepest sleep, with the neck curled back, lasts only a few minutes at a time.
- at: "2026-10-15T11:20"
  topics: [g5-earnings-call]
  turns:
  - |
    Act as a financial journalist. Summarise in 120 words.

    Thank you, operator, and good morning, everyone. I am pleased to report another quarter of disciplined execution at Pemberly Pet Brands. Net revenue was $412 million, up 3% on the prior year, reflecting 8 points of price partly offset by volume. Gross margin was 31.2% compared with 33.9%, as we continued to absorb elevated poultry costs. Our subscription business reached 1.1 million customers, and I could not be prouder of that team. As the owner of three rescue cats myself, I know what our brands mean to families.

    Turning to our footprint, we have made the difficult decision to consolidate our Dayton facility into our other sites by the end of March. This will affect approximately 340 colleagues and deliver annual savings of $22 million. Given the dynamic consumer environment, we are refining our full-year outlook to earnings of $1.80 to $1.90 per share, from $2.15 to $2.25 previously. We are also pausing share repurchases to preserve flexibility. Finally, I want to thank our CFO, Lorna Whitcombe, who is leaving us on Friday to pursue other interests. With that, we will open the line for questions.
  - |
    **Pemberly cuts forecast and closes plant as finance chief exits**

    Pemberly Pet Brands lowered its annual profit forecast by about 16% and announced the closure of its Dayton factory, affecting some 340 jobs.

    Quarterly revenue rose 3% to $412 million, but the growth came entirely from higher prices, with volumes falling. Gross margin narrowed to 31.2% from 33.9% as poultry costs remained high.

    The company now expects earnings of $1.80 to $1.90 a share and has suspended buybacks. The closure, due by the end of March, should save $22 million a year. Chief financial officer Lorna Whitcombe will leave on Friday, and no successor was named. Subscriptions offered a rare bright spot, reaching 1.1 million customers.
  - but he said he is pleased?? why you write so negative. I think revenue up is good thing, please explain me like I am not finance person
  - |
    Executives nearly always sound pleased, so reporters look at the numbers first. Here is what the phrases mean in plain English:

    1. **"8 points of price partly offset by volume"**: prices went up 8%, but revenue rose only 3%, so the company sold about 5% less.
    2. **"Absorb elevated costs"**: it keeps less money from each bag sold.
    3. **"Consolidate our facility"**: a factory is closing.
    4. **"Refining our outlook"**: profit will be lower than promised.
    5. **"Preserve flexibility"**: it wants to hold on to its cash.
    6. **"Pursue other interests"**: no reason is being given for the departure.

    Imagine a baker who raises prices, loses customers and pays much more for flour. There is a little more money in the till, but less is left at the end of the month.
  - try again without numbers
  - Pemberly Pet Brands is charging more, selling less and keeping a smaller share of each sale. It has warned that profits will disappoint, is closing a factory and is losing its finance chief at short notice.
  - what is buyback
  - A buyback is when a company spends its own cash to purchase its shares from investors. Fewer shares remain, so each one represents a slightly larger piece of the business. It is an alternative to paying a dividend.
- at: "2026-10-27T16:48"
  topics: [g5-lecture-notes]
  turns:
  - |
    turn into cornell notes

    okay settle down so last week we did the printing press and today I want to talk about something that sounds trivial which is what time it is so before the railways every town kept its own time by the sun and Bristol is about ten minutes behind London and nobody cares because it takes you the best part of a day to get there but then you've got a train and a printed timetable and suddenly ten minutes is the difference between catching it and not so in eighteen forty the Great Western starts using London time along the line and other companies follow and then the telegraph lets you send the signal from Greenwich instantly now people resisted this I grew up in Bristol and my grandad used to take me to see the clock with two minute hands one for us and one for them and the law doesn't catch up until eighteen eighty so for forty years you've got this gap and that's the point I want in your essays the companies change the practice first and the state comes along after same in America the railroads bring in zones in eighteen eighty three Congress does it in nineteen eighteen this will be on the exam by the way and remember I'm away next Tuesday so no seminar
  - |
    **Topic: Railways and standard time**

    | Cues | Notes |
    |---|---|
    | How was time kept before railways? | Each town followed the sun. Bristol was about ten minutes behind London. |
    | Why did this become a problem? | Fast travel and printed timetables made small differences matter. |
    | Who acted first? | The Great Western Railway adopted London time in 1840. |
    | What technology helped? | The telegraph carried time signals from Greenwich. |
    | Was there resistance? | Yes. A Bristol clock showed both times with two minute hands. |
    | When did the law change? | Britain in 1880. In the US, railroads acted in 1883 and Congress in 1918. |

    **Summary:** Standard time began as a commercial solution to a railway problem. In both countries, private companies changed everyday practice decades before governments made it law. The lecturer flags this argument for the exam.
  - make 4 multiple choice questions from it, kind of hard, and put the answers at the very bottom so i cant see them while im doing it
  - |
    **1. Why did local time cause little trouble before the railways?**
    A. Few towns had clocks
    B. Journeys were too slow for the difference to matter
    C. Coaches used Greenwich time by law

    **2. What was the telegraph's main contribution?**
    A. It distributed a common signal almost instantly
    B. It measured the position of the sun
    C. It replaced printed timetables

    **3. How long did US law lag behind railroad practice?**
    A. 18 years
    B. 40 years
    C. 35 years

    **4. Which statement best matches the lecturer's argument?**
    A. Governments drive technical standards
    B. Law often confirms changes that business has already made
    C. Local resistance usually defeats new technology

    Take your time before scrolling down.

    Answers: 1 B, 2 A, 3 C, 4 B.
  - got 3. why is china all one timezone
  - China adopted a single official time after 1949, mainly to promote national unity and simplify administration, even though it spans roughly five geographical zones. In the far west the winter sun may not rise until about 10am Beijing time, so businesses keep later hours and many people in Xinjiang use a local time two hours behind.
- at: "2026-11-04T07:55"
  topics: [g5-two-reports]
  turns:
  - |
    compare how these two cover the same story

    THE COURIER: Traders' fury as council bans cars from Market Street. Shopkeepers warned of a "ghost town" last night after councillors forced through a controversial traffic ban. The scheme, costing taxpayers £1.2m, will strip out 46 parking spaces from April. "I've run this butcher's for thirty years and my customers are not going to carry a turkey home on a bicycle," said Len Haddow. A petition against the plan has 2,100 signatures. The vote passed by just 19 to 16.

    THE BEACON: Market Street to be opened up to people. Families will enjoy cleaner air and outdoor dining after councillors backed a long-awaited plan for the town centre. The £1.2m investment, three quarters of it from a national grant, includes 30 trees and a play area. "My son has asthma and we avoid that street completely," said parent Ines Caldeira. In a consultation of 3,400 residents, 58 per cent supported the change. Deliveries will be allowed before 10am and disabled bays will move to Chapel Lane.
  - |
    Both report the same decision, but select different facts and language.

    | Aspect | The Courier | The Beacon |
    |---|---|---|
    | Frame | Something is being taken away | Something is being gained |
    | The vote | "Forced through" | "Backed" |
    | The money | A cost to taxpayers | An investment, mostly from a grant |
    | Chosen voice | A long-established butcher | The parent of a child with asthma |
    | Public opinion | 2,100 signatures against | 58% support in a consultation |
    | Left out | The grant and delivery hours | The lost parking and close vote |

    Neither article needs to be false for readers to come away with opposite impressions. Each uses one sympathetic person and one favourable statistic. Notice also that both present predictions, a ghost town or thriving street life, without evidence from similar schemes.
  - write a neutral one
  - |
    **Council approves pedestrian plan for Market Street**

    Market Street will close to most traffic from April after councillors voted 19 to 16 in favour of a £1.2 million redesign. A national grant will cover three quarters of the cost.

    The scheme removes 46 parking spaces and adds 30 trees and a play area. Deliveries will be permitted before 10am, and disabled parking will move to Chapel Lane.

    Opinion in the town is divided. Of 3,400 residents who answered a consultation, 58 per cent supported the change, while a petition opposing it has gathered 2,100 signatures. Supporters expect cleaner air and a safer street for children. Some shopkeepers fear losing customers who rely on cars, particularly for heavy purchases.
  - Now as a 15 second radio bulletin. It gets read out loud so round the numbers off and keep the sentences short enough to say in one breath.
  - Most cars will be banned from Market Street from April. Councillors narrowly approved the plan, which swaps parking for trees and a play area. Supporters say it means cleaner air. Some traders fear it'll cost them customers.
  - now as a pirate
  - Arr, no carriage shall sail down Market Street come April! The captains voted by a whisker to plant trees where ye once dropped anchor, and the butcher be talkin' mutiny.
- at: "2026-11-12T20:17"
  topics: [g5-bread-video]
  turns:
  - can you summarise a youtube video if i just give you the title, its the one where the old guy makes focaccia in his shed and its like 40 mins long for no reason
  - I can't watch it from the title alone, but you can paste the transcript. On a computer, expand the video's description, choose "Show transcript" and copy the text. It doesn't matter if it has timestamps or no punctuation.
  - |
    now my mother never weighed a thing in her life but you lot keep writing in so five hundred grams of strong white flour and four hundred of water just warm like a baby's bath and it'll look wrong it'll look like porridge leave it alone ten grams of salt I'm supposed to be cutting down the doctor says but there we are and about four grams of the dried yeast oh there's the cat get down Monty I built this bench in nineteen eighty six out of a school door anyway stir it cover it half an hour then wet your hand and fold it over on itself north south east west and do that again twice more half an hour apart then in the fridge overnight I always say the fridge does the work next day three good spoons of olive oil in your tin tip it in and leave it three hours till it wobbles my wife can't abide rosemary so I only do half then fingers in right to the bottom like playing the piano bit more oil flaky salt and in at two twenty for twenty five minutes did I say two twenty that's fan and get it out of the tin straight off or the bottom goes soggy

    just the recipe none of his life story
  - |
    **Overnight focaccia**

    **Ingredients**
    - 500 g strong white flour
    - 400 g lukewarm water
    - 10 g salt
    - 4 g dried yeast
    - 3 tablespoons olive oil, plus extra for the top
    - Flaky salt and optional rosemary

    **Method**
    1. Stir together the flour, water, salt and yeast. The dough will be very wet.
    2. Cover and rest for 30 minutes.
    3. With a wet hand, fold each of the four sides into the middle. Repeat twice more at 30-minute intervals.
    4. Refrigerate overnight.
    5. Oil a tin, add the dough and leave for about three hours, until puffy and wobbly.
    6. Dimple deeply with your fingers, then add oil, flaky salt and rosemary.
    7. Bake at 220°C fan for 25 minutes.
    8. Remove from the tin immediately and cool on a rack.
  - in cups
  - Use about 4 cups of bread flour (spooned and levelled), 1⅔ cups of water, 1¾ teaspoons of fine salt and 1¼ teaspoons of yeast. Bake at 425°F with convection, or about 465°F without.
  - what size tin
  - He doesn't say in this excerpt. A 9 by 13 inch metal tin suits that quantity of dough and gives a fairly thick loaf.
- at: "2026-11-23T13:02"
  topics: [g5-show-notes]
  turns:
  - |
    Write show notes + 3 episode titles for the following. Do not spoil the ending.

    HOST: So take me back to that morning.
    GUEST: I'd been the registrar at the museum for eleven years. Every January I count everything, that's the job. And drawer forty had sixty-two beetles in it, and the card said sixty-one.
    HOST: One too many.
    GUEST: Nobody trains you for that. There's a form for things going missing. Next year there were five extra. Beautifully pinned, proper labels, tiny handwriting.
    HOST: Did you tell anyone?
    GUEST: I told my husband, who said I needed a holiday. I'm colour-blind, so I did wonder if I was mixing up the trays. In the end I put flour on the floor.
    HOST: You did not.
    GUEST: I did. Size six boots. It was Albert, the night cleaner. He'd been collecting since he was eight and he'd left school at fourteen, and he thought we'd laugh if he offered them. He'd noticed the gaps in our collection and he was filling them in.
    HOST: And what happened to him?
    GUEST: One of them hadn't been recorded in the county since 1911. He's got his own desk now. He comes in on Wednesdays.
  - |
    **Title options**
    1. One Beetle Too Many
    2. The Opposite of a Thief
    3. What Happened in Drawer Forty

    **Show notes**

    Museums know exactly what to do when something goes missing. But what happens when something turns up?

    This week's guest had been counting the same collection for over a decade when she found a specimen that shouldn't have been there. A year later, there were more. Each was perfectly prepared and labelled in handwriting nobody could explain.

    In this episode:
    - What a museum registrar does all January
    - How it feels to doubt your own arithmetic
    - An investigation involving a common baking ingredient

    If you enjoy small mysteries, follow the show and send this one to a friend who counts things twice.
  - give me 5 more titles
  - |
    1. Sixty-Two
    2. There's No Form for That
    3. Footprints in the Flour
    4. A Bug in the Inventory
    5. The Collection That Grew at Night
  - 4 is good. now a version WITH the ending for the newsletter, people reading that have already listened, two or three sentences and a bit warmer
  - The mystery donor was Albert, the night cleaner, a lifelong collector who was too afraid of being laughed at to offer his beetles in daylight. One proved to be the county's first record in more than a century. These days he has a desk of his own, and nobody needs to flour the floor.
- at: "2026-11-28T10:26"
  topics: [g5-study-headline]
  turns:
  - |
    tldr and is this legit

    Doing jigsaws could add YEARS to your life, scientists reveal

    Forget the gym. People who complete at least one jigsaw a month are 24 per cent less likely to die early, according to a bombshell study. Researchers at the Westmere Institute questioned 1,860 adults over 65 about their hobbies and checked on them seven years later. Among the puzzlers, 13 in every 100 had died, compared with 17 in every 100 of the rest.

    Lead author Dr Priya Anselm said: "We were not able to account for income or for how healthy people were at the start, so this should be seen as a first step." The findings were presented at a conference and have not yet appeared in a journal.

    Grandmother Edna Royle, 94, is not surprised. "I do one every week and I have a sherry at five," she said. "I have never been in hospital except to visit." The research was supported by the Association of Puzzle Manufacturers. READ MORE: The six foods you should never reheat.
  - |
    **TL;DR:** Older people who did jigsaws were somewhat less likely to die over seven years, but the study does not show that jigsaws were the reason.

    Reasons for caution:

    1. **It is observational.** People chose their own hobbies, so the groups may differ in many other ways.
    2. **Initial health was ignored.** Someone with good eyesight, steady hands and a clear memory is more likely both to do puzzles and to live longer.
    3. **The percentage sounds bigger than the gap.** The 24% is relative. The absolute difference is four people in a hundred.
    4. **It has not been published in a journal.** Conference findings often change after review.
    5. **The funder sells puzzles.** That does not make the result false, but it merits scrutiny.
    6. **The headline goes beyond the data.** Nothing quoted measures extra years of life or compares puzzles with exercise.
  - explain relative vs absolute again with a different example, like something with lottery tickets or whatever, it never sticks when people use medical ones
  - |
    Suppose one ticket gives you a one in ten million chance of winning, and you buy a second.

    - **Relative change:** your chance has doubled, an increase of 100%.
    - **Absolute change:** your chance has gone up by one in ten million.

    Both are true. The first makes a headline, while the second tells you whether to order the yacht. Whenever you see "50% more likely", ask "more likely than what?"
  - lol ok. rewrite the headline honest
  - Jigsaw fans lived slightly longer in puzzle-funded survey, and nobody knows why.
- at: "2026-11-29T18:44"
  topics: [g5-commencement]
  turns:
  - |
    I need summary of this speech for english listening class, level B1 words please

    thank you graduates parents and the gentleman in row four who is already asleep I was asked to speak about success and I'm afraid you have the wrong woman I have been fired three times I am fifty eight years old I am allergic to horses and I own a saddle factory and I'd like to explain how that happened when I sat where you're sitting I had a ten year plan in a ring binder I was going to be a judge I failed the bar exam twice and took a job answering phones at a leather workshop for what I told my mother would be six weeks and the phone rang all day with people complaining and because I knew nothing I couldn't argue with them so I wrote down what they said after a year I had four notebooks and I was the only person in the building who knew what was wrong with the product (applause) so that's my first point the boring job is full of information my second is about my friend Odile who called me every Sunday through the worst year of my life and never once gave me advice you will be told to build a network I am telling you to keep three friends and third when the workshop went bankrupt and I bought it with a loan against my brother's house I did not feel ready I was sick in the car park I have never felt ready for anything ready is a feeling that arrives about two years afterwards so go ahead without it and somebody please wake that man up it's time for lunch
  - |
    **Summary**

    The speaker is a businesswoman who is talking to students on their graduation day. She says that her life did not follow her plan. She wanted to be a judge, but she failed an important law exam two times. Then she took a simple job in a leather workshop. Many years later, she became the owner.

    She gives the students three pieces of advice:

    1. **You can learn from a boring job.** She listened to unhappy customers and wrote down their problems. Soon she understood the product better than anyone else.
    2. **Keep a few close friends.** Her friend called every week during a very hard year. She thinks this is more important than knowing many people.
    3. **Do not wait until you feel ready.** She was very afraid when she bought the company, but she did it anyway.

    The speech is funny and honest. Its main message is that failure can lead to something good.
  - what means bar exam, is for barman?
  - |
    No, but it is a very natural guess! The **bar exam** is a test that you must pass to work as a lawyer in the United States and some other countries. The name comes from the wooden barrier in a courtroom, which separates the lawyers from the public.

    Here are some other difficult expressions from the speech:

    - **To be fired:** to lose your job because your boss tells you to leave.
    - **A saddle:** the leather seat that you put on a horse.
    - **A ring binder:** a hard cover with metal rings that holds papers.
    - **To go bankrupt:** to have no money to pay your debts, so that the business must close.
    - **A loan against a house:** borrowed money. If you do not pay it back, the bank can take the house.
    - **A network:** the people you know who can help you in your work.

    Would you like a short exercise to practise these words?
  - The exercise 3 say "Imagine you are the brother. Write what you think when she ask for the house." I must write 100 words in first person, give example
  - |
    Here is an example that you can change:

    *When my sister came to my house that evening, I knew she wanted something, because she brought a cake. Then she told me her plan. I thought she was crazy! I have two children, and this house is the only thing I own. Also, she cannot go near a horse without sneezing. But then she showed me her four notebooks. She knew every customer and every problem. I did not sleep that night. In the morning, I called her and said yes. It was the most frightening decision of my life, but now I am proud of it.*

    **Why it works**
    - It uses the past simple to tell the story.
    - It includes details from the listening, such as the notebooks and the allergy.
    - It shows how his feelings change, with linking words like *then*, *also* and *but*.
  - more questions for discuss in pairs
  - |
    Here are eight questions, from easier to harder:

    1. What job did the speaker want when she was young? What job does she have now?
    2. Which part of the speech was the funniest for you? Why?
    3. Do you think it is useful to make a plan for ten years?
    4. What can a person learn from working in a shop, a café or a call centre?
    5. Her friend never gave advice. Why do you think this helped her?
    6. Is it a good idea to borrow money from family? What can go wrong?
    7. Is it better to have three close friends or one hundred contacts?
    8. Successful people often say that failure is good. Would she say the same if the factory had closed again?

    **Useful phrases:** "In my opinion...", "I see what you mean, but...", "It depends on...", "Can you give me an example?"
- at: "2026-11-30T09:09"
  topics: [g5-water-hearing]
  turns:
  - |
    Extract every claim and who made it. Table.

    CHAIR: We'll take public comment on item six, the water rate. Two minutes each, please.
    MS. OKONJO: I've lived on Alder Street since 1994. My bill was thirty-eight dollars a month five years ago and it's sixty-one now. I live alone and I don't even water the lawn. Now you want another fourteen percent.
    MR. VASK: I own the laundromat on Third. Water is a fifth of my costs. Over in Millbrook they pay half what we do, and everybody knows the money here goes to the golf course.
    CHAIR: Director, would you like to respond?
    DIRECTOR HALE: Water revenue is held in a separate fund and none goes to the golf course. We have ninety miles of main, and a third of it is over eighty years old. We had forty-seven breaks last year, up from nineteen a decade ago. We lose twenty-two percent of treated water before it reaches a meter. Millbrook draws from wells and doesn't need a filtration plant.
    MS. OKONJO: Then why wasn't it fixed ten years ago?
    DIRECTOR HALE: Rates were frozen for twelve years, ma'am.
    COUNCILMEMBER DREW: And if we don't adopt this by June, we lose the state match, which is four million dollars. I move that we continue the item and ask staff for a senior discount option.
    CHAIR: Seconded. All in favor. Carried, five to two.
  - |
    | Speaker | Claim | How to check it |
    |---|---|---|
    | Okonjo | Her bill rose from $38 to $61 in five years | Billing records |
    | Okonjo | The proposed increase is 14% | Meeting agenda |
    | Vask | Water is a fifth of his costs | Business accounts |
    | Vask | Millbrook pays half as much | Published rates |
    | Vask | Water money funds the golf course | Audited statements |
    | Hale | Revenue is kept in a separate fund | Audited statements |
    | Hale | A third of 90 miles of main is over 80 years old | Asset register |
    | Hale | Annual breaks rose from 19 to 47 | Repair logs |
    | Hale | 22% of treated water is lost | Water audit |
    | Hale | Millbrook needs no filtration plant | Millbrook's utility |
    | Hale | Rates were frozen for twelve years | Council resolutions |
    | Drew | A $4 million match expires in June | Grant terms |
  - so did it pass or not
  - |
    The rate increase has **not** passed. What passed, by five votes to two, was a motion to "continue the item", which in council procedure means postponing it to a later meeting.

    Here is where things stand:

    1. **Current rates remain in force.** Nothing in this excerpt changes anyone's bill.
    2. **Staff have a task.** They are to return with an option for a senior discount.
    3. **There is a deadline.** According to Councilmember Drew, the increase must be adopted by June to secure the state money.
    4. **The vote does not reveal who supports the increase.** The two who voted no may oppose it altogether, or may have wanted to approve it immediately.

    A safe sentence for a report would be: "The council delayed a decision on a 14% water rate increase and asked staff to study relief for older residents."
  - wait if rates were frozen how did her bill go up, one of them is lying right? thats the angle i want for the assignment, official caught in contradiction
  - |
    Not necessarily, and the transcript would not support that angle. Both statements could be true:

    - **Different periods.** Hale is answering a question about ten years ago. The freeze may have ended before the five years that Okonjo describes.
    - **Other charges.** Water bills often include sewer, stormwater and refuse fees, which can rise separately.
    - **Changed usage.** A hidden leak or a newer, more accurate meter can increase a bill at the same rate.

    The next step for a reporter would be to ask for the dates of the freeze and a breakdown of a typical bill.

    A better-supported angle is that residents are now being asked to pay for years of postponed maintenance. You have the rising number of breaks, the lost water and a strong exchange of quotes to build it on.
  - fine. how do they even find leaks underground
  - |
    Utilities usually narrow the search in stages:

    1. **Night flow measurements.** The network is divided into zones. If a zone uses a lot of water at 3am, it probably has a leak.
    2. **Step testing.** Crews close valves one at a time and watch for the flow to drop.
    3. **Acoustic loggers.** Water escaping under pressure hisses, and small sensors on valves record the sound overnight.
    4. **Correlators.** Two sensors listen on either side of the suspected leak. The difference in the sound's arrival time gives its position.
    5. **Ground microphones.** A technician confirms the spot from the surface before anyone digs.
    6. **Tracer gas.** For plastic pipes, which carry sound poorly, a harmless gas can be introduced and detected where it rises through the soil.

    Small leaks often waste more than dramatic bursts, because they can run unnoticed for years.
prompts:
- {kind: silent, text: "how long should a summary be compared to the original"}
- {kind: silent, text: "what's the best free way to transcribe an audio file"}
- {kind: silent, text: "How do I tell whether a news site is reliable?"}
- {kind: silent, text: "give me a blank template for meeting minutes"}
- {kind: silent, text: "why do ferries have flat fronts"}
- {kind: silent, text: "is it legal to sleep in a van in a lay-by"}
- {kind: silent, text: "what does EBITDA stand for"}
- {kind: silent, text: "how does caffeine actually keep you awake"}
- {kind: silent, text: "suggest names for a podcast about urban legends"}
- {kind: silent, text: "Explain the inverted pyramid in journalism with an example."}
- {kind: silent, text: "who decided the prime meridian goes through Greenwich"}
- {kind: silent, text: "focaccia vs ciabatta whats the difference"}
- {kind: silent, text: "how many species of beetle are there"}
- {kind: silent, text: "What is peer review and how long does it usually take?"}
- {kind: silent, text: "do pedestrian zones help or hurt shops, what does the research say"}
- {kind: silent, text: "outline method or mind maps, which do studies favour for lectures"}
- {kind: silent, text: "how do podcasts make money"}
- {kind: silent, text: "who invented the jigsaw puzzle"}
- {kind: silent, text: "difference between an editorial and an op-ed"}
- {kind: silent, text: "why are auto generated subtitles so bad with accents"}
- {kind: silent, text: "17 times 43"}
- {kind: silent, text: "how do i get candle wax out of a carpet"}
- {kind: silent, text: "What's the capital of Burkina Faso?"}
- {kind: silent, text: "css center a div vertically"}
- {kind: silent, text: "random one but why do onions make people cry and leeks don't"}
- {kind: silent, text: "convert 72 fahrenheit to celsius"}
- {kind: silent, text: "explain photosynthesis to a seven year old"}
- {kind: silent, text: "plural of octopus"}
- {kind: silent, text: "how does a zip work"}
- {kind: silent, text: "Write a regex that matches a hex colour."}
- {kind: silent, text: "hiya"}
- {kind: silent, text: "good evening, anyone there"}
- {kind: silent, text: "cheers that'll do"}
- {kind: silent, text: "no not like that"}
- {kind: silent, text: "hmm ok"}
- {kind: silent, text: "buenas, qué tal"}
- {kind: silent, text: "you're being slow today"}
- {kind: silent, text: "danke schön"}
- {kind: silent, text: "wait"}
- {kind: silent, text: "sounds good to me"}
