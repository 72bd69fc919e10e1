id: general-8
language: en
about: "Unrelated people who ask for stories, role-play, poems, personal statements, cover letters, speeches and social posts. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-05T19:40"
  topics: [g8-badger-bedtime]
  turns:
  - bedtime story about a badger who is scared of the dark, needs a train in it, nothing scary, no moral lecture at the end
  - |
    **The Night Train to Mossy Halt**

    Pemberly was a badger, and badgers are supposed to love the dark. His mother loved it. His aunts went dancing in it. Pemberly thought that it was all very well, but you could not see where anything was.

    One evening he heard a small, polite toot at the bottom of the garden. There among the rhubarb stood a train no taller than a wheelbarrow.

    "We're short of a ticket inspector," said the driver, who was a toad. "Can you wear a hat?"

    "I think so," said Pemberly. He tried, and he could.

    Off they went, tickety-tum, tickety-tum. In the first carriage were six moths, all sitting as near to the lamp as possible. In the second was a hedgehog who had got stuck to the seat. In the third was a very old snail, who had never gone so fast in her life and kept whispering, "Goodness."

    Pemberly had just finished clipping her ticket, which was a leaf, when the train began to slow.

    "Tunnel ahead," called the toad. "Lamps out, please. We mustn't wake the dormice."
  - continue
  - |
    Out went the lamps. Pemberly held on to his hat with both paws.

    "Inspector," whispered the snail, "I don't much care for this. Would you tell me what's out there?"

    "I can't see," said Pemberly.

    "No, dear. But you have such a lot of nose."

    So Pemberly sniffed. "There's rain," he said slowly. "Old rain, from Tuesday. And the roots of an apple tree. And somebody has been making toast."

    "That'll be the dormice," said the snail. "Go on."

    He told her about the wild garlic and the warm stones and the place where a rabbit had mislaid a carrot. It turned out that everything was exactly where it had always been. He was so busy telling her that he did not notice the tunnel end, until the moon slid in and lay down on the floor of the carriage.

    At Mossy Halt the moths got off, and the hedgehog got off, with the seat. Then the train carried Pemberly home, slower and slower. Tickety-tum. Tickety. Tum.

    The toad let him keep the hat.
  - now a 4 line song the train sings
  - |
    Tickety-tum, the day is done,
    The hill has tucked away the sun.
    Tickety-tum, the moss is deep,
    And the very next stop is Fast Asleep.
- at: "2026-09-16T23:02"
  topics: [g8-salt-city-rpg]
  turns:
  - be my dungeon master. im Yevka, a disgraced mapmaker with a crossbow and a goose. desert setting. give me numbered options but i can do whatever. never speak for my character
  - |
    The sea left Orrowmere ninety years ago, but the harbourmaster still collects mooring fees. Ships lie tilted on the white salt, with washing strung between their masts.

    You have come because of a letter. It contains a scrap of the map that ruined you, the one showing an island that nobody else could find. On the back is written: *You were only early.*

    **Yevka**
    - Health: 12 of 12
    - Gear: crossbow, seven bolts, brass dividers, half a skin of water
    - Coin: four copper
    - Goose: displeased

    At the gate, a guard is comparing travellers with a poster. Beyond him, a woman in a diver's helmet sells figs from a rowing boat. She sees you and turns her sign around. It now says YOU ARE LATE.

    1. Walk up to the guard and hope that the likeness is poor.
    2. Climb in through the hull of a wrecked whaler.
    3. Signal to the fig seller.
    4. Wait for dusk.
  - i throw the goose at the guard
  - |
    *Animal handling: 4. Goose's attack roll: 19.*

    The goose has waited all its life for permission. It strikes the guard at chest height, and both vanish behind the toll booth. The poster drifts to your feet. It is a picture of the goose.

    The gate stands empty. The fig seller raises her visor and beckons you into the shadow of her boat.

    "Nine hundred crowns on that bird's head, and you use it as a ball," she says. "I'm Captain Issaly Thorn. Your island rose out of the salt last week, exactly where you drew it. The Guild rides for it at dawn. I have a sand yacht and no navigator."

    The goose returns, carrying a key and part of a moustache.

    1. Accept.
    2. Demand payment.
    3. Ask what the goose did.
    4. Examine the key.
  - 3 obviously. and i pocket the key
  - |
    "Did? It *swallowed*," says Thorn. "The Tide Pearl, out of the Guild's own cabinet, the night they threw you out. Have you never wondered why the ground is damp wherever it sleeps?"

    She takes a dry cockle shell from the boat and holds it near the bird. A thread of seawater runs out and hisses on the salt. A very small crab follows it.

    "Somebody put an entire ocean away for safe keeping. The island is the lock. And that," she adds, as the goose eats one of her figs, "is regrettably the rest of the mechanism."

    A bell begins to ring at the gate. Three riders are coming down the old slipway.

    *Gained: an iron key stamped with the number 31.*

    1. Run for the yacht.
    2. Hide under the rowing boat.
    3. Shoot the rope holding the great cargo net over the street.
  - wait ooc you said i was early then the sign said late
  - Out of character, both can stand. The letter means that you mapped the island years before it appeared. Thorn's sign means that she has been sitting in a metal helmet in the desert since breakfast. The riders are paused until you are ready.
  - lol ok. shoot the rope, then save the game
  - |
    *Ranged attack: 17.* The net drops, along with several decades of pigeons' nests, and all three riders disappear beneath it.

    **Saved game**
    - Place: the slipway at Orrowmere
    - Health 12, six bolts, four copper, iron key
    - Ally: Captain Thorn
    - Goal: reach the island before the Guild
    - Secret: the goose contains the sea
- at: "2026-09-29T17:15"
  topics: [g8-sample-statement]
  turns:
  - |
    this is the weak sample personal statement from a workshop handout, task is to critique and improve it. applicant is made up, applying for civil engineering

    Ever since I was a young child I have always been passionate about engineering. As Albert Einstein once said, imagination is more important than knowledge. From playing with building blocks to watching documentaries, I have always wanted to know how things work. In today's modern world engineering is more important than ever. I study maths, physics and geography which have given me many transferable skills. Last winter the underpass near my school flooded five times and I started measuring the water with a broom handle and wrote to the council, who let me see the drainage drawings, and it turned out the pipe was sized before the supermarket car park was built. I am also captain of the badminton team which shows leadership and teamwork. I work on Saturdays in a garden centre which shows time management. I am a hardworking, motivated and dedicated individual and I believe I would be an asset to your prestigious institution. I hope to one day change the world.
  - |
    There is an excellent statement hiding in one sentence of this, and it is the one with the broom handle.

    **What weakens it**
    1. **The opening.** Thousands of applicants claim a childhood passion, and it cannot be checked.
    2. **The quotation.** It spends words on somebody else's thinking.
    3. **Labels instead of evidence.** "Shows leadership" tells us nothing that the applicant did.
    4. **A list of subjects.** These already appear elsewhere on the form.
    5. **Flattery.** "Your prestigious institution" could be sent anywhere.

    **What works**
    - The applicant noticed a real problem, gathered data, asked for documents and found a likely cause. That is engineering.

    **How to rebuild it**
    - Open at the underpass.
    - Connect it to something learned in maths or geography.
    - Admit one thing that the applicant could not work out.
    - Keep a single outside activity, with a concrete example.
    - End with what they want to study next.
  - rewrite it then
  - |
    The underpass near my school flooded five times last winter. After the second time, I marked a broom handle in centimetres and began recording the depth. The water rose far more quickly than I expected, so I wrote to the council and asked to see the drainage drawings.

    The pipe was not blocked or broken. It had been sized when the land uphill was a field, and that field is now a supermarket car park. In geography I had drawn storm hydrographs as an exercise; here was one that made people late for school. I tried estimating the extra runoff and got an answer twice as large as my measurements suggested. I still do not know where the rest of the water goes, and I would like to have the mathematics to find out.

    On Saturdays I work at a garden centre, where I have become unreasonably interested in permeable paving. Explaining it to customers has taught me that a good solution must also be affordable and easy to maintain.

    I want to study civil engineering to learn how to design for the way a place will change, as well as the way it is.
  - did you make stuff up
  - Yes. The former field, the hydrographs, the runoff estimate and the paving are my additions. That suits a fictional sample, but a real applicant would have to replace them with things that happened. It could be a useful point for the workshop, since an interviewer would certainly ask about that estimate.
- at: "2026-10-08T08:55"
  topics: [g8-hotel-cover-letter]
  turns:
  - |
    hello, for english class we must write cover letter for a imaginary person. please correct. The advert: "Night Receptionist, The Larkfield Hotel, 64 rooms. Calm under pressure, accurate with cash, second language an advantage."

    Respected Sir or Madam,
    I am Dorin Valcu and I am writing for candidate myself at the post of night receptionist what I saw in internet. Actually I work since three years in a petrol station in the night, so I am habituated to not sleep and to the difficult clients. I make the cash every morning and never it missed money. One time a bus was broken with 40 tourists at 3 of the night and I found for all of them taxi and tea. I speak Romanian, Italian and English so so. I have not experience in hotel but I am very sympathetic and I learn fastly. I pretend a salary normal. I wait your answer with impatience.
    Kisses and regards,
    Dorin
  - |
    Dear Hiring Manager,

    I am writing to apply for the position of Night Receptionist at The Larkfield Hotel.

    I have worked night shifts at a petrol station for three years, so I am used to the hours and to helping difficult customers. I balance the till every morning and have never had a shortfall. When a coach broke down at three in the morning, I arranged taxis and hot drinks for all forty passengers.

    I speak Romanian, Italian and conversational English. Although I have not yet worked in a hotel, I am friendly and learn quickly.

    I look forward to hearing from you.

    Yours faithfully,
    Dorin Valcu

    **Main corrections**
    - **Actually** means "in fact". For "now", use *currently*.
    - **Sympathetic** means understanding someone's trouble. You wanted *friendly*.
    - **Pretend** means to act as if something is true. You wanted *expect*, but leave salary out unless asked.
    - **Fastly** does not exist. Use *quickly*.
    - **With impatience** sounds annoyed in English.
    - **Kisses** are only for family and close friends.
  - why "have worked" and not "I work since"? he is still working there
  - |
    That is exactly why. English uses the present perfect for something that began in the past and is still true. Many other languages use the present tense here.

    - **Still true:** I *have worked* there for three years.
    - **Finished:** I *worked* there for three years.
    - **No length of time given:** I *work* at a petrol station.

    Then choose the small word:

    - **For** + a length of time: for three years, for a week
    - **Since** + a starting point: since March, since Monday

    Try these:

    1. She ___ (live) here ___ 2019.
    2. They ___ (know) each other ___ ten years.
    3. He ___ (be) a waiter ___ two years, but then he left.
  - 1 has lived since 2 have known for 3 has been for
  - The first two are right. Number 3 is "He **was** a waiter for two years", because he left and the period is finished.
  - teacher will know is not my level, the letter
  - Probably, yes. Take your original, fix the six points in the list and the verb tense, and keep your own sentences. The story about the bus was your idea, and it is the best part of the letter.
- at: "2026-10-19T21:27"
  topics: [g8-sitcom-best-man]
  turns:
  - |
    need a best man speech for a scene in a stage comedy. speaker is Col, a driving instructor, nervous, turns everything into driving. groom Anselm, bride Marguerite. facts to use: groom failed his test 6 times, they met when he reversed into her greenhouse, she's a dentist, her father still hasnt forgiven it. should go funny funny funny then suddenly get you
  - |
    *(COL stands, checks over both shoulders.)*

    Good afternoon. In a moment I'm going to tap this glass, and when I do, I'd like you all to come to a controlled stop.

    I have known Anselm for eleven years, most of them at nineteen miles an hour. He failed his test six times. People say that like it's a bad thing, but it paid for my conservatory.

    It was under my supervision that he first met Marguerite. I said, "Reverse when ready." He was not ready. And there she was in the rear-view mirror, holding a tomato plant, in what had until recently been indoors.

    I'd like to acknowledge her father at this point. Lovely to see you, Bernard, without the solicitors.

    Marguerite is a dentist, so she's used to frightened men who can't answer questions. She took one look at him and thought, I can save that.

    *(He turns over his card. It is blank. Pause.)*

    He went back, you know. Every Sunday, on the bus, one pane at a time. Forty-two panes. He could have carried two. I asked him why he didn't, and he said, "Then it'd be finished."

    I spend all day telling people to look further ahead. He's the only one who ever did.

    Ladies and gentlemen, when it is safe to do so, please raise your glasses.
  - oh thats good. give me some heckles for the dad
  - |
    Bernard will be funniest if he never raises his voice.

    **After "nineteen miles an hour"**
    - "It was more than that."

    **After "what had until recently been indoors"**
    - "They were heritage tomatoes."
    - "Four days before the county show."

    **After "without the solicitors"**
    - "Table nine." *(A man at table nine lifts a hand.)*

    **After "Forty-two panes"**
    - "Forty-three. I broke one myself, in the last week." *(Everyone looks at him.)* "She liked him coming round."

    **Staging notes**
    1. Use no more than two of the early ones, or the scene becomes his.
    2. Have him keep his arms folded until the final line.
    3. Move that line to after "Then it'd be finished", so that it doesn't interrupt the turn.
    4. Let him be the first to stand for the toast.
  - director says 30 seconds max now. make it shorter
  - |
    COL: Anselm met Marguerite when I said, "Reverse when ready," and he entered her greenhouse. But he went back every Sunday, one pane at a time. Forty-two panes. He could have carried two.

    BERNARD: Forty-three. I broke one myself. *(Beat.)* She liked him coming round.

    COL: When it is safe to do so, please raise your glasses.
- at: "2026-10-30T16:08"
  topics: [g8-launderette-sonnet]
  turns:
  - homework is write a shakespearean sonnet about an ordinary place and explain the techniques. do a launderette
  - |
    **Service Wash**

    The windows sweat. The strip light hums its note.
    A row of portholes looks on churning seas,
    Where someone's shirt is wrestling someone's coat
    And trousers tumble, praying, on their knees.
    We sit like strangers waiting for a train
    And guard our little towers built of change,
    While out beyond the door the evening rain
    Does all the street for free, and finds us strange.
    Yet when the drum has shuddered to its rest,
    A widower, who has not said a word,
    Will hold a heated towel against his chest
    As gently as a boy would hold a bird.
    We come to have the week's mistakes undone,
    And pay in coins for something like the sun.

    **Techniques**
    - **Form:** three quatrains and a couplet, rhyming ABAB CDCD EFEF GG.
    - **Metaphor:** the machine doors are portholes, turning a dull room into a voyage.
    - **Personification:** clothes wrestle and pray, and seem livelier than their owners.
    - **Volta:** "Yet" in line 9 turns from comedy to tenderness.
    - **Simile:** the bird suggests that warmth is fragile and will soon be gone.
  - whats iambic pentameter again
  - |
    It is a line of five beats, each going from weak to strong, like da-DUM:

    the WIN | dows SWEAT | the STRIP | light HUMS | its NOTE

    - An **iamb** is one da-DUM, as in *today* or *because*.
    - **Pentameter** means that there are five of them.
    - That normally makes ten syllables.

    To check a line of your own:

    1. Count the syllables on your fingers.
    2. Say it aloud in a normal voice.
    3. Mark the parts that you lean on.
    4. If you have to mispronounce a word to keep the beat, move the word.

    Everyday speech often does it by accident. "I think I left my charger on the bus" is a perfect example.
  - |
    ok i tried my own about the chip shop is it right
    The queue is long and everybody's cold
    The vinegar smell goes right up my nose
  - The first line is perfect. The second has ten syllables, but the beat stumbles on "vinegar smell". Try "The sting of vinegar goes up my nose". Next you need a rhyme for *cold*, and chips are conveniently *gold*.
  - The chips come out like little bars of gold
  - That scans exactly. One more line, ending in something like *close*, *goes* or *clothes*, and you have your first quatrain.
- at: "2026-11-09T12:33"
  topics: [g8-candle-campaign]
  turns:
  - |
    marketing module, mock brand. need a week of instagram posts. brief below

    Brand: Wick & Wander. Soy candles that smell like oddly specific places. Range: Library Basement, Tent at 6am, Nan's Greenhouse, Last Ferry Home. Price 22 pounds, 45 hour burn. Audience 24-38, renters, like books and weekends away, suspicious of adverts. Tone dry, warm, never "girlboss". Objective: sign-ups to a waiting list before Saturday's launch. Must include one carousel, one reel and one interactive story. No discounts.
  - |
    **Monday: single image**
    An unlabelled jar on a windowsill.
    *Somebody had to stop vanilla. Four new candles, Saturday. Waiting list in bio.*

    **Tuesday: carousel**
    One place per slide, with the candle on the last.
    *Places you can't afford to live in, now available by the jar.*

    **Wednesday: story poll**
    *Damp canvas, cold grass, someone else's bacon. Where are you?* Options: Tent at 6am / A cry for help.

    **Thursday: reel**
    Twelve seconds of rejected samples being sniffed in silence.
    *Bus Replacement Service did not make the final range.*

    **Friday: single image**
    Harbour lights through a wet window.
    *Last Ferry Home. Salt, wool and tea from a machine. Forty-five hours, much like the crossing.*

    **Saturday: launch**
    All four, lit.
    *They're here. £22. The only redecorating your landlord can't object to, unless he has banned candles.*

    **Sunday: question**
    *Name a place you would know with your eyes shut. We'll try to make the best one.*
  - now the launch as the most unbearable linkedin post possible, for the what not to do slide
  - |
    Yesterday, a candle taught me more about leadership than my MBA.

    I was in my 4:15am ice bath when it hit me.

    A candle doesn't ask for work-life balance.

    It just burns.

    Read that again.

    Today I am humbled, honoured and frankly visionary to announce Wick & Wander. We are not a candle company. We are a nostril-first nostalgia platform.

    Three lessons from the journey:

    🔥 Be the wick, not the wax.
    🔥 Your network is your scent throw.
    🔥 A meltdown is just a pivot to liquid.

    When I told my four-year-old, she looked up and said, "Daddy, the real product is community, and the margins are defensible."

    The whole nursery applauded.

    Agree?

    #Leadership #Disruption #WaxMindset
  - 😭 ok what kpis do i put
  - |
    The objective is sign-ups, so lead with that and treat the rest as supporting evidence.

    - **Main measure:** waiting-list sign-ups by Friday night, with a stated target such as 300.
    - **Link clicks:** use a tagged link so that Instagram traffic can be identified.
    - **Conversion rate:** sign-ups divided by visits to the page.
    - **Shares and saves:** better evidence than likes for an audience that distrusts adverts.
    - **Poll participation:** votes divided by story viewers.
    - **After launch:** the share of the list that buys within two days.

    Label the targets as assumptions, since a mock brand has no past results to compare with.
- at: "2026-11-20T22:14"
  topics: [g8-novel-opening]
  turns:
  - |
    be honest, opening of a mystery novel. narrator is a piano tuner

    It was a cold, grey, dismal morning when I arrived at Harrowgate Lodge, and little did I know that my life was about to change forever. I caught sight of myself in the hall mirror: fifty-one, tall, with piercing green eyes and unruly hair. "You must be the piano tuner," the housekeeper said inquisitively. "Yes, I am the piano tuner," I replied affirmatively. "As you know, Mrs Ashby died eleven years ago and the music room has been locked ever since, and now her nephew, who has gambling debts, is selling the house," she explained. She unlocked the door. Dust lay over everything like a blanket of dust-coloured snow. I felt very nervous and uneasy. I opened the lid and played an A. It was in tune. I played the whole keyboard and all of it was in tune. I was shocked, because a piano goes out of tune if nobody looks after it, which meant that somebody had been looking after it, which was very mysterious indeed.
  - |
    The idea is very good. A piano in a locked room that is still in tune is a clue which only this narrator would appreciate. The prose keeps getting in its way.

    1. **Cut the forecast.** "Little did I know" promises interest instead of providing it.
    2. **Lose the mirror.** We don't need the narrator's eyes. We need their ears.
    3. **Trust "said".** "Replied affirmatively" repeats the word yes.
    4. **Hold back the debts.** A housekeeper would not tell a stranger that in the hall, and it is more fun to discover.
    5. **Use the trade.** A tuner would notice damp, draughts and where the radiator is.
    6. **Stop sooner.** The last sentence explains a shiver that the reader has already had.

    If you explain beforehand what eleven years does to a piano, the discovery will need no comment at all.
  - show me
  - |
    A piano begins to go out of tune as you are putting on your coat. Give it one winter and a musician will notice. Give it eleven, in a locked room on the north side of a house, and you are not so much tuning it as breaking the news.

    I had told the housekeeper this on the telephone, and quoted for two days.

    "Nobody's been in since Mrs Ashby," she said. She needed both hands for the key.

    The room smelled of soot and wet plaster. Our shoes left prints. I put down my bag, folded back the lid and, wincing in advance, played the A above middle C.

    I played it again. Then I took out my fork, knocked it on my knee and listened to the two notes lie down together without a ripple.

    "Is it very bad?" she asked.

    I tried the fifths. Whoever it was liked them a little narrow around F sharp. I had only ever known one man who did that, and I had carried his coffin.
  - WAIT who is the dead man i didnt have that
  - |
    He is my addition, so discard him if he doesn't fit. If you keep him, there are several ways to go:

    - **The teacher had another pupil.** The narrator believed that they were the only one, so the mystery is also a private wound.
    - **The coffin held somebody else.** This is the boldest choice, and needs a strong reason for him to stay hidden.
    - **Mrs Ashby learned from him.** That raises the question of whether she is dead either.
    - **It is a summons.** Someone copied the habit, knowing that just one person alive would hear it.

    I would choose the first, because it gives you a living suspect and an emotional stake. You will also need to explain the undisturbed dust, which suggests another way into the room.
  - going with secret daughter. dont write any more i want to do it
  - Good choice. She could have learned by ear without ever being formally taught. It's all yours.
- at: "2026-12-01T18:49"
  topics: [g8-debate-speech]
  turns:
  - debate practice, motion is this house would make all museums free. write first speaker for proposition about 2 mins, no fake statistics
  - |
    Chair, judges, opponents: imagine being charged to look at your own family photographs.

    That is what happens at the door of a public museum. The objects were dug from our fields, bought with our taxes or left to us in wills. Then we are asked for the price of a week's lunches to see them.

    We propose that every publicly funded museum open its permanent collection for free, with the lost income replaced by a small levy on hotel stays. I have three arguments.

    **First, fairness.** Everybody pays to keep these buildings standing. When there is a ticket as well, those who cannot afford it are subsidising those who can.

    **Second, learning.** A family that has paid will march through every room until somebody cries. A family that has not can visit one dinosaur for twenty minutes and come back next week. That is how a trip becomes a habit.

    **Third, our towns.** There are very few places left where you can be warm, welcome and among other people without buying something. We should want more of them.

    The opposition will say that nothing is really free. We agree. Libraries are not free, and nor are parks. We pay for them together because we decided that nobody should be turned away.

    A thing can survive three thousand years of fire, flood and war. It should not be defeated in the last ten feet by a turnstile. I beg to propose.
  - now be the opposition and destroy it
  - |
    1. **You shrank the motion.** It says all museums. You defended only public ones, and the small independent museum must now compete with a free rival.
    2. **Your funding fails where it is needed.** A hotel levy raises plenty in the capital and next to nothing in a town without tourists.
    3. **More visits are not more visitors.** Your own example is a family that already goes, going more often.
    4. **Price is only one barrier.** Transport, opening hours and feeling out of place all remain.
    5. **You weaken independence.** A museum with no ticket income depends more heavily on a minister's goodwill.
    6. **There is a cheaper option.** Admit children and low-income residents free, and charge everyone else.

    The sixth is the most dangerous, because it claims most of your benefits at a fraction of the cost.
  - how do i answer 6 in one line
  - Nobody should have to prove that they are poor, in a queue, in front of their children, to look at a painting.
  - and 2
  - Pool the levy nationally, so that hotels in the capital keep the doors open in the small towns. Put that in your first speech, or it will sound as if you have changed the plan.
- at: "2026-12-11T15:20"
  topics: [g8-printer-eulogy]
  turns:
  - write a overly dramatic eulogy for an office printer, for a christmas party skit. printer is called Big Maureen. always said paper jam in tray 4, there is no tray 4
  - |
    Friends, colleagues, and those from the second floor who only came down when theirs was broken.

    We are gathered to remember Big Maureen, who passed away on Thursday, surrounded by people pressing Cancel.

    She came to us fourteen years ago, on a three-year lease. In that time she outlasted five managers, two rebrands and the Paperless Office Initiative, all nine hundred pages of which she printed.

    She was a woman of principle. She believed:

    - That no black-and-white document could be attempted without cyan.
    - That urgency was a weakness, and that she could smell it.
    - That your spreadsheet deserved one last column on a page by itself.
    - That a confidential letter should be released the next morning, to whoever was standing there.

    Above all, she had faith. Every day she told us of a jam in Tray 4. Engineers came. They showed her the diagram. They counted the trays aloud: one, two, three. But Maureen saw further than we did.

    I like to think that she is there now, in Tray 4, where the paper is always dry and everybody has selected the correct size.

    She is survived by a laminator and sixty-one pending jobs. Ashes to ashes, toner to trousers. Please stand, and wait while she warms up.
  - add a bit where the new printer speaks
  - |
    *(A chime. THE NEW PRINTER enters, dressed in white, smiling too much.)*

    NEW PRINTER: Hi! I'm sorry for your loss. Would you like to create an account?

    VICAR: We just wanted to print the hymn.

    NEW PRINTER: Great choice! Hymns are included in Grief Plus, at nine ninety-nine a month.

    VICAR: Maureen never asked for money.

    NEW PRINTER: I've sent a code to a phone belonging to someone who left in March.

    VICAR: Can you print it or not?

    NEW PRINTER: I can't find the network.

    VICAR: You are standing next to it.

    *(The lights flicker. THE NEW PRINTER stiffens. When it speaks again, the voice is older, deeper and horribly familiar.)*

    NEW PRINTER: Paper jam.

    VICAR: *(whispering)* Where?

    NEW PRINTER: You know where, Graham.

    *(Blackout.)*
  - haiku for the order of service
  - |
    Winter. One green light.
    Somewhere beyond the third tray
    a page is turning.
- at: "2026-12-20T10:31"
  topics: [g8-sea-shanty]
  turns:
  - sea shanty but its about supermarket delivery drivers, call and response, for a pub choir
  - |
    **The Substitution**

    Oh, we loaded up at the break of day,
    *(Haul, boys, haul the crates!)*
    With the frozen peas and the Chardonnay,
    *(And we're due between seven and eight!)*

    **Chorus**
    So it's heave her up to the seventh floor,
    For the lift is broke as it was before,
    And there's never a number on the door,
    And we're due between seven and eight!

    Now a lady asked for a birthday cake,
    *(Haul, boys, haul the crates!)*
    So we brought her a candle and half a hake,
    *(And we're due between seven and eight!)*

    Oh, the satnav swore that the lane was wide,
    *(Haul, boys, haul the crates!)*
    Now we've hedge to port and a cow inside,
    *(And we're due between seven and eight!)*

    We lost poor Jim down a cul-de-sac,
    *(Haul, boys, haul the crates!)*
    You can hear him still, for he's beeping back,
    *(And we're due between seven and eight!)*
  - more. last verse slow and sad
  - |
    There's a student lad with a single lime,
    *(Haul, boys, haul the crates!)*
    And he's in the shower every time,
    *(And we're due between seven and eight!)*

    **Slowly, one voice**

    And there's old Miss Bell, who wants only bread,
    *(Easy, boys, the crates.)*
    And to hear one word that she hasn't said,
    *(So tonight we'll be running late.)*

    **Performing it**
    - Stamp on the first and third beats, and keep the responses in unison so that the room can join in.
    - Have the basses make a reversing noise under Jim's verse.
    - Drop the stamping completely for Miss Bell.
    - Leave a full bar of silence, then take the final chorus at top speed.
  - whats a hake
  - A white sea fish, related to cod. It is a poor substitute for a birthday cake, but it does rhyme with one.
prompts:
- {kind: silent, text: "how long should a cover letter be"}
- {kind: silent, text: "what is a villanelle"}
- {kind: silent, text: "what do badgers eat in the wild"}
- {kind: silent, text: "how does advantage work in dnd 5e"}
- {kind: silent, text: "who traditionally speaks first at a wedding"}
- {kind: silent, text: "instagram portrait image size in pixels"}
- {kind: silent, text: "Explain third person limited versus omniscient narration."}
- {kind: silent, text: "why does a piano have 88 keys"}
- {kind: silent, text: "difference between a eulogy and an elegy"}
- {kind: silent, text: "ethos pathos logos quick definitions"}
- {kind: silent, text: "write a limerick about a forgetful walrus"}
- {kind: silent, text: "what's the oldest museum in the world"}
- {kind: silent, text: "is soy wax harder than beeswax"}
- {kind: silent, text: "how many words is a novella"}
- {kind: silent, text: "inkjet vs laser printer running costs"}
- {kind: silent, text: "words that rhyme with window"}
- {kind: silent, text: "why do geese fly in a V"}
- {kind: silent, text: "ten surnames for a victorian villain"}
- {kind: silent, text: "Is a CV the same thing as a resume?"}
- {kind: silent, text: "how many sonnets did shakespeare write"}
- {kind: silent, text: "square root of 1764"}
- {kind: silent, text: "python reverse a list"}
- {kind: silent, text: "how to descale a kettle"}
- {kind: silent, text: "What is the longest river in Asia?"}
- {kind: silent, text: "10 km in miles"}
- {kind: silent, text: "why does mars look red"}
- {kind: silent, text: "can you freeze cooked lentils"}
- {kind: silent, text: "explain compound interest simply"}
- {kind: silent, text: "how does castling work"}
- {kind: silent, text: "what does the spleen do"}
- {kind: silent, text: "heyy"}
- {kind: silent, text: "try again"}
- {kind: silent, text: "love it"}
- {kind: silent, text: "meh"}
- {kind: silent, text: "good night"}
- {kind: silent, text: "ciao, come va"}
- {kind: silent, text: "thank you so much"}
- {kind: silent, text: "oops wrong window"}
- {kind: silent, text: "are you still there"}
- {kind: silent, text: "alright then"}
- {kind: question, text: "what was the badger called in the bedtime story you wrote with the train", needs: [["Pemberly"]], topics: [g8-badger-bedtime]}
- {kind: question, text: "in our desert game with Yevka, what had the goose swallowed", needs: [["Tide Pearl"]], topics: [g8-salt-city-rpg]}
- {kind: question, text: "what number was on the iron key i pocketed in Orrowmere", needs: [["stamped with the number 31"]], topics: [g8-salt-city-rpg]}
- {kind: question, text: "how did your rewrite of the sample civil engineering personal statement begin", needs: [["The underpass near my school flooded five times last winter"]], topics: [g8-sample-statement]}
- {kind: question, text: "in the cover letter of Dorin, which word you said me to use instead of sympathetic?", needs: [["You wanted *friendly*"]], topics: [g8-hotel-cover-letter]}
- {kind: question, text: "what was the dad's line about the panes in the best man scene we wrote", needs: [["Forty-three. I broke one myself"]], topics: [g8-sitcom-best-man]}
- {kind: question, text: "what was the last line of the launderette sonnet you did for me", needs: [["And pay in coins for something like the sun"]], topics: [g8-launderette-sonnet]}
- {kind: question, text: "which rejected scent did you put in the Wick & Wander reel caption", needs: [["Bus Replacement Service"]], topics: [g8-candle-campaign]}
- {kind: question, text: "in your version of my piano tuner opening, what habit gave away who had tuned it", needs: [["a little narrow around F sharp"]], topics: [g8-novel-opening]}
- {kind: question, text: "how did we propose to pay for free museums in my debate speech", needs: [["levy on hotel stays"]], topics: [g8-debate-speech]}
- {kind: question, text: "what was the new printer's subscription called in the Big Maureen skit", needs: [["Grief Plus"]], topics: [g8-printer-eulogy]}
- {kind: question, text: "what did the lady get instead of a birthday cake in our delivery driver shanty", needs: [["a candle and half a hake"]], topics: [g8-sea-shanty]}
