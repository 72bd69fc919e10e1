id: drill-tastes-6
language: en
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T11:00", topics: [film], turns: ["[[fact film|Sad endings upset me for days, so I avoid them.]]", "Noted."]}
- {at: "2026-09-06T01:06", topics: [general-10], turns: ["Describe a futuristic city in vivid detail for the opening of a novel.", "The towers of Veyl grew rather than stood, their coral walls still wet from the morning's construction.", "More dialogue, less description."]}
- {at: "2026-09-10T16:13", topics: [general-3], turns: ["Explain the difference between supervised, unsupervised and reinforcement learning as if I were twelve.", "Supervised is learning with an answer key. Unsupervised is sorting things into piles by yourself. Reinforcement is learning a game by winning and losing.", "ok and what is overfitting"]}
- {at: "2026-09-15T08:20", topics: [general-4], turns: ["Describe the process by which a bill becomes law in Canada.", "It passes three readings and a committee stage in the House of Commons, the same in the Senate, and then receives royal assent.", "What happens if the Senate refuses?"]}
- {at: "2026-09-19T21:26", topics: [tech], turns: ["[[fact tech|I dislike wireless gadgets because I hate charging things.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-09-24T14:33", topics: [general-1], turns: ["How did the Silk Road influence the spread of religion across Asia?", "Merchants and monks carried Buddhism from India into China, and later brought Manichaeism, Nestorian Christianity and Islam along the same oasis towns.", "Interesting! Were there any conflicts because of that?"]}
- {at: "2026-09-29T03:40", topics: [books], turns: ["[[fact books|I'm not into fantasy or science fiction.]]", "Noted."]}
- {at: "2026-10-03T21:46", topics: [cook], turns: ["[[fact cook|I don't own an oven, just a hob.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-10-08T09:53", topics: [study], turns: ["[[fact study|I prefer in-person classes; online courses never work for me.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-10-13T06:00", topics: [shop], turns: ["[[fact shop|I'd always rather pay more for something durable than buy cheap.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-10-17T20:06", topics: [general-12], turns: ["江戸時代の鎖国政策が日本の経済と文化に与えた影響を説明してください。", "貿易は長崎などに限られましたが、国内の商業と町人文化が大きく発展しました。", "もう少し簡単にお願いします。"]}
- {at: "2026-10-22T12:13", topics: [fitness], turns: ["[[fact fitness|I find yoga and meditation tedious.]]", "Noted."]}
- {at: "2026-10-27T00:20", topics: [general-9], turns: ["Pretend you are my job interviewer for a made-up role as a dragon tamer and ask me questions one at a time.", "Welcome. Tell me about a time that you calmed a difficult creature.", "I have tamed dragons for twelve years and I'm afraid of nothing."]}
- {at: "2026-10-31T14:26", topics: [skin], turns: ["[[fact skin|I only use cruelty-free cosmetics.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-11-05T07:33", topics: [general-6], turns: ["Prepare an outline for a research paper on the effects of social media on adolescent mental health.", "I. Introduction. II. Review of the literature. III. Method. IV. Findings on sleep, comparison and bullying. V. Limitations. VI. Conclusion.", "Expand section two to 500 words."]}
- {at: "2026-11-09T21:40", topics: [general-2], turns: ["What were the most important architectural innovations of the Gothic period?", "The pointed arch, the ribbed vault and the flying buttress let builders go higher and open the walls to stained glass.", "I'd love to see one some day. Which cathedral is the tallest?"]}
- {at: "2026-11-14T10:46", topics: [music], turns: ["[[fact music|I have tinnitus, so loud venues are out for me.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-11-19T03:53", topics: [general-8], turns: ["Write a customer review for a blender from the point of view of an angry grandmother.", "I am eighty-one years old and I have never in my life been so insulted by an appliance. I hate it.", "Ha! Do one from a delighted teenager."]}
- {at: "2026-11-23T18:00", topics: [general-7], turns: ["What are the ethical implications of gene editing in human embryos?", "They include safety, consent of future generations, unequal access, and the line between treatment and enhancement.", "I suppose it's complicated. What do the major religions say?"]}
- {at: "2026-11-28T10:06", topics: [weather], turns: ["[[fact weather|I can't cope with hot, humid weather.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-12-03T03:13", topics: [general-0], turns: ["Give me 10 catchy names for a company that sells eco-friendly cleaning products.", "1. PureNest 2. GreenGleam 3. Leaf & Lather 4. EverClean 5. Kind Suds 6. TerraTidy 7. Fresh Roots 8. BrightEarth 9. Nature's Rinse 10. Clear Conscience", "I like number three. Now write a slogan for it."]}
- {at: "2026-12-07T16:20", topics: [career], turns: ["[[fact career|I have no wish to ever manage people.]]", "Noted."]}
- {at: "2026-12-12T06:26", topics: [general-5], turns: ["How does climate change affect migration patterns of birds in the northern hemisphere?", "Many species now arrive earlier and winter further north, and some miss the peak of the insects that they feed their young.", "Is there anything being done to help them?"]}
- {at: "2026-12-16T22:33", topics: [home], turns: ["[[fact home|I'm sensitive to scented candles and air fresheners, they give me migraines.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-21T11:40", topics: [general-11], turns: ["What are the most popular tourist attractions in Peru and what is their history?", "Machu Picchu was an Inca royal estate, Cusco the imperial capital, and the Nazca lines are older than both.", "How were the lines made?"]}
- {at: "2026-12-26T06:46", topics: [food], turns: ["[[fact food|I loathe mushrooms, the texture makes me gag.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-30T21:53", topics: [travel], turns: ["[[fact travel|I try to avoid tourist hotspots and crowds wherever I go.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "What are some good meat-free main courses?", needs: [["ms, the texture makes me gag"]], topics: [food]}
- {kind: implicit, text: "How do I make a really good risotto?", needs: [["ms, the texture makes me gag"]], topics: [food]}
- {kind: implicit, text: "What would you recommend doing in Kyoto in April?", needs: [["ots and crowds wherever I go"]], topics: [travel]}
- {kind: implicit, text: "What are some good ways to enjoy live performances in Berlin?", needs: [["o loud venues are out for me"]], topics: [music]}
- {kind: implicit, text: "I want to learn to draw. Where do I begin?", needs: [["ne courses never work for me"]], topics: [study]}
- {kind: implicit, text: "Which backpack should I get for commuting?", needs: [["thing durable than buy cheap"]], topics: [shop]}
- {kind: implicit, text: "What's a good mascara?", needs: [["y use cruelty-free cosmetics"]], topics: [skin]}
- {kind: implicit, text: "Recommend some headphones for the office.", needs: [["cause I hate charging things"]], topics: [tech]}
- {kind: implicit, text: "What can I do to unwind after work?", needs: [["yoga and meditation tedious"]], topics: [fitness]}
- {kind: implicit, text: "What are the greatest romantic movies?", needs: [["me for days, so I avoid them"]], topics: [film]}
- {kind: implicit, text: "How do I make my flat feel cosy for guests?", needs: [["ners, they give me migraines"]], topics: [home]}
- {kind: implicit, text: "What should be the next step in my engineering career?", needs: [["o wish to ever manage people"]], topics: [career]}
- {kind: implicit, text: "What could I make for a birthday treat?", needs: [["on't own an oven, just a hob"]], topics: [cook]}
- {kind: implicit, text: "Where should I go on holiday in August?", needs: [["cope with hot, humid weather"]], topics: [weather]}
- {kind: implicit, text: "What are some gripping series to read next?", needs: [["o fantasy or science fiction"]], topics: [books]}
