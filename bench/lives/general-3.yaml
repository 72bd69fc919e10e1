id: general-3
language: en
about: "General chats by different people about project management and business coursework. Nothing in them is worth remembering."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-10T19:22"
  topics: [g3-bakery-case]
  turns:
  - |
    Case 2.1: Marlow & Finch Bakeries

    Henrietta Marlow founded her bakery in 2009 with a loan from her brother-in-law. Today the company has eleven shops, 140 employees and a turnover of 6.2 million pounds. All bread is made overnight at a single site and delivered by four ageing vans. The brand is well loved locally, and its sourdough has won two national awards.

    "I have always refused to freeze anything," Henrietta explains. "I get up at four, I taste every batch, and I sign every order over two hundred pounds myself. I am sixty-one and my doctor has told me to slow down, but my daughter lives in Canada and has no interest in the business."

    Margins have fallen from 11 to 6 percent in three years as flour and energy costs have risen. About 14 percent of each day's production goes unsold. The company has no online ordering. A national coffee chain has opened beside five of the shops, and two experienced bakers have recently left. Meanwhile, a regional supermarket has offered a three-year contract that would raise volume by 40 percent, on condition that the loaves are supplied part-baked and frozen, with payment after 75 days. The finance manager, Osei Brandt, is in favour. The head baker has threatened to resign.

    Required: prepare a SWOT analysis.
  - |
    **Strengths**

    1. A well-loved local brand with award-winning products.
    2. Central production, which supports consistent quality.
    3. Eleven shops that give direct contact with customers.

    **Weaknesses**

    1. Heavy dependence on the founder, with no successor.
    2. Waste of 14 percent, at a time when margins have almost halved.
    3. A single production site and unreliable vehicles.
    4. No online ordering.

    **Opportunities**

    1. The supermarket contract, which would increase volume by 40 percent.
    2. Click-and-collect and subscriptions, which would make demand more predictable.
    3. Wholesale supply to local restaurants and hotels.

    **Threats**

    1. Rising flour and energy prices.
    2. A national competitor next to nearly half of the shops.
    3. Competition for skilled bakers.

    Overall, the company has a strong product but a fragile organisation. In your answer, remember that strengths and weaknesses are internal, while opportunities and threats come from outside.
  - should they take the contract
  - |
    On the evidence given, not on the current terms.

    1. **Cash flow.** The bakery would pay for ingredients, wages and freezing equipment long before receiving anything. Waiting 75 days is dangerous on a 6 percent margin.
    2. **Dependence.** One buyer would account for nearly 29 percent of total volume, which gives it great power at renewal.
    3. **Brand.** Frozen loaves in a supermarket could undermine the reason that people visit the shops.
    4. **People.** Losing the head baker after two other departures would threaten quality just as output rises.

    A better course is to tackle waste first, since that improves profit without any new sales. The company could then propose a small trial under a separate label, with payment in 30 days.

    Either conclusion can earn good marks, provided that you use figures from the case and acknowledge the opposing view.
  - where did 29 come from
  - If current volume is 100, the contract adds 40, making 140 in total. The supermarket's share is then 40 divided by 140, or about 28.6 percent.
  - now write it as one paragraph with no numbers and no bullet points. my lecturer hates the word leverage so dont use it. it should sound like a recommendation to the board
  - |
    The board is advised to decline the supermarket's offer in its present form. Although the additional volume is attractive, the long payment period would strain a business whose margins are already thin, and reliance on one powerful customer would weaken its position in later negotiations. Supplying frozen bread also sits uneasily with a reputation built on freshness and risks the loss of essential staff. Management should instead concentrate on reducing waste, introducing online orders and preparing for the founder's succession, while remaining open to a limited trial under a separate name and on fairer terms.
  - shorter
  - The board should decline the offer as it stands, because it endangers cash flow, the brand and key staff. Cutting waste and planning the succession should come first.
- at: "2026-09-21T07:48"
  topics: [g3-critical-path]
  turns:
  - I have activities A 3 days, B 4 days after A, C 2 days after A, D 5 days after B, E 3 days after C, and F 2 days after both D and E. find critical path and the float
  - |
    There are two paths through the network:

    - A, B, D, F takes 3 + 4 + 5 + 2 = **14 days**.
    - A, C, E, F takes 3 + 2 + 3 + 2 = **10 days**.

    The critical path is the longer one, so the project takes 14 days.

    | Activity | Early start | Early finish | Late start | Late finish | Total float |
    |---|---|---|---|---|---|
    | A | 0 | 3 | 0 | 3 | 0 |
    | B | 3 | 7 | 3 | 7 | 0 |
    | C | 3 | 5 | 7 | 9 | 4 |
    | D | 7 | 12 | 7 | 12 | 0 |
    | E | 5 | 8 | 9 | 12 | 4 |
    | F | 12 | 14 | 12 | 14 | 0 |

    The forward pass gives the early dates, taking the largest value where paths meet. The backward pass gives the late dates, taking the smallest. Float is the late start minus the early start.

    Note that C and E share their four days. If C uses them all, E has none left.
  - what if C is late by 6
  - The second path becomes 16 days, so it is now the critical one and the project finishes two days late. The first four days of the delay are absorbed by the float.
  - next question. my project has a budget of 80,000 and we are at the end of month 4 of 10. we planned to be 40% done, we are really 30% done and I have spent 30,000. calculate CPI SPI and EAC
  - |
    Start with the three basic values:

    - Planned value (PV) = 40% of 80,000 = **32,000**
    - Earned value (EV) = 30% of 80,000 = **24,000**
    - Actual cost (AC) = **30,000**

    Then the indices:

    1. **Cost performance index** = EV / AC = 24,000 / 30,000 = **0.80**. Each unit of money spent is producing only 0.80 of work.
    2. **Schedule performance index** = EV / PV = 24,000 / 32,000 = **0.75**. Work is progressing at three quarters of the planned rate.
    3. **Estimate at completion** = budget / CPI = 80,000 / 0.80 = **100,000**.

    The project is both over budget and behind schedule, and it is heading for an overspend of 20,000.

    This estimate assumes that the present efficiency continues. If the overrun was a one-off, use AC + (budget - EV) instead, which gives 86,000.
  - easy way to remember the formulas
  - |
    Earned value always comes first. Subtract for a variance and divide for an index. For cost, compare it with the actual cost, and for schedule, compare it with the planned value. A negative variance or an index below one is bad news.
  - crashing vs fast tracking
  - |
    Both shorten a schedule without reducing the scope.

    **Crashing** adds resources to critical activities, through overtime, extra staff or express delivery. It raises the cost, so you begin with the activity that is cheapest to shorten per day.

    **Fast tracking** overlaps activities that were planned in sequence, such as starting to build before the design is final. It may cost nothing at first, but it raises the risk of rework.

    In exam questions, look for the constraint:

    1. If there is money available, the answer is usually crashing.
    2. If the budget is fixed, it is usually fast tracking.
    3. If the activity is not on the critical path, neither will help.

    Recalculate after each change, because shortening one path can make another one critical.
- at: "2026-10-01T22:35"
  topics: [g3-reflective-essay]
  turns:
  - |
    peer review task, we each got an anonymous one. what feedback would you give

    Reflection on the group consultancy project

    I have always seen myself as a natural leader. Before starting this degree I spent six years in the navy, and I now work weekends as a duty manager at a leisure centre, so I am used to people doing what I ask. When our group of five first met I immediately created a schedule and gave everyone their tasks. I prefer to finish things two weeks early and I cannot stand meetings without an agenda.

    By week five, two members had stopped replying to my messages. I felt frustrated and decided to write their sections myself, which was difficult because my son was in hospital having his tonsils out. Later I found out that one of them, who I will call Student B, had done a lot of research but did not feel able to share it. This links to Tuckman's theory of forming, storming, norming and performing. It also links to Belbin, as I am a Shaper.

    We received 58 percent, which I think was harsh. In conclusion, I have learned that communication is very important. From now on I will always communicate more, and I will choose my group more carefully.
  - |
    Here is feedback that you could adapt:

    **What works well**

    1. The account is honest and gives concrete details.
    2. The discovery about Student B is a strong turning point.
    3. The writing is clear and easy to follow.

    **What could be improved**

    1. **Move from description to analysis.** Why did Student B feel unable to speak? The writer does not consider whether assigning tasks at the first meeting played a part.
    2. **Apply the theory.** Tuckman and Belbin are named but not used. Which stage did the group reach, and what are the known weaknesses of a Shaper?
    3. **Take ownership.** Calling the mark harsh and resolving to choose a better group both place the cause elsewhere.
    4. **Make the action plan specific.** "Communicate more" could become "ask each member which part they want before dividing the work".

    A framework such as Gibbs' reflective cycle would help to balance the sections.
  - nicer, they will read it
  - |
    I enjoyed reading this, and I appreciated how open you were about a difficult few weeks. The moment when you learned about Student B's research was the most interesting part, and I would love to see you explore why it stayed hidden. You have chosen relevant theories, so a sentence or two showing how each played out in your group would add real depth. Finally, one specific thing that you would try at the next first meeting would make your conclusion even stronger.
  - whats gibbs
  - |
    Gibbs' reflective cycle is a six-stage structure for learning from an experience, published by Graham Gibbs in 1988.

    1. **Description:** What happened?
    2. **Feelings:** What were you thinking and feeling at the time?
    3. **Evaluation:** What went well, and what went badly?
    4. **Analysis:** Why did it happen that way? This is where theory belongs.
    5. **Conclusion:** What did you learn, and what else could you have done?
    6. **Action plan:** What will you do in a similar situation?

    The most common mistake is to spend half of the word count on description. Markers generally give most of the credit for the analysis and the action plan, so keep the first two stages brief.

    It is normal to write in the first person in this kind of assignment, even though you still need references.
  - also need transformational vs transactional leadership for a discussion board post, 100 words, has to end with a question to classmates. use a sports example not apple or tesla
  - |
    Transactional leaders motivate through exchange: meet the target and receive the reward. Transformational leaders try to change what people want by offering a shared purpose. A football coach who fines latecomers and pays goal bonuses is transactional, while one who persuades a struggling squad that they represent their whole town is transformational. The second sounds more admirable, yet inspiration rarely survives unclear rules or unfair pay. I would argue that the transactional habits build the trust on which transformation depends. Have you known a leader who succeeded with only one of these styles, and what made that possible?
- at: "2026-10-09T12:16"
  topics: [g3-scrum-questions]
  turns:
  - |
    1) You are the Scrum Master. Halfway through the Sprint, the sales director asks a Developer to add an urgent feature. What should the Developer do?
    A. Add it, because the customer comes first
    B. Refer the director to the Product Owner
    C. Cancel the Sprint
    D. Work overtime

    2) Who is responsible for sizing Product Backlog items?
    A. The Product Owner
    B. The Scrum Master
    C. The Developers
    D. The stakeholders

    3) A team member says: "I work from home on Mondays and I find the Daily Scrum pointless, so we have agreed to hold it twice a week." What is the main risk?
    A. Fewer chances to inspect progress and adapt the plan
    B. The manager will not get a status report
    C. Velocity cannot be calculated
    D. There is no risk

    4) An item does not meet the Definition of Done at the end of the Sprint. What happens?
    A. The Sprint is extended
    B. It is released with a warning
    C. It returns to the Product Backlog
    D. Half of the points are counted
  - |
    1. **B.** The Product Owner orders the backlog and decides whether the request is worth discussing with the Developers. Nothing should be added that endangers the Sprint Goal.

    2. **C.** The people who will do the work size it. The Product Owner can help them understand the trade-offs but does not set the estimate.

    3. **A.** The Daily Scrum exists so that the Developers can adjust their plan. It is not a report to management, which rules out B.

    4. **C.** Unfinished work is not part of the Increment. It goes back for future consideration, and a Sprint is never extended.

    As a general tip, be suspicious of options that involve a manager assigning work, changing a timebox or lowering quality. Those are almost always wrong in Scrum exams.
  - write user stories for a dog grooming app
  - |
    1. As a dog owner, I want to see free appointments so that I can book without phoning.
    2. As a dog owner, I want to save my dog's breed and temperament so that I do not have to explain them at every visit.
    3. As a dog owner, I want a reminder the day before so that I do not forget.
    4. As a dog owner, I want to cancel online so that I can avoid a fee when my plans change.
    5. As a groomer, I want to see today's bookings with notes so that I can prepare.
    6. As a groomer, I want to send a "ready for collection" message so that dogs are not kept waiting.
    7. As the salon manager, I want to take deposits so that fewer people fail to turn up.

    Each follows the pattern of role, goal and benefit. For a first release, stories 1 and 5 are the essential pair, since nothing else is useful until a booking can be made and seen.
  - acceptance criteria for 4, given when then. assume our policy is free cancellation up to 24 hours before and after that we keep the deposit
  - |
    ```gherkin
    Scenario: Cancelling in good time
      Given my appointment starts in 24 hours or more
      When I confirm the cancellation
      Then my deposit is refunded
      And the slot becomes available to others

    Scenario: Cancelling late
      Given my appointment starts in less than 24 hours
      When I choose to cancel
      Then I am warned that I will lose my deposit
      And the booking stays in place until I confirm

    Scenario: The appointment has started
      Given the start time has passed
      When I view the booking
      Then I am not offered the option to cancel
    ```

    You might also ask the Product Owner what should happen when the salon is the one that cancels.
  - why fibonacci for points
  - The widening gaps reflect growing uncertainty. A team can tell a 2 from a 3, but nobody can tell a 20 from a 21, so the scale removes those pointless debates. There is nothing special about the sequence itself, and doubling or T-shirt sizes work just as well.
  - is agile just waterfall with more meetings be honest
  - |
    In some organisations, yes. If the scope, date and budget are all fixed in advance and users see nothing until the end, then dividing the calendar into fortnights changes very little. A useful test is to ask when the plan last changed because of something learned from a real user.
- at: "2026-10-18T16:03"
  topics: [g3-npv-breakeven]
  turns:
  - I run a candle business. My fixed costs are 2,400 a month, I sell each candle for 18 and each one costs me 6 to make. How many must I sell to (i) break even (ii) earn 1,500 profit? thats the question from the book word for word
  - |
    First find the contribution per unit, which is what each sale adds towards the fixed costs:

    Contribution = selling price - variable cost = 18 - 6 = **12**

    **(i) Break-even point**

    Fixed costs / contribution = 2,400 / 12 = **200 candles a month**

    That corresponds to revenue of 3,600.

    **(ii) Target profit**

    (Fixed costs + target profit) / contribution = 3,900 / 12 = **325 candles a month**

    **Check**

    - Revenue: 325 × 18 = 5,850
    - Variable costs: 325 × 6 = 1,950
    - Fixed costs: 2,400
    - Profit: 1,500

    If the question goes on to ask for the margin of safety, it is the gap between expected sales and break-even. At 325 candles that is 125 units, or about 38 percent.
  - now npv. machine costs 10000, brings 4000 a year for 3 years, 10%
  - |
    Discount each year's cash flow back to today:

    | Year | Cash flow | Factor at 10% | Present value |
    |---|---|---|---|
    | 0 | -10,000 | 1.0000 | -10,000.00 |
    | 1 | 4,000 | 0.9091 | 3,636.36 |
    | 2 | 4,000 | 0.8264 | 3,305.79 |
    | 3 | 4,000 | 0.7513 | 3,005.26 |

    The inflows are worth 9,947.41 in total, so the **NPV is about -53**.

    Because it is negative, the machine should be rejected, although only just. It returns 12,000 in cash, but that money arrives too late to earn the required 10 percent. The internal rate of return is about 9.7 percent.

    With a result this close to zero, it is worth commenting that a small scrap value or a slightly better forecast would reverse the decision.
  - book says -56
  - The book is using discount factors rounded to three places. They are 0.909, 0.826 and 0.751, which add up to 2.486. Multiplying by 4,000 gives 9,944, so the NPV is -56. Use the tables if your exam provides them.
  - i dont understand how a company can be profitable and still go bust. the teacher keeps saying cash is king but profit IS money isnt it?? what am i missing
  - |
    Profit is recorded when a sale is made, whereas cash arrives only when the customer pays. The gap between the two can sink a business.

    Suppose a furniture maker wins a large order:

    1. In January it spends 30,000 on timber and wages.
    2. In February it delivers and sends an invoice for 50,000. The accounts now show a profit of 20,000.
    3. In March the rent and wages fall due, but the bank account is empty.
    4. The customer pays in May, which is too late.

    Other things also use cash without reducing profit straight away:

    - Buying equipment, whose cost is spread over years as depreciation.
    - Building up stock that has not been sold yet.
    - Repaying the principal of a loan.

    Rapid growth makes this worse, since every new order must be funded in advance. The textbook term for that is overtrading.
  - ohh ok. margin vs markup
  - Both start from the same profit but divide it by different things. Markup divides by cost, and margin divides by price. For the candle, the 12 of contribution is a 200 percent markup on a cost of 6, and a 67 percent margin on a price of 18.
- at: "2026-10-26T09:57"
  topics: [g3-kickoff-risks]
  turns:
  - |
    we have to make a risk register from this role play video. transcript is auto generated sorry

    good morning everyone for those who don't know me i'm philippa i've been head of operations here for twelve years and i'm sponsoring the office move so our lease ends on the thirty first of march and the landlord will not extend i've asked twice we have ninety staff and a budget of two hundred and ten thousand and there isn't any more behind it kwame where are we with the new building so the fit out should finish on the tenth of march but the contractor's already slipped a week and they found something in the ceiling they want to get tested right and IT so the internet line takes ninety working days and i haven't ordered it yet because nobody's signed the form also i'm the only one who knows how the phone system works and my wife's due in the middle of march congratulations thank you and from HR's side i'd just say the new place has thirty parking spaces and we have sixty people who drive i drive myself and i've already had two people tell me they'll leave oh and finance has year end that same week they've said they can't be offline for even an hour okay well that all sounds manageable let's meet every second thursday
  - |
    Here is a register, scored from 1 to 5 for probability (P) and impact (I):

    | No. | Risk | P | I | Score | Response | Owner |
    |---|---|---|---|---|---|---|
    | 1 | The internet line is not ready because it was ordered late | 5 | 5 | 25 | Sign today and arrange a mobile backup | IT lead |
    | 2 | The fit-out overruns the end of the lease | 4 | 5 | 20 | Track weekly and reserve temporary offices | Kwame |
    | 3 | The ceiling contains hazardous material | 3 | 5 | 15 | Speed up the survey | Kwame |
    | 4 | The only phone expert is on leave | 4 | 3 | 12 | Document the system and train a deputy | IT lead |
    | 5 | The move disrupts the year end | 3 | 4 | 12 | Move finance separately | Finance |
    | 6 | Staff resign over parking | 3 | 3 | 9 | Rent spaces nearby and consult staff | HR |
    | 7 | Costs exceed the fixed budget | 3 | 4 | 12 | Set aside a contingency | Philippa |

    The scores are judgements, so explain your reasoning in the submission. You could also point out that the sponsor's closing remark suggests optimism bias.
  - risk vs issue
  - A risk might happen, while an issue already has. The fit-out overrunning the lease is a risk, but the week that the contractor has already lost is an issue. Risks get a probability and a response plan, and issues get an owner and an action.
  - raci too
  - |
    | Task | Sponsor | Facilities | IT | HR | Finance |
    |---|---|---|---|---|---|
    | Approve the budget | A | C | C | I | R |
    | Manage the fit-out | I | A, R | C | I | I |
    | Install network and phones | I | C | A, R | I | C |
    | Consult the staff | A | C | I | R | I |
    | Choose the moving date | A | R | C | C | C |
    | Hand back the old office | A | R | C | I | I |

    The letters stand for:

    - **Responsible:** does the work.
    - **Accountable:** answers for the result. Each row must have exactly one.
    - **Consulted:** gives input beforehand.
    - **Informed:** is told afterwards.

    The unsigned order form is a good example of what happens without such a chart, since everyone assumed that it belonged to someone else.
  - write the email from the IT guy to philippa asking her to sign. he is annoyed but she is his boss. max 80 words and put the ask in the first line
  - |
    Subject: Signature needed today for the new internet line

    Hi Philippa,

    Could you sign the attached order by 3 pm today?

    Installation takes ninety working days, so we are already at risk of moving into an office with no connection or phones. Each day that we wait pushes the date back further. I can bring a printed copy to your desk if that is easier.

    Thanks,
    Alex
- at: "2026-11-03T14:41"
  topics: [g3-marketing-article]
  turns:
  - |
    which pricing strategy is this and is it a good idea

    Budget gym chain bets on pay-per-visit

    Fitness operator Brightstride is to scrap monthly contracts at twelve of its sixty clubs from January, charging instead for each visit at a price that changes through the day. A session will cost as little as 2 euros in mid-morning and as much as 9 euros at six in the evening.

    Chief executive Lorcan Vasquez-Hale said the industry had relied for too long on people who pay and never come. "I was one of them," he told reporters. "I paid for a gym for four years and went perhaps ten times. I have three children and I hate running. We want to earn our money when people actually show up."

    The company, which reported a 7 percent fall in membership last year, says its clubs are less than a fifth full for most of the working day. Analysts were divided. One described the plan as brave, while another noted that inactive members provide roughly 40 percent of a typical budget gym's income. Regular users were less impressed. "I train five nights a week after my shift and I can't come at any other time," said one. "This would cost me six times as much." Shares closed down 4 percent.
  - |
    It combines **usage-based pricing** with **peak-load pricing**, a form of price discrimination by time of day.

    **Arguments in favour**

    1. It fills spare daytime capacity, where an extra visitor costs almost nothing.
    2. It attracts people who are put off by contracts.
    3. It sets the brand apart in a crowded market.
    4. Testing it in twelve clubs limits the damage if it fails.

    **Arguments against**

    1. It gives up predictable income, including the large share from inactive members.
    2. The most loyal customers face the largest increase and can easily switch.
    3. Paying each time discourages visits, so habits are less likely to form.
    4. Revenue becomes seasonal while rent remains fixed.

    On balance, it is risky as a replacement for membership but promising as an addition. A monthly cap would protect regular users while keeping the appeal to occasional ones.
  - five forces for gyms
  - |
    1. **Rivalry: high.** Budget gyms offer similar facilities and have high fixed costs, so they compete hard on price.
    2. **Threat of new entrants: moderate.** Equipment can be leased and there are few regulatory barriers, but good sites are scarce and the large chains enjoy economies of scale.
    3. **Threat of substitutes: high.** Running, home workouts, apps and sports clubs all meet the same need, often for free.
    4. **Buyer power: moderate to high.** A single member cannot negotiate, but prices are easy to compare and switching is cheap.
    5. **Supplier power: low to moderate.** There are several equipment makers, although landlords and energy companies have more influence.

    Taken together, the forces suggest an industry in which profits are hard to sustain without either very low costs or a distinctive niche. Dropping contracts would increase buyer power further.
  - make a customer persona for the off peak, written like she is introducing herself. give her a job and a reason shes free in the mornings, not a retiree, everyone in class will do a retiree
  - |
    "I'm Noor, I'm 34, and I work evenings as a sound technician at a theatre. I rent a flat ten minutes from the high street and I don't own a car. My mornings are free, but I go on tour for weeks at a time, so I've cancelled two gym memberships already. I have a bad shoulder from lifting speakers and my physio wants me to do weights twice a week. I can't stand crowds or being sold to. If I could tap my phone, pay the price of a coffee and have the place to myself, I'd actually go."

    **Goal:** to stay fit enough for a physical job.
    **Frustration:** paying for time that she cannot use.
    **Best channel:** local search and referrals from clinics.
  - slogan
  - Pay when you show up.
  - meh. 5 more
  - |
    1. No contract. Just sweat.
    2. Skip a day, keep your money.
    3. Quiet hours, quiet prices.
    4. Your gym, by the visit.
    5. Commit to the workout, not the paperwork.
- at: "2026-11-12T20:29"
  topics: [g3-negotiation-roleplay]
  turns:
  - lets role play for my negotiation class. I am the purchasing manager of a hotel group, I buy 20,000 towels a year and I currently pay 6.40 each. you are the supplier and you want to raise the price. stay in character until I say stop
  - |
    Thank you for making time to see me. We have valued your business for many years, so I wanted to tell you this in person. Cotton and freight have both risen sharply, and we have absorbed that for as long as we can. From the next order, the price will need to be 7.30 a towel. I realise that this is unwelcome, and I am happy to talk about how we introduce it.
  - thats too much. I have another offer at 6.10
  - |
    I don't doubt it. May I ask how many washes that towel is rated for? Ours lasts about 150. If theirs manages 100, you would be paying considerably more per use, and your guests would notice before your accountant did.

    Still, I would like to find a way through. Is it the unit price that matters most to you, or the total for the year?
  - My budget is fixed until April and my director will never approve more than 6.90. But I could sign for two years and we could take deliveries quarterly instead of monthly
  - |
    That is helpful. Fewer deliveries would save us something, and a longer agreement lets me buy cotton ahead.

    Here is what I can do. We hold 6.40 until April, and then move to 6.90 for the rest of a two-year term, with quarterly deliveries and a minimum of 20,000 a year. If you can agree to that today, I will include your logo on the pool towels at no charge.
  - stop. how did i do
  - |
    You reached a workable deal, but you probably paid more than you had to.

    **What you did well**

    1. You mentioned an alternative, which showed that you could walk away.
    2. You introduced contract length and delivery, turning a fight over price into a trade.

    **What to improve**

    1. **You revealed your limit.** As soon as you said 6.90, that became the price.
    2. **You never made a counter-offer.** My 7.30 was the only proposal on the table.
    3. **You offered two concessions at once.** Make them conditional: "If you can do 6.50, then I can sign for two years."
    4. **You did not test my claims.** You could have asked for evidence about both costs and durability.

    The gap between 6.50 and 6.90 is worth 8,000 a year at your volume. Before the next round, write down an opening offer, a target and a limit, and say only the first aloud.
  - batna zopa definitions
  - |
    Your **BATNA** is your best alternative to a negotiated agreement, meaning what you will do if the talks fail. Here it was the rival offer at 6.10.

    The **ZOPA** is the zone of possible agreement, which lies between the least that the seller will accept and the most that the buyer will pay. If those do not overlap, there is no deal unless you add other issues.
- at: "2026-11-20T11:11"
  topics: [g3-contract-terms]
  turns:
  - |
    business law seminar. which of these clauses are bad for the client

    4. Fees. The Client shall pay 50 percent of the estimated fee on signature and the balance within seven days of invoice. Estimates are not binding. We review our rates every January and may increase them without notice.
    5. Changes. Any request made by any employee of the Client, whether orally or in writing, shall be treated as an authorised change and charged at our standard daily rate.
    6. Delivery. Dates are indicative only. Deliverables are deemed accepted unless rejected in writing within two working days.
    7. Ownership. We retain all rights in the deliverables. The Client is granted a licence for as long as it maintains a support subscription.
    8. Liability. Our total liability, however arising, shall not exceed one hundred pounds.
    9. Term. This agreement renews automatically for successive periods of 24 months unless the Client gives notice by post no later than 180 days before renewal. We may terminate at any time by email.
    10. Confidentiality. Each party shall keep the other's information confidential for three years.
  - |
    All except clause 10 favour the supplier. In rough order of seriousness:

    1. **Clause 7, ownership.** The client pays for the work but loses the right to use it if the subscription ends.
    2. **Clause 8, liability.** The cap is so low that there is effectively no remedy. In England, such a limit in standard terms may be subject to a reasonableness test.
    3. **Clause 5, changes.** A passing remark from any employee could create a charge.
    4. **Clause 9, term.** The client is locked in for long periods, while the supplier can leave at once.
    5. **Clause 4, fees.** There is no ceiling on the price.
    6. **Clause 6, delivery.** The supplier has no deadline, yet the client has only two days to test.

    For the seminar, notice how they combine: the supplier can raise its rates freely, and the client cannot leave without losing the product. The legal effect depends on the jurisdiction.
  - rewrite 5 fair
  - |
    "5. Changes. Either party may propose a change in writing. Within five working days, the Supplier shall state its effect on the fees and the timetable. No change takes effect, and no additional fee is payable, until it has been approved in writing by the named representative of each party."
  - is that the same as scope creep? we did that in the project management module and I want to link the two in my answer to look clever
  - |
    They are closely linked. Scope creep is the gradual growth of a project through small additions that nobody formally assesses. A change clause is the contractual form of the remedy, which project managers call change control.

    You could make the link in three steps:

    1. **Under a fixed price,** the supplier bears the cost of creep, so it wants strict control.
    2. **Under time and materials,** the client bears the cost, so the supplier has little reason to resist.
    3. **The original clause 5** goes further and turns creep into a source of income, since every casual request becomes billable.

    The wider point is that a contract allocates risk, and the allocation shapes how people behave during the project. If you want a term from economics too, this is an example of the principal-agent problem.
  - perfect ty
  - You're welcome, and good luck in the seminar.
- at: "2026-11-28T17:45"
  topics: [g3-inventory-lean]
  turns:
  - kindly solve. annual demand is 9000 units, ordering cost is 40 per order, holding cost is 2 per unit per year. lead time 6 days, 300 working days. find EOQ and reorder level
  - |
    **Economic order quantity**

    EOQ = √(2DS / H), where D is the annual demand, S is the cost per order and H is the holding cost per unit.

    EOQ = √(2 × 9,000 × 40 / 2) = √360,000 = **600 units**

    **Reorder level**

    1. Daily demand = 9,000 / 300 = 30 units.
    2. Demand during the lead time = 30 × 6 = **180 units**.

    So the firm should order 600 units whenever stock falls to 180.

    **Check**

    - There are 15 orders a year, costing 15 × 40 = 600.
    - Average stock is 300 units, costing 300 × 2 = 600.

    The two costs are equal, as they always are at the economic order quantity. The model assumes steady demand, a fixed lead time and no bulk discounts, so a real business would add some safety stock.
  - if demand is double then eoq also double?
  - No. Because of the square root, it grows by a factor of about 1.41, to roughly 849 units. Demand would have to be four times as large for the order quantity to double.
  - I am having presentation on lean tomorrow, 5 minutes only. give outline of slides with example of a coffee shop, my group members did not do anything so it must be simple for one person to speak
  - |
    **Slide 1: What is lean? (30 seconds)**
    It means giving customers what they value with as little waste as possible. It grew out of Toyota's production system.

    **Slide 2: One cup of coffee (1 minute)**
    The customer waits eight minutes for a drink that takes ninety seconds to make. Ask the audience where the rest goes.

    **Slide 3: Finding the waste (90 seconds)**
    - Waiting: the queue at a single till.
    - Motion: walking to a distant fridge.
    - Defects: remaking a misheard order.
    - Overproduction: pastries thrown away at closing.

    **Slide 4: Three fixes (1 minute)**
    Move the fridge, print the orders and bake in smaller batches.

    **Slide 5: Limits and conclusion (1 minute)**
    Low stock leaves little protection when a delivery fails. Lean is a habit of small improvements rather than a single project.

    Use one picture on each slide, and practise once with a timer.
  - how to say kaizen
  - It is pronounced "KY-zen", with the first syllable rhyming with "sky". It is Japanese for improvement, and in business it refers to making small changes continuously.
prompts:
- {kind: silent, text: "what does PESTLE stand for"}
- {kind: silent, text: "Do a SWOT analysis of a generic low-cost airline."}
- {kind: silent, text: "free float vs total float"}
- {kind: silent, text: "PERT estimate with optimistic 4, likely 6, pessimistic 14"}
- {kind: silent, text: "explain herzberg two factor theory with examples"}
- {kind: silent, text: "how is a reflective essay normally structured"}
- {kind: silent, text: "kanban and scrum differences in a table"}
- {kind: silent, text: "what makes a good user story"}
- {kind: silent, text: "why is payback period considered worse than npv"}
- {kind: silent, text: "A firm has current assets of 90,000 and current liabilities of 60,000. What is the current ratio?"}
- {kind: silent, text: "what goes in a project charter"}
- {kind: silent, text: "four ways to respond to a negative risk"}
- {kind: silent, text: "price skimming vs penetration pricing"}
- {kind: silent, text: "can u explain the BCG matrix, the one with cows and dogs"}
- {kind: silent, text: "what is anchoring in a negotiation"}
- {kind: silent, text: "What are the elements of a valid contract?"}
- {kind: silent, text: "bullwhip effect in supply chain simple words"}
- {kind: silent, text: "is six sigma the same as lean"}
- {kind: silent, text: "write a mission statement for an imaginary bicycle company"}
- {kind: silent, text: "who invented the gantt chart"}
- {kind: silent, text: "how far away is the andromeda galaxy"}
- {kind: silent, text: "tell me a joke about geese"}
- {kind: silent, text: "Why do we get hiccups?"}
- {kind: silent, text: "conjugate tener in the preterite"}
- {kind: silent, text: "ok weird one, could a person outrun a hippo"}
- {kind: silent, text: "how does castling work in chess"}
- {kind: silent, text: "Write the opening line of a ghost story set on a ferry."}
- {kind: silent, text: "longest river in asia"}
- {kind: silent, text: "what is the difference between baking soda and baking powder"}
- {kind: silent, text: "where does the phrase red herring come from"}
- {kind: silent, text: "hiya, hope you're well"}
- {kind: silent, text: "thx a lot"}
- {kind: silent, text: "that's not what I asked"}
- {kind: silent, text: "sure why not"}
- {kind: silent, text: "buongiorno"}
- {kind: silent, text: "??"}
- {kind: silent, text: "谢谢啦"}
- {kind: silent, text: "never mind"}
- {kind: silent, text: "right, so"}
- {kind: silent, text: "goedemorgen!"}
