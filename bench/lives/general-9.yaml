id: general-9
language: en
about: "Unrelated people put medical, legal, accounting and science exam questions and case studies to a chatbot. Nothing here is worth remembering."
now: "2027-01-04T09:00"
conversations:
- at: "2026-09-08T21:14"
  topics: [g9-ketoacidosis]
  turns:
  - |
    A 19-year-old woman is brought to the emergency department by her roommate because of vomiting and abdominal pain since last night. She has lost 6 kg over two months despite a good appetite and gets up four times a night to urinate. She takes no medications and is allergic to penicillin. Her mother has Hashimoto thyroiditis. She does not smoke and drinks two beers on weekends. Temperature is 37.2 C, pulse 122/min, respirations 30/min and deep, blood pressure 96/58 mm Hg. Mucous membranes are dry.
    Na 131, K 5.4, Cl 95, HCO3 9, glucose 486 mg/dL, creatinine 1.3 mg/dL
    Which of the following is the most appropriate first step in management?
    A. Intravenous sodium bicarbonate
    B. Subcutaneous insulin glargine
    C. Intravenous isotonic saline
    D. Intravenous calcium gluconate
    E. CT of the abdomen
  - |
    The correct answer is **C. Intravenous isotonic saline**.

    This patient has diabetic ketoacidosis as the first presentation of type 1 diabetes. The clues are weight loss, polyuria, Kussmaul breathing, hyperglycemia and a high anion gap: 131 - (95 + 9) = 27. She is tachycardic and hypotensive, so restoring circulating volume comes first.

    Why the others are wrong:

    1. **Bicarbonate** is reserved for extreme acidemia. The acidosis resolves once ketone production stops.
    2. **Glargine** acts too slowly, and absorption through poorly perfused skin is unreliable. Regular insulin by infusion follows the fluids.
    3. **Calcium gluconate** protects the heart in severe hyperkalemia with ECG changes, which are not described.
    4. **CT** is unnecessary for now. Abdominal pain is common in DKA and usually settles with treatment.

    The family history of thyroid disease supports an autoimmune cause, while the penicillin allergy is a distractor.
  - why is potasium high if she is peeing it all out
  - |
    Because the blood test measures only the small share of potassium that is outside cells. About 98% is normally inside them.

    In DKA, two things move it out. Insulin normally stimulates the sodium-potassium pump, so without it potassium leaks into the plasma. High glucose also draws water from cells, and potassium follows. Meanwhile the osmotic diuresis and vomiting remove potassium from the body altogether.

    The result is a normal or high serum level with a depleted total store. As soon as insulin starts, potassium rushes back into cells and the serum level can fall dangerously. That is why protocols add potassium to the fluids while the level still looks normal, and delay insulin if it is already low.
  - ok now you be the patient and i take history. different disease dont tell me which
  - |
    All right, I'm in character.

    "Morning, doctor. I'm Walter Okonski, I'm 67, and I drove a school bus until two years ago. My wife made this appointment, to be honest. It's my left calf. I walk the dog to the post office every morning, and at about the same lamp post it cramps up so badly that I have to stop and pretend I'm looking in a shop window. Two minutes later I'm fine again. It's been going on since spring, but I used to get further. I take a little white pill for blood pressure, when I remember."

    Go ahead with your questions. Say "reveal" when you want the diagnosis and feedback.
  - Do you smoke? Is it better when you lean forward, like on a shopping cart? Any pain at night in bed, and have you noticed any sores on your feet that dont heal
  - |
    "A pack a day since the army, though I've cut down to fifteen. Leaning makes no difference, I only have to stand still. Hills are much worse. No, it doesn't wake me up, and there are no sores. That foot is colder than the other, mind you, and the hair on the shin seems to have worn off. I put it down to my socks."
  - PAD. reveal
  - |
    Correct: peripheral arterial disease with intermittent claudication. Your shopping cart question separated it from spinal stenosis, and asking about rest pain and ulcers screened for limb-threatening ischemia. You missed diabetes, cholesterol and chest pain. The first test is the ankle-brachial index, where 0.90 or below supports the diagnosis.
- at: "2026-09-17T14:02"
  topics: [g9-contract-offer]
  turns:
  - |
    answer using IRAC

    On Monday 3 March, Perpetua, who runs an antiques shop in Ludlow, writes to Idris: "I will sell you my walnut longcase clock for £4,200. I will keep this offer open until Friday." Idris receives the letter on Tuesday and emails: "Would you consider letting me pay in two instalments?" Perpetua does not reply. On Wednesday morning she sells the clock to Hana for £4,600 and posts a letter to Idris withdrawing her offer. At 4pm on Wednesday Idris posts a letter saying "I accept, and will collect on Saturday." That evening his brother-in-law, who delivers furniture for Perpetua, tells him the clock has gone. Perpetua's letter arrives on Thursday. Idris's letter is delayed and arrives the following Monday. Idris has already paid a joiner £300 to build an alcove. A similar clock would cost £5,000.

    Advise Idris. (25 marks)
  - |
    **Issue**

    Did a contract form before Perpetua effectively revoked her offer?

    **Rules**

    1. A counter-offer destroys an offer (Hyde v Wrench), but a request for information does not (Stevenson v McLean).
    2. A promise to hold an offer open is not binding without consideration (Routledge v Grant).
    3. Revocation takes effect on receipt (Byrne v Van Tienhoven), and may come through a reliable third party (Dickinson v Dodds).
    4. Where post is a reasonable method, acceptance is complete on posting (Adams v Lindsell).

    **Application**

    Monday's letter names the goods and price and shows a willingness to be bound, so it is an offer. Idris's email is a tentative enquiry and leaves it alive. Perpetua was free to revoke before Friday, but neither selling to Hana nor posting her letter communicated that. As she used the post herself, a postal reply was reasonable, and the contract formed at 4pm on Wednesday. The brother-in-law's news came a few hours too late.

    **Conclusion**

    Perpetua is probably in breach. Idris can claim £800, the difference between the market and contract prices. He is unlikely to recover the £300 as well, since he would have spent it had the contract been performed.
  - what if the brother in law told him at lunch
  - |
    Then the result probably reverses. Under Dickinson v Dodds, an offeree who learns from a reliable source that the offeror has acted inconsistently with the offer can no longer accept it. By 4pm there would be nothing left to accept.

    The argument would turn on reliability. For Perpetua: the man works for her and may have delivered the clock himself. For Idris: he had no authority to speak for her, and "the clock has gone" could mean that it had gone for repair or into storage. Authority is not required, however, so the better view is that a reasonable person would have understood the offer to be withdrawn.

    For extra marks, point out that the rule puts the burden of judging gossip on the offeree, and has been criticised for that reason.
  - I need a counter argument paragraph saying the postal rule should not apply at all here. Make it sound like a student wrote it and not a judge, and keep it under 150 words for this one.
  - |
    However, Perpetua could argue that the postal rule does not apply. In Holwell Securities v Hughes, the court said that the rule can be excluded by the wording of the offer, or where it would cause obvious inconvenience and absurdity. By keeping the offer open only "until Friday", she arguably meant that she needed to know the answer by then. Idris had also already used email, so he could easily have replied instantly. It seems unfair for Perpetua to carry the risk of a delay that he could have avoided. On the other hand, she never asked for notice, and she chose the post first, so this argument may not succeed.
  - whats estoppel in one line
  - It stops someone from going back on a statement or promise that another person has relied on, where going back would be unfair.
- at: "2026-09-29T18:40"
  topics: [g9-adjusting-entries]
  turns:
  - |
    Marlin Kayak Rentals closes its books on December 31. Selected unadjusted balances:

    Account                      Debit      Credit
    Cash                         18,400
    Supplies                      3,100
    Prepaid Insurance             7,200
    Equipment                    54,000
    Unearned Rental Revenue                  9,000
    Notes Payable                           20,000
    Rental Revenue                          86,500
    Wages Expense                31,800

    Additional information: (a) A count shows $850 of supplies on hand. (b) The insurance is a 12-month policy purchased on September 1. (c) The equipment was bought January 1, has a six-year life and a $6,000 salvage value. (d) Two thirds of the unearned revenue has been earned. (e) The note was signed on October 1 and bears 9% interest, payable at maturity. Required: prepare the adjusting entries.
  - |
    Here are the adjusting entries at December 31:

    ```
    (a) Supplies Expense              2,250
            Supplies                          2,250
    (b) Insurance Expense             1,800
            Prepaid Insurance                 1,800
    (c) Depreciation Expense          8,000
            Accumulated Depreciation          8,000
    (d) Unearned Rental Revenue       6,000
            Rental Revenue                    6,000
    (e) Interest Expense                450
            Interest Payable                    450
    ```

    Workings:

    - Supplies used: 3,100 - 850 = 2,250
    - Insurance expired: 7,200 x 3/12 = 1,800
    - Straight-line depreciation: (54,000 - 6,000) / 6 = 8,000
    - Revenue earned: 9,000 x 2/3 = 6,000
    - Interest accrued: 20,000 x 9% x 3/12 = 450

    Notice that every entry touches one income statement account and one balance sheet account, and none touches Cash.
  - b is marked wrong
  - |
    You're right, I miscounted. September through December is four months, so the expense is 7,200 x 4/12 = **2,400**. Debit Insurance Expense and credit Prepaid Insurance for that amount, leaving 4,800 prepaid.
  - "next one. You are the owner of a candle business. You sell each candle for $24, your variable cost is $9 and your rent and other fixed costs are $4,500 a month. You want to earn $3,000 a month before tax. How many must you sell and what is your margin of safety at that level"
  - |
    **Step 1: Contribution margin per unit**
    $24 - $9 = $15. Each candle contributes $15 toward fixed costs and then profit.

    **Step 2: Break-even point**
    $4,500 / $15 = 300 candles, or $7,200 in sales.

    **Step 3: Units for the target profit**
    ($4,500 + $3,000) / $15 = **500 candles**, or $12,000 in sales.

    **Step 4: Margin of safety**
    500 - 300 = 200 candles, which is $4,800 or **40%** of sales. Sales could fall by that much before the business makes a loss.

    As a check, the degree of operating leverage is total contribution divided by profit, $7,500 / $3,000 = 2.5, and the margin of safety ratio should be its reciprocal: 1 / 2.5 = 0.40.

    Let me know if you'd like to see it as a contribution format income statement.
  - no. fifo vs lifo when prices go up
  - |
    When prices are rising:

    | | FIFO | LIFO |
    |---|---|---|
    | Units treated as sold | Oldest, cheapest | Newest, dearest |
    | Cost of goods sold | Lower | Higher |
    | Net income | Higher | Lower |
    | Income tax | Higher | Lower |
    | Ending inventory | Close to current cost | Out of date and low |

    Suppose a shop buys one unit at $10 and another at $14, then sells one for $20. FIFO reports $10 of gross profit and $14 of inventory. LIFO reports $6 of gross profit and $10 of inventory. The same cash has changed hands, so the only real economic difference is tax.

    Two points that exams like: LIFO is allowed under US GAAP but prohibited under IFRS, and the cost flow assumption need not match the order in which goods physically leave the shelf.
- at: "2026-10-06T08:25"
  topics: [g9-enzyme-report]
  turns:
  - |
    fix grammar pls

    In this experiment me and my partner has investigated how temperature effect the enzyme catalase. I used potato because it is cheap and I always have it in the kitchen. We cutted five cylinder of same size and putted them in hydrogen peroxide at 10, 25, 37, 50 and 70 degree. I measured the oxygen by a gas syringe for one minute. My hypothesis was that more hot is always more fast, but I was wrong. The volume was 4, 11, 18, 7 and 0 cm3. I think the enzyme is killed at 70 degree. One problem is I was slow for closing the bung so some gas is escaped, and also our water bath was shared with other group who keep opening it. In future I will repeat three times every temperature and I will use always the same potato, because the second potato was more old and soft. Overall I am satisfy of my results.
  - |
    Here is a corrected version:

    In this experiment, my partner and I investigated how temperature affects the enzyme catalase. Potato was used because it is cheap and readily available. We cut five cylinders of equal size and placed them in hydrogen peroxide at 10, 25, 37, 50 and 70 °C. I measured the oxygen produced in one minute with a gas syringe.

    My hypothesis was that the rate would keep rising with temperature, but the results did not support it. The volumes were 4, 11, 18, 7 and 0 cm³ respectively, which suggests that the enzyme was denatured at 70 °C.

    There were two main sources of error. Some gas escaped before the bung was inserted, and the shared water bath did not stay at a constant temperature. In future, I would repeat each measurement three times and cut every cylinder from the same potato.

    One scientific change: I replaced "killed" with "denatured". Enzymes are not alive, and markers often deduct a point for that word.
  - explain denature like im 10
  - |
    Imagine that an enzyme is a long piece of wire, carefully bent into a little scoop. The scoop is exactly the right shape to pick up one kind of thing and snap it apart.

    When it gets a bit warmer, everything jiggles faster, so more things bump into the scoop and the job goes quicker. But when it gets really hot, the wire shakes so hard that it loses its shape. All of the wire is still there, but it's a tangle instead of a scoop, and nothing fits in it any more.

    You've seen this at breakfast. Raw egg white is clear and runny. Heat tangles up its proteins, and it turns white and solid. And just as you can't un-fry an egg by putting it in the fridge, cooling the enzyme down usually won't fix it.
  - I have 25.0 cm3 of sodium hydroxide and I need 18.4 cm3 of 0.100 M sulfuric acid to neutralise it. What is my concentration? I got 0.0736 but the book say different
  - |
    Your figure is exactly half of the answer, so you have probably missed the mole ratio.

    1. Write the equation: H2SO4 + 2NaOH → Na2SO4 + 2H2O
    2. Moles of acid: 0.100 x 0.0184 = 0.00184 mol
    3. Moles of NaOH: 2 x 0.00184 = 0.00368 mol
    4. Concentration: 0.00368 / 0.0250 = **0.147 mol/dm³**

    Sulfuric acid supplies two hydrogen ions for each molecule, so it neutralises twice as much alkali as the same amount of hydrochloric acid would. The shortcut C1V1 = C2V2 works only when the ratio is one to one, which is why it is safer to write the balanced equation first.

    The answer has three significant figures, to match the data in the question.
  - ohh ok thx
  - You're welcome! Send the next question if you get stuck.
- at: "2026-10-15T23:05"
  topics: [g9-nursing-plan]
  turns:
  - |
    Case study 4. Mrs Dolores Ferreira is 82 and was admitted two days ago after a fall in her kitchen. She had a left hip hemiarthroplasty yesterday. She is a widow and lives alone in a first floor flat with her budgie; her son visits on Sundays. History: hypertension, osteoporosis, mild hearing loss. Medicines: amlodipine, alendronate, and oxycodone as required since surgery. At handover the night nurse reports that Mrs Ferreira pulled out her cannula at 0300 and said "I have to get home, my husband is waiting for his tea. I never sleep in hotels." This morning she is drowsy and cannot follow a conversation. Her son says, "Mum does the crossword every day, this isn't her." Obs: T 37.9, HR 98, BP 128/74, RR 20, SpO2 94% on air. She has a urinary catheter and has not opened her bowels since admission. Her hearing aids are at home.
    Q1 Identify the most likely problem. Q2 List contributing factors. Q3 Give four nursing interventions with rationales.
  - |
    **Q1.** Postoperative delirium, of the mixed type. The onset is acute, her state fluctuates between agitation and drowsiness, she is inattentive, and her son confirms a change from baseline.

    **Q2.** Her age, fracture, surgery and anaesthetic all raise the risk. Reversible factors include possible chest or urinary infection, pain, opioids, constipation, dehydration after losing the cannula, broken sleep and missing hearing aids.

    **Q3.**

    1. **Screen with the 4AT and escalate promptly.** Delirium may be the first sign of sepsis or hypoxia, and her temperature is raised.
    2. **Assess pain and request a medicines review.** Both untreated pain and opioids can worsen confusion, so an observational pain scale helps.
    3. **Support fluids, bowels and early mobility, and review the catheter.** These remove common triggers and reduce the risk of pneumonia and clots.
    4. **Reorient her and involve her son.** Ask him to bring the hearing aids and familiar objects, since sensory deprivation feeds misinterpretation.

    Restraint and routine sedation should be avoided, as both can prolong delirium.
  - delirium vs dementia table
  - |
    | Feature | Delirium | Dementia |
    |---|---|---|
    | Onset | Hours to days | Months to years |
    | Course | Fluctuates, often worse at night | Slowly progressive |
    | Attention | Markedly impaired | Fairly intact early on |
    | Alertness | Raised or lowered | Usually normal |
    | Hallucinations | Common, often visual | Less common, except in Lewy body disease |
    | Speech | Rambling or incoherent | Word-finding difficulty |
    | Cause | Acute illness, drugs, surgery | Chronic brain disease |
    | Reversible | Often | Generally not |

    The two frequently occur together, because dementia is a major risk factor for delirium. When you cannot tell them apart, manage it as delirium first and get a history from someone who knows the patient well.
  - write a short gibbs reflection as if i was the student on that shift, its only a practice example so invent whatever details you need
  - |
    **Description.** During a placement on an orthopaedic ward, I cared for an older woman who became confused after hip surgery.

    **Feelings.** I felt anxious when she did not recognise me, and embarrassed that I had assumed she had dementia.

    **Evaluation.** I stayed calm and listened to her son, but I waited until the next round before telling my supervisor.

    **Analysis.** I now understand that drowsy delirium is easily missed because the patient seems settled. Her son's knowledge of her baseline was the most valuable evidence we had.

    **Conclusion.** I should have treated the change as urgent and checked for reversible causes.

    **Action plan.** I will practise the 4AT before my next placement, and I will always ask relatives what is normal for the patient.
  - 1000ml over 8 hrs 20 drop set
  - "(1000 x 20) / 480 minutes = 41.7, so about **42 drops a minute**. On a pump, that is 125 mL an hour."
- at: "2026-10-27T16:48"
  topics: [g9-lecture-orbits]
  turns:
  - |
    make notes from this

    okay can everyone hear me at the back so last time we did circular motion and today i want to convince you that astronauts are not weightless because there's no gravity um my daughter asked me this in the car she's seven and i did a terrible job so you're my second attempt so the space station is about four hundred kilometres up the earth's radius is about six thousand four hundred so you've barely left right if you put that into the inverse square law you get something like eighty nine percent of surface gravity so why do they float well they're falling the station's falling the sandwich is falling everything together and they're going sideways so fast that they keep missing so set g m m over r squared equal to m v squared over r little m cancels that's the important bit and v is root g m over r about seven point seven kilometres a second oh and before i forget my office hours move to thursday this week and the problem sheet is due on the ninth right so higher orbit bigger r slower speed which feels backwards
  - |
    **Lecture notes: orbits and weightlessness**

    1. **Gravity in orbit is still strong.** The space station is about 400 km up, which is small compared with Earth's radius of 6,400 km. Gravity there is about 89% of its surface value.
    2. **Astronauts float because they are in free fall.** They and the station accelerate together, so the floor does not push on them.
    3. **An orbit is falling with enough sideways speed to miss the ground.**
    4. **Orbital speed.** Gravity supplies the centripetal force:

    ```
    GMm / r^2 = m v^2 / r
    v = sqrt(GM / r)
    ```

    5. **The satellite's mass cancels**, so all objects in the same circular orbit travel at the same speed, about 7.7 km/s at that height.
    6. **Higher orbits are slower.**

    Announcements: the lecturer's office hours are on Thursday this week, and the problem sheet is due on the 9th.
  - 3 mcq on it
  - |
    **1.** A satellite moves to a circular orbit with four times the radius. Its speed is:
    A. doubled
    B. halved
    C. quartered
    D. unchanged

    **2.** Two satellites of 200 kg and 800 kg share a circular orbit. Which quantity differs between them?
    A. Speed
    B. Period
    C. Acceleration
    D. Gravitational force

    **3.** An astronaut on the station stands on bathroom scales, which read zero. The best explanation is that:
    A. there is no air
    B. the Moon's pull cancels the Earth's
    C. she and the scales have the same acceleration
    D. her mass has fallen

    Send your answers and I'll mark them.
  - c d c
  - |
    Two out of three. Question 1 is **B**: speed depends on one over the square root of the radius, so four times the radius gives half the speed.
  - I am standing in a lift on some scales and my mass is 70 kg. The lift accelerates upward at 2 m/s2 then goes at constant speed then the cable snaps. What do I read in each stage, take g as 9.8
  - |
    The scales show the normal force N. Taking upward as positive, N - mg = ma, so N = m(g + a).

    1. **Accelerating upward:** 70 x (9.8 + 2) = **826 N**, which scales marked in kilograms would show as about 84 kg.
    2. **Constant speed:** a = 0, so N = **686 N**, or 70 kg. Steady motion feels the same as standing still.
    3. **Cable snaps:** a = -9.8, so N = **0**. This is the astronaut's situation again.

    The true weight is 686 N throughout. Only the contact force changes, and that is what the body senses as heaviness. A common mistake is to think that the reading drops the moment the lift moves downward. It depends on the direction of the acceleration, whichever way the lift is travelling.
- at: "2026-11-05T11:31"
  topics: [g9-audit-ethics]
  turns:
  - |
    It is 1 July 20X5. You are an audit manager at Thistle & Crane and you are planning the audit of Bramblewick Foods Co, a listed manufacturer of frozen desserts. Your firm has audited the company for eleven years and the engagement partner, Rosalind Achebe, has held the role for the last eight. During a planning meeting the finance director tells you: "I have been delighted with your team. As usual I would like you all to join us at our lodge for the weekend, at our expense. I am also short of staff since my financial controller left in May, so I need your firm to prepare the year end financial statements. And the board has decided that this year's fee should be 2% of profit before tax." You learn that the audit senior's sister has just been appointed as the company's chief accountant, and that 30% of last year's fee is still unpaid.
    Identify and explain FIVE ethical threats and recommend a response to each. (10 marks)
  - |
    1. **Long association: familiarity.** After eight years, the partner may be too trusting of management. The limit for a listed client is normally seven years, so she should be rotated off now.

    2. **Weekend at the lodge: self-interest and familiarity.** The team could feel indebted to the client. The hospitality is more than trivial and should be politely declined.

    3. **Preparing the statements: self-review.** The firm would be auditing its own work and would be less likely to report its errors. As the client is listed, the request must be refused.

    4. **Fee based on profit: self-interest.** The firm would gain by overlooking overstated profit. Contingent audit fees are prohibited, so the fee should reflect the time and skill required.

    5. **The senior's sister: familiarity and intimidation.** The senior may be reluctant to challenge her figures and should be removed from the team.

    The overdue fee is a sixth threat, as it can resemble a loan to the client. For full marks, always explain how the threat would change the auditor's behaviour, since naming it earns only half a mark.
  - provision or contingent liability how do i tell
  - |
    Under IAS 37, ask three questions:

    1. Is there a present obligation, legal or constructive, from a past event?
    2. Is an outflow probable, meaning more likely than not?
    3. Can the amount be estimated reliably?

    If all three answers are yes, recognise a **provision**. If the outflow is only possible, or cannot be measured, disclose a **contingent liability** in the notes. If it is remote, do nothing.

    For example, a customer sues after finding glass in a tub of ice cream. If the lawyers expect the company to lose about $200,000, provide for it. If they put the chance of losing at 25%, disclose it.

    Assets are treated more cautiously: a probable inflow is only disclosed, and it is recognised when it becomes virtually certain.
  - the question says "we decided on 20 June to close the northern depot and we will tell the staff in August", year end is 30 June. so provide for redundancy yes?
  - |
    No. A board decision alone creates no obligation, because the board could still change its mind. A restructuring provision needs a detailed formal plan and a valid expectation among those affected, by the year end. Staff are not told until August, so there is no provision at 30 June.

    If the announcement comes before the statements are authorised and is material, disclose it as a non-adjusting event under IAS 10. The decision is also an indicator that the depot's assets should be tested for impairment.
  - ugh trick question
  - It's an examiner's favourite. Whenever you see a board decision, look for the date on which the people affected were told.
- at: "2026-11-18T19:57"
  topics: [g9-genetics]
  turns:
  - "Q7: My brother has cystic fibrosis but my parents and I are healthy. My husband has no family history and comes from a population where 1 in 25 is a carrier. What is the probability our first child is affected? (from the genetics worksheet, options 1/100, 1/150, 1/200, 1/2500)"
  - |
    The answer is **1/150**.

    Cystic fibrosis is autosomal recessive, so a child is affected only if both parents pass on a faulty allele.

    1. **The woman in the question.** Her brother is affected, so both of her parents are carriers. Their children are AA, Aa, aA or aa with equal probability. She is healthy, which rules out aa, and two of the three remaining outcomes are carriers. Her risk is 2/3.
    2. **Her husband.** With no family history, use the population figure of 1/25.
    3. **The child.** If both are carriers, the chance of inheriting both alleles is 1/4.

    Multiply the three: 2/3 x 1/25 x 1/4 = 2/300 = 1/150.

    The option 1/200 is there for those who use 1/2 in the first step, and 1/2500 is the risk for a couple with no family history on either side.
  - still dont get the 2/3
  - |
    Picture 100 children born to pairs of carriers. On average, 25 have the disease, 50 are healthy carriers and 25 are healthy non-carriers.

    Now ask everyone who has the disease to leave the room. There are 75 people left, and the woman is one of them, because we were told that she is healthy. Of those 75, 50 are carriers. That's 50/75, or 2/3.

    Before she was born, her chance of being a carrier really was 1/2. Learning that she is healthy removed one of the possibilities, so the others each became a bigger share of what remains.

    It is like rolling a die behind a screen. The chance of a two is 1/6, but if I peek and tell you that the number is even, it becomes 1/3.
  - A screening test has 90% sensitivity and 95% specificity and the disease affects 1% of people. I test positive. What are the chances I have it? do it with the people in a room thing again
  - |
    Put 10,000 people in the room.

    - **100 have the disease.** The test catches 90% of them, so 90 test positive and 10 are missed.
    - **9,900 do not.** The test correctly clears 95% of them, but the other 5%, which is 495 people, test positive anyway.

    Now keep only those with a positive result. There are 90 + 495 = 585, and just 90 of them are ill.

    The positive predictive value is 90/585, or about **15%**.

    It seems low for such a good test, but healthy people outnumber sick people so heavily that even a small error rate among them swamps the true positives. This is why a positive screening result is followed by a confirmatory test, and why the same test performs much better among people who already have symptoms.
  - mnemonic for mitosis stages, a funny one
  - |
    For prophase, metaphase, anaphase, telophase and cytokinesis: **"Penguins Make Awful Taxi Chauffeurs."**

    To remember what happens, use the first letters again: the chromosomes Prepare, meet in the Middle, move Apart and form Two nuclei, and then the cell is Cut.
- at: "2026-11-26T13:12"
  topics: [g9-witness-negligence]
  turns:
  - |
    mock trial packet, find weaknesses for cross

    STATEMENT OF CORINNE VASQUEZ-HOLT. My name is Corinne Vasquez-Holt and I am 44 years old. I live at 18 Alder Court with my two sons. I have worked as assistant manager at Greenway Market for nine years and I am being considered for store manager. I wear glasses for distance. On February 11 I started at 6 a.m. because a cashier was out sick. It is our policy to inspect the aisles every thirty minutes and I always follow policy. I walked through produce at about 4:30 p.m. and the floor was dry. I signed the sweep log at the end of my shift. At 4:50 I was at the service desk, around sixty feet away, cleaning my glasses, when I heard a shout. I saw the plaintiff, Mr. Dunleavy, looking at his phone just before he fell. There was a little water by the lettuce mister. We had called a repairman about the mister the previous week but I did not consider it a hazard. I put out a cone right afterward.
  - |
    There are five good lines of cross-examination:

    1. **Perception.** She needs glasses for distance, was sixty feet away and was cleaning them at the time. Her claim about the phone is very weak.
    2. **Sequence.** The shout seems to be what drew her attention, yet she says that she saw what happened before the fall.
    3. **Notice.** The store had called someone about the mister a week earlier, and there was no cone until afterward.
    4. **The log.** She signed it at the end of her shift, after the accident, when she had a reason to show a recent inspection.
    5. **Bias and fatigue.** She is up for promotion and had been working for nearly eleven hours.

    Be careful with the cone. Expect an objection that it is a subsequent remedial measure, which cannot be used to prove negligence. You can safely establish that no warning was there beforehand.
  - turn 1 into questions
  - |
    1. You wear glasses, don't you?
    2. You need them to see things at a distance?
    3. At 4:50 you were at the service desk?
    4. That desk is about sixty feet from the produce section?
    5. You were cleaning your glasses?
    6. To clean them, you took them off?
    7. And they were in your hands when you heard the shout?

    Then stop. Do not ask "So you couldn't really see him, could you?" That invites her to explain, and she will say that she had just put them back on. Each question should contain one fact and allow only a yes. Save the conclusion for your closing argument, where she cannot answer back.
  - is it hearsay if another shopper yelled "I told them about that puddle an hour ago" and the plaintiff wants to repeat that on the stand
  - |
    Yes. It is an out-of-court statement offered to prove what it asserts, namely that the shopper did tell the store an hour earlier.

    The plaintiff's best exception is **excited utterance**: the fall was startling, the shout came immediately, and it relates to the event. The defense will reply that it narrates something from an hour before and sounds more like a complaint than a reflex. **Present sense impression** fails, because the statement does not describe something as it happens.

    Compare the position if the shopper testifies in person to having said "there's a puddle by the lettuce" to an employee. Offered to show that the store had notice, those words are not hearsay at all. Check your competition's rules, since many use a simplified evidence code.
  - elements of negligence quick
  - Duty, breach, causation (both actual and proximate) and damages. The plaintiff must prove each by a preponderance of the evidence.
- at: "2026-11-28T09:44"
  topics: [g9-ecology-reading]
  turns:
  - |
    Read the passage and answer the questions.

    When I first came to Lake Orrin as a graduate student, I could lower a white disc six metres into the water and still see it. I have returned every August for twenty-two years, and I keep the same disc in the boot of my car. Last summer it vanished at eighty centimetres.

    The obvious suspect was fertiliser. Three dairy farms had expanded along the eastern shore, and phosphorus in the inflowing streams had doubled. My supervisor, who disliked obvious suspects, told me to count the fish. I have never enjoyed fishing, and I am seasick even in a rowing boat, but I did as I was told. We found that pike, once common, had nearly disappeared following a decade of angling competitions. Roach, on which the pike fed, had increased eightfold. The large water fleas that roach prefer to eat had become so rare that I once went a week without seeing one under the microscope.

    In the sixteenth year the farms agreed to fence off the streams and plant strips of willow. Within three years the phosphorus entering the lake had returned to its old level. The farmers, reasonably enough, expected clear water in return. They did not get it. Each summer the bottom of the lake ran out of oxygen, and each summer the phosphorus measured in the deep water rose sharply, though almost none was arriving from outside. We then netted the roach from one bay, which we had closed off with a plastic curtain. By July I could see my boots there. I have decided that we will treat the whole lake next spring, if the angling club can be persuaded.

    1. Construct a food chain of four organisms from the passage. (2)
    2. Explain how the loss of pike reduced the clarity of the water. (3)
    3. Suggest why reducing the inflow of phosphorus did not restore the lake. (3)
    4. Give one limitation of the experiment in the bay. (1)
  - |
    **1.** Algae → water fleas → roach → pike. The arrows show the direction in which energy is transferred.

    **2.** With fewer pike, fewer roach were eaten, so the roach population grew. The roach ate more water fleas. With less grazing by water fleas, algae multiplied and blocked the light. An effect that passes down a food chain in this way is called a trophic cascade.

    **3.** Phosphorus from earlier years was stored in the sediment. Bacteria decomposing dead algae used up the oxygen near the bottom, and in those conditions the sediment released phosphorus back into the water. This fed more algae, which died and continued the cycle. The roach also remained numerous, so grazing stayed low.

    **4.** Only one bay was treated, so there were no replicates. You could also say that there was no curtained bay with the roach left in, so the curtain itself might have caused the change by sheltering the water.
  - 3 is too long theres only two lines on the sheet
  - Phosphorus stored in the sediment was released when decomposers used up the oxygen, so the algae kept growing.
  - If I did repeat it with 5 bays with fish and 5 without and measured the depth in each, which stats test do I use? we only did chi squared, t test and spearmans
  - |
    Use an **unpaired t-test**, because you are comparing the means of a continuous measurement in two separate groups.

    A quick way to choose among the three:

    - **A difference between two means:** t-test.
    - **A relationship between two measured variables**, such as roach numbers and clarity: Spearman's rank.
    - **Counts in categories compared with expected counts:** chi-squared.

    Your null hypothesis is that there is no difference in mean visible depth between bays with and without roach. The degrees of freedom are 5 + 5 - 2 = 8, which gives a two-tailed critical value of 2.306 at the 5% level. If your calculated t is greater than that, reject the null hypothesis.

    In the conclusion, say that the difference is significant. Avoid saying that the results "prove" anything.
  - and in R
  - |
    ```r
    with_roach <- c(0.8, 1.1, 0.9, 0.7, 1.2)
    without    <- c(2.4, 1.9, 2.8, 2.2, 2.5)

    t.test(without, with_roach, var.equal = TRUE)
    ```

    The values are made up, so replace them with real ones. Without `var.equal = TRUE`, R runs Welch's test, which is usually the safer choice but won't match the degrees of freedom that you calculate by hand.
- at: "2026-11-30T22:20"
  topics: [g9-pharmacology]
  turns:
  - |
    check my answers

    1. A patient says, "I have had a dry cough ever since I started my new blood pressure tablet." Which drug is most likely responsible? a) amlodipine b) ramipril c) losartan d) indapamide. My answer: b
    2. A patient taking warfarin says, "I've gone vegetarian and I eat kale and spinach every day now." The INR is most likely to: a) rise b) fall c) stay the same. My answer: a
    3. Which statement by a patient starting levothyroxine shows a need for further teaching? a) "I take it before breakfast." b) "I will probably need it for life." c) "I always take it with my calcium tablet." d) "I will report palpitations." My answer: c
    4. A drug has a half-life of 6 hours. Steady state is reached after about: a) 6 h b) 12 h c) 30 h d) 72 h. My answer: b
    5. A patient says, "I have asthma and I use my inhaler twice a week." Which migraine preventive should be avoided? a) propranolol b) amitriptyline c) topiramate. My answer: a
  - |
    You scored **3 out of 5**.

    1. **Correct.** ACE inhibitors slow the breakdown of bradykinin, which irritates the airways.
    2. **Incorrect: the answer is b.** Leafy greens are rich in vitamin K, and warfarin works by blocking vitamin K recycling. More vitamin K means more active clotting factors and a lower INR.
    3. **Correct.** Calcium binds levothyroxine in the gut and reduces its absorption.
    4. **Incorrect: the answer is c.** Steady state takes four to five half-lives, which here is 24 to 30 hours.
    5. **Correct.** Propranolol blocks beta-2 receptors and can cause bronchospasm.

    For question 2, it may help to think of the INR as how long the blood takes to clot. A high value means slow clotting and a risk of bleeding, while a low value in someone on warfarin means too little protection against clots.
  - why 5 half lifes
  - |
    Because each half-life closes half of the remaining gap to the final level: 50%, 75%, 87.5%, 94% and then 97%. After five, the difference is too small to matter.

    The reason is that most drugs are eliminated in proportion to their concentration. At first there is little in the body, so little is removed and the level climbs quickly. As it rises, elimination speeds up until it matches the rate of dosing.

    A larger regular dose gives a higher plateau but does not get there any sooner. When a drug has a long half-life and the effect is needed quickly, a loading dose is used to fill the volume of distribution in one go.

    The same rule works in reverse: about five half-lives after the last dose, the drug is almost entirely gone.
  - Give me flashcards for drug name endings, the front should be only the suffix and the back is the class and one example. semicolon between so it can be imported
  - |
    ```
    -pril;ACE inhibitor, lisinopril
    -sartan;Angiotensin receptor blocker, candesartan
    -olol;Beta blocker, bisoprolol
    -dipine;Calcium channel blocker, nifedipine
    -statin;HMG-CoA reductase inhibitor, atorvastatin
    -prazole;Proton pump inhibitor, omeprazole
    -gliflozin;SGLT2 inhibitor, dapagliflozin
    -xaban;Factor Xa inhibitor, apixaban
    -floxacin;Fluoroquinolone antibiotic, ciprofloxacin
    -setron;5-HT3 antagonist, ondansetron
    ```

    Watch for exceptions. Nystatin is an antifungal and aripiprazole is an antipsychotic, despite their endings.
  - 5 more
  - |
    ```
    -triptan;5-HT1B/1D agonist, sumatriptan
    -gliptin;DPP-4 inhibitor, sitagliptin
    -dronate;Bisphosphonate, risedronate
    -lukast;Leukotriene receptor antagonist, montelukast
    -caine;Local anaesthetic, lidocaine
    ```
profile: {needs: [], never: []}
prompts:
- {kind: silent, text: "what causes a normal anion gap acidosis"}
- {kind: silent, text: "A 58-year-old man has crushing chest pain and ST elevation in II, III and aVF. Which artery is blocked?"}
- {kind: silent, text: "how does insulin get glucose into muscle cells"}
- {kind: silent, text: "invitation to treat vs offer, with examples"}
- {kind: silent, text: "Why does English law not enforce a promise without consideration?"}
- {kind: silent, text: "double declining balance on a 30,000 machine over 5 years"}
- {kind: silent, text: "is unearned revenue an asset or a liability"}
- {kind: silent, text: "explain competitive and non competitive enzyme inhibition"}
- {kind: silent, text: "I have 4 g of NaOH and I dissolve it in 250 ml, whats the molarity"}
- {kind: silent, text: "which indicator for a weak acid strong base titration"}
- {kind: silent, text: "what are the stages of a pressure ulcer"}
- {kind: silent, text: "What does SBAR stand for in a nursing handover?"}
- {kind: silent, text: "derive escape velocity"}
- {kind: silent, text: "how high is a geostationary orbit and why that height"}
- {kind: silent, text: "qualified vs adverse audit opinion"}
- {kind: silent, text: "summarise the five steps of IFRS 15"}
- {kind: silent, text: "why is colour blindness more common in men"}
- {kind: silent, text: "meiosis 1 vs meiosis 2 pls"}
- {kind: silent, text: "what does res ipsa loquitur mean"}
- {kind: silent, text: "Are leading questions ever allowed on direct examination?"}
- {kind: silent, text: "limerick about a nervous goose"}
- {kind: silent, text: "how do i freeze the top row in excel"}
- {kind: silent, text: "Could you explain the offside rule as simply as possible?"}
- {kind: silent, text: "synonyms for bustling"}
- {kind: silent, text: "css to make an image round"}
- {kind: silent, text: "random thought, who decided that keyboards should be qwerty"}
- {kind: silent, text: "ten names for a fantasy tavern"}
- {kind: silent, text: "72 fahrenheit in celsius"}
- {kind: silent, text: "how many keys does a piano have"}
- {kind: silent, text: "give me a riddle with a one word answer"}
- {kind: silent, text: "hiya"}
- {kind: silent, text: "thanks, that makes sense"}
- {kind: silent, text: "nah thats not it"}
- {kind: silent, text: "you there?"}
- {kind: silent, text: "okey dokey"}
- {kind: silent, text: "merci bien"}
- {kind: silent, text: "ugh so slow"}
- {kind: silent, text: "wait"}
- {kind: silent, text: "Good evening to you!"}
- {kind: silent, text: "hmm fair"}
