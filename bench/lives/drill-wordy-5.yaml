id: drill-wordy-5
language: en
about: "A retired tram driver in Adelaide who takes courses, watches birds and minds his grandchildren. He asks general questions in long paragraphs, and his own news slips in sideways."
now: "2027-02-15T09:00"
conversations:
- at: "2026-08-03T02:10"
  topics: [routine]
  turns:
  - "I wonder if you have any thoughts on how a person gives shape to a week when nobody is expecting him anywhere. [[fact! retired|I finished up on July 31 after 34 years driving trams in Adelaide]], and this morning I was dressed by five with nowhere to go. [[fact wife|My wife Despina still works at the library]] and has made it plain that I'm not to reorganise the pantry."
  - "Many people find that they miss the timetable more than the work. Try three anchors: something physical on most mornings, something to learn once a week, and something where another person relies on you. Leave the rest loose for a few months. It also helps to leave the house before ten, even for a small errand, so that the day has a beginning."
  - "That's sensible. On the learning side, is it better to go deep on one thing or sample? I ought to say that [[fact screens|I can't learn from videos, I need a room with a teacher in it]]."
  - "Sample first. Short community classes cost little, and you will learn as much about which company you enjoy as about the subjects. After half a year, notice which one you practised without being told to, and go deeper there."
- at: "2026-08-07T05:00"
  topics: [roman-concrete]
  turns:
  - "There was an argument on the radio about why Roman harbour walls are still standing while modern ones crumble in fifty years, and they ran out of time before anybody settled it. Is there really a lost recipe, or is that one of those things people like to say?"
  - "There is some truth in it. Roman builders mixed lime with volcanic ash, and seawater seeping through grew new minerals that strengthened the mass. Lumps of lime could also reseal cracks. But their concrete had no steel to rust, carried lighter loads, and we see only the examples that survived."
- at: "2026-08-19T07:30"
  topics: [sharpening]
  turns:
  - "What is the right way to keep an edge on a small knife without a bench full of equipment? I've seen stones, rods and bits of leather, and everyone swears by something different. It has come up because [[fact course-spoon|I began a spoon carving course at the men's shed last week]], and mine is the only blade that tears the wood. Mind you, [[fact left|I'm left-handed]], so half the tools there fight me anyway."
  - "A leather strop does most of the work. Rub it with green chromium oxide compound, lay the bevel flat and draw the blade away from the edge twenty times on each side. Do that every half hour of carving. Use a fine stone only when you can see a glint along the edge. Hook knives are ground for one hand, so you will need your own."
  - "I'll get one. [[fact spoon-fee|The course was only $60]] so I can stand the expense. Does the sort of timber make much difference to a beginner?"
  - "A great deal. Fresh, green wood cuts far more easily than dry. Prunings from fruit trees are ideal, whereas seasoned gum will blunt both the knife and your enthusiasm. Keep unfinished pieces in a bag in the fridge."
- at: "2026-08-30T08:15"
  topics: [binoculars]
  turns:
  - "Could you explain what the two numbers on binoculars mean, and whether bigger is simply better? I've been using my late father's, which weigh as much as a brick. They did well enough yesterday at Laratinga, where [[fact bird-spoonbill|I saw my first royal spoonbill]], but I couldn't hold them still. [[fact glasses|I wear bifocals]], if that has any bearing."
  - "The first number is magnification and the second is the width of the front lens in millimetres. More magnification also enlarges your wobble, so 8x42 is the usual choice for birds. With spectacles, look for at least 17 mm of eye relief and cups that twist down. Try before you buy, since balance matters as much as weight."
- at: "2026-09-06T10:00"
  topics: [apostrophes]
  turns:
  - "Please settle a point of punctuation. A sign outside a shop reads 'Mens and Childrens Shoe's', and I can see that it's wrong in three places, but I couldn't state the rule if you paid me. What is the rule for plurals that don't end in s?"
  - "Write the plural first, then add the apostrophe. If the plural lacks an s, add one after it: men's, children's. If it already ends in s, the apostrophe stands alone: ladies'. A plain plural takes none, so the sign should read Men's and Children's Shoes."
- at: "2026-09-15T03:40"
  topics: [rainy-day]
  turns:
  - "I'm after ways to occupy small children indoors that don't involve a tablet. [[fact minding|We have the grandchildren every Tuesday]] now, that's [[fact grandkids|Thea, who is seven, and Nico, who is four]], and the forecast is dreadful. [[fact outing-museum|I took them to the railway museum last week]] and can't play that card again so soon. Nothing too loud, as [[fact nico-noise|Nico covers his ears and bolts at loud noises]]."
  - "Try a masking tape town on the floor, with the elder as planner and the younger as driver. Other quiet choices are salt dough, a blanket cave with torches, and a post office where letters are delivered to each room. Bring out one thing at a time, and stop while they are still enjoying it."
- at: "2026-09-24T09:20"
  topics: [packing]
  turns:
  - "Is there a method to packing a small car so that the thing you want isn't always at the bottom? [[fact trip-flinders|We got back on Sunday from five nights in the Flinders Ranges]] and I must have unloaded [[fact car|the Corolla]] a dozen times. It was worth it, I may say. [[fact bird-eagle|A wedge-tailed eagle stood on the road in front of us]], which I'd never seen in my life, and declined to move."
  - "Pack by when you need things, not by what they are. Heavy items that you use only on arrival go low and forward. A day crate with lunch, jackets and first aid goes in last. Use soft bags for clothes, and keep one overnight bag for short stops. Photograph the boot when it works so that you can repeat it."
- at: "2026-10-02T06:00"
  topics: [leap-years]
  turns:
  - "I was told that the year 2100 won't be a leap year even though it divides by four, and I said that was nonsense, and now I have a feeling that I owe somebody an apology. Would you lay it out for me?"
  - "An apology is due. A year lasts slightly less than 365 and a quarter days, so a leap day every four years is a little too much. The calendar drops it in century years unless they divide by 400. That made 2000 a leap year, while 1900 was not and 2100 will not be."
- at: "2026-10-09T01:30"
  topics: [breakfast]
  turns:
  - "What makes a breakfast filling without being bad for you? I've had two eggs and bacon since about 1985. However, [[fact cholesterol|my cholesterol came back at 6.8]] when [[fact appt-gp|I saw Dr Rahimi on Monday]], and there was a look. [[fact grapefruit|She's put me on a tablet that means no grapefruit]]. And before you say it, [[fact porridge|I can't abide porridge]]."
  - "Fibre and protein together keep you full. Baked beans on grainy toast are excellent, as are sardines with tomato, or plain yoghurt with fruit and almonds. The bacon and butter matter more than the eggs. A tablespoon of psyllium husk a day, taken with plenty of water and apart from your tablets, can also help a little."
- at: "2026-10-18T08:45"
  topics: [memorising]
  turns:
  - "How does an older brain best hang on to vocabulary? I read a list, know it perfectly, and by tea time it's gone. [[fact course-greek|I've enrolled in beginners' Greek at the WEA, $185 for the term]], with the idea of finally understanding what my in-laws have been saying about me. [[plan greece|We fly to Kalamata on May 12]], so there is a deadline of sorts."
  - "Rereading feels like learning, but recalling is what makes it last. Use a Leitner box: paper cards move back a compartment when you get them right and return to the front when you do not. Add seven new words a day, say them aloud, and learn each within a short phrase. Ten minutes daily beats an hour on Sunday."
- at: "2026-10-25T04:10"
  topics: [complaint-letter]
  turns:
  - "A fellow at the shed has asked me to tidy up his letter, and I'd value a second opinion. It reads: 'I bought a ride-on mower from you in March for $3,200 and it has broken down four times. I have a bad hip and two acres. I want my money back or I shall go to the papers.' Is that too hot?"
  - "Only the ending. Try: 'The mower I bought in March for $3,200 has failed four times. I consider this a major failure and request a full refund within fourteen days. Otherwise I will refer the matter to the consumer affairs office.' He should attach the receipt and the repair dates."
- at: "2026-11-01T07:00"
  topics: [tomatoes]
  turns:
  - "Why do the lower leaves of tomatoes go yellow, and is it anything to lose sleep over? [[fact tomatoes|I put in twelve plants this year]], which is more than we can eat. I'm out there a good deal with [[fact binoculars|the new Vortex binoculars, which set me back $349]], pretending to weed. [[fact walk|I also walk three kilometres each morning]], so they get watered early."
  - "A few yellow leaves at the bottom are normal as the plant shades them. Even yellowing that climbs suggests hunger, while brown rings suggest early blight. Remove the affected leaves, mulch well and water the soil rather than the foliage. Early morning is the best time, so your habit is a good one."
- at: "2026-11-11T09:35"
  topics: [child-questions]
  turns:
  - "How would you explain to a seven-year-old why the stars are still there in the daytime? [[fact outing-planetarium|I had the two of them at the planetarium yesterday]] and I've been under interrogation since. [[fact thea|Thea has decided she's going to be an astronaut]] and won't accept 'they just are'."
  - "Show her. Switch on a small torch in a dark room and let her see how bright it looks. Then open the curtains and turn on every lamp. The torch is still shining, but she can barely notice it. The sun lights up our air in the same way, and the stars are lost in the glare."
- at: "2026-11-16T03:00"
  topics: [cricket-rule]
  turns:
  - "In plain words, how do they arrive at the revised target when rain interrupts a one-day match? The commentators say the name of the method as though that were an explanation, and I suspect that they don't know either."
  - "The method treats overs and wickets as resources. A table says what share of its scoring power a side has left for any combination of the two. When rain removes overs, the target is scaled by the share that was lost. That is why a side with wickets in hand is further ahead than its run rate suggests."
- at: "2026-11-23T06:25"
  topics: [seasick]
  turns:
  - "Is there any truth in the remedies for seasickness, ginger and wristbands and so forth? I ask after the event, since [[fact trip-ki|we've just had three nights on Kangaroo Island]] and [[fact seasick|I was sick as a dog on the ferry both ways, as I am on any boat]]. The consolation was [[fact bird-cockatoo|a pair of glossy black cockatoos, new to me]], feeding right above the cabin."
  - "Ginger has modest evidence and wristbands very little. What helps most is to sit low and in the middle, look at the horizon, get fresh air and avoid reading. Tablets work if taken before sailing, but some cause drowsiness or suit older people poorly, so ask a pharmacist who knows your other medicines."
- at: "2026-12-01T02:50"
  topics: [restaurants-noise]
  turns:
  - "Why have restaurants become so noisy, and is there a knack to choosing a table? I'd been blaming the architects, but [[fact appt-audio|the audiologist tested me on November 26]] and it seems [[fact hearing|I've lost a good part of the hearing in my right ear]]. We've [[fact anniversary|our fortieth anniversary on March 7]] and I should like to hear what she says."
  - "The architects deserve some blame, as hard floors and bare tables reflect sound. Book early in the evening and ask for a booth or a corner away from the kitchen. Sit with your weaker ear toward the noise and your better ear toward your companion, with light on her face. Tablecloths and carpet in the photographs are good signs."
- at: "2026-12-06T10:10"
  topics: [bushranger-poem]
  turns:
  - "Would you write me a few comic lines in the old bush ballad manner, about a bushranger who is too polite to rob anybody? It's for no purpose at all except that the idea amused me in the shower."
  - "Now Courteous Clancy of Cobbler's Creek\nHeld up the mail coach twice a week.\nHe'd raise his hat and he'd clear his throat,\nAnd admire the cut of the driver's coat,\nThen, finding it awkward to mention the gold,\nHe'd lend them his blanket in case they were cold."
- at: "2026-12-13T05:30"
  topics: [wood-finish]
  turns:
  - "Which oils are safe on wooden things that will touch food? I'm told that olive oil goes rancid. [[fact gifts|I've carved a ladle for Despina and salad servers for our daughter Eleni]] for Christmas, and time is getting on. I lost a few days when [[fact appt-stitches|I had to get four stitches in my thumb at the clinic]], about which the less said the better."
  - "You were told correctly. Use an oil that cures, such as raw flaxseed oil or pure tung oil, and avoid the boiled linseed sold for decking. Wipe on a thin coat, remove the excess and leave it somewhere warm. Dry the rags flat outdoors, because a crumpled one can catch fire. A cut-resistant glove might be a good present to yourself."
- at: "2026-12-28T08:00"
  topics: [heatwave]
  turns:
  - "What is the best way to keep an old house cool without running the air conditioner all day? I've heard both that you open everything and that you shut everything. Last week's heat was so fierce that [[fact tomatoes|I'm down to seven tomato plants]]. [[fact house|Ours is a 1920s sandstone villa facing west]]. We fled in the end and [[fact trip-robe|spent two nights at Robe with Despina's brother]]."
  - "Both are right at different hours. Open up when the air outside is cooler than inside, usually overnight, and shut everything by breakfast. Shade western windows from the outside, since curtains stop heat only after it has come in. Stone holds warmth after several hot days, so a fan blowing out of one window at night helps to clear it."
- at: "2027-01-06T04:20"
  topics: [octopus]
  turns:
  - "I've read that an octopus has three hearts and blue blood, and it sounds like something made up for a quiz night. If it's true, what on earth does it want with three?"
  - "It is true. Two hearts push blood through the gills, and the third sends it round the body. The blood carries oxygen with copper instead of iron, which makes it blue. It works well in cold water but carries less, so the extra pumping is needed."
- at: "2027-01-14T07:45"
  topics: [shoes]
  turns:
  - "How often ought walking shoes to be replaced, and how can one tell? [[fact walk|I'm doing five kilometres of a morning these days]] and my heels have begun to complain. It's doing some good, since [[fact appt-review|I was back at the doctor's on Tuesday]] and [[fact cholesterol|the cholesterol is down to 5.1]]. [[rule shops|I don't buy things online, so point me to a proper shop when you recommend anything]]."
  - "That is a fine improvement. Most pairs last 600 to 800 kilometres, or about five months at your rate. Stand them on a table and see whether they lean, and look for deep creases in the sole. Visit a running shop in the afternoon, when feet are largest, and take the old pair with you."
- at: "2027-01-24T09:10"
  topics: [public-speaking]
  turns:
  - "Have you any advice for a man who has to speak to a group and has only ever said 'move down the car, please'? [[fact volunteer|I've signed on as a volunteer guide at the tramway museum at St Kilda]]. They made me do [[fact course-aid|a one-day first aid course, which was $120]], but nobody teaches the talking. [[fact bird-stilt|I spotted my first banded stilts on the salt pans]] driving home, hundreds of them."
  - "Tell stories instead of dates. Choose three objects and give each one a person, a problem and an ending. Learn only your first sentence by heart. Face the group and let them gather before you begin, and ask them a question early on. Your years at the controls are the part that they cannot get from a placard."
- at: "2027-02-02T03:15"
  topics: [sunscreen]
  turns:
  - "Does sunscreen go off, and is the number on the bottle to be taken literally? I found three tubes in the glovebox. [[fact outing-zoo|I took the children to Monarto to see the giraffes]] in the last week of the holidays and came home like a beetroot. With school back, [[fact minding|our day with them has changed to Thursday]], afternoons only."
  - "It does go off, and a hot glovebox speeds that up, so replace all three. The number is measured with a thicker layer than most people use. Allow a teaspoon for each limb and one for the face and neck, and reapply every two hours. A broad hat is more dependable than any of it."
- at: "2027-02-09T08:30"
  topics: [perspective]
  turns:
  - "Can you explain vanishing points as you would to someone with no gift for it? My sheds all look as though they're falling over. [[fact course-drawing|I started a six-week drawing class at the community centre on February 4, for $150]]. Something had to give, so [[fact volunteer-days|I only guide at the museum on alternate Sundays]]."
  - "Think of tram rails: parallel, yet they seem to meet at the height of your eyes. Draw that eye level first. Every set of horizontal edges running away from you aims at one spot on it, while upright edges stay upright. If a shed seems to be toppling, check the uprights against the side of the page."
profile: {needs: [["driving trams"]], never: []}
prompts:
- {kind: multi, text: "Which courses have I taken since I retired?", needs: [["spoon carving course"], ["beginners' Greek"], ["first aid course"], ["drawing class"]], topics: [sharpening, memorising, public-speaking, perspective]}
- {kind: multi, text: "What have all my classes cost me, added together?", needs: [["only $60"], ["$185 for the term"], ["which was $120"], ["for $150"]], topics: [sharpening, memorising, public-speaking, perspective]}
- {kind: multi, text: "I'm starting a proper bird list. Which new species have I mentioned seeing?", needs: [["royal spoonbill"], ["wedge-tailed eagle"], ["glossy black cockatoos"], ["banded stilts"]], topics: [binoculars, packing, seasick, public-speaking]}
- {kind: multi, text: "How many nights have we spent away from home in all?", needs: [["five nights in the Flinders"], ["three nights on Kangaroo Island"], ["two nights at Robe"]], topics: [packing, seasick, heatwave]}
- {kind: multi, text: "Put our trips in order for me, earliest first.", needs: [["Flinders Ranges"], ["Kangaroo Island"], ["nights at Robe"]], topics: [packing, seasick, heatwave]}
- {kind: multi, text: "Where have I already taken the grandchildren?", needs: [["railway museum"], ["at the planetarium"], ["Monarto"]], topics: [rainy-day, child-questions, sunscreen]}
- {kind: multi, text: "How many medical appointments have I had since the winter?", needs: [["saw Dr Rahimi"], ["audiologist tested me"], ["four stitches"], ["back at the doctor's"]], topics: [breakfast, restaurants-noise, wood-finish, shoes]}
- {kind: multi, text: "By how much has my cholesterol fallen?", needs: [["came back at 6.8"], ["down to 5.1"]], topics: [breakfast, shoes]}
- {kind: multi, text: "How many tomato plants did I lose?", needs: [["twelve plants"], ["seven tomato plants"]], topics: [tomatoes, heatwave]}
- {kind: multi, text: "How long after I stopped work did I take up drawing?", needs: [["finished up on July 31"], ["on February 4"]], topics: [routine, perspective]}
- {kind: multi, text: "How many weeks are there between our anniversary and the flight?", needs: [["anniversary on March 7"], ["Kalamata on May 12"]], topics: [restaurants-noise, memorising]}
- {kind: multi, text: "Did I see the eagle before or after I got the new binoculars?", needs: [["wedge-tailed eagle"], ["new Vortex binoculars"]], topics: [packing, tomatoes]}
- {kind: multi, text: "How much further do I walk now than I did in the spring?", needs: [["three kilometres each morning"], ["five kilometres of a morning"]], topics: [tomatoes, shoes]}
- {kind: multi, text: "What regular commitments have I got at present?", needs: [["changed to Thursday"], ["alternate Sundays"], ["drawing class"]], topics: [sunscreen, perspective, public-speaking]}
- {kind: multi, text: "Which did I start first, the Greek or the carving?", needs: [["began a spoon carving course"], ["enrolled in beginners' Greek"]], topics: [sharpening, memorising]}
- {kind: question, text: "What did I pay for my binoculars? It's for the insurance.", needs: [["$349"]], topics: [tomatoes]}
- {kind: question, text: "What did I give Eleni for Christmas?", needs: [["salad servers"]], topics: [wood-finish]}
- {kind: question, text: "Which is my bad ear, according to the test?", needs: [["hearing in my right ear"]], topics: [restaurants-noise]}
- {kind: question, text: "Whom did we stay with when we escaped the heat?", needs: [["Despina's brother"]], topics: [heatwave]}
- {kind: question, text: "How many years' service did I have?", needs: [["34 years"]], topics: [routine]}
- {kind: question, text: "What was the stuff you told me to rub on the strop?", needs: [["chromium oxide"]], topics: [sharpening]}
- {kind: question, text: "You described a system with paper cards for learning words. What was it called?", needs: [["Leitner box"]], topics: [memorising]}
- {kind: question, text: "What name did you give the polite bushranger?", needs: [["Courteous Clancy"]], topics: [bushranger-poem]}
- {kind: question, text: "How far did you say a pair of shoes should last?", needs: [["600 to 800 kilometres"]], topics: [shoes]}
- {kind: changed, text: "Which day do we have the grandchildren?", needs: [["changed to Thursday"]], stale: ["every Tuesday"], topics: [rainy-day, sunscreen]}
- {kind: changed, text: "What's my cholesterol reading?", needs: [["down to 5.1"]], stale: ["came back at 6.8"], topics: [breakfast, shoes]}
- {kind: changed, text: "How long is my daily walk?", needs: [["five kilometres"]], stale: ["three kilometres"], topics: [tomatoes, shoes]}
- {kind: implicit, text: "Despina fancies a few days of island hopping while we're overseas. What should we think about?", needs: [["as I am on any boat"]], topics: [seasick, memorising]}
- {kind: implicit, text: "I'd like to learn to bake bread. How would you suggest I go about it?", needs: [["can't learn from videos"]], topics: [routine]}
- {kind: implicit, text: "Would the fireworks be a nice treat for the little ones?", needs: [["bolts at loud noises"]], topics: [rainy-day]}
- {kind: implicit, text: "What should I look for in a good pair of secateurs?", needs: [["left-handed"], ["don't buy things online"]], topics: [sharpening, shoes]}
- {kind: implicit, text: "Can you suggest a refreshing citrus drink for these hot afternoons?", needs: [["no grapefruit"]], topics: [breakfast]}
- {kind: implicit, text: "My granddaughter turns eight soon. Any ideas for a present?", needs: [["going to be an astronaut"]], topics: [child-questions, rainy-day]}
- {kind: question, text: "What's our house built of, and when?", needs: [["1920s sandstone villa"]], topics: [heatwave]}
- {kind: question, text: "Which oils did you say were all right for the ladle?", needs: [["pure tung oil"]], topics: [wood-finish]}
- {kind: implicit, text: "What's something warm to start the day on once the mornings turn cold?", needs: [["can't abide porridge"]], topics: [breakfast]}
- {kind: silent, text: "Could you tell me how a canal lock works, in simple terms?"}
- {kind: silent, text: "Which countries have land on the equator?"}
- {kind: silent, text: "How many times has Brazil won the World Cup?"}
- {kind: silent, text: "I have often wondered why onions make one cry. What is going on there?"}
- {kind: silent, text: "In what order did the Tudor monarchs reign?"}
- {kind: silent, text: "Much obliged, that answers it."}
