id: drill-tastes-10
language: en
about: "A retired pharmacist who writes politely and at length, and gives each taste once, among general chats."
now: "2027-05-06T11:00"
conversations:
- {at: "2026-11-02T10:00", topics: [salt], turns: ["Good morning. [[fact salt|My cardiologist has me on very little sodium, so cured, pickled and brined things are all behind me now.]] Out of curiosity, why did people once value salt so highly?", "It was the main way to keep meat and fish through a winter, and it was costly to carry inland. That made it easy to tax, and the French salt tax was hated enough to feed a revolution."]}
- at: "2026-11-06T15:20"
  topics: [general-longitude]
  turns:
  - "Would you explain why longitude was so much harder to find at sea than latitude?"
  - "Latitude is written in the sky: measure the height of the noon sun or the pole star, and a table gives the answer. Longitude has no such marker, because the Earth turns. All you can do is compare local time with the time at a known place, each hour of difference being fifteen degrees.\n\nThe trouble was carrying that other time with you. Pendulums are useless on a rolling deck, and springs change with heat. Two answers arrived together in the 1760s: Harrison's watch, and tables of the Moon's position against the stars. The lunar method took hours of arithmetic, but it stayed in use for decades since chronometers were so dear."
  - "And was Harrison treated as badly as they say?"
  - "He was paid slowly and grudgingly, though the Board had a fair worry about whether his watch could be copied."
- {at: "2026-11-10T11:30", topics: [dark], turns: ["My niece has asked us to supper, forty miles off. How would you manage it?", "You could drive home afterwards, which is about an hour, or ask whether she would make it lunch.", "Lunch, I think. [[fact dark|I have given up driving after dusk, as the headlamps dazzle me dreadfully.]]", "Leaving by half past two would get you home in daylight."]}
- {at: "2026-11-14T14:00", topics: [touch], turns: ["I have won a raffle prize and may choose between a massage and a hamper. Is there any catch with either?", "The massage is probably worth more, though it may have an expiry date. The hamper you can share.", "The hamper. [[fact touch|I cannot abide being handled by strangers, however soothing it is meant to be.]]", "Then enjoy it with a clear conscience."]}
- {at: "2026-11-18T16:45", topics: [present], turns: ["What is the term for writing 'she walks to the door' rather than 'she walked'? [[fact present|I put down any novel that is told that way, or that hops about in time; I want a tale told in order.]]", "That is the present tense, sometimes called the historic or narrative present."]}
- at: "2026-11-23T09:40"
  topics: [general-dialogue]
  turns:
  - "Please write a short dialogue in a restaurant for learners of English, practising likes and dislikes."
  - "Waiter: Are you ready to order?\nAnna: Nearly. I don't like onions. Are there any in the soup?\nWaiter: I'm afraid so. Do you like fish?\nAnna: I love fish, but I can't stand bones.\nWaiter: Then try the fishcakes. And for you, sir?\nBen: I'm a vegetarian, and I'm not keen on cheese.\nWaiter: We have a very good bean stew.\nBen: Lovely. I'd rather have rice than potatoes, please.\n\nAsk the learners to rank the phrases from strongest liking to strongest dislike, and then to act the scene again with dishes of their own."
- {at: "2026-11-27T12:15", topics: [touchscreen], turns: ["Why does the ticket machine at the station ignore my finger? [[fact touchscreen|I have a slight tremor and detest touch panels; give me proper knobs and buttons on everything.]]", "Such screens sense the skin's conductivity, and dry fingers register poorly. The pad of a knuckle often works better."]}
- {at: "2026-12-01T10:50", topics: [seniors], turns: ["I should like to brush up my French conversation. What is there?", "There are daytime groups for the over-sixties, and there are ordinary college classes that take all ages.", "The college, please. [[fact seniors|Anything laid on specially for pensioners makes me feel a hundred; I much prefer to be among the young.]]", "Ask for a placement chat, so that you are not put with beginners."]}
- {at: "2026-12-05T17:00", topics: [birds], turns: ["Is it true that goldfinches were once sold as pets? [[fact birds|I think it wicked to keep any creature in a cage or tank, and I won't pay to look at one either.]]", "Yes, they were trapped in huge numbers in Victorian times, and ending the trade was an early cause of the bird protection societies."]}
- at: "2026-12-09T14:30"
  topics: [general-encryption]
  turns:
  - "How can two computers agree on a secret while everybody is listening?"
  - "Think of mixing paint. Both sides agree openly on a common yellow. Each privately adds a colour of their own and sends the mixture across. Each then adds their private colour to the mixture they received. Both now hold the same three-colour blend, while a listener has only the yellow and the two mixtures, and cannot unmix them.\n\nComputers use arithmetic that is likewise easy to do and impractical to undo. The shared result becomes the key for the rest of the conversation. What this does not prove is who is at the other end, and that is the job of certificates, in which a party that both trust vouches for the name."
- {at: "2026-12-14T11:10", topics: [gifts], turns: ["What is a kind way to word a thank-you for a china shepherdess? [[fact gifts|At my age I want no more possessions, and I only ever give or ask for outings and things that get used up.]]", "Thank them for the thought, and mention one detail that you noticed. You need not say where it will stand."]}
- {at: "2026-12-19T15:35", topics: [organ], turns: ["What does '32 foot' mean on an organ stop? [[fact organ|Bach on a great pipe organ is my chief joy in life, whereas operatic singing sets my teeth on edge.]]", "It is the length of the lowest pipe, which sounds two octaves below the written note and is felt as much as heard."]}
- {at: "2027-01-04T10:20", topics: [kneel], turns: ["How do I get a mark out of the hall carpet?", "You can get down and work at it with a cloth and weak detergent, or hire an upright cleaner for the day.", "I shall hire one. [[fact kneel|Since my hip was replaced I cannot kneel or get down to the floor at all.]]", "Most hire shops will deliver and collect."]}
- {at: "2027-01-08T13:00", topics: [evidence], turns: ["Who first thought of diluting a remedy to make it stronger? [[fact evidence|Forty years of dispensing left me with no time for herbal or alternative cures; I want proper trials or nothing.]]", "Samuel Hahnemann, in the 1790s. His patients often did well, chiefly because they were spared the bleeding and purging of the day."]}
- at: "2027-01-13T16:10"
  topics: [general-glaciers]
  turns:
  - "How can one tell that a valley was made by ice rather than by a river?"
  - "Look first at the cross-section. A river cuts only at its bed and leaves a V that winds between spurs. A glacier fills the valley and grinds the sides too, leaving a straight, broad U with the spurs sliced off.\n\nThen look for side valleys that end high on the wall, often with a waterfall, since the small glaciers could not dig as deep as the main one. On the floor you may find long narrow lakes, ridges of unsorted rubble, and boulders of a rock that belongs many miles away. Bare slabs may carry parallel scratches, which even show the direction in which the ice moved."
  - "How very satisfying. Who worked it out?"
  - "Alpine farmers and hunters knew it first. Louis Agassiz made it famous around 1840."
- {at: "2027-01-18T09:30", topics: [cruise], turns: ["A brochure has come with two offers at the same price. One is a week on a liner, and the other a week in a rented cottage. Which is the better value?", "The liner, on paper, since meals and entertainment are included. The cottage leaves you to cater for yourself.", "The cottage all the same. [[fact cruise|I must have my own kitchen when I am away; buffets and hotel dining rooms are a penance to me.]]", "Do check how far it is from a shop."]}
- {at: "2027-01-23T14:40", topics: [purple], turns: ["Was mauve really discovered by accident? [[fact purple|I have worn nothing but strong bright colours since I hung up the white coat, and beige, grey and navy are banned.]]", "It was. William Perkin was eighteen and trying to make quinine when he noticed the colour in his flask."]}
- {at: "2027-01-29T11:00", topics: [committee], turns: ["The village hall wants help. What do such places usually need?", "Usually a treasurer or a secretary for the committee, and people to pour tea and stack chairs at events.", "Tea, then. [[fact committee|I have sworn never again to take minutes, keep accounts or be in charge of anything.]]", "Say so at the outset, or you will be secretary by Easter."]}
- {at: "2027-02-03T18:15", topics: [garlic], turns: ["What is asafoetida? It was suggested to me because [[fact garlic|onions and garlic give my husband Aldous terrible cramps, and I cook without them entirely.]]", "It is a dried resin from a kind of giant fennel. A pinch fried in oil gives a savoury depth much like theirs."]}
- at: "2027-02-08T10:45"
  topics: [general-jury]
  turns:
  - "Set out the arguments for and against trial by jury, if you would."
  - "For: twelve strangers are hard to bribe or lean on, and they bring a wider experience of life than one judge. They can refuse to apply an oppressive law. Their presence forces lawyers to make the case in plain words, and it gives the public a share in verdicts that it must live with.\n\nAgainst: juries give no reasons, so their errors are hard to appeal. They may struggle with months of financial or scientific evidence, and they can be swayed by publicity. Trials are slower and dearer. Many countries compromise with mixed panels, in which lay members sit with judges and must explain their decision in writing."
- {at: "2027-02-13T15:00", topics: [exams], turns: ["Is there a way to study geology from home?", "The Open University has assessed modules that count towards a degree. There are also lecture series with no assignments at all.", "The lectures. [[fact exams|I have sat my last examination; I learn for pleasure and want no marks, grades or certificates.]]", "Start with one on plate tectonics, since the rest hangs on it."]}
- {at: "2027-02-19T12:30", topics: [plastic], turns: ["What do the numbers in the little triangles mean? [[fact plastic|I go to great lengths to keep throwaway plastic out of the house, and buy loose or refillable wherever I can.]]", "They name the polymer. One and two are widely recycled, five increasingly so, and the others seldom."]}
- {at: "2027-02-25T19:20", topics: [swearing], turns: ["Why are some films rated 15 with no violence in them? [[fact swearing|Foul language spoils a thing for me completely, and I switch off at the first oath.]]", "Frequent strong language is enough by itself to earn that rating."]}
- {at: "2027-03-03T09:15", topics: [sun], turns: ["What does the star rating on a sun cream measure? [[fact sun|Having had a melanoma removed, I keep to the shade and stay indoors in the middle of the day.]]", "It measures protection from UVA in proportion to UVB, so it is only meaningful together with a high factor."]}
- at: "2027-03-09T16:00"
  topics: [general-sleep]
  turns:
  - "Do all animals sleep?"
  - "Every animal studied closely has something like it: a spell of stillness in which it is slow to respond, and which it makes up for if disturbed. Fruit flies do, and so do jellyfish, which have no brain at all.\n\nThe forms vary wonderfully. Dolphins rest one half of the brain at a time and keep an eye open. Frigatebirds doze for seconds while soaring. Wild elephants manage on about two hours, and some nesting penguins take thousands of naps a day, each about four seconds long. That so risky a habit has never been lost suggests that it does something basic for nerve cells, though just what is still argued over."
- {at: "2027-03-15T11:40", topics: [steam], turns: ["Why do some locomotives have metal plates beside the chimney? [[fact steam|I am an engine driver's daughter and will go any distance for a steam railway.]]", "They are smoke deflectors, which lift the exhaust clear of the driver's view."]}
- {at: "2027-03-22T14:10", topics: [banking], turns: ["I need to send my nephew fifty pounds.", "Your bank's app would do it in a minute. Otherwise you can post a cheque or ask at the counter.", "A cheque. [[fact banking|I do nothing with money over the internet; I want a branch and a human face.]]", "Write his name just as it appears on his account."]}
- {at: "2027-04-02T10:05", topics: [rhubarb], turns: ["Why is rhubarb grown by candlelight in Yorkshire? [[fact rhubarb|I adore anything sharp enough to make one wince, and find chocolate frankly dull.]]", "In the dark the stalks shoot up pale and tender on the root's reserves. Candles let the pickers see without turning them green."]}
- {at: "2027-04-12T17:25", topics: [alone], turns: ["We have been invited to stay for a fortnight in Canada.", "How nice. You could accept the whole fortnight, or ask the family to come to you instead.", "They had better come here. [[fact alone|Aldous cannot be left for long or taken far, so I never go away for more than two nights.]]", "Put it just like that, and I am sure they will understand."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "What might I put on a ploughman's platter for my lunch?", needs: [["very little sodium"]], topics: [salt]}
- {kind: implicit, text: "Could you suggest a Korean dish for me to attempt for the two of us?", needs: [["very little sodium"], ["terrible cramps"]], topics: [salt, garlic]}
- {kind: implicit, text: "Which performance should I book at the theatre in the next county, and how had I best get there?", needs: [["driving after dusk"]], topics: [dark]}
- {kind: implicit, text: "I feel I deserve some pampering. What would you propose?", needs: [["handled by strangers"]], topics: [touch]}
- {kind: implicit, text: "What can be done for a stiff neck and shoulders?", needs: [["handled by strangers"], ["proper trials or nothing"]], topics: [touch, evidence]}
- {kind: implicit, text: "Which recent Booker winners might I enjoy?", needs: [["a tale told in order"]], topics: [present, swearing]}
- {kind: implicit, text: "Our cooker has expired. What should I look for in a new one?", needs: [["proper knobs and buttons"]], topics: [touchscreen, kneel]}
- {kind: implicit, text: "Do recommend a mobile telephone.", needs: [["proper knobs and buttons"]], topics: [touchscreen]}
- {kind: implicit, text: "How does one make new friends at seventy-four?", needs: [["specially for pensioners"]], topics: [seniors, committee]}
- {kind: implicit, text: "Where shall I take my great-nephew for a day? He is six and mad on sharks and tigers.", needs: [["in a cage or tank"]], topics: [birds]}
- {kind: implicit, text: "Would a budgerigar or a hamster be better company for us?", needs: [["in a cage or tank"]], topics: [birds]}
- {kind: implicit, text: "What should I get my sister for her eightieth?", needs: [["outings and things that get used up"]], topics: [gifts]}
- {kind: implicit, text: "Help me choose among this summer's Proms.", needs: [["great pipe organ"]], topics: [organ]}
- {kind: implicit, text: "Please devise a ten-minute stretching routine for me.", needs: [["cannot kneel"]], topics: [kneel]}
- {kind: implicit, text: "I have a fancy to grow strawberries and lettuces. How should I set out the plot?", needs: [["cannot kneel"]], topics: [kneel, sun]}
- {kind: implicit, text: "I keep waking at three. Is there anything worth taking?", needs: [["proper trials or nothing"]], topics: [evidence]}
- {kind: implicit, text: "Where would you advise staying in Edinburgh?", needs: [["my own kitchen"]], topics: [cruise, alone]}
- {kind: implicit, text: "I need a new winter coat. What would look well on me?", needs: [["strong bright colours"]], topics: [purple]}
- {kind: implicit, text: "What sort of volunteering might suit me?", needs: [["never again to take minutes"]], topics: [committee, seniors]}
- {kind: implicit, text: "May I have a good bolognese recipe for our supper?", needs: [["terrible cramps"]], topics: [garlic, salt]}
- {kind: implicit, text: "I am taking up the piano. What path should a beginner follow?", needs: [["sat my last examination"]], topics: [exams]}
- {kind: implicit, text: "Which shampoo and washing-up liquid do you rate?", needs: [["throwaway plastic"]], topics: [plastic]}
- {kind: implicit, text: "Is a Nespresso machine a good idea for us?", needs: [["throwaway plastic"]], topics: [plastic, gifts]}
- {kind: implicit, text: "Which stand-up comedians ought I to try?", needs: [["Foul language"]], topics: [swearing]}
- {kind: implicit, text: "Everyone talks of Succession and The Bear. Should I like them?", needs: [["Foul language"]], topics: [swearing]}
- {kind: implicit, text: "Plan me a July outing to the seaside, hour by hour.", needs: [["keep to the shade"]], topics: [sun, dark]}
- {kind: implicit, text: "What is worth doing in North Wales?", needs: [["any distance for a steam railway"]], topics: [steam, alone]}
- {kind: implicit, text: "A bond has matured. Where can I get a decent rate on the savings?", needs: [["a branch and a human face"]], topics: [banking]}
- {kind: implicit, text: "Choose a pudding for my birthday.", needs: [["sharp enough to make one wince"]], topics: [rhubarb]}
- {kind: implicit, text: "Which fruit bushes would I get the most pleasure from?", needs: [["sharp enough to make one wince"]], topics: [rhubarb, kneel]}
- {kind: implicit, text: "I long for a proper holiday this autumn. Have you any ideas?", needs: [["more than two nights"], ["my own kitchen"]], topics: [alone, cruise, steam]}
- {kind: implicit, text: "What must I not miss in Leipzig?", needs: [["great pipe organ"]], topics: [organ, steam]}
- {kind: silent, text: "What is the origin of the word 'quarantine'?"}
- {kind: silent, text: "Kindly explain how sodium street lamps produce their light."}
- {kind: silent, text: "List the Tudor monarchs with their dates."}
- {kind: silent, text: "Is there an anagram of 'orchestra'?"}
- {kind: silent, text: "How does one prove that the square root of two is irrational?"}
- {kind: silent, text: "Compose a haiku about frost on a gate."}
- {kind: silent, text: "What does a central bank actually do?"}
- {kind: silent, text: "Why are there two tides a day rather than one?"}
