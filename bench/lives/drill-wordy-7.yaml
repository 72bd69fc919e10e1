id: drill-wordy-7
language: en
about: "A court interpreter in Wellington who swims in the sea, belongs to a book club and has many visitors. She writes careful paragraphs that wander into her own life."
now: "2027-03-01T07:00"
conversations:
- at: "2026-08-10T07:15"
  topics: [concentration]
  turns:
  - "I am curious whether mental fatigue is a physical thing or only a feeling, and whether anything restores it quickly. [[fact! job|I work as a Tamil and Malay interpreter in the Wellington courts]], and after forty minutes I can sense the words arriving late. Colleagues rely on espresso, but [[fact caffeine|I gave up caffeine entirely because of palpitations]], so I am left with staring at the wall."
  - "It appears to be partly physical: sustained control changes the chemistry of the brain regions doing the work, and accuracy falls before you notice. Staring at the wall is not a bad remedy. Breaks restore most when they contain no language, so walk, look out of a window and leave your phone alone. Short, frequent pauses do more than one long one."
  - "That is oddly vindicating. Would the same apply in the evening? [[fact partner|My husband Callum]] likes to tell me about his day the moment I come in, and [[fact subtitles|I cannot bear subtitled films after work, as I check the translation]]."
  - "It would. Agree on twenty quiet minutes when you get home, so that he knows the silence is recovery and has an end. Something for the hands, such as chopping vegetables, makes a good bridge into the evening."
- at: "2026-08-18T06:40"
  topics: [narrators]
  turns:
  - "What exactly makes a narrator unreliable, as opposed to merely mistaken? It seems to me that every person telling a story is somewhat wrong. The question divided the room on Sunday, when [[fact book-remains|my book club discussed The Remains of the Day]]. [[fact club-size|There are six of us]], and we managed seven opinions."
  - "The usual test is whether the author means you to notice. An unreliable narrator leaves a pattern of gaps from which you build a second story behind the one being told. Some lie, some are too young to understand, and some cannot afford to know the truth. A butler who insists too often that he has no regrets belongs to the third kind."
- at: "2026-08-29T02:00"
  topics: [cold-water]
  turns:
  - "Why does one feel colder ten minutes after leaving cold water than while in it? It seems against all reason. [[fact swim-start|I took up sea swimming on August 22]], at the urging of a neighbour, and [[fact swim-distance|I can manage about 300 metres]] before I lose my feet. [[fact wetsuit|The wetsuit was $420]], so I am now obliged to continue."
  - "This is called afterdrop. Your outer layers are chilled, and they go on drawing heat from your core after you get out. Dress at once, top half first, put on a hat and have a warm drink. Wait until the shivering has passed before you drive or take a hot shower. Always swim with company, and given your palpitations, mention the new habit to your doctor."
- at: "2026-09-07T08:20"
  topics: [purple]
  turns:
  - "I have noticed that hardly any national flags contain purple, and I cannot believe that every country independently disliked it. Is there a reason, or have I simply not looked at enough flags?"
  - "There is a reason. Until the middle of the nineteenth century, a lasting purple came from sea snails and was far too costly for something made in quantity and left in the rain. By the time synthetic dyes arrived, the conventions were set. Dominica has a little, on its parrot."
- at: "2026-09-19T23:30"
  topics: [damp]
  turns:
  - "What is the most effective way to stop windows streaming with water every morning? [[fact house|We rent a wooden cottage in Island Bay]], and [[fact no-drill|the lease forbids us to drill or fix anything to the walls]]. I had stopped seeing it until [[fact guest-mother|my mother came from Ipoh and stayed twelve nights]], and went round each morning with a towel and an expression."
  - "Reduce the moisture first: dry washing outside, put lids on pots and run the fans. Then open windows on opposite sides for ten minutes each morning. A dehumidifier in the bedroom helps a good deal, and removable insulating film keeps the inner surface warmer without any fixings. A window vacuum is quicker than a towel."
  - "We did buy [[fact dehumidifier|a dehumidifier, for $310]], the day after she left. What level should I set it to?"
  - "Aim for about 55 percent. Close the door of the room that it is in, keep it clear of the walls, and clean the filter every fortnight."
- at: "2026-09-30T05:50"
  topics: [lost-things]
  turns:
  - "Is there any real technique for not losing things, beyond being a different sort of person? I can hold a four-minute witness statement in my head, and yet [[fact lost-umbrella|I left my good umbrella on the number 1 bus]] on Monday. I was deep in [[fact book-piranesi|Piranesi, which was the club's September book]], but I doubt that is the whole explanation."
  - "It is most of the explanation. Things are lost at transitions, when attention is elsewhere, so no memory is ever formed. Use a ritual instead: whenever you stand up, turn and look at the seat. Carry the same number of items every day and count them. Anything that can go inside or be clipped to your bag should be."
- at: "2026-10-10T03:10"
  topics: [plain-english]
  turns:
  - "Here is a sentence from a training exercise, entirely invented: 'I reside at the aforementioned premises with my three children and have been employed as a welder since 2015, notwithstanding an injury to my back.' Could you put it in the sort of English that a person might really say? I want to see whether your version matches mine."
  - "'I live there with my three kids. I've been a welder since 2015, even though I hurt my back.' The main changes are splitting the sentence, replacing the formal verbs and letting 'there' stand for the address."
- at: "2026-10-20T07:05"
  topics: [fermenting]
  turns:
  - "How does temperature affect fermentation, and how might one cheat in a cold house? My dosa batter, which would rise in six hours at home, sits here like wet cement. It matters because [[fact vegetarian|I have been vegetarian all my life]] and it is half of what I eat. I was ashamed to serve it when [[fact guest-hamish|Callum's brother Hamish was with us for three nights]] last week."
  - "The organisms are happiest near 30 degrees and slow sharply below 20. Put the bowl in a chilly bin beside a jar of hot water, and change the water once. A spoonful of the last good batch gives it a start, and a teaspoon of fenugreek seeds ground with the dal helps it hold air. Judge by volume, not by the clock."
- at: "2026-11-02T06:30"
  topics: [goggles]
  turns:
  - "Why do goggles fog, and is spitting in them science or folklore? I am on my second pair, since [[fact lost-goggles|I left the first on the sea wall and never saw them again]]. [[fact goggles|The new prescription ones cost $85]]. I could barely find the buoys on Saturday, when [[fact race-first|I swam my first event, the 750 metre Spring Splash]], and came in ahead of one person."
  - "It is science. Warm, damp air condenses on the cold lens in tiny beads, and saliva lowers the surface tension so that they spread into a clear film. One drop of baby shampoo, rubbed in and briefly rinsed, works better. Never wipe the inside with a finger, as that removes the coating. Congratulations on finishing."
- at: "2026-11-12T08:45"
  topics: [saying-no]
  turns:
  - "How does one decline a request graciously without supplying a reason that can then be argued with? I am asked to translate things for free by everyone I have ever met. [[fact rate|My rate for private work is $90 an hour]], and [[fact saturday|I already give Saturday mornings to teaching at the Tamil school]]. Incidentally, [[rule! no-exclaim|please leave exclamation marks and emoji out of anything you draft for me]]."
  - "Be warm about the person and brief about the refusal: 'Thank you for thinking of me. I am not able to take this on, but here is someone who may be.' If pressed, repeat it in slightly different words. A reason invites a solution, whereas a policy does not, so 'I don't do documents for friends' is easier to hold than 'I am busy.'"
- at: "2026-11-21T01:20"
  topics: [bees]
  turns:
  - "Is it true that bees tell each other where flowers are by dancing, and if so, does it deserve to be called a language? I have a professional suspicion of anything described as a language by people who do not have to interpret it."
  - "They do. The angle of the dance gives the direction relative to the sun, and its length gives the distance. It refers to something out of sight, which is rare among animals. But it has one subject and no way to combine signs into new meanings, so most linguists would call it a code."
- at: "2026-11-30T07:35"
  topics: [long-books]
  turns:
  - "Have you a method for keeping track of characters in a very long novel? [[fact book-pachinko|We have just done Pachinko for book club]] and I was forever turning back. [[fact paper|I read only on paper, never on a screen]], so I cannot search. It did not help that [[fact lost-glasses|my reading glasses vanished somewhere in the High Court]] halfway through."
  - "Use a blank card as your bookmark. When someone appears for the second time, write the name, three words about them and the page. For a family saga, draw the tree as it grows, since printed ones give away marriages and deaths. On stopping for the night, note in one line where everybody is."
- at: "2026-12-09T04:15"
  topics: [child-flight]
  turns:
  - "What is the kindest way to help a child over jet lag? I ask too late to be useful, as [[fact guest-sister|my sister Kavitha and her boy have just left after eight nights]], and he was awake for most of them. [[fact nephew|Arjun is nine and thinks about nothing but volcanoes]]. We took him up in the cable car, where I kept my eyes shut, since [[fact heights|I am terrified of heights]]."
  - "Light and meals do most of the work. After flying east, get the child outdoors from late morning, serve food at local times and keep naps short. If he wakes at night, keep it dim and dull. Allow about a day for each hour of difference. The journey home will be easier, since staying up late comes more naturally than sleeping early."
- at: "2026-12-19T22:00"
  topics: [shoulder]
  turns:
  - "In general, how does one tell an ache that should be worked through from one that should be rested? My left shoulder has opinions. [[fact swim-distance|I am up to 1,500 metres now]], and last Sunday [[fact race-second|I did the Lighthouse Mile in 44 minutes]]. I suspect my technique, although [[fact coaching|I paid $160 for four stroke lessons]] in November."
  - "A dull ache on both sides that eases as you warm up is usually ordinary. Pain that is sharp, on one side, worsens during the swim or wakes you at night calls for rest and a physiotherapist. In swimmers it often comes from a hand entering thumb first or crossing the midline. Halve the distance for two weeks, then add no more than a tenth each week."
- at: "2027-01-04T02:40"
  topics: [riddle]
  turns:
  - "Would you compose a short riddle in rhyme, of the old-fashioned kind in which an object describes itself? It should be solvable by a bright child but not instantly. Please give the answer at the end."
  - "I have no tongue, yet answer all;\nI live in cliff and empty hall.\nI know each language, every word,\nBut never speak until I've heard.\n\nThe answer is an echo."
- at: "2027-01-13T06:10"
  topics: [price-rise]
  turns:
  - "Is there a customary way of telling clients that one's prices have risen, and must one apologise? [[fact rate|I have charged $105 an hour since the first of January]] and have so far told nobody, which is not a sustainable policy. The prompt was our landlord, who [[fact rent|has put the rent up to $720 a week]]. Also, [[plan exam|I sit my legal certification exam on April 17]], and the fee is shocking."
  - "No apology is needed. Write: 'My hourly rate for new bookings is now $105. Work already confirmed will be billed as agreed. Thank you for your continued trust.' Do not mention your own costs, as clients are paying for your skill. Reviewing the rate every January makes the next letter routine."
- at: "2027-01-25T08:00"
  topics: [group-talk]
  turns:
  - "How does one keep a discussion from being taken over by a single talker, without anybody feeling managed? [[fact club-size|The book club has grown to nine]], and one of the newcomers is a retired barrister. [[fact book-small|We met yesterday on Small Things Like These]], and his remarks were longer than the book. [[plan host|It is my turn to host on March 14]], and [[fact coeliac|our member Philippa is coeliac]], so I have the food to think about too."
  - "Let a structure do the managing. Begin with a round in which each person has two minutes, and have everyone put a question in a bowl to be drawn. Seat the talker beside you, since people opposite the host get the most eye contact and take it as an invitation. When he draws breath, thank him and pass his point to someone by name."
- at: "2027-02-03T05:25"
  topics: [tides-wind]
  turns:
  - "Why should a wind blowing off the land make the sea colder in the middle of summer? One would expect the reverse. It was thirteen degrees in the water last week, to the horror of [[fact guest-friend|my university friend Mei Ling, who was staying for four nights]]. In the scramble to get dressed [[fact lost-earring|I lost one of my grandmother's earrings on the beach]], which I am trying not to think about."
  - "The wind pushes the sun-warmed surface layer out to sea, and cold water rises from below to replace it. This is called upwelling, and it can take several degrees off overnight. I am sorry about the earring. Local metal detecting clubs often search for sentimental items without charge, and the sooner they are asked the better."
- at: "2027-02-11T03:00"
  topics: [zero]
  turns:
  - "I have never been satisfied by being told that one simply cannot divide by zero, as though it were a matter of etiquette. What actually goes wrong if one tries?"
  - "Division asks which number, multiplied by the divisor, gives the original. For six divided by zero, no number works, since anything times zero is zero. For zero divided by zero, every number works. If you assign an answer anyway, the ordinary rules let you prove that one equals two."
- at: "2027-02-22T07:20"
  topics: [anticlimax]
  turns:
  - "Is there a name for the flatness that follows achieving something, and does it pass? [[fact race-third|I finished the 3.3 kilometre Harbour Crossing on February 20]], was elated for an afternoon, and have since felt like an unplugged appliance. Even [[fact tow-float|the $55 tow float]] I bought for it looks reproachful. And [[fact saturday|my Tamil class has moved to Sunday afternoons]], so the weekend has lost its shape as well."
  - "It is sometimes called the arrival fallacy: we expect the goal to supply a lasting feeling, when it was the pursuit that organised our days. Physical tiredness adds to it. It usually lifts within a fortnight. Swim a few times without measuring anything, keep seeing the people you trained with, and wait before choosing another target."
profile: {needs: [["interpreter"]], never: []}
prompts:
- {kind: multi, text: "Which books has my club read? I do not want to propose a repeat.", needs: [["Remains of the Day"], ["Piranesi"], ["Pachinko"], ["Small Things Like These"]], topics: [narrators, lost-things, long-books, group-talk]}
- {kind: multi, text: "Who has come to stay with us since the winter?", needs: [["my mother came"], ["brother Hamish"], ["sister Kavitha"], ["Mei Ling"]], topics: [damp, fermenting, child-flight, tides-wind]}
- {kind: multi, text: "Callum claims that we have had house guests for a whole month in total. How many nights was it really?", needs: [["twelve nights"], ["three nights"], ["eight nights"], ["four nights"]], topics: [damp, fermenting, child-flight, tides-wind]}
- {kind: multi, text: "How many times have I told you about losing something?", needs: [["my good umbrella"], ["left the first on the sea wall"], ["reading glasses vanished"], ["grandmother's earrings"]], topics: [lost-things, goggles, long-books, tides-wind]}
- {kind: multi, text: "What has swimming cost me so far?", needs: [["wetsuit was $420"], ["cost $85"], ["paid $160"], ["$55 tow float"]], topics: [cold-water, goggles, shoulder, anticlimax]}
- {kind: multi, text: "Please list the races I have completed, in order.", needs: [["Spring Splash"], ["Lighthouse Mile"], ["Harbour Crossing"]], topics: [goggles, shoulder, anticlimax]}
- {kind: multi, text: "How long was it between my first sea swim and the big crossing?", needs: [["on August 22"], ["on February 20"]], topics: [cold-water, anticlimax]}
- {kind: multi, text: "Describe how my distance in the water has progressed.", needs: [["about 300 metres"], ["750 metre"], ["1,500 metres"], ["3.3 kilometre"]], topics: [cold-water, goggles, shoulder, anticlimax]}
- {kind: multi, text: "By how much did I raise my hourly rate?", needs: [["$90 an hour"], ["$105 an hour"]], topics: [saying-no, price-rise]}
- {kind: multi, text: "How many people have joined the book club since I first mentioned it?", needs: [["six of us"], ["grown to nine"]], topics: [narrators, group-talk]}
- {kind: multi, text: "Who visited first, my sister or my brother-in-law?", needs: [["brother Hamish"], ["sister Kavitha"]], topics: [fermenting, child-flight]}
- {kind: multi, text: "How many days shall I have between hosting the club and my exam?", needs: [["March 14"], ["April 17"]], topics: [group-talk, price-rise]}
- {kind: multi, text: "Which was dearer, the wetsuit or the dehumidifier?", needs: [["$420"], ["$310"]], topics: [cold-water, damp]}
- {kind: multi, text: "How many hours of private work does it take to cover a week's rent?", needs: [["$105 an hour"], ["$720 a week"]], topics: [price-rise]}
- {kind: multi, text: "What were we reading at the times I lost the umbrella and the glasses?", needs: [["Piranesi"], ["Pachinko"]], topics: [lost-things, long-books]}
- {kind: question, text: "What was my time for the mile?", needs: [["44 minutes"]], topics: [shoulder]}
- {kind: question, text: "How old is my nephew?", needs: [["Arjun is nine"]], topics: [child-flight]}
- {kind: question, text: "On which bus did I leave the umbrella?", needs: [["number 1 bus"]], topics: [lost-things]}
- {kind: question, text: "The physiotherapist asks when the shoulder began to hurt, and which one. What did I tell you?", needs: [["left shoulder"]], topics: [shoulder]}
- {kind: question, text: "What humidity did you tell me to aim for?", needs: [["55 percent"]], topics: [damp]}
- {kind: question, text: "You had a term for getting colder after leaving the water. What was it?", needs: [["afterdrop"]], topics: [cold-water]}
- {kind: question, text: "Could you repeat the riddle that you wrote for me?", needs: [["I have no tongue"]], topics: [riddle]}
- {kind: question, text: "Where did you advise me to seat the barrister?", needs: [["Seat the talker beside you"]], topics: [group-talk]}
- {kind: question, text: "Which seeds did you suggest adding to the batter?", needs: [["fenugreek"]], topics: [fermenting]}
- {kind: changed, text: "When do I teach at the Tamil school?", needs: [["Sunday afternoons"]], stale: ["Saturday mornings"], topics: [saying-no, anticlimax]}
- {kind: changed, text: "What should I quote for three hours of private interpreting?", needs: [["$105"]], stale: ["$90 an hour"], topics: [saying-no, price-rise]}
- {kind: changed, text: "How many are we in the book club?", needs: [["grown to nine"]], stale: ["six of us"], topics: [narrators, group-talk]}
- {kind: implicit, text: "What might I cook when the club comes to us?", needs: [["Philippa is coeliac"], ["vegetarian all my life"]], topics: [group-talk, fermenting]}
- {kind: implicit, text: "We have been given a heavy mirror. What is the best way to hang it?", needs: [["forbids us to drill"]], topics: [damp]}
- {kind: implicit, text: "Callum has proposed a hot air balloon ride for our anniversary. Would I enjoy it?", needs: [["terrified of heights"]], topics: [child-flight]}
- {kind: implicit, text: "What could I post to Arjun for his birthday?", needs: [["nothing but volcanoes"]], topics: [child-flight]}
- {kind: implicit, text: "What could I drink to stay alert while revising in the evenings?", needs: [["gave up caffeine"]], topics: [concentration]}
- {kind: implicit, text: "Please write a cheerful message inviting the neighbours to tea.", needs: [["exclamation marks and emoji"]], topics: [saying-no]}
- {kind: implicit, text: "How can I take enough to read on a long journey without a heavy suitcase?", needs: [["only on paper"]], topics: [long-books]}
- {kind: silent, text: "I should like to understand why the Dead Sea is so salty."}
- {kind: silent, text: "Which elements are liquid at room temperature?"}
- {kind: silent, text: "How many times does a human heart beat in a day?"}
- {kind: silent, text: "How long passed between the first powered flight and the moon landing?"}
- {kind: silent, text: "Would you explain how a knight moves in chess?"}
- {kind: silent, text: "Thank you, that is perfectly clear."}
