id: general-6
language: en
about: "Unrelated people who have essays, letters, mails and marketing copy rewritten. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-05T21:03"
  topics: [g6-admissions-essay]
  turns:
  - |
    this is a sample essay from a workbook, we have to critique it. whats wrong with it

    Ever since I was a little girl, I have always been passionate about helping others. I was born in Fresno, California, and I am the oldest of five children. My father drives a truck and my mother works nights at a care home, so I have always had a lot of responsibility. Webster's dictionary defines leadership as the capacity to lead, and I believe that I embody this definition.

    In my junior year I tore my ACL during the regional soccer semifinal. It was the worst day of my life. I was devastated and thought my world was over. However, I did not give up. Through hard work and perseverance I went to physical therapy three times a week. While I was on the bench I started keeping statistics in a notebook because I was bored, and I noticed that we gave up most of our goals in the five minutes after we scored. I told the coach and she didn't believe me so I made a graph on the back of a pizza box. After that she made the team huddle after every goal.

    This experience taught me that when one door closes another one opens. I am also treasurer of the Spanish club, I play the clarinet and I volunteer at an animal shelter on Saturdays. I plan to major in biology and become a doctor. In conclusion, I know that your prestigious university will help me to achieve my dreams and make the world a better place.
  - |
    The essay contains one excellent story, surrounded by material that could have been written by anyone.

    1. **The opening is generic.** "Ever since I was a little girl" and a dictionary definition are two of the most familiar ways to begin.
    2. **It names feelings instead of showing them.** "Devastated" and "perseverance" give the reader nothing to picture.
    3. **The best part is rushed.** Noticing a pattern, being dismissed and proving it on a pizza box shows curiosity and nerve, yet it gets only a few sentences.
    4. **The lesson is borrowed.** A proverb about doors replaces any real reflection.
    5. **The activity list is out of place.** Clubs and volunteering appear elsewhere on an application.
    6. **The ending does not follow.** The story is about evidence and persuasion, and nothing connects it to medicine.

    The main revision would be to begin with the pizza box and cut almost everything that does not lead to or from it.
  - rewrite the opening like that
  - |
    *The first graph I ever made for my own reasons had a grease stain where the second half should have been.*

    *I drew it on a pizza box in the back of the team bus, with my braced leg stuck out across the aisle. For six games I had been sitting on the bench with nothing to do but count, and I had counted something strange. We were at our worst when we were happiest. Again and again we scored, screamed, jogged back into position and let the other team walk straight through us.*

    *"It only feels that way," Coach had said when I told her. So I waited until the defenders had finished the pepperoni, borrowed a marker and started on the axes.*

    This version starts in a scene, mentions the injury without dwelling on it and makes the reader want to see the coach's reaction. I invented the bus and the number of games, which a real applicant would replace with true details.
  - Part b asks us to give feedback to the author directly using the "two stars and a wish" method. It should be kind because supposedly she is 17 and nervous.
  - |
    **Star one:** Your discovery about the five minutes after a goal is fascinating. It shows me how your mind works when nobody has set you a task, and that is exactly what a reader hopes to find in an essay like this.

    **Star two:** The pizza box is a wonderful detail. It is funny and specific, and it tells me that you don't give up when someone doubts you. I believed in your determination there more than anywhere you used the word.

    **A wish:** I would love to spend longer in that moment. What did your coach say when she saw the graph? How did it feel to help the team without playing? You can make room by removing the dictionary definition and the list of clubs. You already have a story that nobody else could write, so you can trust it to carry the essay.
  - is it ok to start a sentence with So
  - Yes, particularly in personal or narrative writing. In a formal academic paper, "therefore" or "as a result" may suit the tone better, but there is no grammatical rule against it.
- at: "2026-09-14T10:37"
  topics: [g6-angry-mail]
  turns:
  - |
    For a training slide on email tone I need a before and after. Here's the made up "before", make it professional:

    Derek,

    As I have now said THREE times, I do not work Fridays. I have not worked Fridays since 2021. It is in my calendar, it is in my signature, and I told you to your face by the lifts. So I'm not sure why you booked the supplier review for Friday and then told Anjali that I "didn't bother showing up". I also notice that the forecast you presented was my spreadsheet with the colours changed. You even left in my typo. Going forward I want everything in writing and I will be copying in my manager on all of it, since apparently that's the only way anything gets read around here. I am on leave from the 12th to the 23rd for my sister's wedding in Cyprus and I will NOT be checking messages so don't bother marking things urgent. Also whoever is taking my oat milk, I know it's you.

    Regards (not kind ones),
    Fiona
  - |
    **Subject: Supplier review and upcoming leave**

    Hi Derek,

    I'm sorry to have missed the supplier review. Friday is my non-working day, so please book future sessions between Monday and Thursday. I understand Anjali may have the impression that I was expected, and I'd appreciate it if you could clarify that with her.

    I also saw that the presentation drew on my forecast. I'm glad it was useful. Please credit it when you share it, and check with me first so that I can give you the latest version.

    Finally, I'll be on leave from the 12th to the 23rd, without access to messages. If you need anything before then, let me know by the 8th.

    Would fifteen minutes on Tuesday suit you to go over the outcomes of the review?

    Best wishes,
    Fiona
  - too soft, she shouldnt apologise
  - |
    **Subject: Supplier review: two corrections**

    Hi Derek,

    The supplier review was scheduled on a Friday, which is my non-working day. Please let Anjali know today that this was the reason for my absence, and copy me in. For future meetings, my calendar shows when I'm available.

    The forecast you presented was based on my spreadsheet. Please add my name to the slides before they are circulated, and ask me before using my work in future.

    I'm on leave from the 12th to the 23rd and won't be reachable. Send any requests by the 8th.

    Regards,
    Fiona

    **Point for the slide:** a firm message can still be professional. This version states what happened, asks for a specific remedy and leaves out guesses about motive. Nothing in it would embarrass her if it were forwarded.
  - where did the oat milk go
  - It was cut because it is an unproven accusation that weakens two serious complaints. It would make a good closing line for your slide, though. "Before you send, find your oat milk and delete it."
  - ha. ok give me a list of passive aggressive phrases and what to say instead, about six, it has to fit on one slide so nothing too wordy
  - |
    | Instead of | What people hear | Try |
    |---|---|---|
    | Per my last email | Can't you read? | Here are the details again. |
    | Friendly reminder | This is not friendly. | Could you send this by Thursday? |
    | Correct me if I'm wrong | I am not wrong. | My notes say the 14th. Do yours? |
    | Going forward | Never do that again. | Next time, please check with me first. |
    | Not sure if you saw this | I know you saw this. | I need a decision today to place the order. |
    | As you are no doubt aware | You clearly aren't. | For background, the policy changed in May. |

    **Speaker note:** each replacement contains a fact or a request that the reader can act on. You could hide the last column at first and ask the room to suggest their own versions before revealing it.
- at: "2026-09-24T15:55"
  topics: [g6-candle-copy]
  turns:
  - write product description for imaginary candle brand, its for a mockup website. soy wax, 45 hours, smell is fig and black pepper, amber jar. luxury vibe but not cringe
  - |
    **No. 4: Fig and Black Pepper**

    Late afternoon in a walled garden, when the stone is still warm and nobody wants to go inside.

    No. 4 opens with green fig leaf, softens into ripe fruit and finishes with a dry crack of black pepper that keeps it from turning sweet. It fills a room slowly and lingers after the flame is out. The amber glass gives a low, honey-coloured light, and is worth keeping once the wax has gone.

    **Details**
    - Soy wax with a cotton wick
    - Burns for approximately 45 hours
    - Reusable amber jar

    **Care**
    On the first burn, let the wax melt to the edge of the glass. Trim the wick to 5 mm before relighting, and burn for no more than four hours at a time. Never leave a lit candle unattended.
  - now the about us page. first person founder story
  - |
    **Our story**

    I made my first candle in a saucepan that has never been fit for soup since.

    My name is Elin, and for twelve years I was a theatre lighting technician. I spent my evenings thinking about how light makes people feel, then came home to a flat with one bare bulb. The candles I could find smelled either of cake or of hotel lobbies, so I began mixing my own.

    It took ninety-one attempts to get one right. Friends asked for them, then friends of friends, and eventually a stranger knocked on the door with cash.

    Today there are four of us, working from an old net loft by the harbour. We still pour in batches of sixty and label every jar by hand. We release just two new scents a year, and only if we would burn them at our own kitchen tables.

    Thank you for making room for us at yours.
  - 10 taglines
  - |
    1. **Leave the big light off.** Playful and easy to remember.
    2. **Made for staying in.** Simple enough for packaging.
    3. **A slower kind of evening.** Suits a calm, spacious layout.
    4. **Light, with a little depth.** Hints at the complex scents.
    5. **Forty-five hours, well spent.** Turns a specification into a promise.
    6. **Set the scene.** Echoes the founder's theatre background.
    7. **For the hour after dinner.** Gives the product an occasion.
    8. **Small flame, whole room.** Emphasises the strength of the fragrance.
    9. **Poured by the harbour.** Stresses place and craft.
    10. **Let the day burn down.** The moodiest of the set.

    For the homepage banner I would use the first or the sixth, since both are short enough to sit over a photograph on a phone screen.
  - i need an abandoned cart email too and the little text for the newsletter popup, no discount codes, the mockup has a box about 40 words for the popup
  - |
    **Abandoned cart email**

    *Subject:* Still thinking it over?
    *Preview:* Your candle is where you left it.

    Hello,

    Choosing a scent through a screen is a strange business, so we understand the pause.

    If it helps, No. 4 is greener than it is sweet. Think of a snapped fig leaf, with a little warmth from the pepper. People who say that they don't like scented candles tend to like this one.

    We've kept it in your basket. If you have a question, reply to this email and one of us will answer between batches.

    *Button:* Return to your basket

    **Newsletter popup**

    *Heading:* Letters from the loft

    Once a month, we write about what we're pouring, what went wrong and what's nearly ready. Subscribers hear about new scents first, and we never crowd your inbox.

    *Button:* Write to me
  - why do candles tunnel
  - Usually because they were put out before the melted pool reached the edge, so later burns follow the same hollow. A wick that is too small for the jar has the same effect.
- at: "2026-10-02T06:48"
  topics: [g6-ielts-letter]
  turns:
  - |
    Please correct and give band score. Task: You recently moved into a rented flat and have a problem. Write to the landlord. (situation is not real)

    Dear Mr Collins,

    I am writing for inform you about some problems in the flat which I am renting from you since two months. My name is Hassan and I live in flat 7B in Orchard Road with my wife and my baby who has eight months.

    Firstly, the heating is not working since last Tuesday. I have called to your office three times but nobody did not answer me. The weather is very cold in these days and my baby has catched a cough. Secondly, there is a water which is coming from the ceiling of bathroom when the upstairs neighbour take shower. I am working as night pharmacist so I must to sleep in the day, and the noise of drops make me crazy.

    I pay 950 pounds every month always in time, so I think I deserve a better service. I want you send a plumber until Friday. If no, I will be forced to find other apartment and tell to everybody about you.

    I am looking forward to hear from you.
    Yours faithfully,
    Hassan
  - |
    **Estimated band: 5.5.** The purpose and organisation are clear, but grammar errors are frequent and the ending is too aggressive. This is only an informal estimate.

    **Corrected letter**

    Dear Mr Collins,

    I am writing to inform you of two problems in Flat 7B, Orchard Road, which I have been renting for two months with my wife and our eight-month-old baby.

    Firstly, the heating has not worked since last Tuesday. I have called your office three times, but nobody has answered. The weather has been very cold, and our baby has developed a cough. Secondly, water drips through the bathroom ceiling whenever the upstairs neighbour takes a shower. As I work nights, the noise seriously disturbs my sleep.

    I have always paid the rent on time, and I would be grateful if you could send a plumber by Friday. Otherwise, I may have to consider other accommodation.

    I look forward to hearing from you.

    Yours sincerely,
    Hassan
  - why by friday and not until friday
  - |
    **By** gives a deadline for a single action. **Until** tells us how long a situation continues.

    - *Please send a plumber **by** Friday.* He comes once, on Friday or earlier.
    - *The plumber will be here **until** Friday.* He stays all week and leaves on Friday.

    A quick test is to ask whether you can say "no later than". If you can, use **by**.

    Be careful with negative sentences. *He can't come **until** Friday* is correct, because the situation of not coming continues up to that day.

    **Try these:**
    1. You must return the form ___ 5 March.
    2. The library is open ___ nine o'clock.
    3. I will wait ___ you finish.
    4. We need to be at the station ___ six.

    Many languages use one word for both meanings, so this is a very common mistake.
  - by, until, until, until
  - The first three are right. Number 4 is **by**, because arriving at the station is one action with a deadline. "At the station until six" would mean that you stay there and leave at six.
  - Now show me band 8 example for informal letter. The task is: you have got a new job in another city, write to a friend, tell about the job and invite him to visit.
  - |
    Dear Tom,

    Sorry I've been so quiet lately! I do have a decent excuse, as I've landed a new job and moved to Edinburgh, all in the space of a month.

    I'm now managing the bookings for a small concert hall. It's a far cry from the bank, and I was thrown in at the deep end when a pianist cancelled on my second day, but I can't remember when I last enjoyed work so much. My colleagues have gone out of their way to make me feel at home.

    I've found a flat ten minutes from the old town. It's on the fourth floor with no lift, so I'm getting fit whether I like it or not. The good news is that there's a spare room, which brings me to my point. Why don't you come up for a long weekend in May? I can get us tickets for something, and we could finally do some of that hiking we're always talking about.

    Let me know which dates work.

    All the best,
    Sam
- at: "2026-10-11T17:26"
  topics: [g6-cover-letter]
  turns:
  - |
    Careers class exercise, we got an advert and a bad letter by a fictional applicant. Match them up better.

    ADVERT: Visitor Experience Supervisor, Saltmarsh Aquarium. Full time, including alternate weekends. You will lead a team of twelve front-of-house staff, manage rotas, resolve visitor complaints and oversee daily cash reconciliation. Essential: two years in a customer-facing role, experience of supervising others, calm under pressure. Desirable: first aid certificate, interest in marine conservation. We offer 28 days of holiday, free family entry and a cycle scheme. Applications close on 30 October.

    LETTER: To whom it may concern, I am a hardworking and motivated individual who works well alone or in a team. I am 26 and I have a clean driving licence. I currently work at a cinema where I have been for four years but there is no progression and I don't get on with the new manager. My duties include tills, cashing up, doing the rota when Sandra is off and training the new starters (about 15 so far). Once the projector broke at a sold out premiere and I had to deal with 300 people. I did a first aid course in March. In my spare time I enjoy socialising, and I keep tropical fish. I am looking for a job nearer my girlfriend's house. I feel I would be a great asset to your company. Thanks, Callum Reeve
  - |
    Dear Hiring Manager,

    When the projector failed at a sold-out premiere, I was the person who faced three hundred disappointed customers. Staying calm and useful at moments like that is what I would bring to the role of Visitor Experience Supervisor at Saltmarsh Aquarium.

    In four years at a busy cinema, I have trained around fifteen new colleagues, prepared staff rotas as cover and taken responsibility for cashing up. I understand how a front-of-house team works at peak times and what new staff need in order to feel confident. I also completed a first aid course in March.

    The aquarium appeals to me personally, too. I keep tropical fish, and I would enjoy working somewhere that helps visitors to care about life under water.

    I am ready to lead a team of my own and would welcome the chance to discuss the position.

    Yours faithfully,
    Callum Reeve
  - list what you removed and why
  - |
    1. **"Hardworking and motivated individual."** Almost every applicant says this, and it offers no evidence.
    2. **His age.** It has no bearing on his ability to do the job.
    3. **The driving licence.** The advert does not ask for one.
    4. **The complaint about his manager.** The reader cannot know who is at fault and may assume that he is difficult.
    5. **Sandra.** The employer doesn't know her. What matters is that he is trusted with the rota.
    6. **Socialising.** It adds nothing, whereas the fish are relevant and were kept.
    7. **Living nearer his girlfriend.** This explains why the job suits him, but not why he suits the job.
    8. **"A great asset to your company."** It suggests that the same letter went to many employers.

    The general rule is that each sentence should answer something in the advert.
  - what would they ask him at interview, and do one model answer with the STAR thing using the projector story, you can make up the details
  - |
    **Likely questions**
    - Tell us about a time you handled a difficult customer.
    - Two people call in sick on a bank holiday. What do you do?
    - How would you respond if a till were £40 short?
    - How would you manage someone with more experience than you?

    **Model answer**

    *Situation:* "Last spring our projector failed ten minutes into a sold-out film, while the manager was off site."

    *Task:* "I was the most experienced person on shift, so I had to look after three hundred people and five staff."

    *Action:* "I went to the front, explained what had happened and promised an update in ten minutes. Once we knew it couldn't be fixed, I opened separate queues for refunds and rebooking, and asked one colleague to help families first."

    *Result:* "We cleared the foyer in half an hour, most people rebooked and we received only two written complaints."
  - thx
  - You're welcome. Good luck with the exercise!
- at: "2026-10-20T23:14"
  topics: [g6-uniform-essay]
  turns:
  - |
    make this flow better but keep it sounding like the same writer, its the example paragraph for peer editing

    Homework should be banned in primary schools. There are many reasons for this. One reason is that children are tired. They are at school for six hours. Then they have to do more school at home. My little brother is seven and he cries every Sunday about his spellings. Another reason is that it is not fair. Some people have parents who can help them and some people don't. Some people have a desk and some people don't. I share a bedroom and I do my work on the stairs. Another reason is that studies show it doesn't work. In Finland they have no homework at all and they are the smartest country. Some people say homework teaches responsibility. But this is wrong. Also children need to play outside because of obesity. Also teachers have to mark it which is a waste of their time. So in conclusion homework should be banned in primary schools because of all the reasons I have said above.
  - |
    Homework should be banned in primary schools. After six hours of lessons, young children are tired, and the last thing they need is more school at home. My seven-year-old brother cries over his spellings every Sunday, which is hardly teaching him to love words.

    Homework is also unfair. Some children have a quiet desk and a parent who can help, while others have neither. I share a bedroom, so I do my work on the stairs. It might be worth all this trouble if it made a big difference, but studies suggest that the benefit at this age is small.

    Some people argue that homework teaches responsibility. At seven, though, it is usually the parents who remember it. Without it, children would have more time to play outside and teachers would have more time to plan good lessons. When the school day ends, it should really end.
  - u deleted finland
  - |
    I did, because the claim is inaccurate. Finnish pupils do get homework, although generally less than pupils in many other countries. "The smartest country" is also too strong, as Finland's results in international tests have fallen from their peak.

    If the writer wants to keep it, this would be safer:

    *"Children in Finland spend relatively little time on homework, yet the country has a long record of doing well in international tests."*

    There are two useful things to mention in a peer review:

    1. **Ask for a source.** "Studies show" should be followed by which studies, and a surprising fact deserves a quick check.
    2. **Watch for cause and effect.** Finnish schools differ in many ways, including teacher training, so their results cannot be credited to homework alone.
  - give transition words other than also and another reason
  - |
    It helps to choose by what the next sentence is doing.

    - **Adding a point:** in addition, what is more, on top of that, just as importantly
    - **Giving an example:** for instance, take the case of, to illustrate
    - **Showing a result:** as a result, therefore, this means that, because of this
    - **Contrasting:** however, yet, on the other hand, even so
    - **Admitting something:** admittedly, it is true that, of course
    - **Finishing:** overall, in the end, for these reasons

    Avoid putting one at the start of every sentence. Often the smoothest link is to pick up an idea from the sentence before, as in: "Homework takes up the whole evening. Those lost hours matter most to children who..."

    Reading the paragraph aloud will usually reveal where a link is missing.
  - now argue the opposite in 3 sentences, same kid voice, and make it actually convincing because the other group has to defend it tomorrow in front of everyone
  - Nobody gets good at football by only playing in PE, and reading is just the same. Ten minutes at home also lets parents see when their child is stuck, before it turns into a big problem. If some children have nowhere quiet to work, we should give them a homework club, not take the practice away from everyone.
- at: "2026-10-30T12:12"
  topics: [g6-gym-ads]
  turns:
  - |
    Case study from a marketing module. Answer Q1.

    Northgate Boulder is an indoor climbing centre opened in 2022 by former teachers Wes and Marguerite Adeyemi. It has 620 members paying £42 a month. The centre is overcrowded from 6pm to 9pm but almost empty on weekdays before 3pm. Eighty per cent of members are aged 20 to 34. A survey of non-members living within two miles found that the most common reasons for not visiting were "I'm not strong enough" (46%), "I'm afraid of heights" (31%) and "I wouldn't know anybody" (18%). The area has a large retired population and a growing number of people working from home. The centre has a cafe with fast wifi. Its current advertising shows a shirtless athlete hanging from one hand above the slogan NO LIMITS. NO EXCUSES. Marguerite wants to spend the £3,000 budget on leaflets, while Wes prefers short videos. "I hate discounting," he says. "We never do it and I don't intend to start."

    Q1. Evaluate the current message and propose copy for two new segments. (12 marks)
    Q2. Recommend how the budget should be allocated. (8 marks)
  - |
    **Evaluation**

    The current advert appeals to people who already climb, and they come when the centre is full. It also reinforces the two main barriers, since the image suggests that climbing demands exceptional strength and a head for heights. The business needs daytime beginners.

    **Segment 1: active retired people**

    *Headline:* It's a crossword you do with your feet.
    *Body:* Low walls, thick mats and a coach beside you. Join a small group of fellow beginners on Tuesday mornings, and stay for coffee afterwards.

    This presents climbing as problem-solving and addresses the fear of knowing nobody.

    **Segment 2: home workers**

    *Headline:* Your lunch break could use a lift.
    *Body:* Bring your laptop, take a table and climb between calls. Fast wifi, quiet walls and no experience needed.

    This uses the existing cafe to fill spare capacity. Neither offer depends on a discount, which respects the owner's position.
  - q2
  - |
    The channels should follow the segments, so both owners are partly right.

    | Use | Amount | Reason |
    |---|---|---|
    | Photos and video of real beginners | £600 | Replaces the intimidating image in every channel |
    | Leaflets and community noticeboards | £800 | Reaches retired residents nearby |
    | Local social video adverts | £900 | Can be shown to home workers during the day |
    | Coaching for introductory sessions | £400 | Turns interest into a good first visit |
    | Reserve | £300 | Goes to the better channel after a month |

    **Measurement:** give each channel its own booking link and track first visits, conversion to membership and daytime attendance.

    **Break-even:** a member who stays six months pays £252, so twelve such members would recover the budget. Since the daytime capacity is already paid for, most of that revenue is contribution.
  - google ads headlines max 30 characters
  - |
    - Try Climbing This Week
    - Low Walls, Friendly Coaches
    - Beginners Welcome Daily
    - Climb on Your Lunch Break
    - No Big Muscles Required
    - Coffee, Wifi and Climbing
  - The lecturer keeps going on about AIDA and PAS and says we must name a framework or lose marks. which one did you use and whats the difference
  - |
    The copy above is closest to **AIDA**.

    **AIDA: Attention, Interest, Desire, Action**
    - *Attention:* "It's a crossword you do with your feet."
    - *Interest:* low walls, thick mats and a coach.
    - *Desire:* company and coffee with other beginners.
    - *Action:* add a clear instruction, such as "Book your first Tuesday."

    **PAS: Problem, Agitate, Solve**
    - *Problem:* "Been at the kitchen table since eight?"
    - *Agitate:* "Your back aches and you haven't spoken to anyone but the cat."
    - *Solve:* "Work from our cafe and climb at lunch."

    AIDA suits an audience that has never considered the product. PAS works best when people already feel a frustration. For higher marks, use one for each segment and explain that agitating fears would be a poor choice for people who are already nervous.
- at: "2026-11-07T14:41"
  topics: [g6-wedding-toast]
  turns:
  - |
    found this best man speech on a forum as an example of what not to do. can it be saved

    Hi everyone, for those who don't know me I'm Baz and I've known Ollie since we were eleven. I'm not very good at public speaking and I've had four pints so bear with me. I'm divorced myself so I'm probably not the best person to ask about marriage!! When Ollie first told me about Hana I thought, here we go again, because let's be honest there have been a few. Who remembers Claire? Anyway what happened in Prague stays in Prague but let's just say he's not allowed back in that aquarium. Ollie is the tightest man I know. He once drove forty miles to return a kettle. But when my dad was in hospital he drove me there every night for three weeks and sat in the car park doing sudoku and never asked for petrol money, not once. Anyway Hana you look nice, good luck, you'll need it, no refunds. I'm a roofer by the way if anyone needs anything doing, cards are on the tables. To the bride and groom.
  - |
    Yes. The kettle and the car park are a complete speech on their own.

    *Good afternoon. I'm Baz, and I've known Ollie since we were eleven, in which time he has bought me nearly two drinks.*

    *Ollie is careful with money. This is a man who once drove forty miles to return a kettle. He knows the price of petrol at every garage in the county, and he will tell you.*

    *So I want you to understand what it means when I say this. When my dad was in hospital, Ollie drove me there every night for three weeks. He sat in the car park with a sudoku until I came out, and then he drove me home. He has never mentioned the petrol.*

    *That's who you've married, Hana. He counts everything, except when it's for someone he loves. And I have never seen him count a thing where you're concerned.*

    *Please raise your glasses. To Hana and Ollie.*
  - damn. why does that work
  - |
    It relies on a few simple techniques:

    1. **One idea.** Everything concerns Ollie's attitude to money, so the audience never has to change direction.
    2. **The joke sets up the emotion.** We laugh at his thrift, and that same trait makes the hospital story meaningful.
    3. **Understatement.** "He has never mentioned the petrol" lets listeners reach the conclusion themselves.
    4. **A turn towards the bride.** The story becomes a promise about the marriage, rather than a private memory between friends.
    5. **Nobody is left out or humiliated.** Former partners, the stag trip and the speaker's divorce are gone.
    6. **It is short.** It takes about a minute, and ends at its strongest point.

    The same pattern suits retirement speeches and eulogies: choose a small, well-known flaw, then show the virtue behind it.
  - do the same trick for a made up retirement speech, a school secretary who is terrifying. just want to see if the formula holds up
  - |
    *There are three levels of authority in this school. There are the governors, there is the head, and some way above us both there is Mrs Pruitt.*

    *For twenty-eight years, nobody has taken a pen from her desk and known peace. She can spot a forged sick note through the envelope. An inspector once arrived without signing in, and I am told that he still thinks about it.*

    *Nothing gets past her. Which is how she always knew which child had come without breakfast, and whose shoes had been too small since Easter. It is why lost property so often happened to contain a brand-new coat in exactly the right size. If you asked her about it, she told you to get back to class.*

    *Mrs Pruitt, you noticed everything. We would like you to know that we noticed too.*

    *And this is your pen. I've had it since 2019. I'm so sorry.*
  - ok it holds up
  - It does, provided the flaw is one the person would happily admit to. That is the test to apply before using it on anyone real.
- at: "2026-11-16T09:30"
  topics: [g6-plain-terms]
  turns:
  - |
    Rewrite in plain English, reading age about 11

    7.1 The Subscriber acknowledges that the Subscription shall automatically renew for successive periods of twelve (12) months unless written notice of termination is received by the Company not less than thirty (30) days prior to the expiry of the then-current term. 7.2 The Company reserves the right to vary the Fees upon renewal, provided that notification of such variation shall be dispatched to the electronic mail address held on record no fewer than forty-five (45) days in advance. 7.3 In the event that a Box is received in a damaged condition, the Subscriber shall furnish photographic evidence within seventy-two (72) hours, whereupon the Company shall at its sole discretion issue a replacement or account credit. 7.4 Deliveries may be suspended for a maximum of two (2) months in any term. 7.5 Whilst reasonable endeavours are made to accommodate stated dietary preferences, all products are packed in a facility handling nuts, sesame and gluten, and the Company gives no warranty as to the absence thereof. 7.6 Nothing herein shall affect the Subscriber's statutory rights.
  - |
    **Your plan renews every year**
    We will start a new 12-month plan unless you tell us to stop. To cancel, write to us at least 30 days before your year ends.

    **The price may change**
    We can change the price when your plan renews. If we do, we will email you at least 45 days before.

    **If your box is damaged**
    Send us a photo within 3 days. We will either send a new box or add credit to your account. We choose which.

    **Taking a break**
    You can pause your boxes for up to 2 months each year.

    **If you have an allergy**
    We try to follow your food choices. But we pack our boxes in a place that handles nuts, sesame and gluten. Any item could contain them.

    **Your rights**
    These rules do not take away the rights that the law gives you.
  - now a renewal reminder email from that. friendly
  - |
    **Subject: Your snack box plan renews on {renewal date}**

    Hi {first name},

    It's been almost a year since your first box. Thank you for snacking with us!

    Your plan will renew for another 12 months on **{renewal date}**, at **{price}**.

    **Happy to carry on?** There's nothing you need to do.

    **Need a breather?** You can pause deliveries for up to two months a year from your account.

    **Ready to stop?** Reply to this email by **{cancellation date}** and tell us that you'd like to cancel. We'll confirm it in writing.

    This is also a good moment to check that your address and food preferences are up to date.

    If anything is unclear, just ask. A real person reads every reply.

    Best wishes,
    The Snack Box Team
  - no exclamation marks. and american spelling
  - Change the opening to "It's been almost a year since your first box. Thank you for snacking with us." The spelling already works for American readers, although "Happy to continue?" will sound more natural than "Happy to carry on?"
  - Why do lawyers write the number twice like thirty (30), is there an actual reason or is it just to look expensive
  - |
    There was once a practical reason, but today it is mostly habit.

    1. **Preventing alteration.** In a handwritten document, it was easy to turn 30 into 80 or 300. Words were harder to change, which is why cheques use both.
    2. **Guarding against bad copies.** A smudged numeral on a carbon copy or fax could be checked against the word.
    3. **Precedent.** Contracts are usually adapted from older contracts, and nobody wants to remove something that might matter.

    Many modern drafting guides advise against it. It slows the reader and creates a new risk, because someone may update one form and forget the other, leaving "thirty (60) days". When that happens, the words are commonly taken to prevail, but the parties may have an expensive argument first.
- at: "2026-11-25T19:58"
  topics: [g6-review-replies]
  turns:
  - |
    hospitality course roleplay: reply to this review as the hotel manager

    2 stars. "Sea view" if you are a giraffe. My husband and I booked three nights for our 30th anniversary and I specifically requested a ground floor room as I have had a knee replacement. We were put on the third floor and the lift was out of order until the last morning. The sea can be seen by standing in the bath. I am coeliac and told them twice in advance, and at breakfast I was offered a banana. On the Saturday there was a wedding disco directly beneath us until 1am, which nobody thought to mention. We have stayed on this coast every September for fifteen years and have never complained before. The second star is for a young man called Tomasz who carried our cases up and down, and went out in his own lunch break to buy me gluten free bread. He should be running the place. £189 a night!! We will be going back to the Grand.
  - |
    Dear guest,

    I am very sorry. You chose us for your thirtieth anniversary, told us exactly what you needed, and we did not provide it.

    You should have had the ground-floor room you requested, particularly while the lift was out of service. You should also have had a proper gluten-free breakfast and advance notice of the wedding. I am reviewing how booking notes reach our reception and kitchen teams, and I will be checking the description of that room myself.

    Thank you for recognising Tomasz. I have shared your words with him and made sure that he has been repaid for the bread, although he should never have needed to buy it.

    I would like to discuss a refund with you directly. Please contact reception and ask for me at a time that suits you.

    Yours sincerely,
    The General Manager
  - now the worst possible reply
  - |
    Dear Valued Customer,

    Thank you for your fantastic feedback! We are sorry if you feel that you experienced feelings during your stay.

    Our records confirm that the sea was present throughout your visit. As stated on page nine of our terms, views are "subject to posture". The stairs form part of our complimentary wellness programme, and we are pleased to note that you were not charged for the disco.

    We take dietary requirements extremely seriously, which is why our banana has been gluten free since 2018.

    Thank you for alerting us to Tomasz leaving the premises. This has been dealt with.

    We have heard that the Grand has mice.

    We look forward to welcoming you back soon, and would be grateful if you could change your rating to five stars.

    Warmest regards,
    INSERT MANAGER NAME
  - LOL. ok what are the rules for real, i need 5 for the worksheet and it wants a reason next to each one
  - |
    1. **Reply promptly, once you are calm.** A response within a day or two shows attention, while an angry one stays online for years.
    2. **Name the actual problems.** Specific wording proves that someone read the review and did not paste a template.
    3. **Apologise without conditions.** "Sorry if you feel" shifts the blame to the guest and usually makes matters worse.
    4. **Say what will change.** Most readers are future customers who want to know whether the same thing will happen to them.
    5. **Take the details offline.** Refunds, health information and booking records should be discussed privately.

    If there is room for a sixth, never promise an action that the business will not take. A later review describing the same fault will appear directly above the promise.
prompts:
- {kind: silent, text: "what makes a good thesis statement"}
- {kind: silent, text: "yours sincerely or yours faithfully, what's the rule"}
- {kind: silent, text: "How long should a cover letter be in general?"}
- {kind: silent, text: "give me some slogans for a fictional lemonade stand"}
- {kind: silent, text: "what is a good open rate for marketing emails"}
- {kind: silent, text: "affect vs effect"}
- {kind: silent, text: "explain the passive voice with three examples"}
- {kind: silent, text: "difference between cc and bcc"}
- {kind: silent, text: "how is the IELTS writing test scored"}
- {kind: silent, text: "What order do the speeches traditionally go in at a wedding?"}
- {kind: silent, text: "is soy wax really better than paraffin"}
- {kind: silent, text: "what does force majeure mean"}
- {kind: silent, text: "synonyms for passionate"}
- {kind: silent, text: "What's the difference between copywriting and content marketing?"}
- {kind: silent, text: "how do hotels get their star ratings"}
- {kind: silent, text: "how do you cite a website in APA"}
- {kind: silent, text: "what do bouldering grades like V3 mean"}
- {kind: silent, text: "make this more formal: we can't do it, sorry"}
- {kind: silent, text: "what is a unique selling proposition"}
- {kind: silent, text: "when should a semicolon be used"}
- {kind: silent, text: "how far away is the moon"}
- {kind: silent, text: "python read a csv and print the first row"}
- {kind: silent, text: "Why is the Dead Sea so salty?"}
- {kind: silent, text: "how many ml in a tablespoon"}
- {kind: silent, text: "ok odd question, do fish get thirsty"}
- {kind: silent, text: "what caused the fall of Constantinople"}
- {kind: silent, text: "square root of 1764"}
- {kind: silent, text: "how do noise cancelling headphones work"}
- {kind: silent, text: "tie a bowline step by step"}
- {kind: silent, text: "What is the difference between a virus and a bacterium?"}
- {kind: silent, text: "hello hello"}
- {kind: silent, text: "ta very much"}
- {kind: silent, text: "nah try again"}
- {kind: silent, text: "bonjour !"}
- {kind: silent, text: "that's worse"}
- {kind: silent, text: "yep go on"}
- {kind: silent, text: "are you still working"}
- {kind: silent, text: "grazie mille"}
- {kind: silent, text: "oops wrong window"}
- {kind: silent, text: "never mind"}
