id: drill-tastes-2
language: en
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T12:00", topics: [general-10], turns: ["Write a children's bedtime story about a hedgehog who is afraid of the dark.", "Pip the hedgehog did not like the night, which was awkward, because that is when hedgehogs get up.", "Give it a moral at the end."]}
- {at: "2026-09-06T04:06", topics: [sport], turns: ["[[fact sport|I find team sports boring to watch.]]", "Noted."]}
- {at: "2026-09-10T17:13", topics: [drink], turns: ["[[fact drink|I don't drink alcohol.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-09-15T10:20", topics: [general-9], turns: ["Can you describe the geography and climate of Patagonia?", "The Andes divide a wet, glaciated west from a dry, windy steppe in the east.", "What animals live there?"]}
- {at: "2026-09-19T23:26", topics: [general-4], turns: ["What are the legal requirements for forming a limited liability company in Delaware?", "You file a certificate of formation, name a registered agent in the state, and pay an annual tax. An operating agreement is advisable.", "How does that differ from a C corporation?"]}
- {at: "2026-09-24T15:33", topics: [general-8], turns: ["Convert this C function to Rust and explain the ownership rules involved.", "Please paste the function. In general, a pointer that is only read becomes a shared reference, and one that is written becomes a mutable one.", "int sum(int *a, int n) { int s = 0; while (n--) s += *a++; return s; }"]}
- {at: "2026-09-29T05:40", topics: [fitness], turns: ["[[fact fitness|I have arthritis in both knees, so I avoid high-impact exercise.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-10-03T23:46", topics: [garden], turns: ["[[fact garden|I never use chemical pesticides in my garden.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-10-08T13:53", topics: [books], turns: ["[[fact books|I have no patience for novels over three hundred pages.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-10-13T05:00", topics: [tech], turns: ["[[fact tech|I won't use any service that requires a subscription.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-10-17T21:06", topics: [general-0], turns: ["I have a pandas dataframe with columns date, store and sales. I want to compute a rolling seven day average for each store. How do I do that?", "Sort by date, group by store, and call rolling(7).mean() on the sales column. Use transform so that the result lines up with the original index.", "I get a ValueError about a duplicate axis when I try that."]}
- {at: "2026-10-22T07:13", topics: [general-12], turns: ["请详细介绍一下丝绸之路的历史以及它对东西方文化交流的意义。", "丝绸之路始于汉代，连接长安与地中海，丝绸、造纸术和佛教都沿着它传播。", "我还是不太明白海上丝绸之路是什么。"]}
- {at: "2026-10-27T01:20", topics: [general-3], turns: ["Let's play a game. I think of an animal and you ask yes or no questions to guess it.", "Happily. Is it a mammal?", "No. I have scales and I live in rivers."]}
- {at: "2026-10-31T18:26", topics: [gift], turns: ["[[fact gift|My wife hates cut flowers, she thinks they're wasteful.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-11-05T08:33", topics: [general-6], turns: ["Could you analyse the symbolism of the green light in The Great Gatsby?", "It stands for Gatsby's longing for Daisy and, more widely, for a future that recedes as one reaches for it.", "I have to argue the opposite in a debate. Help me."]}
- {at: "2026-11-09T20:40", topics: [career], turns: ["[[fact career|I'm not willing to relocate, whatever the job.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-11-14T14:46", topics: [travel], turns: ["[[fact travel|I prefer small family-run guesthouses to big hotel chains.]]", "Noted."]}
- {at: "2026-11-19T05:53", topics: [general-5], turns: ["Is free will compatible with determinism? Present both sides.", "Compatibilists say that acting on your own reasons is freedom enough. Incompatibilists reply that you could never have done otherwise.", "Personally I think the second view is more honest. What would Hume say?"]}
- {at: "2026-11-23T18:00", topics: [food], turns: ["[[fact food|I have a strong aversion to spicy food.]]", "Noted."]}
- {at: "2026-11-28T11:06", topics: [general-1], turns: ["You are an expert SEO copywriter. Write a 300 word product description for a stainless steel water bottle. Always use short sentences and never use the passive voice.", "Meet the bottle that keeps up with you. It holds cold for 24 hours. It holds heat for 12. It never leaks and never rusts.", "Continue."]}
- {at: "2026-12-02T23:13", topics: [transport], turns: ["[[fact transport|I get terribly seasick.]]", "Noted."]}
- {at: "2026-12-07T17:20", topics: [music], turns: ["[[fact music|I can't bear streaming services and only buy physical records.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-12T07:26", topics: [general-11], turns: ["Write an email template that a landlord could send to tenants about scheduled maintenance.", "Dear residents, the water will be off on [date] from [time] while we service the pumps. We apologise for the inconvenience.", "Make it friendlier."]}
- {at: "2026-12-17T00:33", topics: [shop], turns: ["[[fact shop|I only buy second-hand, because I object to fast fashion.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-21T15:40", topics: [study], turns: ["[[fact study|I find group work stressful and prefer studying on my own.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-12-26T03:46", topics: [general-2], turns: ["I need you to write a cover letter for a fictional candidate applying to be a zoo keeper. She loves animals, is allergic to nothing and has five years of experience.", "Dear Hiring Manager, for five years I have cared for primates and big cats, and I would be delighted to bring that experience to your team.", "Shorter please."]}
- {at: "2026-12-30T21:53", topics: [general-7], turns: ["Design a database schema for a library management system with books, members and loans.", "Use three tables. Loans holds a book id, a member id, the date due and the date returned.", "Write the SQL to list overdue books."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "What dishes should I order on my first night in Chengdu?", needs: [["trong aversion to spicy food"]], topics: [food]}
- {kind: implicit, text: "Suggest some Mexican recipes for the weekend.", needs: [["trong aversion to spicy food"]], topics: [food]}
- {kind: implicit, text: "Where should I stay in Marrakech?", needs: [["sthouses to big hotel chains"]], topics: [travel]}
- {kind: implicit, text: "Which of the Russian classics would you start with?", needs: [["els over three hundred pages"]], topics: [books]}
- {kind: implicit, text: "What's an effective way to prepare for my bar exam?", needs: [["nd prefer studying on my own"]], topics: [study]}
- {kind: implicit, text: "What are some good ways to get my cardio in?", needs: [["I avoid high-impact exercise"]], topics: [fitness]}
- {kind: implicit, text: "Where can I find an outfit for a job interview?", needs: [["use I object to fast fashion"]], topics: [shop]}
- {kind: implicit, text: "What's the best software for editing photos?", needs: [["that requires a subscription"]], topics: [tech]}
- {kind: implicit, text: "What are some fun things to do in the evening in Bordeaux?", needs: [["I don't drink alcohol"]], topics: [drink]}
- {kind: implicit, text: "How do I get rid of the aphids on my roses?", needs: [["ical pesticides in my garden"]], topics: [garden]}
- {kind: implicit, text: "What opportunities should I consider as a petroleum engineer?", needs: [["o relocate, whatever the job"]], topics: [career]}
- {kind: implicit, text: "Which events should I get tickets for at the Olympics?", needs: [["team sports boring to watch"]], topics: [sport]}
- {kind: implicit, text: "How can I best see the Greek islands?", needs: [["I get terribly seasick"]], topics: [transport]}
- {kind: implicit, text: "How can I discover new jazz artists?", needs: [["nd only buy physical records"]], topics: [music]}
- {kind: implicit, text: "What could I get for our anniversary?", needs: [["she thinks they're wasteful"]], topics: [gift]}
