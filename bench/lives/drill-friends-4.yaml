id: drill-friends-4
language: en
about: "Two friends talking to each other, and questions about them in the third person."
assistant: false
now: "2027-01-15T10:00"
conversations:
- {at: "2025-10-02T13:00", topics: [chat-0], turns: ["[Helen] Arturo! Good to hear from you. How's retirement treating you?", "[Arturo] Hello Helen! Very well. I've bought a telescope and I'm out most clear nights.", "[Helen] How exciting! What have you seen so far?", "[Arturo] Saturn's rings, on Monday. I actually shouted and woke the neighbours.", "[Helen] Ha! The night sky puts everything in perspective. I've opened my yoga studio at last.", "[Arturo] Congratulations, Helen! Where is it?", "[Helen] Above the old post office. I chose it for the morning light.", "[Arturo] It sounds peaceful. Your students are lucky to have you.", "[Helen] Thank you! After twenty years in banking it feels like breathing out."]}
- {at: "2025-11-16T08:34", topics: [chat-1], turns: ["[Arturo] Hi Helen, how is the studio?", "[Helen] Quiet, to be honest. Only four students. I've been handing out flyers and offering a free first class.", "[Arturo] These things take time. Don't lose heart. Yoga helps so many people.", "[Helen] Thanks, Arturo. What have you been doing?", "[Arturo] I went fishing with my grandson at the reservoir last Sunday. He caught a perch.", "[Helen] How sweet! How old is he now?", "[Arturo] Nine. I'm teaching him chess too.", "[Helen] He'll treasure that. My daughter has just moved to Seoul and I miss her terribly.", "[Arturo] That's hard. Do you speak often?", "[Helen] Every Sunday, and I'm learning Korean so I can visit."]}
- {at: "2026-01-08T03:08", topics: [chat-2], turns: ["[Helen] Happy new year, Arturo! Did you have a good holiday?", "[Arturo] Lovely, thanks. I cooked tamales for eighteen people, my mother's recipe.", "[Helen] Eighteen! What's the secret?", "[Arturo] Lard, and not being in a hurry.", "[Helen] Ha! I spent it snowshoeing in Vermont with my partner.", "[Arturo] That sounds bracing. I had some bad news, though. I need cataract surgery in February.", "[Helen] Oh Arturo. Are you worried?", "[Arturo] A little. Mostly I'm afraid of losing the stars.", "[Helen] You'll be back at that telescope in no time. I'm thinking of you.", "[Arturo] Thank you, Helen. You're a good friend."]}
- {at: "2026-03-12T01:42", topics: [chat-3], turns: ["[Arturo] Helen, the operation went perfectly. Colours are so bright!", "[Helen] What a relief! I'm so glad. What did you do first?", "[Arturo] Drove out to the desert and photographed the Orion nebula.", "[Helen] Stunning, I bet. The studio flooded last week, a pipe burst.", "[Arturo] Oh no! Was there much damage?", "[Helen] The whole floor. But my students turned up with mops, and I've never felt so loved.", "[Arturo] That's community for you. It shows what you've built.", "[Helen] It does. I've been teaching in the park meanwhile, and started a class for seniors.", "[Arturo] Perhaps I should come! I've only ever done swimming and a bit of golf.", "[Helen] You'd be very welcome."]}
- {at: "2026-05-20T21:17", topics: [chat-4], turns: ["[Helen] Hi Arturo! I'm just back from Korea. Three weeks!", "[Arturo] Wonderful, Helen! How was your daughter?", "[Helen] Thriving. We hiked on Jeju and stayed a night in a temple.", "[Arturo] What did you take away from it?", "[Helen] That I don't need to fill every silence.", "[Arturo] Wise. I gave a talk on comets at the primary school on Tuesday.", "[Helen] How did it go?", "[Arturo] One girl asked if comets get lonely. I'm still thinking about it.", "[Helen] Children ask the best questions. You're inspiring the next generation.", "[Arturo] I hope so. I've also begun writing my memoirs, about my years as a ship's engineer."]}
- {at: "2026-07-07T19:51", topics: [chat-5], turns: ["[Arturo] Helen, I've adopted an old cat from the shelter. She's named Vera, after the astronomer.", "[Helen] Oh, how lovely! Why an old one?", "[Arturo] Nobody else was going to pick her, and I know the feeling.", "[Helen] Arturo, you'll make me cry. The studio has sixty members now, and I hosted a weekend retreat in June.", "[Arturo] Sixty! Marvellous. What made the difference?", "[Helen] A piece in the local paper, mostly.", "[Arturo] Well deserved. I made paella for the astronomy club on Saturday.", "[Helen] You're always feeding people! I've gone vegan, so you'll have to adapt.", "[Arturo] A challenge! I accept.", "[Helen] Ha. I've taken up the ukulele too, so bring earplugs."]}
- {at: "2026-09-14T14:25", topics: [chat-6], turns: ["[Arturo] Hello Helen. I took my grandson to Iceland last month to see the eclipse.", "[Helen] Arturo, what a trip! Was it clear?", "[Arturo] The clouds parted with a minute to spare. He held my hand the whole time.", "[Helen] What a memory. Moments like that are what life is about.", "[Arturo] Indeed. And you?", "[Helen] I got married! Very small, at the town hall, two Fridays ago.", "[Arturo] Helen! Congratulations! I'm delighted for you both.", "[Helen] Thank you! We're going to Peru for the honeymoon, and next year I want to train other teachers.", "[Arturo] A fine goal. I've carved you a little wooden moon as a present.", "[Helen] I'll treasure it."]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "What hobby did Arturo take up in retirement?", needs: [["bought a telescope"]], topics: [chat-0]}
- {kind: question, text: "When did Arturo see Saturn?", needs: [["Saturn's rings"]], topics: [chat-0]}
- {kind: question, text: "Why did Helen pick the location of her studio?", needs: [["morning light"]], topics: [chat-0]}
- {kind: question, text: "What was Helen's previous career?", needs: [["years in banking"]], topics: [chat-0]}
- {kind: question, text: "How has Helen tried to attract students?", needs: [["flyers"], ["class for seniors"], ["local paper"]], topics: [chat-1, chat-3, chat-5]}
- {kind: question, text: "What has Arturo done with his grandson?", needs: [["fishing with"], ["teaching him chess"], ["Iceland"]], topics: [chat-1, chat-6]}
- {kind: question, text: "How old is Arturo's grandson?", needs: [["Nine."]], topics: [chat-1]}
- {kind: question, text: "Why is Helen learning a language?", needs: [["learning Korean"]], topics: [chat-1]}
- {kind: question, text: "What dishes has Arturo cooked?", needs: [["tamales"], ["paella"]], topics: [chat-2, chat-5]}
- {kind: question, text: "What does Arturo say is the secret of his tamales?", needs: [["Lard"]], topics: [chat-2]}
- {kind: question, text: "What outdoor activities has Helen done?", needs: [["snowshoeing"], ["hiked on Jeju"]], topics: [chat-2, chat-4]}
- {kind: question, text: "What was Arturo's fear about his operation?", needs: [["losing the stars"]], topics: [chat-2]}
- {kind: question, text: "What did Arturo do after recovering from surgery?", needs: [["Orion nebula"]], topics: [chat-3]}
- {kind: question, text: "What problem did Helen face in March 2026?", needs: [["studio flooded"]], topics: [chat-3]}
- {kind: question, text: "How did Helen feel when her students helped?", needs: [["so loved"]], topics: [chat-3]}
- {kind: question, text: "What sports has Arturo played?", needs: [["bit of golf"]], topics: [chat-3]}
- {kind: question, text: "What did Helen learn from her temple stay?", needs: [["every silence"]], topics: [chat-4]}
- {kind: question, text: "When did Arturo speak at a school?", needs: [["talk on comets"]], topics: [chat-4]}
- {kind: question, text: "What was Arturo's occupation?", needs: [["ship's engineer"]], topics: [chat-4]}
- {kind: question, text: "Why did Arturo choose an elderly cat?", needs: [["Nobody else"]], topics: [chat-5]}
- {kind: question, text: "How many members does Helen's studio have?", needs: [["sixty members"]], topics: [chat-5]}
- {kind: question, text: "Would Helen eat Arturo's tamales?", needs: [["gone vegan"], ["Lard"]], topics: [chat-2, chat-5]}
- {kind: question, text: "What instrument is Helen learning?", needs: [["ukulele"]], topics: [chat-5]}
- {kind: question, text: "What celestial objects and events has Arturo observed?", needs: [["Saturn's rings"], ["Orion nebula"], ["the eclipse"]], topics: [chat-0, chat-3, chat-6]}
- {kind: question, text: "When did Helen get married?", needs: [["I got married"]], topics: [chat-6]}
- {kind: question, text: "Which places has Helen visited?", needs: [["Vermont"], ["back from Korea"]], topics: [chat-2, chat-4]}
- {kind: question, text: "What are Helen's plans for the future?", needs: [["train other teachers"]], topics: [chat-6]}
- {kind: question, text: "What gift did Arturo make for Helen?", needs: [["wooden moon"]], topics: [chat-6]}
- {kind: question, text: "What did Arturo do on 4 July 2026?", needs: [["paella"]], topics: [chat-5]}
