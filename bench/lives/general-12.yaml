id: general-12
language: en
about: "Unrelated people asking about start-up ideas, business plans, HR, customer mails, lesson plans, self-help and psychology. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-03T21:14"
  topics: [g12-crate-startup]
  turns:
  - "give me 7 startup ideas that are not AI and not an app. boring is ok. its for a weekend pitch game"
  - |
    Here are seven unglamorous ideas with an obvious paying customer:

    1. **Moving crate rental.** Deliver stackable plastic crates a week before a house move and collect them afterwards. Customers avoid buying and flattening cardboard.
    2. **Mobile knife sharpening.** A van visits restaurants on a fixed route and swaps blunt sets for sharp ones.
    3. **Grave tending.** Clean headstones and plant flowers for relatives who live far away, with a photograph after each visit.
    4. **Tent washing and repair.** Most tents are too bulky for a domestic machine, and many are thrown away over one broken zip.
    5. **Office chair refurbishment.** Replace gas lifts, castors and fabric on site for a fraction of the price of new chairs.
    6. **Dryer vent cleaning.** Sell annual contracts to landlords and laundrettes as fire prevention.
    7. **Party crockery library.** Rent out plates and glasses in boxes of twenty and take them back dirty.

    For a pitch, numbers 1 and 7 are easiest to explain because you can bring the product on stage.
  - "1. do lean canvas and a name"
  - |
    **Name: Stackaroo**

    - **Problem:** Cardboard boxes collapse, need tape and become rubbish after a single use.
    - **Customer segments:** City renters, small offices and removal firms with no crates of their own.
    - **Value proposition:** Pack in half the time, with nothing to throw away.
    - **Solution:** Bundles of 25, 40 or 60 lidded crates, supplied with labels and a trolley.
    - **Channels:** Letting agents, local search and the company name printed on every crate.
    - **Revenue:** An average of $120 per two-week rental, plus extension fees.
    - **Costs:** Crates at $14 each, van hire, washing and a storage unit.
    - **Key metrics:** Share of crates out on hire, deliveries per driving hour and crates lost per order.
    - **Unfair advantage:** None at first. Exclusive referral deals with large apartment buildings could become one.

    **Riskiest assumption:** that people will pay for something they can get free behind a supermarket.
  - "whats the break even. just invent sensible numbers"
  - |
    Assume each $120 order costs $48 for delivery, collection and washing, plus $12 for wear and losses. That leaves $60.

    With fixed costs of $2,700 a month, break-even is **45 orders a month**. At 40 crates per order and two weeks per rental you would need about 900 crates, costing $12,600, and more for month-end peaks.
  - "now roast it like a mean investor"
  - "So your happiest customer comes back in five years. Everybody wants the product on the same Saturday, and for the rest of the month you run a museum of plastic. You drive to each client twice to make sixty dollars, and your moat is that nobody else has thought of buying a box. Come back when you have three removal firms on contract."
  - "ouch. ok how would a team test it for under 300 bucks, and then give me the 60 sec pitch"
  - |
    **A two-week test**

    1. **Interview ten people who moved recently.** Ask what they actually did about boxes and what it cost. Do not ask whether they like the idea.
    2. **Put up a one-page site ($20).** Show real prices and offer a refundable deposit, making clear that this is a pilot.
    3. **Leave flyers in five apartment buildings ($40).** Use a different code for each so you can see which works.
    4. **Borrow or hire forty crates ($120).** Buy nothing yet.
    5. **Deliver one order yourselves ($80).** Time every step, including parking and waiting for the lift.
    6. **Set the pass mark beforehand.** Five deposits from strangers means continue. Compliments from friends count as zero.

    **The pitch**

    "Hands up if you have ever carried a cardboard box down the stairs and felt the bottom start to go. Every move begins with begging for boxes and ends with a hallway full of rubbish. We think both jobs should disappear. We bring clean, solid crates to your door. You fill them, you move, and we take them away. No tape, no flattening, no saucepans on the pavement. Each crate pays for itself in about ten trips and is built for hundreds. We are asking for enough to serve one neighbourhood for six months. And yes, I have been standing on the product this whole time."
- at: "2026-09-15T10:02"
  topics: [g12-mushroom-plan]
  turns:
  - |
    Hello, please correct this executive summary for class assignment, company is imaginary. Teacher say it must to sound professional.

    Cellar Cap is company who grow the oyster mushroom in empty underground parking. In the city is many parking not used because people has less car. We take the coffee waste from cafes for free and mushroom is eating this. After 4 weeks we can cut and bring by bicycle to restaurant in same day. Other mushroom come by truck 600 km and is already sad when arrive. We will make 200 kg in one week and sell 11 euro for kg. We have no any competitor. We need 68,000 euro for shelfs, ventilation and the machine for make clean the substrate. Everybody love mushroom so the market is all people. In year two we are very profitable and in year three we are in all Europe.
  - |
    **Executive Summary**

    Cellar Cap grows oyster mushrooms in disused underground car parks. We collect spent coffee grounds from local cafés at no charge, turn them into growing substrate and harvest within four weeks.

    Restaurants currently rely on mushrooms transported up to 600 km. We deliver by bicycle on the day of harvest, giving chefs a fresher product with less waste.

    At full capacity, our first site will produce 200 kg a week. At €11 per kilogram, this represents annual revenue of up to €114,400. We are seeking €68,000 for shelving, ventilation and pasteurisation equipment, and expect to become profitable in our second year.

    **Three claims I removed:**
    - "No competitor": the wholesalers who own those trucks are competitors.
    - "The market is all people": your buyers are restaurants, so count those.
    - "All Europe": a second site in year three is easier to believe.
  - "thank you. also need SWOT"
  - |
    **Strengths**
    - Same-day delivery of a product that spoils quickly
    - Low rent and free raw material
    - Stable temperature underground throughout the year

    **Weaknesses**
    - Only one product and one site
    - Collecting coffee from many cafés takes a lot of labour
    - No record of reliable supply to show to chefs

    **Opportunities**
    - More vegetarian dishes on menus
    - Home growing kits as gifts
    - Selling used substrate to gardeners

    **Threats**
    - Green mould can destroy a whole batch
    - Higher electricity prices
    - The city may refuse permission to produce food in a car park
    - Wholesalers may reduce their prices

    Tip: finish with one action that connects two boxes. For example, divide the site into three sealed rooms so that contamination cannot stop all production.
  - "what is different between revenue and profit, simple word"
  - "Revenue is all the money customers give you. Profit is what remains after you pay your costs. If you sell mushrooms for €100 and spend €80 on rent, workers and electricity, revenue is €100 and profit is €20."
  - "ok. last part is marketing plan, please write with 4P and also timeline for first year"
  - |
    **Marketing Plan**

    **Product.** Fresh grey and yellow oyster mushrooms in returnable 2 kg boxes. Each box shows the time of harvest. Imperfect pieces are dried and sold as seasoning.

    **Price.** The standard price is €11 per kilogram. Restaurants that commit to a weekly order receive a guaranteed price for twelve months. We compete on freshness and do not aim to be the cheapest supplier.

    **Place.** We deliver directly within five kilometres of the farm, three mornings a week. Any surplus is sold at a Saturday market.

    **Promotion.** We bring a free sample to sixty chefs during their quiet afternoon hours. Partner cafés display a sign saying "Your coffee grows dinner", and we offer a monthly tour of the farm.

    **First year**
    - **Months 1-3:** Obtain permits, sign the lease and install ventilation.
    - **Months 4-5:** Grow trial batches and distribute samples.
    - **Months 6-8:** Supply twelve restaurants with a total of 60 kg a week.
    - **Months 9-12:** Reach thirty restaurants and 150 kg a week.

    Remember that first-year revenue will be much lower than the full-capacity figure in the summary. Your financial table should show this, because a teacher is likely to compare the two.
- at: "2026-09-28T14:40"
  topics: [g12-hr-lateness]
  turns:
  - |
    HR course case study, answer the question at the bottom

    Ottoline has worked in dispatch at Harbrook Tiles for six years with good reviews. Over the last two months she has arrived between 15 and 40 minutes late on eleven occasions. Her supervisor, Desmond, has said nothing to her directly but has made jokes about it in the team chat and keeps a private spreadsheet. Another employee, who plays football with Desmond, is also frequently late and has not been recorded. On Monday a lorry left half empty because the paperwork was not ready. Desmond emails HR demanding that she be dismissed by Friday. A colleague mentions that Ottoline's father recently came out of hospital. The handbook sets out an informal discussion followed by two written warnings.

    Q: Identify the issues and advise the HR manager. (15 marks)
  - |
    Dismissal by Friday would be premature and procedurally unfair.

    **Issues**
    1. **Conduct.** Eleven late arrivals are a legitimate concern, particularly if they caused the incomplete shipment.
    2. **Procedure.** None of the handbook's stages has been followed. Jokes do not amount to a warning.
    3. **Consistency.** Similar behaviour by the supervisor's friend has been ignored.
    4. **Mitigation.** A sudden change after six good years suggests an outside cause. The information about her father is hearsay and should be explored sensitively.
    5. **Management behaviour.** Public mockery could support a grievance.

    **Advice**
    - Check the clocking records for the whole team.
    - Meet Ottoline privately and ask for her explanation.
    - If she has caring duties, consider a later start for a six-week trial.
    - Arrange cover for the early paperwork.
    - Record the agreement and set a review date.
    - Coach Desmond and require the jokes to stop.

    Formal action becomes appropriate only if the problem continues after expectations and support are clear.
  - "lets roleplay the meeting, you be ottoline and be defensive. Me: Thanks for coming in, do you know why I asked to see you?"
  - |
    *stays standing, coat still on*

    I can guess. Is this about Desmond's little alarm clock pictures? Because I've stayed past six more times than I can count and nobody made a spreadsheet about that. If I'm being sacked I'd rather you just said it.
  - "Nobody is being sacked. The jokes weren't ok and I'll deal with that. I want to understand whats changed in the mornings"
  - |
    *sits down slowly*

    The carer's meant to come at seven. Some days it's seven, some days it's nearly eight, and I can't leave him on his own with those stairs. I thought it would sort itself out. I didn't say anything because the last person who asked for different hours got moved to returns.
  - "stop. how did i do"
  - "Your second line worked well: it removed the main fear, acknowledged the unfairness and asked an open question. The opener was weaker, since \"do you know why\" sounds like a traffic stop. State the purpose instead: \"I've noticed some late starts, which is unusual for you, and I wanted to check in.\" Next you would need to address her worry about being penalised for asking."
  - "part b is \"outline how the company could prevent similar cases\" 10 marks"
  - |
    The case reveals weaknesses in the system as well as in one supervisor. Harbrook Tiles should take five steps.

    1. **Apply common triggers.** Three late arrivals in a month should prompt a private conversation, whoever the employee is. Using central records removes the need for personal spreadsheets and limits favouritism.
    2. **Train line managers.** Supervisors are often promoted for technical skill and then avoid difficult conversations. Short practice sessions would help them raise concerns while these are still small.
    3. **Make flexibility safe to request.** A written carers' policy is of little use if staff expect to be punished for using it. HR should review what happens to people after they ask.
    4. **Remove single points of failure.** A lorry should not depend on one person's arrival. Paperwork could be prepared the evening before, with a second employee trained to complete it.
    5. **Set standards for team chats.** Staff should know that conduct rules apply online and how to raise a concern without going through their own manager.

    **Evaluation:** Rigid triggers can feel mechanical, and flexibility for one person may burden others. The company should therefore leave room for documented discretion and review lateness, turnover and grievances after six months.
- at: "2026-10-06T08:51"
  topics: [g12-lamp-complaint]
  turns:
  - |
    write a reply to this sample ticket for a support training pack

    Subject: THIRD EMAIL!!! order 58213
    I ordered the green Marlowe floor lamp on the 2nd as an anniversary present. It came nine days late and the shade was in pieces. I sent photos as asked. You then sent me a replacement BASE. I now own two bases and no shade. Your chat robot told me to try changing the bulb. I have spent 50 minutes on hold listening to pan pipes. I want this sorted by Friday or I am going to my card company and every review site I can find. Do not tell me you value my feedback.
    Mrs Penhaligon
  - |
    **Subject: Order 58213: your replacement shade**

    Dear Mrs Penhaligon,

    I am sorry. Your lamp arrived late and broken, we sent the wrong part, and you have had to chase us three times over what should have been a present.

    Here is what happens now:

    - **A green shade leaves our warehouse today.** I have had it checked and double-boxed, and it is booked for delivery on Thursday.
    - **Your delivery charge has been refunded,** along with 20% of the price. Please allow five working days for it to appear.
    - **You do not need to return the spare base.** If it is in your way, we will collect it on a day that suits you.

    If you would prefer a full refund, reply to this message and I will arrange it. Your answer will come straight to me, so there is no need to phone.

    I will check the tracking on Thursday and write to you either way.

    Yours sincerely,
    [Name]
  - "make it shorter"
  - |
    Dear Mrs Penhaligon,

    I am sorry for the broken lamp, the wrong part and the wait. A new shade will reach you on Thursday, and I have refunded delivery plus 20%. There is no need to return the base. If you would rather have a full refund, just reply to me.

    [Name]
  - "now a deliberately terrible version so trainees can spot mistakes, with answer key"
  - |
    Dear Valued Costumer,

    We value your feedback! We apologise if you feel that your table lamp did not meet expectations. Our records show a replacement was successfully delivered. Breakages are the responsibility of the courier. Kindly send photographs, or call our friendly hotline. This ticket is now closed.

    **Answer key**
    1. Her name is missing and "customer" is misspelled.
    2. It opens with the one phrase she asked not to hear.
    3. "If you feel" treats a fact as an opinion.
    4. The product is wrong.
    5. It relies on the system record without reading her message.
    6. It blames a third party.
    7. It asks for photographs she has already sent.
    8. It directs her back to the phone queue.
    9. It ignores the Friday deadline and closes an unresolved case.
  - "add a page of phrases to avoid and what to say insted"
  - |
    | Avoid | Try | Why |
    |---|---|---|
    | Sorry for any inconvenience | I'm sorry your parcel missed the birthday | Names the actual harm |
    | As previously stated | Here are the details | Does not scold |
    | That's not my department | I'll ask our warehouse and reply by 3 pm | Keeps ownership |
    | Please calm down | You've waited far too long for this | Recognises the reason for the anger |
    | Our policy does not allow it | I can't refund this, but I can repair or exchange it | Offers a way forward |
    | You failed to include | Could you send me the postcode? | Asks without blaming |
    | As soon as possible | By noon tomorrow | Can be checked |
    | It has been escalated | Our delivery manager is looking at it today | Avoids jargon |

    **Before pressing send**
    - Have I read the whole history, including attachments?
    - Have I answered every question?
    - Is the most useful information in the first three lines?
    - Can we really do everything I have promised?
    - Does the customer know who acts next?
- at: "2026-10-19T18:25"
  topics: [g12-fractions-lesson]
  turns:
  - "lesson plan equivalent fractions age 9, 45 mins, no worksheets no screens"
  - |
    **Objective:** Pupils can show and explain why two fractions have the same value.

    **Materials:** Four equal paper strips per pupil, crayons, string and pegs.

    **1. Hook (5 minutes)**
    Tell the story of Greedy Gustav, who asks for his pizza to be cut into eight slices instead of four because he is extra hungry. Will he get more?

    **2. Model (8 minutes)**
    Fold a strip in two and shade one half. Fold it again, open it and ask what has changed. Record 1/2 = 2/4.

    **3. Explore (15 minutes)**
    Pairs fold strips into halves, quarters and eighths, line them up and record every match they can find.

    **4. Fraction washing line (12 minutes)**
    Stretch the string across the room, with 0 and 1 at the ends. Pupils peg up their fractions. Equivalent ones hang underneath each other.

    **5. Exit question (5 minutes)**
    "Is 3/4 the same as 6/8? Convince me with a drawing."

    **Watch for:** unequal folds, and pupils who add the same number to the top and bottom.
  - "add differentiation"
  - |
    **More support**
    - Provide strips with the fold lines already marked.
    - Work only with halves and quarters at first.
    - Let pupils cut out pieces and lay them on top of each other.

    **Learners new to English**
    - Display "whole", "equal" and "part" with pictures.
    - Offer the frame "___ is the same amount as ___".
    - Practise hearing the difference between "eight" and "eighth".

    **More challenge**
    - Introduce thirds, sixths and twelfths.
    - Ask for a fraction equal to 3/4 with a denominator of 100.
    - Ask whether there is a last fraction in the one-half family.

    **Fine motor difficulties**
    - Replace folding with large interlocking bricks, using a tower of eight as the whole.
  - "what do you say to a kid who insists 1/8 is bigger than 1/4 because 8 is bigger"
  - "Ask: \"Would you rather share a cake between four people or eight?\" Then have the child cut one piece from each strip and compare them. The reasoning is sensible for whole numbers, so say so, and explain that the bottom number counts how many shares the cake was cut into. Check again the next day with fifths and tenths."
  - "a rhyme for the rule pls"
  - |
    Times the bottom, times the top,
    Same for both, and then you stop.
    Smaller slices, more to take,
    Still the same amount of cake!
- at: "2026-10-30T23:37"
  topics: [g12-procrastination-book]
  turns:
  - "outline for a short self help ebook on procrastination, not cheesy, no 5am stuff"
  - |
    **Title: Badly, Today**

    1. **The envelope on the fridge.** Why small jobs become frightening when left alone.
    2. **It is a mood problem.** Delay buys immediate relief from boredom, doubt or resentment.
    3. **The stranger who does your work.** Why we expect next week's self to have unlimited energy.
    4. **Find the first physical action.** Turning "sort out taxes" into "open the blue folder".
    5. **Permission to be mediocre.** Drafts, rough versions and deciding what is good enough.
    6. **Move the furniture.** Making distractions slightly harder to reach.
    7. **Borrow a witness.** Working beside someone and setting deadlines that another person will notice.
    8. **The late reply.** Scripts for getting back in touch after an embarrassing silence.
    9. **When tips are not enough.** Recognising when exhaustion, depression or attention problems deserve professional help.

    Each chapter ends with one experiment that takes less than ten minutes.
  - "write the opening of ch 1, first person, made up narrator"
  - |
    The envelope lived on top of my fridge for fourteen months. It was brown, with a window, and I knew its position the way you know where a wasp is in a room.

    I was not idle during this period. I repainted the hall. I learned to make dumplings. On one particularly dangerous Sunday, when I had promised myself I would open it, I cleaned the rubber seal of the washing machine with a toothbrush. Anyone watching would have thought me a person of unusual energy.

    Each time I decided to deal with it tomorrow, I felt a small, warm loosening in the chest. It lasted about a minute. I have since come to think that this minute was what I was buying, over and over, at a terrible price.
  - "continue"
  - |
    In the end it was opened by a plumber, who pulled out the fridge, caught the envelope as it fell and assumed it was the warranty.

    "They owe you thirty-one pounds," he said.

    I would like to report that I felt relief. What I felt was robbed. I had given that piece of paper the best part of four hundred evenings, and it had not even had the decency to be bad news.

    Not every envelope holds a refund, of course. But whatever is in yours is already in there, and it has a definite size. The thing you are imagining does not.

    **Experiment:** Choose one thing you are avoiding. Write down what you expect to find. Look at it for two minutes, with no obligation to fix it, and then write down what was actually there.
  - "ha good. subtitle?"
  - "*A Small Book About Starting Before You Feel Like It*"
- at: "2026-11-09T16:08"
  topics: [g12-dissonance-essay]
  turns:
  - |
    mark this psych paragraph out of 10 and be harsh

    Cognitive dissonance is when you have two thoughts and they dont get on. It was discovered by Festinger and Carlsmith in 1959 who made students turn pegs for an hour which was really boring. Then they paid them either 1 dollar or 20 dollars to tell the next person it was fun. The ones who got 20 dollars said they enjoyed it more because they were happy about the money. This proves that everybody changes their beliefs to match their behaviour. A weakness is it was a long time ago. Another weakness is it was unethical because it was boring. In conclusion dissonance is very important in todays society for example smoking.
  - |
    **3 out of 10.** The procedure is recognisable, but the main finding is backwards.

    1. **Result.** The $1 group rated the task as more enjoyable. Twenty dollars was a sufficient reason to lie; one dollar was not, so participants adjusted their attitude. The term you need is *insufficient justification*.
    2. **Definition.** Dissonance is the discomfort caused by inconsistency between beliefs or between a belief and an action.
    3. **History.** Festinger published the theory in 1957. The 1959 experiment tested it.
    4. **Overclaiming.** One study of male American students cannot prove something about everybody.
    5. **Evaluation.** Age alone is not a weakness. Explain why an artificial task may not reflect important real beliefs.
    6. **Ethics.** The issue is deception, not boredom.
    7. **Application.** Smoking is mentioned but never explained.

    You also left out the control group, who did the task without being asked to lie.
  - "wait why would LESS money make u like it more that makes no sense"
  - |
    Imagine each person asking, "Why did I just say that was fun?"

    The $20 person has an easy answer: "I was well paid." Nothing needs explaining.

    The $1 person is stuck with "I misled someone for almost nothing", which is uncomfortable. They cannot take back what they said, so the easiest thing to change is their opinion: "Actually, it was sort of relaxing." Now it was hardly a lie at all.
  - "ok give me one proper evaluation point in PEEL"
  - |
    **Point:** One limitation is that the findings can be explained without any inner discomfort.

    **Evidence:** Bem's self-perception theory proposes that people infer their attitudes by observing their own behaviour. Observers who merely heard a description of the experiment estimated the participants' ratings in a similar pattern.

    **Explanation:** Since these observers had told no lie, they had no dissonance to reduce. The original study measured only attitudes, so it cannot distinguish between the two accounts.

    **Link:** The experiment therefore suggests that behaviour can shape attitudes, but does not by itself establish that dissonance is the cause.
  - "now do the smoking bit properly and give me some flashcards"
  - |
    **Application paragraph**

    A person who smokes while believing that smoking causes cancer holds two inconsistent cognitions. The most direct way to reduce the resulting discomfort is to stop, but addiction makes this difficult. They may instead change a belief ("the evidence is exaggerated"), add a supporting one ("it keeps my stress down") or reduce the importance of the conflict ("everyone dies of something"). This helps to explain why frightening health campaigns can fail: they increase discomfort without making behaviour easier to change. Warnings should therefore be paired with practical help.

    **Flashcards**
    1. *What is induced compliance?* Persuading someone to act against their attitude while feeling that they chose to.
    2. *What was the independent variable in 1959?* The payment condition: $1, $20 or control.
    3. *What was the main dependent variable?* The rating of how enjoyable the task was.
    4. *What is effort justification?* Valuing something more because you suffered to obtain it.
    5. *Who studied it using group initiation?* Aronson and Mills.
    6. *What is post-decision dissonance?* Discomfort after a close choice, reduced by talking up the option you picked.
- at: "2026-11-21T11:33"
  topics: [g12-onboarding-ad]
  turns:
  - |
    rewrite this example job ad so ppl would actually apply

    Quillfeather Logistics seeks a ROCKSTAR Office Ninja to join our young dynamic family!! You will wear many hats in a fast paced environment incl. reception, invoices, ordering, travel booking, social media and other duties. Must have degree, 7+ years experience, and thrive under pressure. Not a 9 to 5 mentality. Entry level. Competitive salary. Perks: fruit, ping pong, a chance to be part of something. Only successful candidates will be contacted.
  - |
    **Office Coordinator, Quillfeather Logistics**
    [Salary range] | [Location] | [Weekly hours]

    We are looking for an organised person to keep our office running smoothly.

    **What you will do**
    - Welcome visitors and answer the main phone line
    - Check supplier invoices and pass them to finance
    - Order supplies and book staff travel
    - Post a short company update once a week

    **What you need**
    - Clear, friendly written and spoken communication
    - Confidence with email, calendars and basic spreadsheets
    - Some experience of juggling tasks, in an office, a shop or elsewhere

    **What we offer**
    - [Number] days of paid leave
    - Training on our accounts software
    - Overtime agreed in advance and paid

    **How to apply**
    Send a CV by [date]. There is one interview, and every applicant gets an answer. Tell us if you need any adjustments.

    I removed "young", which may be discriminatory, and the seven years of experience, which contradicts "entry level". Confirm the promises about overtime and training before publishing.
  - "30 60 90 plan for the same role"
  - |
    **Days 1-30: learn**
    - Have a laptop, door pass and named buddy on the first morning.
    - Shadow reception for three days and spend a shift in the warehouse.
    - Process ten invoices with a colleague checking.
    - Keep a confusion notebook of everything that makes no sense yet.

    **Days 31-60: take over**
    - Run reception and ordering independently.
    - Book travel within the policy.
    - Support one month-end close.
    - Hold a two-way feedback meeting at day 45.

    **Days 61-90: improve**
    - Choose one item from the notebook and fix it.
    - Write a one-page guide for holiday cover.
    - Agree three goals for the next six months.

    **Signs of success:** invoices reach finance within two days, supplies do not run out, and nothing said at the final review is a surprise.
  - "one interview question thats better than whats your greatest weakness"
  - "\"Tell me about a time you noticed your own mistake before anyone else did. What did you do next?\" Listen for a specific example, how quickly they told the people affected, and what they changed afterwards."
- at: "2026-12-02T13:19"
  topics: [g12-price-rise-mail]
  turns:
  - "need template mail, window cleaning company tell customers price go up from 18 to 21 from march. not too much sorry"
  - |
    **Subject: Our prices from 1 March**

    Dear [Name],

    From 1 March, the price of your regular window clean will change from £18 to £21. The increase reflects higher costs for wages, fuel and insurance.

    - Visits before that date remain at the current price.
    - Your usual day and frequency stay the same.
    - Frames and sills are still included.
    - If you pay by standing order, please update the amount before your March visit.

    If you would like to change how often we come, reply to this email and we will arrange it.

    Thank you for choosing us.

    Kind regards,
    [Company]

    Send it at least a month ahead, and check that the line about frames matches the service.
  - "and if customer answer angry, give 3 different situation"
  - |
    **1. "Someone else does it for £15."**
    Thank you for telling us. We cannot match that price while keeping the same standard, but we would be glad to continue at £21. If you decide to switch, there is no fee and you are welcome back at any time.

    **2. "I can't afford it."**
    We understand, and we would like to help. We could visit every eight weeks instead of every four, or offer a front-only clean for £12. Would either suit you?

    **3. "Last time you missed a window, and now you want more?"**
    I am sorry we missed it. We will come back this week and clean it free of charge. Please tell me which window it was, so that I can add it to the notes for your house.

    In the third case, solve the complaint first and leave the price for another day.
  - "how many customer can leave before it is worse than before"
  - "About **one in seven**, or 14%. With 140 customers at £18, one round brings in £2,520. You get the same amount from 120 customers at £21. Since fewer visits also mean lower costs, profit could hold up even if slightly more leave."
  - "sms version"
  - "Hello from [Company]. From 1 March your window clean will be £21 (now £18). Your usual day stays the same. Questions? Just reply. Thank you!"
- at: "2026-12-14T20:46"
  topics: [g12-saying-no]
  turns:
  - "what are some actual techniques for saying no, for a workshop handout. not just \"set boundaries\""
  - |
    **Six ways to say no**

    1. **Buy time.** "Let me check and tell you by three." This interrupts the automatic yes.
    2. **Thank, decline, stop.** "Thanks for asking me. I can't take it on." Extra reasons give the other person things to solve.
    3. **Offer a smaller yes.** "I can't organise it, but I can bring chairs." Use this only if you mean it.
    4. **Show the trade-off.** "I can do that today if the report moves to Monday. Which matters more?"
    5. **Use a personal rule.** "I don't lend my car" feels less like a judgement than "I won't lend it to you".
    6. **Repeat calmly.** Acknowledge what they say, then give the same answer in the same words.

    **Afterwards:** Feeling guilty does not necessarily mean that you did something wrong. It often means the behaviour is unfamiliar. Practise on low-stakes requests first, and remember that these techniques assume the other person is safe to disagree with.
  - "demo number 6 as a dialogue, make it a bit funny"
  - |
    **Bernadette:** We've put you down to run the tombola again.

    **Kwame:** Thanks for thinking of me. I'm not available this year.

    **Bernadette:** But you're so good with the drum.

    **Kwame:** It's a lovely drum. I'm not available this year.

    **Bernadette:** What are you doing instead?

    **Kwame:** I know it leaves a gap. I'm not available this year.

    **Bernadette:** I have already laminated your name.

    **Kwame:** That does sound permanent. I'm still not available.

    **Bernadette:** I suppose I could ask Clive.

    **Kwame:** I hope it goes really well.

    *Discussion: which of Bernadette's lines would have made you give in? What did Kwame avoid by not answering her question?*
  - "is people pleasing an actual diagnosis"
  - "No. It is an everyday description of a pattern, and does not appear as a disorder in the diagnostic manuals. Researchers study related ideas such as sociotropy, a strong investment in other people's approval. The pattern can accompany social anxiety, but many people have it with no condition at all. For the handout, \"a learned habit that can be changed\" is a fair description."
  - "add 5 practice scenarios for pairs, easy to hard, with model answers"
  - |
    One person asks and pushes back twice. The other declines. Swap after two minutes.

    1. **The till.** A shop assistant wants your email address for a loyalty scheme.
       *"No thanks, just the receipt."*
    2. **The invitation.** An acquaintance suggests a weekend of camping, and offers to move the date if you are busy.
       *"Kind of you, but camping isn't for me. I'd enjoy seeing the photos."*
    3. **The quick favour.** At ten to five, a colleague asks you to tidy up forty slides.
       *"I can't today. I could look at the first five tomorrow morning."*
    4. **The loan.** A close friend asks for money and has not repaid the last amount.
       *"I'm sorry things are tight. I'm not going to lend more, but I'll gladly help you look at options."*
    5. **The tradition.** A relative assumes you will host fourteen people again, and sounds hurt when you hesitate.
       *"I know it means a lot to you. I'm not hosting this year, and I still want us to be together."*

    **Debrief**
    - How many times did you apologise?
    - At what point did you want to invent an excuse?
    - When you were the one asking, did a clear refusal feel as bad as you had expected?

    Let anyone skip a scenario that is too close to home.
- at: "2026-12-22T09:57"
  topics: [g12-barter-lesson]
  turns:
  - "need a 20 min classroom game that shows why money was useful, teenagers, must involve getting out of chairs"
  - |
    **The Market of Port Pelican**

    **Preparation:** Give each student a card showing one thing they have and a secret thing they need: fish, rope, candles, boots, honey or haircuts. Arrange the needs in a circle, so that few pairs want each other's goods.

    **Round 1: barter (5 minutes)**
    Students walk around and try to obtain what they need by swapping. Fish spoils after three minutes. Count how many succeed.

    **Round 2: money (5 minutes)**
    Reset the cards and give everyone three paper clips. Any item may be bought or sold. Count again.

    **Round 3: a surprise (4 minutes)**
    Reset, then hand out ten extra clips each without adding any goods. Record the prices.

    **Debrief (6 minutes)**
    - Why was the first round so slow?
    - Did anyone accept an item only to trade it on?
    - Why did you trust a paper clip?
    - Did the extra clips make the class richer?

    **Key terms:** double coincidence of wants, medium of exchange, store of value, inflation.
  - "what if some smart kid just says ill owe you one"
  - "Congratulate them, because they have invented credit. Anthropologists have found little evidence of whole economies based on barter; neighbours generally relied on gifts and remembered debts. Allow it for a minute, then announce that the debtor's ship is leaving port. The class will see why promises work well within a village and less well between strangers."
  - "write a short first person reading passage from a trader in that town for homework + questions"
  - |
    **A Bad Tuesday**

    I woke with a hole in my left boot and six mackerel to my name. The cobbler was sympathetic, but he does not eat fish. He wanted candles. The candle maker loves fish, but had been given eleven that morning, and would only part with her stock for honey. So I walked two miles uphill to the beekeeper, with the sun on my basket and a growing procession of cats.

    The beekeeper sniffed and said that they might have been worth a jar at breakfast. Now they were worth half. I carried half a jar down the hill, exchanged it for three candles and reached the cobbler as he was closing. Three candles, he told me, would buy one boot. He had only a right one ready.

    That evening a sailor showed me a small metal disc. You could not eat it, wear it or burn it, he said, and yet in his country everybody would take it. I have never heard anything so foolish. I thought about it all night.

    **Questions**
    1. Find two examples of a failed coincidence of wants.
    2. Why is mackerel a poor store of value?
    3. What did the boot cost, apart from the fish?
    4. What must be true for the sailor's disc to work?
    5. Name one problem in the story that money would not solve.
prompts:
- {kind: silent, text: "what is the difference between a seed round and series A"}
- {kind: silent, text: "how do you calculate customer acquisition cost"}
- {kind: silent, text: "Are oyster mushrooms a good source of protein?"}
- {kind: silent, text: "what does TAM SAM SOM mean"}
- {kind: silent, text: "how long is a typical probation period in Ireland"}
- {kind: silent, text: "Write a two-line out of office message for a public holiday."}
- {kind: silent, text: "what is a good net promoter score for retail"}
- {kind: silent, text: "list the levels of Bloom's taxonomy"}
- {kind: silent, text: "how do you divide 5/6 by 2/3"}
- {kind: silent, text: "who invented the pomodoro technique"}
- {kind: silent, text: "Explain classical versus operant conditioning."}
- {kind: silent, text: "is the Myers-Briggs test scientifically valid"}
- {kind: silent, text: "what questions are usually asked in an exit interview"}
- {kind: silent, text: "why does vinegar leave windows streak free"}
- {kind: silent, text: "what is a vesting cliff"}
- {kind: silent, text: "how many lumens for a reading lamp"}
- {kind: silent, text: "what caused hyperinflation in Hungary in 1946"}
- {kind: silent, text: "icebreaker for 30 adults who dont know each other"}
- {kind: silent, text: "Yours faithfully or yours sincerely, what's the rule?"}
- {kind: silent, text: "does gratitude journaling have any evidence behind it"}
- {kind: silent, text: "how far away is Neptune in light hours"}
- {kind: silent, text: "python remove duplicates from list keep order"}
- {kind: silent, text: "why do cats knead blankets"}
- {kind: silent, text: "how long to boil a quail egg"}
- {kind: silent, text: "What is the longest river in Asia?"}
- {kind: silent, text: "offside rule in one sentence"}
- {kind: silent, text: "12 percent of 850"}
- {kind: silent, text: "why is there a tiny hole in plane windows"}
- {kind: silent, text: "chords in the key of E minor"}
- {kind: silent, text: "how do i unstick two drinking glasses"}
- {kind: silent, text: "hey there"}
- {kind: silent, text: "try again"}
- {kind: silent, text: "morning!"}
- {kind: silent, text: "thanks thats great"}
- {kind: silent, text: "nope"}
- {kind: silent, text: "lol"}
- {kind: silent, text: "can you hear me"}
- {kind: silent, text: "ok fair enough"}
- {kind: silent, text: "one sec"}
- {kind: silent, text: "bye for now"}
- {kind: question, text: "What name did you give the moving crate rental startup in the lean canvas?", needs: [["Stackaroo"]], topics: [g12-crate-startup]}
- {kind: question, text: "how many orders did we work out the crate business needed to break even", needs: [["45 orders a month"]], topics: [g12-crate-startup]}
- {kind: question, text: "in the mushroom executive summary you corrected, how much money company was asking?", needs: [["€68,000"]], topics: [g12-mushroom-plan]}
- {kind: question, text: "What did you recommend for Ottoline in that HR lateness case if she had caring duties?", needs: [["a later start for a six-week trial"]], topics: [g12-hr-lateness]}
- {kind: question, text: "what was the order number in the broken lamp complaint I pasted", needs: [["58213"]], topics: [g12-lamp-complaint]}
- {kind: question, text: "who was the pizza character in the equivalent fractions lesson you planned", needs: [["Greedy Gustav"]], topics: [g12-fractions-lesson]}
- {kind: question, text: "remind me of the title you came up with for the procrastination ebook", needs: [["Badly, Today"]], topics: [g12-procrastination-book]}
- {kind: question, text: "what mark did you give my cognitive dissonance paragraph", needs: [["3 out of 10"]], topics: [g12-dissonance-essay]}
- {kind: question, text: "What job title did you use when you rewrote the office ninja ad?", needs: [["Office Coordinator"]], topics: [g12-onboarding-ad]}
- {kind: question, text: "what cheaper option you suggested before for window cleaning customer who cant afford new price", needs: [["front-only clean for £12"]], topics: [g12-price-rise-mail]}
- {kind: question, text: "in your saying no dialogue, what did Bernadette want Kwame to run?", needs: [["tombola"]], topics: [g12-saying-no]}
- {kind: question, text: "what was that classroom game about barter and money you made for me called", needs: [["The Market of Port Pelican"]], topics: [g12-barter-lesson]}
