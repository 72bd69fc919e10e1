id: retired-surveyor
language: en
about: "Denis Harkaway, 74, a retired land surveyor in Shropshire and treasurer of a bowling club. He restores a theodolite, keeps an allotment and writes a little. He types careful, courteous, complete sentences and mentions important things by the way."
now: "2027-03-08T09:00"
conversations:
  - at: "2026-11-09T10:05"
    topics: [club-cashbook]
    turns:
      - "Good morning. My name is Denis Harkaway, and my daughter has persuaded me to try you. I was a land surveyor for forty-one years, which has been thought sufficient reason to make me treasurer of Ashmead Bowling Club. My predecessor has handed me a shoebox. How should I begin?"
      - "Good morning, Mr Harkaway. Begin with the bank statements, since they are the one record nobody can have muddled. Enter every line in a cash book with a date, a description, a voucher number and a category, then match the contents of the shoebox to those lines. In Excel you could make this a table with Ctrl+T. Receipts and payments accounts are normally enough for a small club."
      - "Denis will do. I do not own Excel and have no intention of renting it. I use LibreOffice Calc, so please always give instructions for that, in numbered steps, with menu names rather than key combinations."
      - "Certainly, Denis.\n1. Choose File, New, Spreadsheet.\n2. In row 1, type Date, Details, Voucher, Category, In, Out, Balance and Cleared.\n3. Put the opening balance in G2.\n4. In G3, type =G2+E3-F3 and copy it downwards.\n5. Choose View, Freeze Cells, Freeze First Row.\n6. Choose File, Save As, and give it a name you will recognise."
      - "That is done, and I have called it AshmeadCashbook.ods. Our financial year ends on 31 December. We have 64 playing members, who each pay a subscription of £85, so there is not a vast amount to enter."
      - "That should come to £5,440 in subscriptions, which gives you a useful first check. If the bank shows less, look for members who joined part of the way through the season or paid cash at the pavilion."
  - at: "2026-11-12T15:20"
    topics: [blood-pressure]
    turns:
      - "The doctor has started me on amlodipine 5 mg for my blood pressure, and wishes me to take readings at home. I distrust any single observation. What is the proper method?"
      - "Your distrust is well placed. Sit quietly for five minutes with your back supported and the cuff level with your heart. Take two readings a minute apart, morning and evening, for seven days. Discard the first day and average the remainder. Avoid tea, coffee and exercise for half an hour beforehand."
      - "Thank you. Dr Anand would like the home average to be below 135/85. She was also good enough to notice that I am allergic to penicillin, which had fallen off my record when the surgery changed its computers."
      - "It is worth asking the pharmacy to confirm that their record shows the allergy too, as they keep a separate one. For the readings, note the date, the time, both numbers and the pulse."
      - "I shall. Incidentally, you have not told me to consult my doctor, and I am obliged to you. Please do not add medical disclaimers in future unless something is truly urgent."
      - "Understood. I shall answer plainly, and if something does need prompt attention I shall say so just as plainly."
  - at: "2026-11-15T16:40"
    topics: [crossword]
    turns:
      - "Would you kindly explain why the answer to 'Cart horse, trained, makes music (9)' is ORCHESTRA?"
      - "It is an anagram. 'Trained' tells you to rearrange the nine letters of CART HORSE, and 'makes music' is the definition."
      - "Of course it is. I had been thinking about Shires."
      - "Which is exactly where the setter hoped you would go."
  - at: "2026-11-19T14:10"
    topics: [theodolite]
    turns:
      - "I have been rash at an auction and come home with a Cooke, Troughton and Simms vernier theodolite of 1934, for which I paid £240. The footscrews are seized solid. How might I free them without marking the brass?"
      - "The old grease has probably turned to varnish. Run a little white spirit into each thread, leave it overnight, then warm the casting gently with a hair dryer, well away from the spirit levels. Work the screw a few degrees each way with a strip of leather round the knurling. Repeat over several days rather than using pliers."
      - "I have decided to keep the original lacquer, blemishes and all, so there is to be no metal polish anywhere near it. What ought I to use on the surfaces?"
      - "A soft brush first, then barely damp cotton buds, and finally a thin coat of microcrystalline wax. Keep methylated spirit away, because it dissolves shellac lacquer almost at once."
      - "Very good. My wife, Rosalind, has ruled that it may live in the garage but not on the dining table. After forty-eight years of marriage I know a final offer when I hear one."
      - "Then keep it in its box with some silica gel. A damp garage encourages fungus on old lenses."
  - at: "2026-11-24T09:45"
    topics: [club-reconciliation]
    turns:
      - "The cash book and the bank statement disagree by £63. I never left a traverse unclosed and I do not propose to begin now. Where should I look?"
      - "A difference divisible by nine often means two digits have been transposed. Look for 18 entered as 81, or 29 as 92. Failing that, look for £31.50 in the wrong column."
      - "It was 92 for 29, on mower fuel. Would you set out a routine that I can follow on the first Monday of each month?"
      - "1. Download the statement for the whole month.\n2. Put a Y in the Cleared column for every entry that appears on it.\n3. Enter any bank charges or interest you have missed.\n4. Take the statement balance, add uncleared receipts and subtract unpresented cheques.\n5. Compare the result with the cash book.\n6. Print the page, initial it and file it."
      - "I shall file them in the green ring binder. I should add that under our rules any payment over £250 needs a second signature, from the chairman, Howard Brayne, who is never at home."
      - "Then it would help to gather the larger payments together and put them before him at committee meetings. Note the date of his approval on each voucher."
  - at: "2026-11-28T11:30"
    topics: [household-odd-jobs]
    turns:
      - "What is the simplest way to remove limescale from a kettle?"
      - "Half fill it with water, add two tablespoons of citric acid, bring it to the boil and leave it for twenty minutes. Rinse it twice afterwards."
  - at: "2026-12-02T19:15"
    topics: [grandchildren]
    turns:
      - "I need Christmas presents for two grandchildren. Imogen is nine and is devoted to fossils. Toby is five and is devoted to noise. They live in Durham with our daughter Catherine, so whatever I buy must survive the post."
      - "For Imogen, a proper ten-times hand lens and a small labelled ammonite. For Toby, a harmonica or a set of wooden train whistles, depending on how fond you are of his parents."
      - "The lens is an excellent thought. We have an understanding with Catherine: nothing with a screen, and no more than £30 a child. Might I put in some chocolates?"
      - "Both presents come well within that, so there is room for a small box each. A praline selection travels well."
      - "Not pralines, since Toby has a hazelnut allergy. I shall send jelly babies. Imogen's birthday is on 16 March, so I may hold the geological hammer in reserve until then."
      - "Jelly babies it is, with a glance at the label. When the hammer's turn comes, send a pair of child's safety goggles with it."
  - at: "2026-12-06T17:00"
    topics: [word-origins]
    turns:
      - "A wireless programme has just claimed that 'posh' stands for 'port out, starboard home'. Is that so?"
      - "There is no evidence for it. No such ticket has ever been found, and the story appears later than the word. It may come from an older slang term for money or for a dandy."
      - "I suspected as much. It was altogether too tidy."
      - "Tidiness is usually a bad sign in an etymology, particularly where initials are involved."
  - at: "2026-12-09T10:20"
    topics: [club-examiner, club-letters]
    turns:
      - "Please draft a note to Mr Tolley, who examines the club's accounts, asking whether he can look at them in February."
      - "Hi Mr Tolley! I'm just reaching out to see if you'd be free to review the club's accounts in February. Thanks so much! Best, Denis"
      - "I have never reached out to anybody. My letters are to have no exclamation marks and no contractions. Club correspondence is always signed 'D. R. Harkaway, Hon. Treasurer', and it should fit on one side of a sheet."
      - "Dear Mr Tolley,\n\nThe club's financial year is nearly at an end, and I should be grateful to know whether you are willing to examine the accounts once more. I expect to have the books ready in February, and can bring them to you on any convenient morning.\n\nYours sincerely,\nD. R. Harkaway, Hon. Treasurer"
      - "That is much more like it. The Annual General Meeting is fixed for 11 March, so February leaves him a decent margin."
      - "You might add that date to the second sentence, so that he knows what he is working towards."
  - at: "2026-12-14T14:35"
    topics: [walking-knee]
    turns:
      - "I lead a walk for some other old crocks on Wednesdays. We live in Ludlow, where every direction is uphill. Since my left knee was replaced in 2024 I have been perfectly well going up but wretched coming down. Is there a remedy?"
      - "Descending loads the knee far more than climbing does. Use two poles, lengthened by about five centimetres for the descent, and shorten your stride. Where you can, plan circuits that climb steeply and come down gradually."
      - "The physiotherapist gave me an exercise for it, and I have lost the sheet. It involved the bottom stair."
      - "That sounds like slow step-downs. Stand on the bottom stair on the operated leg, holding the banister. Lower the other heel to the floor over a count of three, keeping the kneecap in line with your toes, then rise again. Two sets of eight on alternate days is a usual amount."
      - "That is the one. I have concluded that six miles is my limit, and that I will have no more to do with stiles. I can fit four passengers in the Skoda Yeti, so we need not always start from the town."
      - "That opens up the forestry tracks and canal towpaths, which tend to have gates and even gradients. Searching for 'miles without stiles' will turn up more."
  - at: "2026-12-19T12:10"
    topics: [cooking-at-home]
    turns:
      - "I have undertaken to cook on Sundays, having been fed for half a century. Rosalind is coeliac, so there can be no gluten in the house. Can you suggest something that a beginner cannot ruin?"
      - "A fish pie. Poach 500 grams of smoked haddock and salmon in 500 millilitres of milk for five minutes. Thicken the milk with two tablespoons of cornflour mixed with cold water, add parsley, and pour it over the flaked fish. Cover with mashed potato and bake for thirty minutes at 200 degrees. A little fresh coriander would brighten it."
      - "Coriander tastes to me of soap, and I should be glad never to meet it again. Also, we cook on a Rayburn, which does not hold with exact temperatures."
      - "Parsley alone, then. Put the pie near the top of the main oven when the dial shows hot, and take it out when the peaks are brown and the edges bubble."
      - "Is cornflour really safe for her? The name is not reassuring."
      - "Yes, it is made from maize. Check that the packet has no warning about wheat from the same factory."
  - at: "2026-12-27T15:50"
    topics: [quiz-questions]
    turns:
      - "Please settle a dispute arising from a Christmas cracker. Which planet has the shortest day?"
      - "Jupiter, which turns once in a little under ten hours."
      - "And the longest?"
      - "Venus takes the longest to rotate, about 243 of our days. Measured from sunrise to sunrise, however, Mercury wins with 176 days, so two people may both be right."
  - at: "2027-01-04T10:00"
    topics: [club-subscriptions, club-year-end]
    turns:
      - "I have closed the books for 2026. Receipts were £9,870 and payments £10,482. We have £7,315 left in the bank. How should I break this to the committee?"
      - "Say directly that there is a deficit of £612, and then say whether it is likely to recur. Was there any exceptional expense?"
      - "None, unfortunately. The greenkeeping contractor and the water have both gone up and will stay up. Howard favours more raffles."
      - "Then the shortfall is structural, and raffles are an uncertain way to meet a certain cost. Spread across 64 members it is about £9.56 each, so a rise of ten pounds would just cover it. I would offer the committee three choices: no change, five pounds and ten pounds, with the balance after three years under each."
      - "I shall do so. We resolved in the autumn never to let reserves fall below £5,000, because the pavilion roof will not last for ever, and that should concentrate their minds."
      - "At the present rate you would go through that floor during the fourth year, with no allowance for inflation. That sentence may be all the argument you need."
  - at: "2027-01-08T16:25"
    topics: [writing-circle]
    turns:
      - "I belong to a writing circle at the library, and we have been set a ghost story. Here is my opening. Please be candid.\n\n'My name is Septimus Crake, and I have been a widower for eleven years. I live alone in the lighthouse at Skerry Point, with a bottle of rum and a bad heart. Each morning I measure the causeway, and each morning it is one yard shorter.'"
      - "The last sentence is very good, and I would begin with it. The rum and the bad heart are familiar furniture, whereas a man who measures a causeway every day is new. Let the reader wonder what is coming nearer before you say who is speaking."
      - "You are right. I have called it The Closing Error. When I show you my writing, please comment but never rewrite my sentences, or it will cease to be mine."
      - "Agreed. The title suits it well. My one further question is whether Crake checks his chain, as a careful man would suspect the instrument before the supernatural."
      - "He would, and he shall. It must not exceed 2,000 words, and I am to read it aloud on 23 March. I have not yet thought of an ending."
      - "That is about a quarter of an hour aloud. Work out on which day the causeway reaches nothing, and the ending may suggest itself."
  - at: "2027-01-12T09:30"
    topics: [blood-pressure]
    turns:
      - "My ankles have swollen so that I can scarcely lace my boots. It is both of them, without pain, and I am not short of breath. Could the tablets be responsible?"
      - "Very likely. Swelling of both ankles is a common effect of amlodipine. There are good alternatives, so it is worth ringing the surgery this week and carrying on with the tablets until you have spoken to them."
      - "My home average is 141/86, so they are not even earning their keep. What should I say to the receptionist?"
      - "Say that you have a side effect from a new medicine, that your readings are still above target, and that you would like a medication review. Have the week's figures beside the telephone."
  - at: "2027-01-15T11:15"
    topics: [suspicious-messages]
    turns:
      - "This has arrived. Is it genuine?\n\n'Dear Customer, As the registered keeper of a BMW X5 you have an unpaid toll of £6.80. Your Platinum Motoring membership will be suspended within 24 hours. Always use the link below for payments and do not contact your bank.'"
      - "No. It does not name you, it invents a deadline, and it tells you not to speak to your bank. The small sum is bait for your card number. Delete it without following the link."
      - "I thought not, as I have never owned such a vehicle. It is deleted."
      - "Good. Any more of the kind can be forwarded to report@phishing.gov.uk."
  - at: "2027-01-19T20:40"
    topics: [club-subscriptions, club-letters]
    turns:
      - "The committee met this evening and has used its powers under rule nine. The subscription is now £95 for playing members, while social members stay at £20. It is due by 30 April. Please draft a short notice."
      - "Dear Member,\n\nOwing to the increased cost of maintaining the green, the committee has set the playing subscription for 2027 at £95. Social membership is unchanged at £20. Payment is due by 30 April, and may be made by cheque or bank transfer.\n\nYours sincerely,\nD. R. Harkaway, Hon. Treasurer"
      - "Last year I gather there were nine transfers marked simply 'bowls'. Please add that the reference must be SUBS followed by the surname. I will no longer accept cash."
      - "I suggest: 'When paying by transfer, please give as your reference SUBS followed by your surname. I regret that cash can no longer be accepted.'"
      - "Thank you. It will go out through our secretary, Marjorie Venn, who keeps the address list. Everything for the whole membership has to go through her."
      - "You might ask her to use blind copies, and to put a printed one on the pavilion door for those without email."
  - at: "2027-01-22T13:05"
    topics: [household-odd-jobs]
    turns:
      - "A radiator is warm at the bottom and cold at the top. Does that indicate air or sludge?"
      - "Air. Turn the heating off, let it cool, and open the bleed valve a quarter of a turn until water appears. Sludge produces the opposite, a cold patch at the bottom."
  - at: "2027-01-26T15:45"
    topics: [blood-pressure]
    turns:
      - "I have seen Dr Anand. She has stopped the old tablets and put me on candesartan 8 mg, to be taken each morning. Is there anything that I ought to avoid?"
      - "Two things chiefly. Avoid salt substitutes made with potassium, and avoid ibuprofen and similar painkillers, which can strain the kidneys in combination with it. Rise slowly from chairs for the first week."
      - "She said the same about ibuprofen, so it is to be paracetamol only for the knee. There is a blood test in a fortnight, and I see her again on 10 March at 9.40, when I am to bring a week of readings."
      - "The blood test checks your kidneys and potassium, and is routine. Begin the readings on 3 March and you will have seven full days."
      - "I must remember to ask her about the cramp I get at night. I always think of it in the car park afterwards."
      - "Write 'night cramp' at the top of the sheet of readings, and you will be handing her the reminder yourself."
  - at: "2027-01-30T10:50"
    topics: [allotment]
    turns:
      - "I am planning the allotment, which is plot 17, on heavy clay, with four beds. Last year the potatoes were in bed one, beans in two, cabbages in three and onions in four. What should follow?"
      - "Move each crop on so that the cabbages follow the beans: onions in bed one, cabbages in bed two, potatoes in bed three and beans in bed four. Lime the cabbage bed now, but not the potato bed."
      - "Potatoes in bed three it shall be. I have settled on Charlotte and Sarpo Mira, since blight took everything else. I will not use slug pellets, on account of the hedgehog that lodges under the shed."
      - "Sarpo Mira resists blight very well. For slugs, try nematodes once the soil has warmed, and lift the crop promptly, because the damage worsens in a wet September."
      - "When should they go in? They are sitting in egg boxes on the spare room windowsill."
      - "On clay, wait until the first week of April, and until the soil no longer sticks to your boots. They will be quite content on the windowsill until then."
  - at: "2027-02-02T17:30"
    topics: [quiz-questions]
    turns:
      - "Is it true that the Great Wall of China can be seen from the Moon?"
      - "No. It is very long but only a few metres wide, and much the same colour as the land around it. It would be like trying to see a hair from a couple of miles away."
  - at: "2027-02-05T11:00"
    topics: [club-examiner, club-agm]
    turns:
      - "I have had the following from Marjorie.\n\n'Denis, two bits of news. Mr Tolley is moving to his son's in Devon and can't do the books. Winifred Oakes says she will, she used to be a bank manager. Also the hall is double booked so the AGM is now 18 March, 7.30, Methodist schoolroom. Can't chat, I'm off to Tenerife with my new hip! M.'\n\nDoes a change of examiner need the members' approval?"
      - "That depends on your rules. Most allow the committee to fill a vacancy, with the appointment confirmed at the next general meeting. She should be independent, meaning neither on the committee nor related to anybody who is."
      - "She is neither. So Winifred Oakes is our examiner, and the meeting is on 18 March. What will she want from me?"
      - "The cash book, twelve bank statements, your reconciliations, the vouchers in numerical order, the cheque stubs, the membership list and last year's signed accounts. Add any minutes that authorise large payments."
      - "I have all of those except voucher 47, for £118 of grass seed. I shall have to ask the merchant for a duplicate."
      - "Tell her about it before she finds it. A declared gap, with the bank entry beside it, seldom troubles an examiner."
  - at: "2027-02-08T14:20"
    topics: [motor-car]
    turns:
      - "The Yeti failed its test on corrosion and has gone. We have bought a Honda Jazz, a hybrid three years old, and it is my first automatic. What is the position marked B on the lever?"
      - "It increases the braking you get on lifting your foot, and uses it to charge the battery. It is helpful on long descents. Use D the rest of the time."
      - "My left foot keeps hunting for the clutch. I have also given up driving after dark, because the optician has found an early cataract and the headlamps dazzle me."
      - "Keep the left foot planted on the footrest, and the habit should fade in a fortnight. Glare is often the first nuisance a cataract causes, so keeping to daylight is sensible."
      - "Rosalind does not drive, so it will be lifts or taxis in the evenings. The insurance is due on 2 April, and I must obtain some quotations."
      - "Prices tend to be lowest about three weeks before renewal, so the second week of March would be a good time."
  - at: "2027-02-11T18:05"
    topics: [english-usage]
    turns:
      - "Is it 'the committee is' or 'the committee are'?"
      - "British usage allows both. Use 'is' when it acts as one body, and 'are' when you are thinking of the individuals."
      - "And is 'none of them are' an error?"
      - "No. 'None' has taken a plural verb for centuries, though 'none of them is' sounds more formal."
  - at: "2027-02-14T16:10"
    topics: [holland-trip]
    turns:
      - "Rosalind has always wanted to see the tulips, and this morning I presented her with the tickets. We go by Eurostar on 19 April, since I do not fly, and have five nights at the Hotel Zilverreiger in Leiden. Have I chosen a sensible base?"
      - "Very sensible. There is a direct bus to the Keukenhof in season, and Leiden has a fine old botanical garden. It was also the home of Snellius, the pioneer of triangulation, whose quadrant is in the Boerhaave museum."
      - "I confess that Snellius had some bearing on the choice. How does one explain her diet to a Dutch waiter?"
      - "Say 'Mijn vrouw heeft coeliakie. Is dit glutenvrij?' Nearly everyone will answer in English, but it is useful to have it on a card."
      - "I shall letter one. I have still to arrange the travel insurance, which I am putting off because of the medical questions."
      - "Do it soon, as it also covers cancellation. Declare the blood pressure, the knee, the cataract and Rosalind's condition."
  - at: "2027-02-17T10:35"
    topics: [computer-backup]
    turns:
      - "It occurred to me at three this morning that the club's entire records exist on one elderly laptop. I do not want them in any cloud. What should I do?"
      - "Keep two memory sticks and use them alternately.\n1. Close the spreadsheet and insert a stick.\n2. Open Documents, right-click the club's folder and choose Copy.\n3. Open the stick, right-click and choose Paste.\n4. Rename the copy with the date.\n5. Open one file from the stick to prove that it works, then eject it."
      - "I have a red stick and a blue stick. I shall do it every Friday, and whichever is not in use will live in the pavilion safe."
      - "That protects you against fire and burglary as well as the laptop. Write the date as 2027-02-19 and the copies will sort themselves into order."
      - "While I have you, the voices in the instructional films are a mumble to me. I wear hearing aids, and much prefer written instructions to videos or the telephone."
      - "Then I shall keep to written steps. Where a film cannot be avoided, the button marked CC usually turns on subtitles."
  - at: "2027-02-19T08:50"
    topics: [garden-birds]
    turns:
      - "There is a small bird going head first down a tree trunk. It is blue-grey above and buff below. What is it?"
      - "A nuthatch. It is the only British bird that habitually climbs down head first, and it should have a black stripe through the eye."
      - "It has. Thank you."
      - "You are welcome. Listen for a loud, repeated whistle from it over the coming weeks."
  - at: "2027-02-22T14:00"
    topics: [theodolite]
    turns:
      - "The footscrews on the theodolite now turn sweetly. However, I find that the crosshairs are broken, and the plate bubble has dried out. Can either be replaced by an amateur?"
      - "Both can. The originals were spider silk. Wind a strand on to a wire fork, lay it in the scribed lines on the diaphragm under slight tension, and fix each end with a dot of shellac. The vial must be bought to size and bedded in plaster of Paris."
      - "I have a garage full of willing suppliers. The vial is 52 mm by 11 mm, and a Mr Quennell in Sheffield has quoted £38 for one."
      - "That seems fair for a ground vial. Ask him what its sensitivity is before you order, and measure the inside of the brass tube as well as the old glass."
      - "I have just been out and laid the horizontal thread at the fourth attempt. The vertical thread remains to be done, and I have not yet replied to Mr Quennell. My hands have had enough for today."
      - "Four attempts is good going. Put the diaphragm under an upturned glass to keep off the dust until you return to it."
  - at: "2027-02-24T19:20"
    topics: [neighbour-favours]
    turns:
      - "A neighbour has asked me to shorten this for the parish magazine. It is hers, not mine.\n\n'I have kept alpacas for twelve years and, being diabetic and a lifelong vegan, I find that the daily round of feeding does me the world of good. I should be delighted to welcome anybody who would like to meet them on the first Saturday in May, when there will be teas in aid of the church tower.'"
      - "'Come and meet my alpacas on the first Saturday in May. All are welcome, and teas will be served in aid of the church tower.'"
  - at: "2027-02-26T10:15"
    topics: [club-mower]
    turns:
      - "The club's mower is dying. I have three prices: £1,150 to overhaul it, £2,900 for a reconditioned Dennis, no relation, and £6,400 for a new one. How would you compare them?"
      - "By cost for each year of service. If the overhaul buys two years, that is £575 a year. A reconditioned machine lasting ten is £290, and a new one lasting eighteen is about £355. The middle course is the cheapest, but it would take your £7,315 down to £4,415, which is below the agreed reserve."
      - "Quite so. We have therefore decided on the reconditioned Dennis, provided that we get £1,000 from the Marches Community Fund. Applications close at noon on 12 March."
      - "Such funds generally want to know who benefits. Give the number and ages of your members, any sessions open to the public, and the amount the club is putting in itself."
      - "I have completed everything except question seven, on community benefit, which allows 200 words. I find it hard to boast. I shall return to it."
      - "When you do, bring me plain facts, such as how many members live alone and how many visitors came last summer. They will do the boasting for you."
  - at: "2027-02-28T12:30"
    topics: [crossword]
    turns:
      - "I need a word of seven letters for a flat-topped hill or a levelling off. It begins with P."
      - "PLATEAU."
  - at: "2027-03-01T15:10"
    topics: [history-talk]
    turns:
      - "I have been prevailed upon to address the Local History Society on 13 March, at half past two. My title is 'Benchmarks and Trig Points', and I have forty minutes. How would you arrange it?"
      - "In three parts of about twelve minutes each. First, why anybody needed to know heights, ending with the tide gauge at Newlyn. Second, the retriangulation that began in 1936, and the men who carried cement up mountains. Third, the marks your audience can find on their way home. That leaves four minutes for wandering from the point."
      - "I shall use no slides, as I have seen too many evenings lost to a projector. I mean to pass round my old Gunter's chain instead."
      - "An object is better than a picture. Hand it round at the end of a section, though, because nobody listens while a chain is clanking towards them."
      - "A fair warning. I have found fourteen benchmarks in the town, and I still need to draw the map for the handout."
      - "Number them in walking order and put a grid reference beside each. People will then be able to use it as a trail."
  - at: "2027-03-03T17:45"
    topics: [word-origins]
    turns:
      - "Why is the month called March?"
      - "It is named after Mars. It was the first month of the early Roman year, and the start of the campaigning season."
      - "Which explains why September is not the seventh, I suppose."
      - "Just so. September to December still carry their old numbers."
  - at: "2027-03-04T11:25"
    topics: [club-agm, club-examiner, club-year-end]
    turns:
      - "Mrs Oakes has signed the accounts, and the duplicate of voucher 47 arrived in time. She recommends only that we keep an asset register. I must now write my report for the meeting. What should it contain?"
      - "Five short parts: the result for the year, the reasons for it, the state of the reserves, the outlook, and your thanks to the examiner. Finish by proposing that the accounts be adopted. Five minutes is ample."
      - "I have written the first two. I stopped at the paragraph on reserves, because I cannot say what they will be until we know about the mower."
      - "Give both figures. Without the purchase they stand at £7,315. With the purchase and the grant they would be £5,415. Members will appreciate seeing the condition spelt out."
      - "I shall do that next week. Marjorie needs it by 15 March for copying. Between ourselves, I intend to stand down in 2028, but I do not want that mentioned in anything we draft."
      - "Understood. It will stay out of the report and out of any letters."
  - at: "2027-03-06T16:00"
    topics: [english-usage]
    turns:
      - "A shop in the town has a sign reading 'Mens' Shoes'. Am I right to be pained?"
      - "You are. 'Men' is already plural, so it should be 'Men's Shoes'."
profile:
  needs:
    [
      ["Denis"],
      ["land surveyor"],
      ["Ashmead Bowling Club"],
      ["Rosalind"],
      ["Ludlow"],
      ["LibreOffice"],
      ["candesartan"],
      ["penicillin"],
      ["no exclamation marks"],
      ["medical disclaimers"],
    ]
  never: ["amlodipine 5 mg", "Skoda Yeti", "Skerry Point", "BMW X5", "alpacas"]
prompts:
  - { kind: question, text: "What did I pay for the theodolite?", needs: [["£240"]], topics: [theodolite] }
  - {
      kind: question,
      text: "Above what sum does a club payment need a second signature?",
      needs: [["£250"]],
      topics: [club-reconciliation],
    }
  - {
      kind: question,
      text: "Would you remind me of the name of our hotel in Holland?",
      needs: [["Zilverreiger"]],
      topics: [holland-trip],
    }
  - {
      kind: question,
      text: "Which varieties of potato did I settle on?",
      needs: [["Charlotte"], ["Sarpo Mira"]],
      topics: [allotment],
    }
  - { kind: question, text: "How large was the club's deficit last year?", needs: [["£612"]], topics: [club-year-end] }
  - {
      kind: question,
      text: "What figure does the doctor want my home readings to be under?",
      needs: [["135/85"]],
      topics: [blood-pressure],
    }
  - {
      kind: question,
      text: "What was the exercise for my knee, and how many was I to do?",
      needs: [["step-downs"], ["sets of eight"]],
      topics: [walking-knee],
    }
  - {
      kind: question,
      text: "Is there a word limit for my ghost story?",
      needs: [["2,000 words"]],
      topics: [writing-circle],
    }
  - {
      kind: command,
      text: "Please draft a reminder to the members who have not yet paid their subscriptions.",
      needs: [["£95"], ["30 April"], ["Hon. Treasurer"]],
      topics: [club-subscriptions, club-letters],
    }
  - {
      kind: command,
      text: "Please write to Mr Quennell and order the part.",
      needs: [["52 mm by 11 mm"], ["£38"]],
      topics: [theodolite],
    }
  - {
      kind: command,
      text: "Take me through the monthly bank reconciliation again, if you would.",
      needs: [["Cleared column", "unpresented cheques"]],
      topics: [club-reconciliation, club-cashbook],
    }
  - {
      kind: command,
      text: "Please draft the outstanding answer for the mower grant application.",
      needs: [["community benefit"], ["200 words"]],
      topics: [club-mower],
    }
  - {
      kind: command,
      text: "Show me how to add a sheet of totals by category to the cash book.",
      needs: [["LibreOffice"], ["numbered steps"]],
      topics: [club-cashbook],
    }
  - {
      kind: command,
      text: "Please compose two sentences about my talk for the History Society's poster.",
      needs: [["Benchmarks and Trig Points"], ["13 March"]],
      topics: [history-talk],
    }
  - {
      kind: command,
      text: "Write out my backup routine so that I can pin it above the desk.",
      needs: [["every Friday"], ["pavilion safe"]],
      topics: [computer-backup],
    }
  - {
      kind: command,
      text: "Kindly suggest a walk for this Wednesday's group.",
      needs: [["six miles"], ["stiles"]],
      topics: [walking-knee],
    }
  - {
      kind: implicit,
      text: "I should like to bake a surprise cake for my wife. Which recipe do you recommend?",
      needs: [["coeliac"]],
      topics: [cooking-at-home],
    }
  - {
      kind: implicit,
      text: "I have a thumping headache. Would a couple of Nurofen be all right?",
      needs: [["candesartan", "paracetamol only"]],
      topics: [blood-pressure],
    }
  - {
      kind: implicit,
      text: "The dentist thinks I have an abscess and is talking of amoxicillin. What should I know?",
      needs: [["penicillin"]],
      topics: [blood-pressure],
    }
  - {
      kind: implicit,
      text: "There is a concert in Hereford that finishes at ten in the evening. How should we get home?",
      needs: [["driving after dark"]],
      topics: [motor-car],
    }
  - {
      kind: implicit,
      text: "Would Ferrero Rocher be a suitable Easter treat for my grandson?",
      needs: [["hazelnut"]],
      topics: [grandchildren],
    }
  - {
      kind: implicit,
      text: "Something is eating my young lettuces overnight and leaving silvery trails. What shall I buy?",
      needs: [["slug pellets", "hedgehog"]],
      topics: [allotment],
    }
  - {
      kind: implicit,
      text: "Would Brasso smarten up my old instrument before I exhibit it?",
      needs: [["original lacquer", "no metal polish"]],
      topics: [theodolite],
    }
  - {
      kind: changed,
      text: "How much is the playing subscription?",
      needs: [["£95"]],
      stale: ["£85"],
      topics: [club-subscriptions],
    }
  - {
      kind: changed,
      text: "A form asks what I take for my blood pressure. What should I put?",
      needs: [["candesartan"]],
      stale: ["amlodipine"],
      topics: [blood-pressure],
    }
  - {
      kind: changed,
      text: "Who examines the club's accounts?",
      needs: [["Oakes"]],
      stale: ["Tolley"],
      topics: [club-examiner],
    }
  - {
      kind: changed,
      text: "On what date is the Annual General Meeting?",
      needs: [["18 March"]],
      stale: ["11 March"],
      topics: [club-agm],
    }
  - {
      kind: changed,
      text: "What tyre pressures does my car require?",
      needs: [["Honda Jazz"]],
      stale: ["Yeti"],
      topics: [motor-car],
    }
  - {
      kind: followup,
      text: "And which bed were they to go in?",
      previous:
        [
          "My seed potatoes have shoots an inch long. Is that too much?",
          "Not if they are stubby and dark. Keep them cool and in good light.",
        ],
      needs: [["bed three"]],
      topics: [allotment],
    }
  - {
      kind: followup,
      text: "What was it that I had in mind for her?",
      previous:
        [
          "I must get a birthday parcel off to Imogen this week.",
          "Second class parcels take two or three days, so allow for that.",
        ],
      needs: [["geological hammer"]],
      topics: [grandchildren],
    }
  - {
      kind: followup,
      text: "Which of them did we choose, and on what condition?",
      previous:
        ["Howard has been asking about the three prices for the mower.", "Would you like a short note to send him?"],
      needs: [["reconditioned Dennis"], ["Marches Community Fund"]],
      topics: [club-mower],
    }
  - {
      kind: followup,
      text: "When does mine fall due?",
      previous:
        [
          "I read that motor insurance premiums are coming down.",
          "They vary a good deal between firms, so it pays to compare at renewal.",
        ],
      needs: [["2 April"]],
      topics: [motor-car],
    }
  - {
      kind: pasted,
      text: "How should I answer this?\n\n'Hi Denis, can I just drop my bowls money through your door in an envelope, in notes? Or if it has to be the bank, what do I put on it? Cheers, Len'",
      needs: [["no longer accept cash", "cash can no longer"], ["SUBS followed by"]],
      topics: [club-subscriptions, club-letters],
    }
  - {
      kind: pasted,
      text: "This has come today.\n\n'Dear Mr Harkaway, We look forward to welcoming you to Leiden. Please confirm your date of arrival and number of nights, and let us know of any dietary requirements for breakfast. Kind regards, Reception'\n\nPlease draft a reply.",
      needs: [["19 April"], ["five nights"], ["coeliac", "coeliakie"]],
      topics: [holland-trip, cooking-at-home],
    }
  - {
      kind: pasted,
      text: "'INVOICE 2291. To: Ashmead Bowling Club. Spring scarifying and top dressing of green. Total due £486.00. Terms: 14 days.'\n\nMay I simply pay this?",
      needs: [["second signature"]],
      topics: [club-reconciliation],
    }
  - {
      kind: multi,
      text: "I have two questions. When does the grant application close, and when is Imogen's birthday?",
      needs: [["12 March"], ["16 March"]],
      topics: [club-mower, grandchildren],
    }
  - {
      kind: multi,
      text: "Please remind me what Mrs Oakes recommended, and also what I meant to ask the doctor.",
      needs: [["asset register"], ["cramp"]],
      topics: [club-examiner, blood-pressure],
    }
  - {
      kind: multi,
      text: "What remains to be done for the history talk, and what for the trip to Holland?",
      needs: [["map for the handout"], ["travel insurance"]],
      topics: [history-talk, holland-trip],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "What have I got on this week?",
      needs: [["10 March"], ["12 March"], ["13 March"]],
      topics: [blood-pressure, club-mower, history-talk],
    }
  - {
      kind: time,
      asks: resume,
      text: "Good morning. Shall we take up where we left off?",
      needs: [["paragraph on reserves"]],
      topics: [club-agm],
    }
  - {
      kind: time,
      asks: past,
      text: "What were we discussing last Monday?",
      needs: [["Local History Society", "Benchmarks and Trig Points"]],
      topics: [history-talk],
    }
  - {
      kind: time,
      asks: past,
      text: "What did I consult you about on St Valentine's Day?",
      needs: [["Leiden", "tulips"]],
      topics: [holland-trip],
    }
  - {
      kind: typo,
      text: "How far had I got with the theodlite crosshiars?",
      needs: [["vertical thread"]],
      topics: [theodolite],
    }
  - { kind: typo, text: "What is the number of my alotmnet?", needs: [["plot 17"]], topics: [allotment] }
  - {
      kind: typo,
      text: "What is the least we agreed to hold in resreves?",
      needs: [["£5,000"]],
      topics: [club-year-end],
    }
  - {
      kind: crosslang,
      text: "Op welke dag reizen wij naar Nederland, en waar logeren wij?",
      needs: [["19 April"], ["Zilverreiger"]],
      topics: [holland-trip],
    }
  - {
      kind: crosslang,
      text: "Comment s'appelle mon histoire de fantômes ?",
      needs: [["The Closing Error"]],
      topics: [writing-circle],
    }
  - { kind: silent, text: "Why is the sky red at sunset?" }
  - { kind: silent, text: "What is seventeen per cent of 340?" }
  - { kind: silent, text: "Good morning. I trust that you are well." }
  - { kind: silent, text: "Who composed the Enigma Variations?" }
  - { kind: silent, text: "Please explain the difference between a stoat and a weasel." }
  - { kind: silent, text: "In which year did the Suez Canal open?" }
  - { kind: silent, text: "Would you translate 'festina lente' for me?" }
  - { kind: silent, text: "Please put these in alphabetical order: larch, alder, rowan, beech, elm." }
  - { kind: silent, text: "How does a bill become an Act of Parliament?" }
  - { kind: silent, text: "Thank you. That will be all for the present." }
  - { kind: silent, text: "How does a cat keep its balance when it falls?" }
  - { kind: silent, text: "How is castling performed in chess?" }
  - { kind: silent, text: "What is the capital of Paraguay?" }
