id: drill-project-2
language: en
about: "A radiographer in Sheffield buying her first house with her partner; writes long, anxious messages full of sums."
now: "2027-01-11T19:00"
conversations:
- at: "2026-05-04T19:20"
  topics: [budget]
  turns:
  - "Right, we're finally doing it. [[fact! buyers|Tomasz and I are buying our first house in Sheffield]] and I'm going to be leaning on you for months. [[fact my-pay|I earn £39,400 as a radiographer]] and [[fact his-pay|he clears about £27,000 as a self-employed joiner]]. [[fact deposit|We have £31,000 put by for the deposit]], and after a long talk in the car [[decision ceiling|we've set our ceiling at £240,000]]. Is that realistic or are we kidding ourselves?"
  - "It is realistic. Your joint income is £66,400, and many lenders go to a little over four times that.\n\n- **The loan:** at your ceiling you would borrow £209,000, a bit more than three times income.\n- **The deposit:** about 13%, which puts you in the 90% lending band.\n- **Self-employment:** Tomasz will need two years of tax calculations, and lenders usually average them.\n\nThe harder question is what you can pay each month without resenting the house. Work that out before you view anything."
  - "What else do we need cash for? [[fact rent|We pay £875 a month for the flat]] so saving more is slow. And please, [[rule! monthly|whenever you compare money options, show me the monthly cost first and the total second]], because big totals just make me panic."
  - "Understood. Putting aside £450 a month for a year would cover the usual extras, £5,400 in all.\n\n1. Legal work and searches.\n2. A survey, and possibly a second if a purchase fails.\n3. Any lender's fee.\n4. Removals and the first week's surprises.\n\nKeep this in a separate pot from the deposit, so that you are never tempted to bid with it."
- at: "2026-05-10T11:00"
  topics: [wishlist]
  turns:
  - "We did separate wish lists and they barely overlap. [[fact workshop|Tomasz has to have an outbuilding or garage for his lathe]]. [[fact no-drive|I don't drive, so I need a direct bus to the Northern General]] for 7am starts. Also [[fact mum-stairs|my mum uses a walking frame and can't manage stairs]], and she'll want to visit. He'd like a view and I'd like a bath. How do we turn this into something we can score houses against?"
  - "Split the list into gates and points.\n\n**Gates** are pass or fail: the workshop space, the direct bus and a way for your mum to get in the door.\n\n**Points** cover the rest. I suggest weighting location 40, condition 30, space 20 and charm 10, with each of you scoring alone before you compare.\n\nScore in the car straight after a viewing, since houses blur together within a day. A bath can be added later, whereas a view cannot, so his wish deserves a few more points than yours."
- at: "2026-05-19T20:40"
  topics: [mortgage]
  turns:
  - "Had our first call with a broker today, [[fact broker|Priyamvada at Steel City Mortgages, who charges £395 on completion]]. [[fact principle|She got us an agreement in principle from Halifax for £225,000]]. She talked very fast about fixes and trackers and I nodded. [[decision fix|We're leaning to a two-year fix]] because Tomasz is sure rates will fall. Can you go through the difference slowly?"
  - "A **fix** holds your payment steady for a set period. A **tracker** follows the base rate, so the payment can move either way.\n\n- A short fix lets you shop again soon, but you pay fees again and take whatever the market offers.\n- A long fix buys certainty, with a charge if you leave early.\n\nNobody can reliably predict rates. A better test is whether you could absorb £200 more a month in a lean year for the joinery. If not, certainty is worth paying for."
- at: "2026-05-30T17:15"
  topics: [viewings]
  turns:
  - "First one done! [[fact view-hoole|We viewed a terrace on Hoole Street in Walkley this morning]], up at £229,000. Gorgeous fireplaces, but the cellar smelled like a pond and there were nineteen steps up to the front door. The agent followed us round so closely that I forgot everything I meant to ask. Give me something I can run through in ten minutes."
  - "Go from outside to inside, and from top to bottom.\n\n1. From across the road, check the roof line and chimney.\n2. Look under the gutters for green streaks.\n3. Upstairs, check ceiling corners for stains.\n4. Run the shower and a tap together.\n5. Photograph the boiler label and fuse box.\n\nThen ask why they are selling and whether any sale has fallen through. Let one of you keep the agent talking while the other looks. Nineteen steps would fail your own test in any case."
- at: "2026-06-13T18:30"
  topics: [viewings, offers]
  turns:
  - "[[fact view-dykes|Today we looked round a semi on Dykes Lane]] and both scored it over 80. Asking £235,000, garage, flat path, bus at the end of the road. We didn't even wait until we were home, [[fact offer-dykes|we offered £232,000 from the car]]. Now the agent says it's going to best and final on Friday. What actually wins these things?"
  - "Price matters most, but sellers also buy certainty.\n\n- Say that you have no chain and already hold an agreement in principle.\n- Offer to fit their dates.\n- Choose an odd figure, which edges past a round one.\n- Keep any personal note to three lines.\n\nPick the number at which you would feel calm on hearing that someone paid £500 more. Remember that the lender values the house independently, and any shortfall comes out of your cash."
- at: "2026-06-22T21:05"
  topics: [offers, budget]
  turns:
  - "[[fact offer-dykes|We lost Dykes Lane, it went for £251,000]]. I cried in the staff room. The one good thing is that [[fact deposit|Tomasz's gran is giving us £9,000, which takes the deposit to £40,000]], so [[decision ceiling|we're raising the limit to £260,000]]. She lives in Poznań and the money is in złoty. Is that going to be a headache? And [[rule! no-platitudes|never tell me that a house wasn't meant to be, just give me the next step]]."
  - "The next step is to document the gift before it moves.\n\n1. Get a signed letter saying that it is a gift, with no repayment and no share in the house.\n2. Collect her identification and six months of statements, with certified translations.\n3. Ask the broker which lenders accept money from abroad.\n4. Have it sent in one transfer, directly to your account.\n\nOverseas gifts are common, but the checks can add weeks if they are left until the end."
- at: "2026-07-04T16:00"
  topics: [viewings]
  turns:
  - "Two in one day and my feet hurt. [[fact view-loxley|We saw a bungalow on Loxley Road]] that had the lorries practically in the bedroom, and [[fact view-forge|a new build at Forge Gardens]] with a £310 yearly estate charge. The first taught me something: [[fact noise|I can't sleep through traffic noise, and I sleep in the daytime after night shifts]]. What's an estate charge, and why would a freehold have one?"
  - "On many new developments the council never adopts the roads and green spaces, so a company maintains them and bills the owners.\n\n- The charge is often uncapped.\n- You still pay full council tax.\n- The company may charge for paperwork when you sell.\n\nAsk for three years of accounts before taking it further. As for noise, visit any serious candidate at the hour when you would be sleeping, and stand in the bedroom with the window open."
- at: "2026-07-18T19:45"
  topics: [viewings, offers]
  turns:
  - "I hardly dare type it. [[fact view-marlcliffe|We went to see a stone end terrace on Marlcliffe Road]] on Thursday and [[fact offer-marlcliffe|our offer of £254,000 was accepted today, July 18]]. Now they want a solicitor's name by Monday. The agent is pushing an online outfit at £899, and [[fact solicitor|Gareth Illingworth, who did my sister's, has quoted £1,450]]. [[fact phone|I can't take phone calls at work, so everything has to be by email]]. Which?"
  - "Spread over a four-month purchase, the gap is about £138 a month, or £551 in total.\n\n- Check whether the cheaper quote adds fees for gifted deposits and bank transfers.\n- Ask whether the agent receives a referral payment.\n- Confirm that each firm is on your lender's panel.\n\nI would choose Gareth. One named person who answers email is worth a good deal when your deposit includes a foreign gift."
- at: "2026-07-27T20:10"
  topics: [survey]
  turns:
  - "[[decision solicitor-choice|We instructed Gareth]], and [[fact searches-one|I've paid £340 for the searches on Marlcliffe]]. Next is the survey. Tomasz says he's in houses all day and can see for himself, but it was built in 1905 and he does staircases, not foundations. Level 2 is £480 and Level 3 is a fair bit more. Help me win this argument, or tell me I'm wrong."
  - "You are right. For a house of that age I would book Level 3.\n\n- Level 2 rates visible defects and often ends by recommending a specialist.\n- Level 3 explains causes, urgency and likely repairs.\n- The lender's valuation protects only the lender.\n\nAn end terrace has a tall gable with nothing to lean on, so ask the surveyor to look at it particularly. Tomasz can still help by listing what he noticed and sending it ahead."
- at: "2026-08-12T22:30"
  topics: [survey, offers]
  turns:
  - "[[fact survey-one|The Level 3 on Marlcliffe cost us £720]] and it's forty pages of doom. The key bit says: 'The gable exhibits outward displacement consistent with progressive movement.' So [[fact engineer|we paid a structural engineer £360]] and [[fact gable|he puts rebuilding the gable at £28,000]]. The sellers will knock off three thousand and not a penny more. I've already chosen paint for that hallway. What would you do?"
  - "I would withdraw unless they repair it or meet the whole cost.\n\n1. Progressive movement may make the house hard to insure.\n2. The lender could hold back part of the loan.\n3. A price cut lowers your mortgage, but does not give you cash for a builder.\n\nSend the engineer's summary with a final figure and a deadline of two days. What you have spent so far is gone either way, and it has just saved you a much larger sum."
- at: "2026-08-17T08:50"
  topics: [offers, tenancy]
  turns:
  - "[[fact offer-marlcliffe|We pulled out of Marlcliffe Road this morning, August 17]]. [[fact abortive|Gareth is billing £250 for the wasted work]], which is decent of him really. To cap it all the landlord wants us to sign for another year, or else [[fact rent|go rolling at £950 a month, which is what we've agreed to]]. Was that daft? We've no house in sight."
  - "It was sensible. Rolling costs £75 more a month, or £450 over six months, whereas being tied in could leave you paying rent and a mortgage together for far longer.\n\n- Get the notice period in writing.\n- Check whether notice has to end on a rent day.\n- Do not give notice until contracts are exchanged.\n\nNext, tell the local agents that you are ready to proceed with a solicitor in place. Buyers in that position often hear of a house before it is listed."
- at: "2026-09-05T15:25"
  topics: [viewings, offers]
  turns:
  - "Your tip about ringing agents worked. [[fact view-aldene|We were first through the door of a 1930s semi on Aldene Avenue]]. Cul-de-sac quiet, brick garage with power, downstairs loo, hideous carpets. [[fact seller|The seller is Mrs Oyelaran, a retired head teacher moving to Whitby]]. It's on at £255,000 and [[fact offer-aldene|we've put in £247,500]]. I'm refusing to get attached. If she counters, how far do we go?"
  - "Each extra £1,000 borrowed adds roughly £5 a month, so meeting her at the asking price would add about £38 a month, or £7,500 on the price.\n\n- Move once, by a meaningful amount, and say that it is final.\n- Ask in return that she takes it off the market.\n- Find out whether she has a place to go to.\n\nLeave some room under your limit, as a house with old carpets often has old wiring beneath them."
- at: "2026-09-09T20:00"
  topics: [offers, mortgage]
  turns:
  - "[[fact offer-aldene|She said yes to £252,000 on September 9]]. Mortgage time again, and I've changed my mind after Tomasz had a dead August: [[decision fix|we're taking a five-year fix instead]]. Halifax didn't like his latest accounts, so [[fact lender|the application has gone to Skipton at 4.38% over 30 years]]. There's a version with a £995 fee and a slightly lower rate. How do I tell if a fee is worth it?"
  - "Compare the saving each month with the fee spread over the fix.\n\nA £995 fee over sixty months is £16.58 a month. If the lower rate saves more than that, it wins, and otherwise the deal with no fee is better. On a loan of your size the rate needs to be about 0.1 points lower to break even.\n\nAvoid adding the fee to the loan for good, since you would pay interest on it for three decades, and check the overpayment allowance too."
- at: "2026-09-28T21:15"
  topics: [survey]
  turns:
  - "Survey number two is back, and [[fact survey-two|this one was £650]]. Nothing is falling down! But [[fact wiring|the wiring is the original rubber stuff]], [[fact asbestos|the garage roof is asbestos cement]], and [[fact boiler|the boiler dates from 2004]]. Tomasz wants to take the roof off himself one weekend. Can you put these in order of how frightened I should be?"
  - "1. **Wiring.** Rubber insulation crumbles and is a fire risk. Get an electrical condition report and a quote now.\n2. **Boiler.** It is old, but may run for years. Ask for the service record and save for a replacement.\n3. **Garage roof.** Asbestos cement is low risk while intact. It should not be drilled, sanded or pressure washed.\n\nI would leave the roof alone and use a contractor when the time comes. Only the wiring is a strong ground for reopening the price."
- at: "2026-10-08T19:30"
  topics: [offers, electrics]
  turns:
  - "Three rewire quotes: [[fact quote-brightside|Brightside Electrical want £6,800]], [[fact quote-kev|Tomasz's mate Kev says £4,900]] but can't certify it himself, and [[fact quote-hallam|Hallam Sparks came in at £5,750]]. I want to ask Mrs Oyelaran for something off without losing her. [[rule! emails|Keep any email you draft for me under 120 words, and sign it from both of us]], as agents don't read further."
  - "Here is a draft:\n\nDear Ms Whitlow,\n\nWe remain very keen on Aldene Avenue. Our survey found that the wiring needs replacing, and we attach three quotes. As we could not have seen this when we offered, would Mrs Oyelaran consider a reduction of £5,000? Our mortgage application is well advanced and we can work to her dates.\n\nKind regards,\nBethan and Tomasz\n\nExpect her to meet you part of the way. Rule out any quote that comes without a certificate."
- at: "2026-10-16T18:05"
  topics: [offers, mortgage]
  turns:
  - "[[fact offer-aldene|She's come down to £248,500]], and the same afternoon [[fact mortgage-offer|the formal mortgage offer arrived, October 16, valid for six months]]. [[fact payment|The repayment will be £1,042 a month]]. The broker is now on at us about life cover, critical illness and income protection, and it all sounds like the same thing three times. [[fact sick-pay|I get six months' full sick pay and Tomasz gets nothing]]."
  - "They cover different events.\n\n- **Life cover** clears the loan if one of you dies, and a decreasing policy is cheap.\n- **Critical illness** pays a lump sum for listed diagnoses only.\n- **Income protection** pays monthly while you cannot work.\n\nYour largest gap is a joiner with an injured hand, so I would put own-occupation income protection for Tomasz first and life cover second. Make sure that the lender's paperwork shows the reduced price."
- at: "2026-10-29T20:45"
  topics: [legal]
  turns:
  - "[[fact searches-two|The second lot of searches came to £365]] and they've thrown up two things. [[fact mine|There's a capped mine shaft 45 metres from the back fence]], and [[fact porch|the side extension has no building regulations sign-off]]. Gareth seems relaxed. We'd been told [[plan completion|we would complete on November 20]] and I've booked leave. Is either of these going to sink it?"
  - "Neither is likely to.\n\n**The shaft:** old workings are common around Sheffield. Lenders tend to worry about entries within 20 metres, so ask Gareth to confirm that yours is content.\n\n**The extension:** the usual remedy is an indemnity policy paid for by the seller. It covers enforcement, not bad workmanship, so reread what the surveyor said about it. Do not contact the council, because that would make the policy unavailable.\n\nTreat the date as a hope until you exchange."
- at: "2026-11-08T10:30"
  topics: [legal]
  turns:
  - "Awkward one. Gareth's form asks how we want to own it. We're not married, and of the deposit [[fact shares|£22,000 is my savings and the rest is Tomasz's side]]. We first ticked joint tenants as it sounded friendlier, but after talking it over [[decision ownership|we're going to be tenants in common with a declaration of trust]]. What should go in it so that we never have to have this conversation again?"
  - "Cover four things.\n\n1. What each of you gets back first on a sale, as a sum or a percentage.\n2. How the remaining equity is divided.\n3. Whether unpaid work, such as joinery, counts as a contribution.\n4. How one of you can buy the other out.\n\nYou also both need wills. A share held this way does not pass automatically to an unmarried partner, so without them it would go to your families."
  - "Ugh, fine. [[open wills|We still have to get wills written]], I'll do it after the move."
  - "That is reasonable if it really happens. A pair of simple mirror wills usually takes one appointment, and Gareth's firm may offer a lower price alongside the purchase."
- at: "2026-11-17T21:50"
  topics: [chain]
  turns:
  - "The Whitby end is stuck waiting on probate, so [[plan completion|completion has been pushed to December 4]]. I've had to beg to swap my leave and [[fact van-deposit|we've forfeited a £100 deposit on the van]]. I'm so tired of hearing things third hand. Is there anything at all a buyer at the bottom of a chain can do?"
  - "There is a little.\n\n- Ask the agent for the date on which probate was applied for, which tells you more than any promise.\n- Request one written update each week.\n- Ask whether Mrs Oyelaran would break the chain by staying with family.\n- Have your own signatures and funds ready.\n\nYour mortgage offer has months left, so there is no need for an ultimatum. Book nothing else that cannot be refunded."
- at: "2026-12-02T17:40"
  topics: [chain, removals]
  turns:
  - "[[fact exchange|We exchanged contracts today, December 2]]! It moved once more, so [[plan completion|we get the keys on December 11]], legally binding this time. [[fact insurance|Buildings insurance is with Aviva at £264 a year]]. We've given up on doing it ourselves and [[fact movers|booked Crookes Removals for £580]]. Nine days. What order do I do things in?"
  - "Congratulations.\n\n**Today:** give the landlord notice and confirm that the insurance has started.\n**This week:** order broadband, redirect the post and pack what you rarely use.\n**Two days before:** send the balance, after checking the account details with Gareth in person.\n**On the day:** photograph every meter and find the stopcock.\n\nCarry one box yourselves with the kettle, bedding, chargers and documents. Keys are often not released until early afternoon."
- at: "2026-12-14T20:20"
  topics: [electrics, moved]
  turns:
  - "[[fact! home|We moved into Aldene Avenue on December 11]] and I'm typing this on the floor. [[fact final-bill|Gareth's final bill was £1,690]] with the trust deed. [[decision electrician|We've picked Hallam Sparks for the rewire]], and [[plan rewire|they start on January 18]]. I've pulled up one carpet and found parquet. Also [[fact colour|I've discovered I loathe grey, after six years of rented grey everything]]. What should we decide before the electricians come?"
  - "Walk through each room and chalk the furniture on the floor, then mark the sockets on the walls.\n\n- Allow four double sockets in a bedroom and more in the kitchen.\n- Put two-way switches by the bed and on the stairs.\n- Ask for a separate 32 amp supply to the garage for the machinery.\n- Add linked smoke alarms.\n\nTell them about the parquet so that they run cables from above, and leave all decorating until the plaster has dried."
- at: "2027-01-03T12:10"
  topics: [moved, budget]
  turns:
  - "First three weeks of ownership: [[fact locks|£145 to change the locks]], [[fact boiler-repair|£210 for a boiler fan on Christmas Eve]], and [[fact gutter|£90 to have a gutter put back up]]. [[fact cushion|That leaves £7,300 in savings]] before the rewire is paid for. [[rule! no-credit|We won't borrow for anything in the house, so don't suggest finance or credit cards]]. How do we build the cushion back up?"
  - "Aim for £300 a month, which is £3,600 over the year.\n\nAfter the rewire you will have about £1,550, so keep that untouched for real emergencies. Then:\n\n1. Move the saving on payday.\n2. Add a share of any good month in the workshop.\n3. Put cosmetic jobs on a list and wait thirty days.\n\nThe boiler has given its first warning, so make it the first thing that the fund is for."
profile: {needs: [["Aldene Avenue"], ["monthly cost first"]], never: []}
prompts:
- {kind: multi, text: "List every property we went to look at.", needs: [["terrace on Hoole Street"], ["semi on Dykes Lane"], ["bungalow on Loxley Road"], ["Forge Gardens"], ["end terrace on Marlcliffe Road"], ["semi on Aldene Avenue"]], topics: [viewings]}
- {kind: multi, text: "How many houses did we bid on?", needs: [["offered £232,000"], ["offer of £254,000"], ["put in £247,500"]], topics: [offers]}
- {kind: multi, text: "What did we spend on surveys and inspections altogether?", needs: [["cost us £720"], ["engineer £360"], ["this one was £650"]], topics: [survey]}
- {kind: multi, text: "Add up the money that went down the drain on the purchase that collapsed.", needs: [["£340 for the searches"], ["cost us £720"], ["engineer £360"], ["billing £250"]], topics: [survey, offers]}
- {kind: multi, text: "Sum up how our budget and deposit changed.", needs: [["ceiling at £240,000"], ["£31,000 put by"], ["limit to £260,000"], ["deposit to £40,000"]], topics: [budget]}
- {kind: multi, text: "Take me through the price of this house from our first bid to what we paid.", needs: [["put in £247,500"], ["yes to £252,000"], ["come down to £248,500"]], topics: [offers]}
- {kind: multi, text: "How many times did the completion date move?", needs: [["complete on November 20"], ["pushed to December 4"], ["keys on December 11"]], topics: [legal, chain]}
- {kind: multi, text: "How long was it between pulling out of Marlcliffe and having the next offer accepted?", needs: [["this morning, August 17"], ["£252,000 on September 9"]], topics: [offers]}
- {kind: multi, text: "How many days passed from the mortgage offer to exchange?", needs: [["arrived, October 16"], ["contracts today, December 2"]], topics: [mortgage, chain]}
- {kind: multi, text: "Which lenders have we dealt with, in order?", needs: [["principle from Halifax"], ["gone to Skipton"]], topics: [mortgage]}
- {kind: multi, text: "What problems came to light with Aldene Avenue before we bought it?", needs: [["original rubber stuff"], ["roof is asbestos cement"], ["boiler dates from 2004"], ["capped mine shaft"], ["no building regulations"]], topics: [survey, legal]}
- {kind: multi, text: "How much more is the mortgage than the last rent we paid?", needs: [["£1,042 a month"], ["rolling at £950"]], topics: [mortgage, tenancy]}
- {kind: multi, text: "Did the solicitor end up charging more than he quoted?", needs: [["quoted £1,450"], ["final bill was £1,690"]], topics: [offers, moved]}
- {kind: multi, text: "What did both sets of searches cost together?", needs: [["£340 for the searches"], ["searches came to £365"]], topics: [survey, legal]}
- {kind: multi, text: "Who quoted for the rewire, and who got the job?", needs: [["Brightside Electrical"], ["Kev says £4,900"], ["picked Hallam Sparks"]], topics: [electrics]}
- {kind: question, text: "What's our broker's fee?", needs: [["£395 on completion"]], topics: [mortgage]}
- {kind: question, text: "Where was the previous owner moving to?", needs: [["moving to Whitby"]], topics: [offers]}
- {kind: question, text: "Who insures the building?", needs: [["Aviva"]], topics: [chain]}
- {kind: question, text: "How much of the deposit was mine?", needs: [["£22,000 is my savings"]], topics: [legal]}
- {kind: question, text: "What did the one we were outbid on sell for?", needs: [["went for £251,000"]], topics: [offers]}
- {kind: question, text: "What weights did you suggest for scoring houses?", needs: [["location 40, condition 30"]], topics: [wishlist]}
- {kind: question, text: "Which kind of cover did you say we should buy first?", needs: [["own-occupation income protection"]], topics: [mortgage]}
- {kind: question, text: "What was it you told me to ask the electricians for in the garage?", needs: [["32 amp supply"]], topics: [electrics]}
- {kind: question, text: "Why did you warn me off ringing the council about the extension?", needs: [["make the policy unavailable"]], topics: [legal]}
- {kind: changed, text: "How long is our rate fixed for?", needs: [["five-year fix"]], stale: ["two-year fix"], topics: [mortgage]}
- {kind: changed, text: "What purchase price do I put on this form?", needs: [["£248,500"]], stale: ["£252,000", "£247,500"], topics: [offers]}
- {kind: changed, text: "What was our rent by the end?", needs: [["£950 a month"]], stale: ["£875 a month"], topics: [tenancy, budget]}
- {kind: time, asks: upcoming, text: "Is anything happening at the house next week?", needs: [["start on January 18"]], topics: [electrics]}
- {kind: question, text: "Is there any legal paperwork I said I'd do after the move?", needs: [["get wills written"]], topics: [legal]}
- {kind: implicit, text: "Suggest a paint scheme for the front room.", needs: [["I loathe grey"]], topics: [moved]}
- {kind: implicit, text: "A new kitchen would be about eight grand. What's the best way to pay for it?", needs: [["won't borrow for anything"]], topics: [budget]}
- {kind: implicit, text: "Draft a note to the old landlord chasing our bond.", needs: [["under 120 words"]], topics: [electrics]}
- {kind: implicit, text: "Mum's staying over Easter. Which room should we get ready?", needs: [["can't manage stairs"]], topics: [wishlist]}
- {kind: implicit, text: "Compare a heat pump with a new combi for cost.", needs: [["monthly cost first"]], topics: [budget]}
- {kind: implicit, text: "Tomasz wants to screw some hooks up into the garage roof for timber. OK?", needs: [["asbestos cement"]], topics: [survey]}
- {kind: silent, text: "How do you say thank you in Hungarian?"}
- {kind: silent, text: "Why do cats knead blankets?"}
- {kind: silent, text: "List the planets in order of size."}
- {kind: silent, text: "How long was it between the two world wars?"}
- {kind: silent, text: "What's the formula for the area of a trapezium?"}
- {kind: silent, text: "Sum up the plot of Twelfth Night."}
