id: general-10
language: en
about: "Unrelated people ask a chatbot about history, travel guides and language learning, with many pastes. Nothing here is worth remembering."
now: "2027-01-04T09:00"
conversations:
- at: "2026-09-05T17:22"
  topics: [g10-black-death]
  turns:
  - |
    grade this out of 20 and be honest

    Did the Black Death improve life for English peasants?

    Since the dawn of time, people have suffered from diseases. I have always been interested in the plague because my village has a field that everyone says is a burial pit. In this essay I will argue that the Black Death made life better for the peasants who survived it.

    Firstly, the plague arrived in 1348 and killed between a third and a half of everyone. This meant there were not enough workers, so wages went up. A ploughman who got two pence could now ask for three or four, and if the lord said no he could walk to the next manor. I think this is like today when there are not enough lorry drivers.

    Secondly, the government passed the Statute of Labourers in 1351 to keep wages at the old level. This shows that wages were going up, because otherwise they would not need a law. They also passed a law in 1363 about what clothes people could wear, which I personally would hate.

    Thirdly, there was the Peasants' Revolt in 1381. Wat Tyler marched to London and met the king, who was only fourteen. Tyler was killed and the king broke his promises, but serfdom ended anyway.

    In conclusion, I believe the Black Death was a good thing overall, apart from the deaths. My teacher always says to look at both sides, so it should be said that it was also very sad.
  - |
    I would give it **11 out of 20**.

    **What works**
    - You answer the question and keep to one line of argument.
    - The dates are accurate, and the inference from the Statute of Labourers is real historical thinking.

    **What costs marks**
    1. **The opening.** Cut "since the dawn of time" and the burial pit, and begin with your judgement.
    2. **No counter-argument.** Prices also rose, so real wages did not improve much until the 1370s. Many lords tightened their control at first, and the plague returned in 1361.
    3. **The revolt is narrated.** Explain what it shows: people whose expectations had risen were meeting legal barriers and new taxes.
    4. **"Serfdom ended anyway"** skips the most important part. It faded over the following century as lords competed for tenants.
    5. **All peasants are treated alike.** A landless labourer and a tenant who hired workers had opposite interests.

    A stronger thesis would be that life improved, but slowly, unevenly and against resistance.
  - rewrite just the conclusion
  - |
    The Black Death did improve the lives of many English peasants, but neither quickly nor by anyone's design. For a generation, high prices and labour laws absorbed much of what survivors might have gained, and the anger of 1381 shows how far their expectations had outrun their rights. What finally changed their position was the lasting shortage of people. Lords who could not find tenants had to offer lower rents and abandon labour services, whatever the law allowed them to demand. The greatest beneficiaries were therefore the survivors' grandchildren, who ate better, moved more freely and were far less likely to be serfs.
  - did they really wear the bird masks
  - |
    Not in the Middle Ages. The beaked mask belongs to the seventeenth century, nearly three hundred years after the Black Death, and is mostly associated with France and Italy. Even then, it is unclear how many doctors really wore one. Some of the best-known pictures are satirical.

    The idea behind it was miasma, the belief that disease travelled in foul air. The beak was meant to hold herbs and other strong-smelling substances. The rest of the outfit, a long waxed coat with gloves and boots, may have helped by accident, since it made it harder for fleas to bite.

    A physician in 1348 would have worn an ordinary gown, perhaps carried something fragrant to sniff, and quite possibly have left town.
  - My friend says medieval people only drank beer because water was dirty and that they all died at 30. I said thats rubbish but I couldnt explain why. who is right
  - |
    You are, on both counts.

    **Water.** People drank it all the time. They could tell a clean spring from a foul ditch, towns paid for conduits, and polluting a well could bring a fine. Ale was popular because it tasted better and provided calories. Water appears less often in the records mainly because it was usually free and nobody had to account for it.

    **Dying at 30.** That is life expectancy at birth, an average pulled down by the very high death rate among babies and children. If one person dies in infancy and another at 60, their average is 30, though neither died near that age. Someone who reached 21 had a fair chance of seeing their fifties, and people in their seventies were not considered marvels.
  - ha knew it
  - Both myths are very persistent, so your friend is in plenty of company.
- at: "2026-09-13T10:05"
  topics: [g10-lisbon-guide]
  turns:
  - Write a 3 day Lisbon itinerary for a travel blog. The imaginary reader is a first time visitor on a medium budget who likes food and views and doesnt want to spend the whole time in queues.
  - |
    # Three Days in Lisbon

    **Day 1: The old city**
    - Reach São Jorge Castle at opening time, before the tour groups.
    - Wander downhill through Alfama, stopping at the Santa Luzia viewpoint.
    - Have the dish of the day in a small tasca.
    - Watch the sunset from Senhora do Monte, then find a fado house.

    **Day 2: Belém and the river**
    - Book the first slot at Jerónimos Monastery.
    - Eat a warm custard tart with cinnamon. Table service is often quicker than the takeaway line.
    - Admire Belém Tower from the outside.
    - Take the ferry from Cais do Sodré to Cacilhas for grilled fish.

    **Day 3: Sintra**
    - Catch an early train from Rossio, about 40 minutes.
    - Choose two sights at most, such as Pena Palace and Quinta da Regaleira.
    - Return for a last dinner in Príncipe Real.

    **Good to know:** the paving is slippery, so wear shoes with grip. The bread and olives brought to your table are charged if you eat them. Check opening times, as many monuments close on Mondays.
  - make the intro first person like i went there
  - |
    I had been in Lisbon for eleven minutes when I realised that my map was lying to me. The guesthouse was two streets from the station, just as it promised. It had simply failed to mention that one of those streets was a staircase.

    I am not a natural climber. I come from a flat town, I pack too much, and I consider a second breakfast a human right. But by the third morning I had learned the city's bargain: every hill pays you back. At the top there is always a terrace, a kiosk selling coffee for pocket change, and the river shining at the end of a tumble of red roofs.

    My sister told me that three days would be plenty. She was wrong, and I am already looking at flights for May. Still, if three days are all you have, this is how I would spend them.
  - less cringe
  - |
    Lisbon is small enough to see in three days and steep enough that the order matters. This route starts high each morning and works downhill, with the busiest sights early and plenty of time for lunch.
  - |
    now pull pros and cons out of this review for the where to stay box

    Stayed four nights in September with my husband and my mother, who is 78 and uses a stick. I always book directly and I asked twice for a low floor. We were given the fourth. There is no lift, which to be fair the website does say if you scroll far enough. The young man on reception, Tiago, carried every bag and moved us down the next morning, and I cannot praise him enough. Rooms are small but spotless with lovely old tiles. I am a light sleeper and the tram goes past from about six, so bring earplugs. Breakfast on the roof was the highlight, fresh orange juice and a view right over the river. I'm coeliac and they had proper bread for me without any fuss. Air conditioning was feeble. Taxis can't get to the door so you have about 100 metres of cobbles. We are going to Porto next year and I would use their sister hotel, but not with Mum. 4 stars.
  - |
    **Pros**
    - Helpful staff who fix problems quickly
    - Very clean rooms with traditional tiles
    - Rooftop breakfast with river views
    - Gluten-free bread available

    **Cons**
    - No lift, and floor requests may be missed
    - Small rooms with weak air conditioning
    - Tram noise from about 6 a.m.
    - A 100-metre walk over cobbles from the nearest taxi stop

    **Best for:** couples who travel light and value character. It is a poor fit for guests with limited mobility.
  - seo title under 60 chars
  - "3 Days in Lisbon: Best Views, Food and Fewer Queues"
- at: "2026-09-24T20:37"
  topics: [g10-french-homework]
  turns:
  - |
    translate, its the reading from unit 4

    Bonjour ! Je m'appelle Maëlle, j'ai vingt-six ans et j'habite à Rennes avec mon copain et nos deux chats. Je suis infirmière et je travaille souvent la nuit, donc je ne prends jamais de rendez-vous le matin. Je ne mange pas de viande, mais j'adore le poisson. Quand j'étais petite, nous habitions à la campagne et j'allais à l'école à vélo. Un jour, pendant que je traversais le village, un cochon est sorti d'un jardin et je suis tombée dans le fossé. Depuis, je préfère le bus ! L'été dernier, je suis allée au Québec pour voir ma sœur. Il faisait très chaud et nous avons mangé des glaces tous les jours. L'année prochaine, je vais déménager à Nantes parce que j'ai trouvé un nouveau poste. Et toi, où habitais-tu quand tu étais enfant ?
  - |
    Hello! My name is Maëlle, I'm twenty-six and I live in Rennes with my boyfriend and our two cats. I'm a nurse and I often work nights, so I never make appointments in the morning. I don't eat meat, but I love fish.

    When I was little, we lived in the countryside and I used to cycle to school. One day, while I was going through the village, a pig came out of a garden and I fell into the ditch. Ever since, I've preferred the bus!

    Last summer I went to Quebec to see my sister. It was very hot and we ate ice cream every day. Next year I'm going to move to Nantes because I've found a new job. What about you, where did you live when you were a child?
  - why traversais but est sorti
  - |
    They do different jobs in the story.

    - **Je traversais** is the imparfait. It describes something already in progress, with no interest in when it began or ended: "I was going through".
    - **Un cochon est sorti** is the passé composé. It is a completed event that moves the story forward: "a pig came out".

    Think of a film. The imparfait is the scenery and background music, and the passé composé is what happens.

    The text shows three typical uses of the imparfait:
    1. A state: *quand j'étais petite*
    2. A habit: *j'allais à l'école à vélo*
    3. Description: *il faisait très chaud*

    Notice *nous avons mangé des glaces tous les jours*. It is repeated, but it takes the passé composé because the holiday is seen as one finished period.
  - "how do i say these. 1 I am allergic to nuts 2 I have two brothers and I am the youngest 3 I used to play the violin but I stopped 4 My birthday is on the first of August 5 I have been living here for three years"
  - |
    1. **Je suis allergique aux fruits à coque.** In conversation you will also hear *aux noix*, although that strictly means walnuts.
    2. **J'ai deux frères et je suis le plus jeune.** A girl would say *la plus jeune*.
    3. **Je jouais du violon, mais j'ai arrêté.** Instruments take *jouer de*, while sports take *jouer à*.
    4. **Mon anniversaire est le premier août.** Only the first of the month uses an ordinal number. After that it is *le deux*, *le trois* and so on.
    5. **J'habite ici depuis trois ans.** French uses the present tense with *depuis* when the action is still going on.

    Number 5 is the one most likely to appear in a test, because English speakers tend to put it in the past.
  - quiz me
  - |
    Put each verb into the right past tense:

    1. Quand il (être) jeune, il nageait tous les jours.
    2. Hier, elles (arriver) à huit heures.
    3. Nous dormions quand le téléphone (sonner).
  - etait, ont arrivé, a sonné
  - |
    You chose the right tense all three times. Number 1 needs its accent, **était**, and number 2 should be **sont arrivées**: *arriver* takes *être*, so the participle agrees with *elles*.
  - i hate etre verbs
  - There are only about seventeen common ones, plus the reflexives, and most come in pairs, such as aller and venir, entrer and sortir, naître and mourir. Learning the pairs halves the work.
- at: "2026-10-02T13:50"
  topics: [g10-bronze-age]
  turns:
  - |
    tldr

    hey everyone welcome back to the channel so i just got home from cyprus i'm still sunburnt and i've wanted to make this video for like three years quick thing before we start i'm moving uploads to fridays because i've started teaching on wednesdays okay so imagine it's twelve hundred bc and the eastern mediterranean is basically globalised you've got egypt you've got the hittites in what's now turkey the mycenaeans in greece and they're all writing to each other calling each other brother and complaining about the quality of the gifts and everything runs on bronze which is copper from cyprus plus tin and tin comes from absurdly far away like central asia far there's this shipwreck at uluburun with ten tons of copper and one ton of tin which is exactly the recipe and then within about fifty years it's nearly all gone hattusa abandoned ugarit burned pylos burned greeks literally forget how to write and when i was at school we were told it was the sea peoples because ramesses the third put them on a temple wall but here's my problem with that pollen cores show a long dry period we've got letters begging for grain saying it's life or death there's earthquake damage at a bunch of sites so maybe these raiders are refugees i mean the carvings show them with ox carts and kids and i don't bring my kids when i go raiding i can barely get them to the supermarket so my view and i've changed my mind on this is no single thing did it the system could take one hit but not four anyway this video is sponsored by my own poor decisions link to the reading list below
  - |
    Around 1200 BC, the closely connected kingdoms of the eastern Mediterranean collapsed within about fifty years. The speaker argues that the traditional explanation, invasion by the Sea Peoples, is too simple.

    - **The system:** Egypt, the Hittites and the Mycenaeans depended on diplomacy and long-distance trade, especially in copper and tin.
    - **The collapse:** Hattusa was abandoned, Ugarit and Pylos burned, and writing disappeared from Greece.
    - **Other causes:** pollen suggests drought, letters mention famine, and several sites show earthquake damage.
    - **The Sea Peoples:** Egyptian carvings show families with carts, so some may have been displaced by the crisis.

    The conclusion is that these societies could have survived any one shock, but not several together.
  - who survived
  - |
    Several societies came through, in different conditions:

    1. **Egypt** repelled the attacks but lost its possessions in the Levant and gradually weakened. Tomb builders under Ramesses III stopped work when their grain rations failed to arrive, in what is often called the first recorded strike.
    2. **Assyria** shrank to its heartland, then recovered to build a far larger empire.
    3. **Babylonia** suffered invasion and instability, but its cities and scribal culture continued.
    4. **The Phoenician cities**, including Byblos, Sidon and Tyre, did well. With the great powers gone, they took over sea trade and spread their alphabet.
    5. **Cyprus** reorganised and became an early centre of ironworking.

    For ordinary farmers, the end of a palace may sometimes have meant little more than the end of its tax collectors.
  - pretend you are a merchant in ugarit writing to his brother the week before it falls. mention family and business stuff so it feels real, not just doom
  - |
    To Yabni, my brother, say: thus speaks Abdi-Rashap. May the gods keep you whole.

    With me, all is well enough. My wife's cough has eased. Our youngest has begun at the scribal school and ruins more clay than a potter. I have promised my eldest to the son of the dyer, and the wedding will be after the olive harvest, so do not tell me later that you were not told.

    Now, the twenty jars of oil. You wrote that you sent twenty. I counted seventeen, and one of those was mostly sediment. Am I a stranger, that you treat me so?

    Barley costs three times what it did. If you have any, send it, and never mind the oil. No ship has come from Alashiya since the new moon, and a fisherman says that he saw smoke up the coast. Fishermen say many things. Still, I have put the silver under the floor by the loom. You know the place.

    Send your answer with the same donkey driver.
  - damn. ok unrelated why did rome split in two
  - |
    Mostly because one ruler could not respond to crises on the Rhine, the Danube and the Persian frontier at once. Messages took weeks, and armies far from the emperor tended to proclaim their own.

    Diocletian began sharing rule with a western colleague in 286, and Constantine gave the east a capital at Constantinople in 330. When Theodosius died in 395, each of his two sons took one half, and no one ever ruled both in full again.

    Romans did not see it as a split. To them it was one empire with two courts. But the east was richer, more urban and easier to defend, and the courts often worked against each other. The last western emperor in Italy was deposed in 476, while the eastern line lasted until 1453.
- at: "2026-10-11T06:58"
  topics: [g10-ielts-letter]
  turns:
  - |
    Please tell band score. Task: You recently moved to a rented flat and there is a problem. Write to the landlord.

    Dear Mr. Hollis,

    I am writing for inform you about a problem in my flat. My name is Daniel Park and I am living in flat 6B, Maple Road since two months with my wife and our baby daughter. I work as accountant in the city centre and usually I come back to home at 7 pm.

    The problem is the heating system is not working since last Monday. I have called to your agent three times but nobody didn't come. The weather is very cold in these days and my daughter has catched a cold. Moreover, I must to use an electric heater which is consuming too much electricity and I cannot afford it.

    I would like that you send a technician as soon as possible. I am available every Saturday and also Friday afternoon because I work from home. If the problem will not be solved, I will have no choice but to find another accommodation.

    I look forward to hear from you.

    Yours faithfully,
    Daniel Park
  - |
    My estimate is **Band 6.0**, although only an examiner can give an official score.

    - **Task achievement, 7:** the purpose is clear and the request is specific.
    - **Coherence, 6.5:** the paragraphs are logical.
    - **Vocabulary, 6:** it is adequate, and "no choice but to" is very good.
    - **Grammar, 5:** errors are frequent, but the meaning is clear.

    The main corrections:

    1. writing for inform → writing **to inform**
    2. I am living since two months → I **have been living** here **for** two months
    3. as accountant → as **an** accountant
    4. nobody didn't come → nobody **came**
    5. has catched → has **caught**
    6. must to use → **have to** use
    7. If the problem will not be solved → If the problem **is not** solved
    8. look forward to hear → look forward to **hearing**

    Because you address the landlord by name, end with "Yours sincerely".
  - why hearing? after to is always infinitive no?
  - |
    English has two different words spelled "to". One marks an infinitive, as in "I want to go". The other is a preposition, as in "I went to the shop", and a verb after a preposition takes -ing.

    Here is a simple test. Try putting "it" after "to":

    - "I look forward to it." This is correct, so "to" is a preposition: I look forward to **hearing**.
    - "I want to it." This is wrong, so "to" marks an infinitive: I want to **hear**.

    Other common phrases with the preposition are *be used to*, *object to*, *be committed to* and *in addition to*.

    Be careful with this pair: "I used to get up early" describes a past habit, while "I am used to getting up early" means that it feels normal now.
  - Now give sample answer for speaking part 2, describe a person who influenced you. Invent the person, I only want see the structure and some good phrases for high band.
  - |
    I'd like to talk about my aunt Noor, who runs a small bakery in the town where I grew up.

    I really got to know her when I was fifteen, because my parents **packed me off** to work there for the summer. To be honest, I was dreading it. I've never been **a morning person**, and she starts at four.

    What struck me most was how she dealt with mistakes. I once left the salt out of sixty loaves, and I was sure she would **hit the roof**. Instead, she asked me what I would do differently, and then she turned the whole lot into breadcrumbs.

    **Looking back**, I think that's where I learned to **own up to** things quickly. Even now, whenever something goes wrong at work, I ask myself her question. **Had it not been for** that summer, I'd probably be a much more anxious person.

    The structure is: who the person is, how you met, one specific story, and the effect on you.
  - what is mean hit the roof
  - It means to become suddenly very angry. It is informal, so it suits the speaking test but not a formal letter or essay.
  - thank you teacher
  - You're very welcome. Try the letter again with those eight corrections, and it will read much more naturally.
- at: "2026-10-20T15:16"
  topics: [g10-japan-guide]
  turns:
  - whats the etiquette at an onsen
  - |
    The basic rule is that the bath is for soaking, and all washing happens beforehand.

    1. **Take off your shoes** at the entrance, and choose the right changing room. The curtains are usually red for women and blue for men.
    2. **Undress completely.** Swimwear is not allowed in most baths.
    3. **Take only the small towel** with you.
    4. **Wash while seated** at a shower station, and rinse off all the soap.
    5. **Keep the towel and your hair out of the water.** Many people fold the towel on their heads.
    6. **Be calm.** Quiet conversation is fine, but swimming and phones are not.
    7. **Wipe yourself down** before returning to the changing room.

    Some places refuse guests with tattoos, while others accept cover patches or rent private baths. The water is often above 40 °C, so get in slowly, drink water and leave if you feel dizzy.
  - |
    can u put this in normal english

    ACCOMMODATION TERMS. Article 5. The Guest shall complete check-in between 15:00 and 18:00. Where the Guest has not arrived by 20:00 without notice, the Inn may deem the reservation cancelled by the Guest. Article 6. Where the Guest cancels for reasons attributable to the Guest, the Inn shall levy a charge as follows: seven to four days prior, 20%; three to two days prior, 30%; the previous day, 50%; the day of stay or non-arrival, 100%. No charge shall be levied where public transport to the district is suspended owing to typhoon or snowfall. Article 7. The evening meal is served at 18:30 and cannot be retained beyond 19:30 for reasons of hygiene; no reduction shall be made for meals not taken. Dietary restrictions must be declared no later than three days prior. The Inn regrets that it cannot exclude fish stock. Article 8. A bathing tax of 150 yen per adult per night is payable separately in cash. Article 9. The front door is locked at 23:00. By signing I confirm that I have read and accept these terms.
  - |
    - **Arrival:** check in between 3 and 6 p.m. If you aren't there by 8 and haven't called, they can cancel the room.
    - **Cancelling:** it's free until eight days before. After that you pay 20%, rising to 30% at three days, 50% the day before and the full price on the day.
    - **Bad weather:** there is no fee if a typhoon or snow stops public transport.
    - **Dinner:** it's at 6:30 and held for an hour at most. You pay for it even if you miss it.
    - **Special diets:** give three days' notice. They can't leave out fish stock, so the meals aren't fully vegetarian.
    - **Extra cost:** 150 yen per adult each night, in cash.
    - **Curfew:** the door is locked at 11 p.m.
  - kyoto vs kanazawa for a guidebook sidebar, 2 short paragraphs, dont use the words hidden gem or vibrant or nestled because every guide does
  - |
    **Choose Kyoto** for sheer depth. It was the imperial capital for over a thousand years, and you could visit a different temple every day without running out for years. The price is company: the famous sights are packed by nine, and the buses can be an ordeal. Allow at least three days, start at dawn, and pick one district at a time.

    **Choose Kanazawa** for a smaller helping at a gentler pace. It has one of Japan's great gardens, preserved teahouse and samurai quarters, and a market full of crab and sweet shrimp, mostly within walking distance of each other. Two days is enough. It rains so often that locals say you may forget your lunch but never your umbrella.
  - add a phrase box
  - |
    | English | Japanese | Say it |
    |---|---|---|
    | Excuse me | すみません | sumimasen |
    | Thank you | ありがとうございます | arigatō gozaimasu |
    | This one, please | これをください | kore o kudasai |
    | Where is the station? | 駅はどこですか | eki wa doko desu ka |
    | I have a reservation | 予約しています | yoyaku shite imasu |
    | I can't eat meat | 肉が食べられません | niku ga taberaremasen |
    | I don't speak Japanese | 日本語が話せません | nihongo ga hanasemasen |
    | The bill, please | お会計お願いします | okaikei onegai shimasu |

    If you learn only one, make it *sumimasen*. It calls a waiter, apologises for a bump and thanks someone for holding a door.
  - do ppl tip
  - No. Tipping isn't customary in restaurants, taxis or hotels, and staff may run after you to return the money.
- at: "2026-10-31T19:09"
  topics: [g10-emigrant-letter]
  turns:
  - |
    Source B: a letter written for this textbook in the voice of an Irish emigrant, Boston, 1851.

    Dear Mother, I take up my pen to tell you that I am alive and in a situation. I am housemaid to a family on Beacon Hill and I have a dollar and a half a week and my board. I rise at five. I have every second Sunday to myself and I go to Mass with Bridget Keane, who you will remember. We were six weeks on the water and I will not tell you of it, only that the Dolans' little boy did not land with us. I eat meat every day here, which you will not believe. The mistress is not unkind but she calls me Mary as she called the last girl, and she counts the spoons. There are many doors where our people need not knock. Michael is on the railroad and I have not heard from him since Easter. I enclose three pounds. Give the agent what you must and put the rest by for Nora's passage, for I have made up my mind to bring her out in the spring. Do not let her cut her hair. Tell Father Walsh I keep the pledge. Your loving daughter, Honora.

    How useful is Source B for an enquiry into the experience of Irish immigrants? (8 marks)
  - |
    Source B is useful as an illustration of the mixed experience of Irish immigrants, but its origin seriously limits its value as evidence.

    Its content fits what we know. Honora works as a maid, as very many Irish women did. The child's death reflects the disease on famine-era ships, and the money for Nora's passage shows chain migration, in which one emigrant paid for the next. It also suggests prejudice: her employer counts the spoons and does not use her name. At the same time, eating meat daily shows why people kept coming.

    However, the caption says that the letter was written for a textbook. It is a modern reconstruction, so it tells us what its author considers typical. It also says little about men's work or the crowded tenements of the North End.

    Overall, it is a helpful summary of themes, but a historian would need real letters, passenger lists and census returns to support any of them.
  - oh i didnt even see it was fake lol
  - Always read the caption first. Who made the source, when and why will often earn as many marks as what it says.
  - why didnt they just eat fish or other food in the famine, its an island. not being rude I actually dont understand how one vegetable can do that
  - |
    It's a common question, and the answer is mostly about poverty.

    1. **Dependence.** About a third of the population lived almost entirely on potatoes, the only crop that could feed a family from a tiny rented plot.
    2. **Other food cost money.** Grain, butter and livestock were raised to pay rent, and exports continued. Labourers had almost no cash.
    3. **Fishing needed equipment.** Boats in the west were small, the Atlantic is dangerous, and many fishermen pawned their nets in the first bad year. People did strip the shores of shellfish and seaweed.
    4. **Relief was inadequate.** The government relied on markets and public works. Soup kitchens fed three million people in 1847, but closed within months.
    5. **Disease did much of the killing**, particularly typhus and dysentery.

    Blight struck much of Europe. It was the land system and the political response that turned it into about a million deaths in Ireland.
  - timeline 5 bullets
  - |
    - **1845:** Blight destroys about a third of the crop.
    - **1846:** The crop fails almost completely, and the Corn Laws are repealed.
    - **1847:** Soup kitchens open and close, while fever and emigration soar.
    - **1848 to 1849:** Blight returns, with mass evictions and cholera.
    - **1851:** The census records about 1.6 million fewer people than in 1841.
- at: "2026-11-08T12:26"
  topics: [g10-italian-roleplay]
  turns:
  - lets roleplay in italian, you are the hotel receptionist and I am a guest called Mrs Green who has lost her luggage. easy level. correct me after each message in english
  - |
    Va bene, cominciamo!

    *Buonasera, signora, e benvenuta all'Albergo Aurora. Ha una prenotazione?*

    (Good evening, madam, and welcome to the Aurora Hotel. Do you have a booking?)
  - Si, ho una prenotazione per tre notte. Sono trenta anni e sono di Canada. Mia valigia è perso
  - |
    *Oh, mi dispiace! Com'è la sua valigia? È grande o piccola? Di che colore è?*

    (Oh, I'm sorry! What is your suitcase like? Is it big or small? What colour is it?)

    **Corrections**

    1. **Sì** needs an accent when it means yes.
    2. **Tre notti.** Nouns ending in -e form their plural in -i.
    3. **Ho trent'anni.** In Italian you have your years. A receptionist wouldn't need your age, but it's good practice!
    4. **Vengo dal Canada**, or **sono canadese**. *Sono di* is used with towns.
    5. **Ho perso la mia valigia** is the natural way to say it. Possessives normally need the article, except with singular family members, as in *mia madre*.

    Your first phrase, *ho una prenotazione*, was perfect.
  - è grande e rosso. sono molto caldo, voglio acqua
  - |
    *Certo, ecco un bicchiere d'acqua. Adesso telefono all'aeroporto. Qual è il numero del suo volo?*

    (Of course, here is a glass of water. I'll phone the airport now. What is your flight number?)

    **Corrections**

    1. **Rossa**, because *valigia* is feminine. *Grande* is the same for both genders.
    2. **Ho molto caldo.** This is another expression with *avere*, like *ho fame* and *ho sete*. Using *sono* can sound like a rather different kind of announcement.
    3. **Vorrei dell'acqua, per favore.** *Voglio* is grammatical, but it sounds like a demand. *Vorrei*, "I would like", is probably the most useful word a traveller can know.
  - |
    stop the game. is this article right??

    Why I Quit Flashcards and Became Fluent in Ninety Days

    I speak seven languages and I have never opened a grammar book. I used to be like you. I had a 900-day streak on an app and I couldn't order a sandwich. Then I moved to Bologna with one suitcase and made myself a rule: no English, ever, not even with my girlfriend. I wake at five and listen to Italian radio for two hours. I play podcasts while I sleep, because the brain absorbs vocabulary best when the conscious mind is out of the way. I never study verb tables. Children don't, and children learn faster than any adult. Science has shown that after the age of twelve the language centre closes unless you shock it open through total immersion. You need only 300 words to understand 90 percent of any conversation. I am an auditory learner, and once I accepted that, everything changed. My course, normally $499, is $149 until Sunday.
  - |
    A little of it is right, and the rest is there to sell the course.

    **Reasonable**
    - Lots of listening and real conversation help enormously.
    - An app streak alone rarely produces speaking ability.

    **Misleading or false**
    1. **Learning while asleep.** Sleep consolidates what you studied while awake, but podcasts at night won't teach you a language.
    2. **Children are faster.** Adults usually progress faster per hour at first. Children tend to end up with better accents, after thousands of hours.
    3. **The language centre closes.** It doesn't. The ability declines gradually.
    4. **300 words.** They cover much of what is said, but mostly words like "the" and "have". Comfortable conversation takes a few thousand.
    5. **Auditory learners.** Studies have not found that matching teaching to a learning style improves results.

    Spaced flashcards, as it happens, are among the best-supported methods there are.
  - how many hours for b1 roughly
  - For an English speaker learning Italian, about 350 to 450 hours is a common estimate. At an hour a day, that is a little over a year.
- at: "2026-11-16T21:41"
  topics: [g10-cold-war]
  turns:
  - |
    answers only

    1. The Marshall Plan was chiefly intended to: A) rearm Germany B) rebuild European economies and limit communist influence C) fund the United Nations D) repay war loans
    2. The immediate trigger for the Berlin Blockade was: A) the building of the Wall B) the founding of NATO C) a new currency in the western zones D) the death of Stalin
    3. Which leader announced that Hungary would leave the Warsaw Pact in 1956? A) Dubcek B) Kadar C) Nagy D) Tito
    4. As part of the settlement of the Cuban Missile Crisis the USA secretly agreed to: A) leave Berlin B) withdraw missiles from Turkey C) lift the embargo D) close Guantanamo
    5. The Brezhnev Doctrine was used to justify intervention in: A) Czechoslovakia B) Korea C) Egypt D) Austria
    6. Glasnost is best translated as: A) restructuring B) coexistence C) openness D) acceleration
  - "1 B, 2 C, 3 C, 4 B, 5 A, 6 C"
  - was the wall really opened by accident
  - |
    The timing was an accident, although the pressure behind it had been building for months.

    By November 1989, East Germans were leaving through Hungary and Czechoslovakia, and huge demonstrations were filling Leipzig and Berlin. The government drafted new travel rules, meant to start the next day with orderly visa applications.

    On the evening of 9 November, the spokesman Günter Schabowski read them out at a live press conference without having been properly briefed. Asked when they took effect, he shuffled his papers and said that, as far as he knew, it was immediately.

    West German television reported that the border was open, and crowds gathered at the checkpoints. The guards had no orders. At about 11:30 p.m., the officer in charge at Bornholmer Strasse gave up trying to get any and raised the barrier.
  - For a debate I have been given the side that the USA was more to blame for starting the cold war. I dont really have an opinion. Need a 1 minute opening and what the other side will hit me with
  - |
    **Opening**

    In 1945 the Soviet Union had lost some twenty-seven million people and much of its western territory lay in ruins. The United States had half the world's industrial output and its only atomic bombs. I ask you: which had more reason to be afraid, and which had more freedom to choose?

    Washington chose to cut off wartime aid abruptly. It chose to halt reparations from its zone of Germany. In 1947 it chose to describe the world as two ways of life and promised to intervene wherever they met. I will not defend Stalin, and I do not need to. The question is who turned a tense peace into a global contest, and the answer is the only power that was global.

    **Expect these replies**
    1. Stalin broke his promise of free elections in Poland.
    2. The Czechoslovak coup and the Berlin Blockade were aggressive acts.
    3. Western Europeans asked for American protection.
    4. Soviet archives show that ideology mattered as well as security.

    The first is the hardest, because it comes before most of your evidence.
  - punchier last line
  - Both sides were afraid, but only one could afford not to be.
- at: "2026-11-24T09:33"
  topics: [g10-tour-guide]
  turns:
  - |
    what would they ask at interview for this, making a worksheet for a tourism class

    WALKING TOUR GUIDES WANTED, EDINBURGH OLD TOWN. Do you love a good story and not mind horizontal rain? We are a family-run company and we have been leading small groups through the closes and kirkyards since 2009. We run tours at 10, 2 and 8 every day except Christmas. You will lead groups of up to eighteen on a two-hour route, write your own script from our research pack, and look after guests' safety on steps and cobbles. We never use jump scares and we never tell a legend as if it were fact. You are confident, punctual and audible across a busy street. A second language is an advantage, particularly Spanish or German. You must be available at least two weekends a month and throughout August. We pay £15.20 an hour plus tips, with three weeks of paid training. To apply, send a two-minute video of yourself telling us about any object in your kitchen.
  - |
    Here are eight likely questions, with what each one tests:

    1. Tell us a true story about this city in ninety seconds. *(Storytelling)*
    2. A guest loudly corrects one of your dates. What do you do? *(Composure)*
    3. How would you tell a ghost story without presenting it as fact? *(The company's values)*
    4. Someone slips on wet steps halfway through the tour. Talk us through your response. *(Safety)*
    5. Your group includes small children and a history professor. How do you keep both interested? *(Adaptability)*
    6. Your usual route is closed without warning. What now? *(Local knowledge)*
    7. How do you keep your energy up on the third tour of a wet day? *(Stamina)*
    8. What is your availability in August? *(Whether the applicant read the advert)*

    As an extension, students could underline the phrase in the advert that prompted each question.
  - model answer for 2
  - |
    "I'd thank them, because they might be right. In my last job, at a castle, a visitor told me that I had a siege in the wrong year. I said, 'That's interesting, I have it as 1573, so let me check at the next stop.' It turned out that we were talking about two different sieges, and I ended up asking him to tell the group about his. I never argue in front of guests, and I always look it up afterwards. People who correct you are usually the most interested ones there, so I try to make them allies."

    This works because it gives a principle, a specific example and a result. Ask students to find all three, then write their own version using an experience from school, sport or a part-time job.
  - whats a close
  - |
    A narrow alley running off a main street, especially the Royal Mile. It is pronounced with a soft s, as in "close to home". Many were once gated at night and named after a resident or trade. A wynd is a wider lane, and a kirkyard is a churchyard.
  - Also need a paragraph on overtourism with both sides, reading age about 14, and finish with a question they can argue about in pairs for five minutes or so
  - |
    Overtourism happens when a place has more visitors than it can comfortably handle. In cities such as Venice, Barcelona and Edinburgh, residents complain that homes have become holiday lets, rents have risen and useful shops have been replaced by souvenir stores. On the other hand, visitors support thousands of jobs, and their money helps to repair old buildings and keep museums and festivals going. Some cities now charge a tourist tax or limit cruise ships. Supporters say that visitors should pay for the pressure they cause. Critics reply that higher prices will make beautiful places available only to the rich.

    **Discuss:** should the people who live in a famous city be allowed to decide how many others can come to see it?
  - perfect ty
  - You're welcome. I hope it starts a good argument.
profile: {needs: [], never: []}
prompts:
- {kind: silent, text: "how did the feudal system work"}
- {kind: silent, text: "What started the Hundred Years' War?"}
- {kind: silent, text: "what is porto known for"}
- {kind: silent, text: "write a guidebook paragraph about Seville in spring"}
- {kind: silent, text: "when do you use the subjunctive in french"}
- {kind: silent, text: "how do you say I have a cat and two dogs in French"}
- {kind: silent, text: "how was linear b deciphered"}
- {kind: silent, text: "Why did iron replace bronze if it's harder to smelt?"}
- {kind: silent, text: "how is ielts writing task 2 marked"}
- {kind: silent, text: "please explain difference of present perfect and past simple"}
- {kind: silent, text: "difference between a shrine and a temple in japan"}
- {kind: silent, text: "what is a kaiseki dinner"}
- {kind: silent, text: "what happened to people arriving at ellis island"}
- {kind: silent, text: "primary vs secondary sources, 3 examples each"}
- {kind: silent, text: "conjugate andare in the present"}
- {kind: silent, text: "Which languages are hardest for English speakers, and why?"}
- {kind: silent, text: "explain detente simply"}
- {kind: silent, text: "why was korea divided at the 38th parallel"}
- {kind: silent, text: "who were burke and hare"}
- {kind: silent, text: "define ecotourism for a school glossary"}
- {kind: silent, text: "python count words in a string"}
- {kind: silent, text: "why do onions make you cry"}
- {kind: silent, text: "What's 17.5% of 640?"}
- {kind: silent, text: "haiku about a broken umbrella"}
- {kind: silent, text: "I keep seeing the word liminal everywhere, what does it actually mean"}
- {kind: silent, text: "how does castling work"}
- {kind: silent, text: "png or jpg, whats the difference"}
- {kind: silent, text: "do octopuses sleep"}
- {kind: silent, text: "Tell me a really bad pun about cheese."}
- {kind: silent, text: "how do noise cancelling headphones work"}
- {kind: silent, text: "hello hello"}
- {kind: silent, text: "grazie mille!"}
- {kind: silent, text: "no no no"}
- {kind: silent, text: "cheers pal"}
- {kind: silent, text: "sure why not"}
- {kind: silent, text: "that was rubbish"}
- {kind: silent, text: "oops wrong window"}
- {kind: silent, text: "bom dia"}
- {kind: silent, text: "so um"}
- {kind: silent, text: "night night"}
