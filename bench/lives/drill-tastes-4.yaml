id: drill-tastes-4
language: en
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T13:00", topics: [general-6], turns: ["What factors contributed to the rise of the tech industry in Silicon Valley?", "Stanford, defence contracts, venture capital, and a law that made it easy for engineers to change jobs.", "Could that be repeated elsewhere?"]}
- {at: "2026-09-06T01:06", topics: [study], turns: ["[[fact study|I need hands-on projects to learn; lectures and theory don't stick.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-10T18:13", topics: [general-8], turns: ["Brainstorm ideas for a marketing campaign for a new energy drink aimed at gamers.", "Sponsor speedruns, hide codes under ring pulls, and release limited cans with popular streamers.", "Turn the second idea into a full plan with a budget."]}
- {at: "2026-09-15T06:20", topics: [art], turns: ["[[fact art|Modern and abstract art leaves me cold.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-09-20T02:26", topics: [film], turns: ["[[fact film|I'm tired of superhero films and sequels.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-24T15:33", topics: [work], turns: ["[[fact work|I do my best work late at night and can't function before ten.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-29T05:40", topics: [general-2], turns: ["Can you provide examples of how artificial intelligence is being used in healthcare?", "It is used to read scans, predict which patients will deteriorate, design drugs, and draft clinical notes.", "Wow, that's impressive. Are there ethical concerns as well?"]}
- {at: "2026-10-03T22:46", topics: [general-1], turns: ["A train leaves station A at 60 km/h and another leaves station B, 300 km away, at 90 km/h. When do they meet?", "They close the gap at 150 km/h, so they meet after two hours, 120 km from A.", "I think that's wrong, my textbook says otherwise. Check again."]}
- {at: "2026-10-08T12:53", topics: [general-3], turns: ["What impact did the printing press have on literacy and politics in early modern Europe?", "Cheap books and pamphlets spread literacy, standardised languages, and let reformers reach a wide public faster than authorities could respond.", "Could you list some sources that I can cite?"]}
- {at: "2026-10-13T01:00", topics: [general-5], turns: ["What is the history of the Olympic Games, and how have they changed over time?", "They began at Olympia in 776 BC, were revived in 1896, and have since added winter sports, women's events and professionals.", "Which country has hosted most often?"]}
- {at: "2026-10-17T18:06", topics: [general-7], turns: ["Write a persuasive speech in favour of a four-day school week.", "Friends, imagine students who arrive on Monday rested, and teachers who have had time to plan.", "Now write the rebuttal."]}
- {at: "2026-10-22T11:13", topics: [general-11], turns: ["Continue writing from where you stopped.", "Could you paste the last lines? I do not have the earlier text here.", "never mind"]}
- {at: "2026-10-27T01:20", topics: [tech], turns: ["[[fact tech|I find large phones unusable, I need something that fits one hand.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-10-31T15:26", topics: [general-9], turns: ["How did jazz develop in New Orleans and spread to other cities?", "It grew from blues, ragtime and brass bands, and moved north with the Great Migration to Chicago and New York.", "Who were the key women in that story?"]}
- {at: "2026-11-05T04:33", topics: [general-0], turns: ["What are the main differences between Keynesian and monetarist economics?", "Keynesians stress demand and favour fiscal policy in a slump. Monetarists hold that the money supply drives inflation, and prefer steady rules to discretionary spending.", "Which of the two do most economists prefer nowadays?"]}
- {at: "2026-11-09T20:40", topics: [shop], turns: ["[[fact shop|I boycott Amazon.]]", "Noted."]}
- {at: "2026-11-14T11:46", topics: [travel], turns: ["[[fact travel|I hate beach holidays, lying in the sun bores me stiff.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-11-19T03:53", topics: [food], turns: ["[[fact food|I keep kosher.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-11-23T21:00", topics: [car], turns: ["[[fact car|I only drive manuals, automatics feel lifeless to me.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-11-28T09:06", topics: [outdoors], turns: ["[[fact outdoors|I detest camping and need a proper bed and shower.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-03T01:13", topics: [general-4], turns: ["How do different cultures around the world celebrate the new year?", "In Spain people eat twelve grapes, in Japan temple bells ring 108 times, and in Thailand Songkran is marked with water fights.", "I had no idea about the grapes. Where does that come from?"]}
- {at: "2026-12-07T17:20", topics: [kids], turns: ["[[fact kids|We don't allow our children any screen time.]]", "Noted."]}
- {at: "2026-12-12T06:26", topics: [hair], turns: ["[[fact hair|I stay away from heat styling because it ruined my hair.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-16T22:33", topics: [general-10], turns: ["How does the offside rule work in football, and how has VAR changed it?", "An attacker must not be beyond the second-last defender when the ball is played. VAR now checks this to the centimetre.", "Honestly I think it has ruined the game."]}
- {at: "2026-12-21T16:40", topics: [drink], turns: ["[[fact drink|Caffeine gives me palpitations so I've cut it out entirely.]]", "Noted."]}
- {at: "2026-12-26T02:46", topics: [general-12], turns: ["Erkläre mir ausführlich, wie das deutsche Wahlsystem mit Erst- und Zweitstimme funktioniert.", "Mit der Erststimme wählt man eine Person im Wahlkreis, die Zweitstimme bestimmt die Stärke der Parteien.", "Ich finde das ziemlich kompliziert. Geht es einfacher?"]}
- {at: "2026-12-30T20:53", topics: [music], turns: ["[[fact music|I strongly prefer instrumental pieces, lyrics distract me.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "Where should I eat in Barcelona?", needs: [["I keep kosher"]], topics: [food]}
- {kind: implicit, text: "Give me a few ideas for a seafood supper.", needs: [["I keep kosher"]], topics: [food]}
- {kind: implicit, text: "Plan a week for me in Thailand.", needs: [["ng in the sun bores me stiff"]], topics: [travel]}
- {kind: implicit, text: "What are some albums I should check out from the last decade?", needs: [["l pieces, lyrics distract me"]], topics: [music]}
- {kind: implicit, text: "What's the best way to get into machine learning?", needs: [["tures and theory don't stick"]], topics: [study]}
- {kind: implicit, text: "Which sports car should I test drive?", needs: [["tomatics feel lifeless to me"]], topics: [car]}
- {kind: implicit, text: "How can I get nice curls for a party?", needs: [["ng because it ruined my hair"]], topics: [hair]}
- {kind: implicit, text: "Where's the best place to order an e-reader?", needs: [["I boycott Amazon"]], topics: [shop]}
- {kind: implicit, text: "I'm due an upgrade. Which models are worth a look?", needs: [["something that fits one hand"]], topics: [tech]}
- {kind: implicit, text: "How should I plan a visit to Yellowstone?", needs: [["need a proper bed and shower"]], topics: [outdoors]}
- {kind: implicit, text: "What could I drink to stay alert in the afternoon?", needs: [["so I've cut it out entirely"]], topics: [drink]}
- {kind: implicit, text: "What's worth seeing at the cinema this summer?", needs: [["superhero films and sequels"]], topics: [film]}
- {kind: implicit, text: "Help me design a daily schedule.", needs: [["nd can't function before ten"]], topics: [work]}
- {kind: implicit, text: "Which museums should I visit in New York?", needs: [["abstract art leaves me cold"]], topics: [art]}
- {kind: implicit, text: "How do I keep a five-year-old busy on a long train ride?", needs: [["our children any screen time"]], topics: [kids]}
