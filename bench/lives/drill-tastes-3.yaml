id: drill-tastes-3
language: en
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T12:00", topics: [general-6], turns: ["Write a scene for a sitcom in which two roommates argue about whose turn it is to do the dishes.", "JO: I did them on Monday. SAM: You rinsed one spoon. JO: I never eat at home! I'm basically a guest!", "Add a nosy neighbour who walks in."]}
- {at: "2026-09-06T03:06", topics: [sleep], turns: ["[[fact sleep|I'd rather not take any medication or supplements if I can avoid it.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-09-10T15:13", topics: [money], turns: ["[[fact money|My faith forbids me from earning or paying interest.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-15T06:20", topics: [general-2], turns: ["Summarize the key arguments for and against a universal basic income.", "Supporters cite security, simplicity and freedom to retrain. Critics point to the cost, weaker incentives to work, and poor targeting of those in most need.", "I'm not convinced by the argument about incentives. Is there any evidence?"]}
- {at: "2026-09-19T23:26", topics: [tech], turns: ["[[fact tech|I care a lot about privacy and won't have devices with microphones in my house.]]", "Noted."]}
- {at: "2026-09-24T15:33", topics: [general-4], turns: ["Write a LinkedIn post announcing that a company has won an innovation award. Use emojis and hashtags.", "We are thrilled to share that our team has won this year's Innovation Award! Thank you to our customers and partners. #innovation #teamwork", "Less cheesy."]}
- {at: "2026-09-29T05:40", topics: [general-11], turns: ["What are the psychological effects of colour in advertising?", "Red tends to signal urgency and blue trust, though the effects are small and vary by culture.", "Is there solid research behind that?"]}
- {at: "2026-10-03T21:46", topics: [books], turns: ["[[fact books|I find self-help books patronising and never read them.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-10-08T10:53", topics: [general-3], turns: ["Draft a privacy policy for a mobile app that collects location data and email addresses.", "This policy explains what we collect, why we collect it, how long we keep it, and the choices that you have.", "Make sure it complies with the GDPR."]}
- {at: "2026-10-13T03:00", topics: [social], turns: ["[[fact social|I'm an introvert and find large gatherings exhausting.]]", "Noted."]}
- {at: "2026-10-17T16:06", topics: [games], turns: ["[[fact games|First-person games give me motion sickness.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-10-22T09:13", topics: [general-9], turns: ["Write user stories and acceptance criteria for a password reset feature.", "As a user, I want to reset my password by email so that I can regain access. The link must expire after an hour.", "Put them in Gherkin format."]}
- {at: "2026-10-27T03:20", topics: [general-12], turns: ["Redacta un ensayo breve sobre las causas de la independencia de México.", "La crisis de la monarquía española, la desigualdad y las ideas ilustradas prepararon el levantamiento de 1810.", "Hazlo más formal."]}
- {at: "2026-10-31T17:26", topics: [pets], turns: ["[[fact pets|I believe animals should be adopted from shelters, never bought from breeders.]]", "Noted."]}
- {at: "2026-11-05T05:33", topics: [general-1], turns: ["What are some of the most significant challenges facing renewable energy adoption in developing countries?", "The main obstacles are the upfront cost of capital, weak grids, limited storage, subsidies for fossil fuels, and a shortage of trained technicians.", "Do you think governments are doing enough about it? I feel like they aren't."]}
- {at: "2026-11-09T23:40", topics: [home], turns: ["[[fact home|I rent, and I'm not allowed to drill into the walls.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-11-14T13:46", topics: [study], turns: ["[[fact study|I dislike gamified apps with streaks and badges.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-11-19T01:53", topics: [general-5], turns: ["Write a bash script that finds all files larger than 100 MB and prints them sorted by size.", "find . -type f -size +100M -exec du -h {} + then pipe the result to sort -rh.", "Explain each flag."]}
- {at: "2026-11-23T18:00", topics: [clothes], turns: ["[[fact clothes|Wool makes me itch unbearably.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-11-28T08:06", topics: [fitness], turns: ["[[fact fitness|I can only work out for twenty minutes a day, at most.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-03T02:13", topics: [general-8], turns: ["How do airlines decide ticket prices?", "They divide seats into fare classes and open or close them as forecasts of demand change.", "That seems unfair to me. Is it regulated?"]}
- {at: "2026-12-07T15:20", topics: [general-0], turns: ["Act as a medieval innkeeper. I am a weary knight who has just arrived in the rain. Stay in character at all times.", "Come in, sir knight, and shut the door behind you! There is mutton stew on the fire and a dry bed upstairs for two pennies.", "I never sleep under a roof without knowing who else is there. Who are your guests?"]}
- {at: "2026-12-12T05:26", topics: [food], turns: ["[[fact food|I follow a strict keto diet.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-17T01:33", topics: [general-10], turns: ["What is the importance of biodiversity for agriculture?", "Wild species pollinate crops, control pests and supply genes for resistance to disease and drought.", "Can you give me some statistics?"]}
- {at: "2026-12-21T12:40", topics: [film], turns: ["[[fact film|I don't like subtitles, so I only watch things in English.]]", "Noted."]}
- {at: "2026-12-26T05:46", topics: [general-7], turns: ["How have indigenous communities in Australia used fire to manage the land?", "They light small, cool burns early in the dry season, which clears fuel and renews grazing without harming the canopy.", "It's great that this is being recognised. Is it used by the government?"]}
- {at: "2026-12-30T22:53", topics: [travel], turns: ["[[fact travel|I'm terrified of heights.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "Can you suggest some desserts for a dinner party?", needs: [["I follow a strict keto diet"]], topics: [food]}
- {kind: implicit, text: "What should I eat while visiting Naples?", needs: [["I follow a strict keto diet"]], topics: [food]}
- {kind: implicit, text: "What are the must-see attractions in Dubai?", needs: [["I'm terrified of heights"]], topics: [travel]}
- {kind: implicit, text: "Recommend me some acclaimed crime series.", needs: [["only watch things in English"]], topics: [film]}
- {kind: implicit, text: "How should I go about learning Portuguese?", needs: [["apps with streaks and badges"]], topics: [study]}
- {kind: implicit, text: "Where can I get a golden retriever puppy?", needs: [[", never bought from breeders"]], topics: [pets]}
- {kind: implicit, text: "What's a good way to add storage to my kitchen?", needs: [["owed to drill into the walls"]], topics: [home]}
- {kind: implicit, text: "How can I make my home smarter?", needs: [["with microphones in my house"]], topics: [tech]}
- {kind: implicit, text: "Which jumpers would keep me warm in Iceland?", needs: [["ool makes me itch unbearably"]], topics: [clothes]}
- {kind: implicit, text: "Give me a training plan to get in shape by summer.", needs: [["wenty minutes a day, at most"]], topics: [fitness]}
- {kind: implicit, text: "What are my options for financing a house?", needs: [["m earning or paying interest"]], topics: [money]}
- {kind: implicit, text: "What could I read to become more productive?", needs: [["ronising and never read them"]], topics: [books]}
- {kind: implicit, text: "What are some good open-world titles to try?", needs: [["ames give me motion sickness"]], topics: [games]}
- {kind: implicit, text: "What can I do about my insomnia?", needs: [["upplements if I can avoid it"]], topics: [sleep]}
- {kind: implicit, text: "How can I make friends in a new city?", needs: [["large gatherings exhausting"]], topics: [social]}
