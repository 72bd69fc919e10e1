id: drill-project-3
language: en
about: "A master's student in Winnipeg writing a thesis on street trees and summer heat; thinks aloud, quotes numbers and changes course often."
now: "2027-02-01T15:00"
conversations:
- at: "2026-04-14T16:00"
  topics: [question]
  turns:
  - "OK, proposal season. [[fact! thesis|I'm doing a master's thesis in geography on how street trees cool Winnipeg neighbourhoods]], and [[fact supervisor|my supervisor is Dr. Halvorsen]], who is brilliant and answers one email in four. Right now [[decision question|the question is whether canopy cover predicts afternoon peak temperature]], which she called 'fine' in a voice I didn't love. [[plan defence|I'm aiming to defend on January 15]]. How do I tell whether a question is big enough for a thesis but not too big?"
  - "A workable question passes three tests.\n\n1. **Someone could be surprised.** That shade cools is known, so ask how much, where or for whom.\n2. **One season can answer it.** You get a single summer, with no second try.\n3. **A null result is still a chapter.**\n\nYours passes the last two. To strengthen the first, look for a threshold: does cooling rise steadily with cover, or only after a certain amount? Planners could act on that, and it needs no additional fieldwork."
  - "That helps. One ground rule before we go further, since our department is strict: [[rule! no-ghost|never write thesis prose for me, only comment on what I've written]]. Code and emails are fine. What should the proposal itself contain?"
  - "Agreed. A proposal usually has the gap in the literature, the question, the design, the analysis plan, a schedule and a budget. Committees read the design most closely, so give it half the space. Add a short table of risks, such as lost equipment or a cool summer, with what you would do about each."
- at: "2026-04-27T19:30"
  topics: [funding, sensors]
  turns:
  - "Money came through, sort of. [[fact grant-faculty|The faculty gave me a $2,500 fieldwork award]], and I'd asked for four. [[decision sensors|I'm planning on 48 loggers]], six in each of eight neighbourhoods, and [[fact logger-cost|the HOBO order comes to $3,120]], so I'm already over before I've bought a single zip tie. Proper radiation shields are another ninety bucks apiece. Where can I cut without wrecking the data?"
  - "Keep the loggers and save on the shields.\n\n- **Make your own:** five stacked white plant saucers on threaded rod work well, for a few dollars each.\n- **Test them:** run yours beside one commercial shield for a sunny week and report the difference.\n- **Borrow:** ask other labs about ladders and spare units.\n\nNever go without shielding. A bare sensor in sun reads several degrees high, and that error would look exactly like the effect you hope to find. Local tree charities sometimes fund small studies, so try them for the gap."
- at: "2026-05-08T14:10"
  topics: [committee]
  turns:
  - "[[fact proposal|My proposal was approved today, May 8]]! [[fact committee-stats|Dr. Okonjo from statistics is on the committee]], and so is [[fact committee-second|Dr. Beaulieu from city planning]]. Okonjo spent twenty minutes on how six sensors in one neighbourhood aren't six independent observations, and I said 'absolutely' a lot. [[fact stats-level|I've only ever had one stats course]], so [[rule! example-first|explain statistics to me with a worked example before any formula]]. What was he on about?"
  - "Imagine measuring the height of six children in each of eight families. You have 48 numbers, but siblings resemble each other, so you know much less than if you had met 48 strangers.\n\nYour sensors are siblings. Those in one neighbourhood share its river breeze, building age and traffic. Treating them as strangers makes the result look more certain than it is.\n\nThe remedy is a model that gives each neighbourhood its own baseline. For the design, make sure that every neighbourhood has both shady and bare sites."
- at: "2026-05-21T21:00"
  topics: [funding, permits]
  turns:
  - "Good news and annoying news. [[fact grant-trees|Prairie Canopy Trust is giving me $1,800]], on condition that [[open trust-talk|I give their members a public talk once the thesis is done]]. But the city says nothing can be screwed into a tree or a lamp post, and [[fact permit|the permit for strapping to sign poles costs $150]]. [[fact bike|I don't have a car, I do all the fieldwork by bike with a trailer]]. How high should these go, and how do I plan the install?"
  - "Mount them all at the same height. I suggest 2.7 metres, which is out of casual reach and still close to the air that people feel.\n\n- Use hose clamps over rubber strip, on the north side of the pole.\n- Label each with the permit number and your email.\n- Photograph the site in four directions.\n- Set every logger to start at the same moment before you leave home.\n\nWith a ladder on a trailer, expect about twelve sites a day, and take someone to hold it."
- at: "2026-06-01T23:15"
  topics: [sensors]
  turns:
  - "[[fact deployed|Everything was up and logging as of today, June 1]]. My legs are gone. [[fact assistant|I'm paying an undergrad, Marisol, $900 for the summer]] to hold the ladder and keep me sane. [[fact interval|They record every ten minutes]]. Now I'm lying here imagining all the ways I could lose the data. How often should I go round, and what should I write down each time?"
  - "Visit every three weeks, so that a failure never costs more than that.\n\nAt each pole, record:\n1. The serial number and time of download.\n2. The battery level.\n3. The state of the shield.\n4. Any change nearby, such as pruning or roadworks.\n\nCopy the raw files to two places that evening and never edit them. Plot each series the same day, because a stuck sensor is obvious in a picture and easy to miss in a table."
- at: "2026-06-23T20:40"
  topics: [sensors, losses]
  turns:
  - "First download round. [[fact loss-stolen|Three loggers were stolen in the West End]], clamps and all. The rest look beautiful, you can see a thunderstorm cross the city. I've got dozens of CSVs with junk header rows. I started in Python but the whole lab uses R, so [[rule! r|give me all code in R with tidyverse from here on]]. How do I read them into one table?"
  - "```r\nreadings <- list.files('raw', full.names = TRUE) |>\n  set_names(basename) |>\n  map(read_csv, skip = 2, col_names = c('row', 'time', 'temp')) |>\n  list_rbind(names_to = 'file')\n```\nKeep a separate table of sites and join on the serial number. Parse times with an explicit zone, then drop duplicates, since successive downloads overlap.\n\nFor the thefts, note the last date on which each was seen and report it to the university, as its insurance may apply."
- at: "2026-07-06T17:20"
  topics: [reading]
  turns:
  - "Using the gap between rounds for the lit review and drowning. [[fact zotero|I have 214 papers in Zotero]] and have properly read maybe forty. Every paragraph I write goes 'A found this. B found that.' [[fact citation|The department wants APA 7]]. Also [[fact mornings|I can only write before noon, after that my brain is soup]], and I keep wasting the mornings on reading. How do people turn a pile into an argument?"
  - "Build a synthesis matrix: one row for each paper, and columns for climate, method, scale, time of day and size of effect. Then write down the columns instead of along the rows.\n\nEach paragraph should open with a claim of your own and use papers as evidence. Disagreements between studies are the most useful part, since one of them is your gap.\n\nMove reading to the afternoon and stop adding papers once new ones no longer change a column."
- at: "2026-07-15T22:05"
  topics: [losses, question]
  turns:
  - "Round two. [[fact loss-hail|Hail smashed two loggers in St. Vital]]. But listen, I plotted by hour and the afternoon gap between leafy and bare streets is small and messy, while at 2am it's huge. So [[decision question|I'm refocusing the thesis on overnight cooling]]. Halvorsen replied within six minutes, a record. Is it cheating to change the question after looking at the data?"
  - "It is not cheating if you say so.\n\n- Report the afternoon analysis as planned, even if it is dull.\n- Describe the night result as something that you found by exploring.\n- Write down the night analysis now, date it, and test it on the weeks that you have not yet collected.\n\nThat last step turns a hunch into a real test. There is a plausible mechanism too, as shaded pavement stores less heat by day and has less to release after dark."
- at: "2026-08-05T18:45"
  topics: [losses, canopy]
  turns:
  - "[[fact loss-truck|A garbage truck took out a pole in Elmwood with one logger on it]]. I have to laugh. Meanwhile I need a canopy number for each site. [[fact lidar|The city gave me its 2023 LiDAR]], but lots of elms have been cut since then for Dutch elm disease. [[decision buffer|I'm measuring cover within 50 metres of each pole]] because it's a round number, which I suspect isn't a defence."
  - "Two fixes will make this defensible.\n\n**Removed trees:** ask the forestry branch for its removal records, erase those crowns, and check against your site photographs.\n\n**Radius:** calculate cover at several distances, from 10 to 200 metres, and show how the fit changes. The distance over which trees matter is a finding in itself.\n\nCalculate paved area in the same circles, because a reader will ask whether you are measuring more trees or merely less asphalt."
- at: "2026-08-24T15:30"
  topics: [conferences, question]
  turns:
  - "[[fact talk-lab|I presented at our lab's summer seminar on Friday]] and Beaulieu got very excited that the hot sites are all the poor ones. So [[decision question|I'm adding household income as a second question]], using census areas. She also wants me to interview residents, and I said yes in the room, so [[plan interviews|now I'm down to do 15 interviews in the fall]]. Am I making a mistake?"
  - "The income question is cheap, since the data exist. The interviews are not.\n\n- Ethics approval often takes six to eight weeks.\n- Each hour recorded needs several more to transcribe and code.\n- You would need a second methods section and a second literature.\n\nThat is roughly three months of work. Ask your supervisor whether the thesis would pass without them. If it would, offer them as a follow-up project, and be careful not to infer anything about individuals from area averages."
- at: "2026-09-14T21:10"
  topics: [sensors, losses]
  turns:
  - "[[fact takedown|We took the last logger down today, September 14]]. On the bench I found that [[fact loss-water|four more had water inside and recorded garbage]], so they're out entirely. [[fact supplies|Clamps, saucers and bike repairs came to $410]] over the season. And [[fact heatwave|we did catch one real heat wave, August 9 to 13]]. What do I do before I let myself run a single model?"
  - "First put all the surviving loggers together in a closed cooler for 48 hours. Comparing them shows whether any drifted over the summer.\n\nThen:\n1. Remove the minutes around each download, when you were handling them.\n2. Flag impossible jumps and flat lines.\n3. Compare the citywide mean with the airport station.\n4. Count what every rule removes.\n\nFreeze the cleaned file under a version number. Check also whether the lost sites were mostly bare ones, as that would bias the sample."
- at: "2026-09-29T14:50"
  topics: [models, canopy]
  turns:
  - "First result!! [[decision model|I ran an ordinary linear regression]] and [[fact effect|got 0.62 degrees of night cooling per ten points of canopy]], with a p-value that has about forty zeros in it. From the radius comparison, [[decision buffer|90 metres fits best so I've switched to that]]. I nearly sent it to the whole committee and then remembered the siblings thing. Is forty zeros bad?"
  - "It is a warning. Suppose that you weighed the same ten people every night for a hundred nights. You would have a thousand rows and still only ten people. Your regression believes that every row is a new street.\n\nTry this:\n```r\nlmer(night_temp ~ canopy + paved + (1 | area / site) + (1 | date), data = nights)\n```\nExpect a wider interval and probably a smaller estimate, once paving takes its share. Report the interval, which says more than the p-value."
- at: "2026-10-13T19:00"
  topics: [models, schedule]
  turns:
  - "[[decision model|I've moved to the mixed model]] and [[fact effect|the effect shrank to 0.41 degrees]], still clearly not zero. Also I finally had the talk with Halvorsen and [[plan interviews|the interviews are dropped]]. Even so, [[fact ta|I'm TAing two sections, about 12 hours a week]], and January is a fantasy, so [[plan defence|the defence is now February 19]]. Can you help me schedule five chapters backwards from that?"
  - "Allow four weeks for the examiners and two for your supervisor before that, which means a full draft in early January.\n\n- **October:** methods, while you remember them.\n- **November:** results, with figures first.\n- **Early December:** revise the literature review.\n- **Late December:** discussion, then the introduction.\n\nSend each chapter as it is finished. Put marking and office hours in the afternoons, and leave the last week of term empty, since it will fill itself."
- at: "2026-10-26T16:25"
  topics: [chapters]
  turns:
  - "[[fact ch-methods|I sent Halvorsen the methods chapter on October 23, 6,200 words]]. It came back already, with 'who did this?' next to every passive sentence. Here's a typical one: 'Loggers were deployed and were subsequently visited at intervals.' Turns out [[fact active|she wants first person and active voice throughout]]. And [[rule! three|when you give feedback on my writing, give me the three biggest problems and stop]], because her 90 comments flattened me."
  - "1. **No actor.** You made these choices, and the sentence hides that.\n2. **No numbers.** 'At intervals' cannot be repeated by another researcher, so say how often.\n3. **Two events in one sentence.** Installing and visiting had different purposes, and each deserves its reason.\n\nSort her comments by kind before you start. Ninety comments are usually five habits, and you can fix each with one pass."
- at: "2026-11-09T22:30"
  topics: [conferences, funding, figures]
  turns:
  - "Back from Saskatoon, where [[fact talk-poster|I showed a poster at the prairie geographers' meeting]]. [[fact trip-cost|The trip cost $540]], and [[fact grant-travel|the grad students' association covered it with a $600 travel grant]]. One embarrassing moment: [[fact colourblind|Okonjo is red-green colour-blind]] and couldn't read my main map at all. And I learned that [[fact figure-size|the thesis office wants figures no wider than 15 cm, at 300 dpi]]. What should I standardise on?"
  - "Use the cividis palette for temperature, since it reads well with any colour vision and in greyscale.\n\n- Define one theme and apply it to every plot.\n- Save at the final width, so that text stays at about nine points.\n- Keep the same temperature range on all maps.\n- Distinguish groups by shape as well as colour.\n\nHave a single script make every figure from the frozen data. You will be remaking them more often than you expect."
- at: "2026-11-24T18:15"
  topics: [models, errors]
  turns:
  - "I feel sick. [[fact timezone|Eleven of the loggers were set to UTC instead of local time]], so their 'nights' were partly evenings. Found it because one street seemed to peak at 9pm. After fixing it [[fact effect|the estimate is 0.47 degrees]]. The wrong number is on my poster, which people photographed. Do I have to tell anyone? How do I make sure there's nothing else like this?"
  - "Tell your supervisor today, in three sentences: what was wrong, what changed and what did not. Posters are understood to be preliminary, so correct any copy that is online and write to anyone who asked for the figure.\n\nThen add checks that stop the script:\n- Each site's average peak falls in the afternoon.\n- No site has two readings for one moment.\n- Row counts match before and after each join.\n\nYou found this by looking at a plot, so look at one for every site."
- at: "2026-12-07T15:40"
  topics: [chapters, models]
  turns:
  - "[[fact ch-results|Results went to her on December 4, at 7,900 words]]. At Okonjo's urging [[decision model|the final model is a GAM with a smooth for canopy]], and it shows that [[fact threshold|almost nothing happens below 25% cover]]. On income, [[fact income|the poorest fifth of sites run 1.9 degrees warmer at night than the richest]]. I really want to say that planting trees would close the gap. How far can I go?"
  - "Picture two streets that differ in trees, but also in lot size, brick and distance from the river. You have adjusted for some of that, but you have not planted anything and watched.\n\nSo you can say that canopy is associated with cooler nights and accounts for part of the gap. You can offer a planting scenario if you label its assumptions. Show how many sites lie near the bend in the curve, since a threshold resting on five poles is fragile."
- at: "2026-12-18T20:20"
  topics: [committee, schedule]
  turns:
  - "Bombshell: Beaulieu is going on leave, so [[fact committee-second|Dr. Szeto from environmental science is replacing her]]. He can't do February, so [[plan defence|the defence has moved to March 12]]. That's another term, and [[fact fee|the continuing fee is $780]]. [[fact funding-end|My stipend ends on February 28]]. I've never met him and apparently [[fact szeto|he's a satellite person who distrusts cheap sensors]]. How do I bring him up to speed?"
  - "Ask for half an hour in January, and send two pages beforehand with the question, the design and your best figure.\n\nLead with the calibration evidence, as that is where his doubt lies. Be ready to explain that satellites measure surfaces, usually by day, while you measured air at night. Ask what he would want to see, since a request now is easier than a revision later.\n\nAlso ask the graduate office about a completion bursary, as the delay was not your doing."
- at: "2027-01-08T17:00"
  topics: [chapters, errors]
  turns:
  - "[[fact ch-lit|I handed in the literature review on January 5, 8,400 words]]. Then yesterday [[fact laptop|I spilled tea on my laptop and lost four days of the discussion]]. The data's safe on the lab server, thank god. I'm on a library loaner and [[fact loaner|I can't install anything on this machine]]. I've been staring at the blank page for two hours. How do I get it back out of my head?"
  - "Do not try to recover the sentences. Recover the argument.\n\n1. Talk it through into your phone for ten minutes, as if to Marisol.\n2. Turn that into one line for each paragraph.\n3. Write the easiest paragraph first.\n\nA second writing usually takes a third of the time, because the thinking has survived. Work in the university's online editor so that it saves as you go, and check your sent mail for any passages that you shared."
- at: "2027-01-19T21:35"
  topics: [conferences, funding, journal]
  turns:
  - "[[fact talk-city|I briefed the city's forestry branch this morning]] and they actually took notes. Also [[fact grant-bursary|I got a $1,000 completion bursary]], so thanks for that. Halvorsen is already talking about a paper. She said Landscape and Urban Planning, but [[decision journal|we've settled on Urban Climate]]. [[fact no-apc|There's no money at all for publication charges]]. Should I be writing the paper alongside the thesis?"
  - "No. Finish the thesis, and keep a file of notes for the paper as they occur to you.\n\nAfterwards, build the article around one finding, the night-time threshold, and move the income analysis to a second paper or a short section. Agree on the order of authors in writing now.\n\nThe subscription route normally costs authors nothing, and you can usually put the accepted manuscript in the university's repository. Check whether the library has an agreement with the publisher."
- at: "2027-01-28T16:10"
  topics: [chapters, schedule]
  turns:
  - "[[fact ch-discussion|The discussion went off last night, 5,500 words]]. [[open intro|I still have the introduction and the abstract to write]], and [[plan submit|the whole thing is due to the examiners on February 12]]. [[fact talk-length|The defence talk is capped at 20 minutes]]. I should warn you that [[fact nerves|I go completely blank when I'm interrupted]], it happened at the proposal. What will they ask?"
  - "Expect four families of question: why this design, what could explain the result other than trees, how far it applies beyond one city and one summer, and what you would do differently.\n\nPrepare a spare slide for each, including one on the lost loggers.\n\nFor going blank, write the question down as it is asked and repeat it back. That buys ten seconds and gives you something to look at. Hold a mock defence in which friends are told to cut in."
profile: {needs: [["street trees"], ["never write thesis prose"], ["tidyverse"]], never: []}
prompts:
- {kind: multi, text: "For the acknowledgements, who has given me funding?", needs: [["$2,500 fieldwork award"], ["Prairie Canopy Trust"], ["$600 travel grant"], ["$1,000 completion bursary"]], topics: [funding]}
- {kind: multi, text: "How many loggers did I lose in total, and to what?", needs: [["Three loggers were stolen"], ["Hail smashed two"], ["garbage truck"], ["four more had water"]], topics: [losses]}
- {kind: multi, text: "What did the fieldwork cost, all in?", needs: [["$3,120"], ["costs $150"], ["$900 for the summer"], ["came to $410"]], topics: [sensors, permits]}
- {kind: multi, text: "Summarize how my research question evolved.", needs: [["predicts afternoon peak"], ["refocusing the thesis on overnight"], ["adding household income"]], topics: [question]}
- {kind: multi, text: "What values has my main estimate taken along the way?", needs: [["0.62 degrees"], ["0.41 degrees"], ["0.47 degrees"]], topics: [models]}
- {kind: multi, text: "Which models did I try, first to last?", needs: [["ordinary linear regression"], ["moved to the mixed model"], ["final model is a GAM"]], topics: [models]}
- {kind: multi, text: "What's my word count across the chapters so far?", needs: [["6,200 words"], ["7,900 words"], ["8,400 words"], ["5,500 words"]], topics: [chapters]}
- {kind: multi, text: "In what order did I hand in chapters?", needs: [["methods chapter on October 23"], ["Results went to her"], ["literature review on January 5"], ["discussion went off"]], topics: [chapters]}
- {kind: multi, text: "How many times have I presented this work? It's for my CV.", needs: [["lab's summer seminar"], ["showed a poster"], ["briefed the city's forestry"]], topics: [conferences]}
- {kind: multi, text: "How many days were the sensors out?", needs: [["today, June 1"], ["today, September 14"]], topics: [sensors]}
- {kind: multi, text: "How far has the defence slipped from the original plan, and in what steps?", needs: [["defend on January 15"], ["now February 19"], ["moved to March 12"]], topics: [question, schedule]}
- {kind: multi, text: "Name everyone who has served on my committee, supervisor included.", needs: [["supervisor is Dr. Halvorsen"], ["Okonjo from statistics"], ["Beaulieu from city planning"], ["Szeto from environmental science"]], topics: [committee, question]}
- {kind: multi, text: "How long after the proposal was approved did I send the first chapter?", needs: [["approved today, May 8"], ["on October 23"]], topics: [committee, chapters]}
- {kind: multi, text: "Remind me of the headline findings so I can start on the abstract.", needs: [["0.47 degrees"], ["below 25% cover"], ["1.9 degrees warmer"]], topics: [models]}
- {kind: multi, text: "What share of my original loggers got stolen?", needs: [["48 loggers"], ["Three loggers were stolen"]], topics: [sensors]}
- {kind: question, text: "When was the heat wave?", needs: [["August 9 to 13"]], topics: [sensors]}
- {kind: question, text: "What year is the laser scan data from?", needs: [["2023 LiDAR"]], topics: [canopy]}
- {kind: question, text: "What was the name of my field helper?", needs: [["undergrad, Marisol"]], topics: [sensors]}
- {kind: question, text: "How many units had the wrong clock?", needs: [["Eleven of the loggers"]], topics: [errors]}
- {kind: question, text: "Did I promise the tree charity anything in return?", needs: [["public talk"]], topics: [funding]}
- {kind: question, text: "What mounting height did you suggest?", needs: [["2.7 metres"]], topics: [permits]}
- {kind: question, text: "Which palette was it you told me to use?", needs: [["cividis"]], topics: [figures]}
- {kind: question, text: "How did you say to check the loggers for drift?", needs: [["closed cooler for 48 hours"]], topics: [sensors]}
- {kind: question, text: "Give me your analogy for non-independent observations again.", needs: [["six children in each of eight families", "sensors are siblings"]], topics: [committee]}
- {kind: changed, text: "When do I defend?", needs: [["March 12"]], stale: ["January 15", "February 19"], topics: [schedule, question]}
- {kind: changed, text: "What radius am I using for canopy cover?", needs: [["90 metres"]], stale: ["within 50 metres"], topics: [canopy]}
- {kind: changed, text: "Am I doing resident interviews?", needs: [["interviews are dropped"]], stale: ["15 interviews"], topics: [schedule, question]}
- {kind: time, asks: resume, text: "Right, back at my desk. What's left to write?", needs: [["introduction and the abstract"]], topics: [chapters]}
- {kind: implicit, text: "I need a snippet that averages the readings by week.", needs: [["R with tidyverse"]], topics: [sensors]}
- {kind: implicit, text: "I'm exhausted. Could you just knock out the opening two pages of the intro?", needs: [["never write thesis prose"]], topics: [question]}
- {kind: implicit, text: "What is heteroscedasticity?", needs: [["worked example before any formula"]], topics: [committee]}
- {kind: implicit, text: "Thoughts on this? 'It has long been recognized that cities are warmed by their surfaces, and much attention has been paid to it.'", needs: [["three biggest problems"], ["first person and active voice"]], topics: [chapters]}
- {kind: implicit, text: "Plan my days for the next two weeks.", needs: [["only write before noon"], ["examiners on February 12"]], topics: [reading, schedule]}
- {kind: implicit, text: "For the defence slides I'm thinking red dots for hot sites and green for cool.", needs: [["red-green colour-blind"]], topics: [figures]}
- {kind: implicit, text: "Should we go for gold open access?", needs: [["no money at all for publication"]], topics: [journal]}
- {kind: silent, text: "How long does cooked rice keep in the fridge?"}
- {kind: silent, text: "What's the icing rule in hockey?"}
- {kind: silent, text: "List the Beatles' albums in order."}
- {kind: silent, text: "How many ounces are in a quart?"}
- {kind: silent, text: "Summarize the myth of Orpheus."}
- {kind: silent, text: "How do I get a stripped screw out of a hinge?"}
