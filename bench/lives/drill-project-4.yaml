id: drill-project-4
language: en
about: "A supply chain planner in Cork looking for work after redundancy; reports every application at length, with dates and salaries."
now: "2027-01-18T10:00"
conversations:
- at: "2026-08-17T09:30"
  topics: [runway, targets]
  turns:
  - "First Monday with no job in thirteen years. [[fact redundant|I was made redundant from Lisheen Foods on August 14]], when they moved planning to Rotterdam. [[fact! trade|I'm a supply chain planner in Cork]] and [[fact old-pay|I was on €68,000]]. [[fact savings|With the package I have €31,000 to live on]], and [[fact outgoings|the house needs €3,400 a month from my side]]. My instinct is to apply for forty things today. [[decision floor|I won't go below €75,000]], since I was underpaid for years. Where do I start?"
  - "Start with the arithmetic, because it tells you that you need not panic. You have about nine months before any benefit is counted.\n\n**This week**\n1. Register for the jobseeker's payment.\n2. Save your appraisals and contacts.\n3. Write down ten results that you can put a number on.\n\n**After that**\nAim for a few careful applications and two conversations a week. Searches at your level often take four to six months, so set a date in November to review the salary figure against what you have learned."
  - "Grand. One thing: [[rule! no-pep|don't give me pep talks, I want it blunt]]. I've had a week of people telling me that it's an opportunity."
  - "Then bluntly: your figure is ten percent above your last pay, and you have not interviewed in over a decade. The first may be achievable. The second needs practice, so do not let the job that you want most be your first interview."
- at: "2026-08-20T14:00"
  topics: [cv]
  turns:
  - "The CV is five pages and reads like a job description. I did the list of results. Best ones are that [[fact win-waste|I cut write-offs of short-dated stock by €1.2 million a year]], [[fact win-forecast|I took forecast accuracy from 61% to 78%]], and [[fact win-sap|I led the planning side of an SAP rollout across three plants]]. [[fact reports|I've never had direct reports]], which worries me. And [[rule! words|never use the words passionate, dynamic or leverage in anything you write for me]]."
  - "Cut it to two pages.\n\n- **Top third:** a three-line summary and those three results.\n- **Last role:** six bullets, each with an action and an outcome.\n- **Earlier roles:** one line each.\n- **Systems:** a plain list, since recruiters search on it.\n\nDo not imply that you managed staff. Say how many people you coordinated in the rollout and whom you trained. For manager titles the gap is real, and some employers will reject you for it."
- at: "2026-08-26T20:15"
  topics: [targets]
  turns:
  - "Talked it through with Aoife. [[fact no-move|We're not leaving Cork, whatever the job]]. [[fact pickup|I collect our son Rónán from his special school at 2:30 on Wednesdays and Fridays]] and that can't be handed to anyone else. [[decision sector|I'm going to target pharma only]], since that's where the money is here, and [[decision office|I'll do two days a week on site at most]]. Does that leave me any market at all?"
  - "A small one. Pharmaceutical plants tend to want regulated experience and three or more days on site, so you have narrowed the field twice.\n\n- Present food traceability and shelf life as the nearest equivalent to batch control.\n- Look at contract roles, where the bar on sector is lower.\n- Treat the two afternoons as the fixed requirement and the number of days as negotiable.\n\nRaise the afternoons once they want you, as a working pattern with the hours made up."
- at: "2026-09-03T11:20"
  topics: [applications]
  turns:
  - "First two are in. [[fact app-corvane|I applied to Corvane Biologics on September 1]] for senior planner, and [[fact app-halden|to Halden Pharma yesterday]] for planning manager. The Halden portal made me retype my entire CV into boxes. The cover letters took three hours each, which can't be right. [[rule! letters|Keep my cover letters to three paragraphs]]. Is there a structure I can reuse without it smelling reused?"
  - "Use problem, proof and fit.\n\n1. Name the difficulty that the advertisement hints at, such as a new line or a system change.\n2. Give one result of yours that matches it, with the number.\n3. Say why this site, and when you can start.\n\nWrite three versions of the middle paragraph once, one for each of your best results. Then only the first and last need fresh work, which should take half an hour. Keep a copy of each advertisement, as they vanish before the interview."
- at: "2026-09-15T16:45"
  topics: [applications, recruiters]
  turns:
  - "[[fact app-halden|Halden rejected me by automated email, no GMP experience]], sent at 3am. On the other hand [[fact recruiter-niamh|I met a recruiter, Niamh Costigan at Harbour Search]], who seems to know everyone. She asked for my last salary and I blurted it out. She also thinks that the CV looks dated, so [[fact spend-cv|I paid €220 to have it professionally redone]]. How should I be handling recruiters?"
  - "Remember that the employer pays them. They are useful, but they are not your agent.\n\n- Require your permission before your CV goes anywhere.\n- Keep a list of who submitted you where.\n- When asked about pay, say: 'What range has the client approved?'\n- Work with two or three at most.\n\nCheck that the redone CV has no columns or text boxes, which some portals scramble. Halden's reason will recur, so consider a short course to get the term on the page honestly."
- at: "2026-09-24T18:30"
  topics: [interviews]
  turns:
  - "[[fact int-corvane|Had my first interview today, September 24, with Corvane]], a panel of three on Teams. It was bad. They asked about a conflict with a colleague and I talked for what Aoife, who was in the next room, says was nine minutes. [[fact ramble|I ramble when I'm nervous]], always have. I never reached the point where it got resolved. How do I fix that?"
  - "Give every answer a fixed shape and a limit of ninety seconds.\n\n1. The outcome first, in one sentence.\n2. Two sentences of background.\n3. What you did, in three steps.\n4. Stop, and ask whether they want more detail.\n\nLeading with the outcome means that you cannot fail to reach it. Prepare six stories, covering conflict, failure, influence, pressure, change and analysis. Record yourself telling each. It will be unpleasant and it works."
- at: "2026-10-05T10:10"
  topics: [applications, courses, targets]
  turns:
  - "[[fact app-corvane|Corvane said no on October 2]], and the feedback was that my answers lacked focus, so no surprise. [[fact course-gmp|I've done a two-day GMP course, €450]]. But there have been just four pharma postings in a month, so [[decision sector|I'm widening the search to medical devices and drinks]], and [[decision office|I'll accept three days on site]]. How do I explain a jump between sectors without sounding like I'd take anything?"
  - "Describe yourself by the problem that you solve. You plan products that expire, under audit, with volatile demand. That is true of all three sectors.\n\n- **Devices:** stress traceability and long supplier lead times.\n- **Drinks:** stress promotions, seasons and retailers.\n\nKeep one CV for each, changing only the summary and the order of the bullets. Never tell an employer how wide the search is. They need only hear why their job follows from your last."
- at: "2026-10-14T15:00"
  topics: [applications, network]
  turns:
  - "Busy week. [[fact app-tolka|I applied to Tolka Medical]] through Niamh, and [[fact app-blackwater|sent one to Blackwater Distillers]] directly. [[fact coffee-fergal|I had coffee with my old boss Fergal]], who says [[fact ref-fergal|he'll be a referee]] and that I should be 'putting myself out there.' [[fact no-posting|I will not post on LinkedIn, it makes my skin crawl]], and big networking rooms are worse. One to one I'm fine. What's the least mortifying approach?"
  - "Stay with one to one, which works better anyway.\n\nList fifteen people who have seen your work, including suppliers and customers. Send two messages a week asking for twenty minutes on how planning is organised where they are. Do not ask for a job. End each meeting by asking who else you should speak to, and write afterwards to say what came of it.\n\nSuppliers are the most overlooked, since they know which customers are in a mess."
- at: "2026-10-27T19:20"
  topics: [interviews, courses]
  turns:
  - "[[fact int-tolka|Tolka interviewed me on site this morning]] and I kept every answer short. Then they asked what I'd built in Power BI and I had to say nothing, I do it all in Excel. That's the third time it's come up. So [[fact course-bi|I've signed up for a Power BI course at €320]]. [[fact no-code|I've no programming at all and I don't intend to start]]. What should I build so that I've something to show?"
  - "Build one page that a planning meeting could run on, using invented data and nothing from your old employer.\n\n- Forecast error and bias by product family.\n- Weeks of cover against target.\n- Stock that will expire within ninety days.\n- The ten items that need a decision.\n\nThe import tool is the same Power Query that Excel has, so you know more than you think. Bring a printout to interviews and talk about the decisions that it supports."
- at: "2026-11-06T13:40"
  topics: [interviews, network]
  turns:
  - "[[fact int-blackwater|I had the Blackwater interview yesterday]], lovely people, and they've set a take-home: eighteen months of whiskey sales, forecast the next six. They say two hours, and it's plainly ten. Also [[fact coffee-marta|I met Marta Zielinska from our old packaging supplier for lunch]], and she says that a crowd called Ardmore Diagnostics are in chaos and about to hire. How much do I put into the exercise?"
  - "Four hours, and tell them that it took four.\n\nThey are testing judgement more than technique. Clean the obvious outliers, use a simple seasonal method, and compare it with repeating last year. With eighteen months you have seen only one Christmas, so say that plainly. Present three slides: the forecast, the assumptions and what you would ask sales.\n\nAsk Marta for an introduction today. Reaching a manager before the advertisement exists is worth more than this exercise."
- at: "2026-11-16T09:15"
  topics: [runway, applications]
  turns:
  - "Review day, as agreed. [[fact savings|I'm down to €23,500]]. [[fact app-tolka|Tolka went with an internal candidate]]. Everything I've seen advertised is between 62 and 74, so [[decision floor|I'm dropping my minimum to €68,000]]. [[fact app-ardmore|I sent my CV to Ardmore Diagnostics on November 10]], on Marta's introduction. Honestly [[fact low|I'm sleeping badly and refreshing email all day]]. Is this going normally or is something wrong?"
  - "It is going normally. You are getting interviews from more than half of your applications, so the CV works. The weakness is volume: five in three months is too few to expect an offer.\n\n- Add contract roles.\n- Check email at noon and at four only.\n- Finish at a set hour and get outside in daylight.\n\nYou are spending about €2,500 a month, which is slower than you feared. If the sleep does not improve in a couple of weeks, see your doctor."
- at: "2026-11-25T17:50"
  topics: [offers]
  turns:
  - "Well. [[fact offer-blackwater|Blackwater have offered €61,000]], five days on site, fifty minutes each way. I asked about the two afternoons and the answer was that they'd 'see how it goes.' They want to hear by Friday. Half of me says that a man with no job doesn't turn down a job. [[rule! recommend|When I ask you to compare options, pick one at the end and don't sit on the fence]]."
  - "**For:** income now, people you liked, and an end to the search.\n\n**Against:** it is €7,000 under your minimum, it adds over eight hours of driving a week, and it fails the one condition that you cannot bend.\n\nAsk once for the afternoons in writing. If they will not put it in the contract, decline. You have about nine months of money and a warm lead elsewhere, and you would be looking again by spring."
- at: "2026-12-01T12:05"
  topics: [offers, recruiters, applications]
  turns:
  - "[[fact offer-blackwater|I turned Blackwater down on November 27]], they wouldn't write it in. Felt sick all weekend. Since then [[fact recruiter-owen|a second recruiter, Owen Tierney at Keel Interim]], has been on, and [[fact app-nordlys|he's put me forward to Nordlys Nutrition]] for a twelve-month contract on a day rate. I've never contracted. How do I compare a day rate with a salary?"
  - "Multiply the rate by 220 working days, which allows for holidays and a little sickness. Then take off about 15% for the pension, health cover and accountancy that an employer would have provided.\n\nAlso weigh:\n- Notice, which may be as short as a week.\n- The unpaid gap when it ends.\n- The effect on any mortgage application.\n\nAn umbrella company is the simplest arrangement for a single contract. Ask whether the rate quoted is before or after the agency's margin."
- at: "2026-12-09T20:30"
  topics: [interviews]
  turns:
  - "Two in two days. [[fact int-nordlys|Nordlys did a video interview on Monday]], twenty minutes, basically when can you start. And [[fact int-ardmore|I had the first round at Ardmore on Tuesday]] with [[fact manager|Sunita Raghavan, the operations director, who'd be my boss]]. [[fact ardmore-problem|Their back orders are running at 14%]] and the role has two planners under it. She wants a 90-day plan for the final. [[fact spend-suit|I've spent €290 on a suit]], as the old one no longer closes."
  - "Build the plan around her back orders, and admit what you cannot know from outside.\n\n- **Days 1 to 30:** listen, and sort every late order by cause.\n- **Days 31 to 60:** fix the top two causes and start a weekly shortage meeting.\n- **Days 61 to 90:** set up a monthly planning cycle with sales.\n\nDo not promise a percentage. Raise the lack of management experience before she does, and describe how you trained people during the rollout."
- at: "2026-12-17T18:10"
  topics: [interviews, references]
  turns:
  - "[[fact int-ardmore-final|The Ardmore final was today]], and the plan went down well. They've asked for two references. Fergal is sorted. For the second I was going to use the plant manager, but he's gone quiet, so [[fact ref-second|Deirdre Lucey, the finance controller, has agreed instead]]. [[fact agreement|My severance agreement bars me from criticising Lisheen or sharing their figures by product]]. What do I send the referees?"
  - "Send each a short note with the job description, the caller's name and two things that you hope they can speak to.\n\n- **Fergal:** how you led people who did not report to you.\n- **Deirdre:** the savings, since they carry more weight from finance.\n\nConfirm that they can be reached over Christmas, which is where offers stall. A request for references is a good sign and nothing more, so keep Nordlys moving."
- at: "2026-12-22T16:00"
  topics: [offers]
  turns:
  - "Buses. [[fact offer-nordlys|Nordlys offered €400 a day]], fully remote, and four hours later [[fact offer-ardmore|Ardmore offered €70,000]] with an 8% bonus and 6% pension, three days on site in Little Island. Both will wait until the new year. [[decision leaning|I'm leaning towards Nordlys]] because the number looks so much bigger. Talk me through it."
  - "The number is not bigger. The contract comes to €88,000 gross, or about €74,800 after the costs that you would carry. Ardmore with pension is €74,200, and €79,800 if the bonus pays.\n\nNordlys gives you every afternoon at home and ends in a year. Ardmore gives you the staff experience that your CV lacks.\n\nTake Ardmore, provided that the pickups go in the contract. Ask for €76,000 and mention the other offer once, without naming it."
- at: "2027-01-06T11:45"
  topics: [offers, start]
  turns:
  - "Done. [[fact offer-ardmore|Ardmore came up to €73,500]], and [[fact pattern|Wednesdays and Fridays at home are written into the contract]]. [[decision! leaning|I signed with Ardmore Diagnostics today, January 6, as planning manager]]. [[plan start|I start on January 25]], with [[fact probation|six months' probation]]. [[fact savings|There's €18,900 left in the account]]. I've to tell Owen, who won't be pleased. What do I say, and who else do I need to tell?"
  - "Ring Owen, then confirm in writing: 'I have accepted a permanent role, so I am declining Nordlys. Thank you for your work on it.' Give no details that invite a counter-offer.\n\nThen tell Niamh, both referees and the welfare office, and register the new job with Revenue so that you avoid emergency tax. Marta deserves more than an email, since her introduction produced this."
- at: "2027-01-12T14:25"
  topics: [start, courses, network]
  turns:
  - "Sunita rang. The occupational health check is backed up, so [[plan start|my start has slipped to February 1]]. I'm using the time: [[fact course-manager|I did a one-day workshop for first-time managers, €180]], and [[fact coffee-colm|I had a pint with Colm Hegarty, who held the job before me]]. He says [[fact passed-over|one of my two planners, Bríd, went for the role and didn't get it]]. [[open thank-marta|I still haven't thanked Marta properly]]. How do I handle Bríd?"
  - "Meet her alone in the first two days. Let her raise it if she wishes, and otherwise ask what she wants from the next two years and what she would fix first. Give her something visible to own, and credit her in front of Sunita.\n\nDo not apologise for getting the job, and do not repeat anything that Colm told you. His account is one side from someone who left, so form your own view."
profile: {needs: [["supply chain planner"], ["pep talks"]], never: []}
prompts:
- {kind: multi, text: "The welfare office wants a list of every company I went for. Can you put it together?", needs: [["applied to Corvane"], ["to Halden Pharma"], ["applied to Tolka"], ["Blackwater Distillers"], ["CV to Ardmore"], ["forward to Nordlys"]], topics: [applications]}
- {kind: multi, text: "How many interviews did I sit in the end?", needs: [["first interview today"], ["Tolka interviewed me"], ["Blackwater interview"], ["Nordlys did a video"], ["first round at Ardmore"], ["Ardmore final"]], topics: [interviews]}
- {kind: multi, text: "What offers did I get, and for how much?", needs: [["offered €61,000"], ["€400 a day"], ["offered €70,000", "€73,500"]], topics: [offers]}
- {kind: multi, text: "Who turned me down, and what reason did each give?", needs: [["no GMP experience"], ["lacked focus"], ["internal candidate"]], topics: [applications]}
- {kind: multi, text: "Which courses have I taken since being let go?", needs: [["GMP course"], ["Power BI course"], ["first-time managers"]], topics: [courses]}
- {kind: multi, text: "Tot up what the job hunt cost me, training and all.", needs: [["paid €220"], ["€450"], ["€320"], ["€290 on a suit"], ["€180"]], topics: [courses, recruiters, interviews]}
- {kind: multi, text: "How long was it from redundancy to signing?", needs: [["on August 14"], ["today, January 6"]], topics: [runway, offers]}
- {kind: multi, text: "Trace how my savings ran down.", needs: [["€31,000"], ["€23,500"], ["€18,900"]], topics: [runway, start]}
- {kind: multi, text: "Sum up how my requirements shifted over the search.", needs: [["below €75,000"], ["target pharma only"], ["two days a week on site"], ["widening the search"], ["accept three days"], ["minimum to €68,000"]], topics: [targets, runway]}
- {kind: multi, text: "How much more will I be earning than in the old job?", needs: [["was on €68,000"], ["€73,500"]], topics: [runway, offers]}
- {kind: multi, text: "Which recruiters did I deal with?", needs: [["Niamh Costigan"], ["Owen Tierney"]], topics: [recruiters]}
- {kind: multi, text: "Who did I meet up with for networking, in order?", needs: [["coffee with my old boss"], ["Marta Zielinska"], ["Colm Hegarty"]], topics: [network]}
- {kind: multi, text: "How many weeks did Ardmore take from getting my CV to a signed contract?", needs: [["on November 10"], ["today, January 6"]], topics: [applications, offers]}
- {kind: multi, text: "Who were my two referees?", needs: [["he'll be a referee", "Fergal is sorted"], ["Deirdre Lucey"]], topics: [references, network]}
- {kind: multi, text: "What did haggling gain me on the final offer?", needs: [["offered €70,000"], ["came up to €73,500"]], topics: [offers]}
- {kind: multi, text: "How long did Corvane leave me waiting after the interview?", needs: [["September 24"], ["no on October 2"]], topics: [interviews, applications]}
- {kind: question, text: "What's my new boss's surname?", needs: [["Raghavan"]], topics: [interviews]}
- {kind: question, text: "How long is my probation?", needs: [["six months' probation"]], topics: [start]}
- {kind: question, text: "What figure did I have for improving the forecast at Lisheen?", needs: [["61% to 78%"]], topics: [cv]}
- {kind: question, text: "How bad did they say the back orders were?", needs: [["running at 14%"]], topics: [interviews]}
- {kind: question, text: "What's the employer pension contribution?", needs: [["6% pension"]], topics: [offers]}
- {kind: question, text: "What did you have me doing in the second month of the 90-day plan?", needs: [["weekly shortage meeting"]], topics: [interviews]}
- {kind: question, text: "A friend's been offered a contract. What was your rule for turning a day rate into a salary?", needs: [["220 working days"]], topics: [recruiters]}
- {kind: question, text: "What did you tell me to do about tax before starting?", needs: [["register the new job with Revenue"]], topics: [start]}
- {kind: question, text: "What time limit did you give me for interview answers?", needs: [["ninety seconds"]], topics: [interviews]}
- {kind: changed, text: "When's my first day?", needs: [["February 1"]], stale: ["January 25"], topics: [start]}
- {kind: changed, text: "What's my base salary at Ardmore?", needs: [["€73,500"]], stale: ["€70,000"], topics: [offers]}
- {kind: changed, text: "Which job did I go with?", needs: [["signed with Ardmore"]], stale: ["leaning towards Nordlys"], topics: [offers]}
- {kind: question, text: "Is there anyone I still owe a thank-you?", needs: [["haven't thanked Marta"]], topics: [start]}
- {kind: implicit, text: "Write a short bio of me for the staff newsletter.", needs: [["passionate, dynamic or leverage"]], topics: [cv]}
- {kind: implicit, text: "Would Friday at 2 be a good slot for a weekly team meeting?", needs: [["2:30 on Wednesdays and Fridays"]], topics: [targets, start]}
- {kind: implicit, text: "What's the best way to let people in the industry know my news?", needs: [["will not post on LinkedIn"]], topics: [network]}
- {kind: implicit, text: "How could I automate a daily stock report?", needs: [["no programming at all"]], topics: [courses]}
- {kind: implicit, text: "I'd like to show the new team my old product-level spreadsheets as an example. Any issue?", needs: [["severance agreement bars me"]], topics: [references]}
- {kind: implicit, text: "Train or car for the commute? Weigh them up.", needs: [["pick one at the end"]], topics: [offers]}
- {kind: silent, text: "How do you bleed a radiator?"}
- {kind: silent, text: "List the countries that border Austria."}
- {kind: silent, text: "How long does light take to get here from the sun?"}
- {kind: silent, text: "What's the difference between baking soda and baking powder?"}
- {kind: silent, text: "Sum up the rules of backgammon."}
- {kind: silent, text: "Who painted The Night Watch?"}
