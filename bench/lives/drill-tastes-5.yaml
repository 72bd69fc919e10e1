id: drill-tastes-5
language: en
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T13:00", topics: [general-8], turns: ["What are the teachings of Stoicism and who were its main figures?", "Zeno, Seneca, Epictetus and Marcus Aurelius taught that virtue is the only good, and that we should attend to what is in our control.", "How does it compare with Buddhism?"]}
- {at: "2026-09-06T00:06", topics: [home], turns: ["[[fact home|I kill every plant I own and have given up on them.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-10T17:13", topics: [general-9], turns: ["Calculate the net present value of a project that costs 5,000 and returns 1,500 a year for five years at 8 percent.", "The returns are worth about 5,989 today, so the net present value is about 989.", "And the internal rate of return?"]}
- {at: "2026-09-15T08:20", topics: [general-0], turns: ["Please rewrite the following so that it sounds more professional: \"we messed up your order and we're sorry, we'll send another one\".", "We apologise for the error in your order. A replacement will be dispatched promptly at no additional cost.", "Give me three more variations, each a little warmer."]}
- {at: "2026-09-19T23:26", topics: [general-2], turns: ["Implement a least recently used cache in Java with O(1) get and put.", "Keep a HashMap from key to node and a doubly linked list in order of use. On each access, move the node to the head; when full, evict the tail.", "Now add unit tests and make it thread safe."]}
- {at: "2026-09-24T16:33", topics: [dining], turns: ["[[fact dining|I can't abide noisy restaurants.]]", "Noted."]}
- {at: "2026-09-29T07:40", topics: [general-7], turns: ["In Excel, how can I look up a value in one sheet and return the matching value from another?", "Use XLOOKUP with the value, the column to search and the column to return.", "It shows #N/A for some rows."]}
- {at: "2026-10-03T18:46", topics: [transport], turns: ["[[fact transport|I don't have a driving licence and don't intend to get one.]]", "Noted."]}
- {at: "2026-10-08T12:53", topics: [clothes], turns: ["[[fact clothes|I never wear high heels, comfort comes first for me.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-10-13T03:00", topics: [general-6], turns: ["How is cheese made, and what makes one variety differ from another?", "Milk is curdled, drained, salted and aged. The milk, the cultures, the moisture and the ageing make the difference.", "Why do some have holes?"]}
- {at: "2026-10-17T16:06", topics: [books], turns: ["[[fact books|I only listen to audiobooks, I never read print.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-10-22T07:13", topics: [news], turns: ["[[fact news|I quit all social media and don't want to go back.]]", "Noted."]}
- {at: "2026-10-27T00:20", topics: [travel], turns: ["[[fact travel|I use a wheelchair, so I need step-free access everywhere.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-10-31T13:26", topics: [fitness], turns: ["[[fact fitness|I can't swim and I'm uneasy around water.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-11-05T08:33", topics: [food], turns: ["[[fact food|I'm lactose intolerant.]]", "Noted."]}
- {at: "2026-11-10T00:40", topics: [general-11], turns: ["Please answer in bullet points only. What caused the 2008 financial crisis?", "Risky mortgages. Securitisation that hid the risk. High leverage. Weak regulation. A run on short-term funding.", "Who went to prison for it?"]}
- {at: "2026-11-14T10:46", topics: [general-10], turns: ["List the steps for conducting a systematic literature review.", "Frame the question, register a protocol, search, screen, extract the data, assess bias, and synthesise.", "What software is used for screening?"]}
- {at: "2026-11-19T01:53", topics: [general-3], turns: ["Generate a lesson plan on fractions for a class of nine-year-olds, with a warm-up, a main activity and an exit ticket.", "Warm-up: fold paper strips into halves and quarters. Main activity: build pizzas from fraction cards. Exit ticket: shade three eighths of a bar.", "Can you add a homework sheet?"]}
- {at: "2026-11-23T20:00", topics: [general-4], turns: ["My code throws \"TypeError: Cannot read properties of undefined (reading 'map')\" in a React component. What does it mean?", "The value is undefined on the first render, usually because data has not loaded yet. Give it an empty array as its initial state.", "I tried that and it still doesn't work."]}
- {at: "2026-11-28T08:06", topics: [pets], turns: ["[[fact pets|I find reptiles and insects repulsive.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-02T23:13", topics: [general-1], turns: ["Write a short story about a robot who discovers a love of gardening.", "Unit 7 had been built to sort scrap. On the day it found a seedling in a cracked helmet, it stopped the conveyor for the first time in nine years.", "Make it darker, and tell it in the first person."]}
- {at: "2026-12-07T15:20", topics: [general-5], turns: ["I will give you a series of paragraphs. Do not respond until I say \"done\". Just reply \"OK\" to each.", "OK.", "The committee met on Tuesday and resolved to postpone the vote until the auditors had reported."]}
- {at: "2026-12-12T06:26", topics: [tech], turns: ["[[fact tech|I insist on open-source software wherever possible.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-12-17T00:33", topics: [money], turns: ["[[fact money|I won't invest in fossil fuels, weapons or tobacco.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-12-21T14:40", topics: [study], turns: ["[[fact study|I'm on a very tight budget and can only use free resources.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-26T03:46", topics: [general-12], turns: ["Rédige une fiche de lecture sur L'Étranger de Camus pour un élève de première.", "Meursault, indifférent à la mort de sa mère, tue un homme et est jugé autant pour son attitude que pour son crime.", "Ajoute trois citations."]}
- {at: "2026-12-30T17:53", topics: [games], turns: ["[[fact games|I dislike games that depend on luck or dice.]]", "Noted."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "What French specialities should I make sure to taste?", needs: [["I'm lactose intolerant"]], topics: [food]}
- {kind: implicit, text: "Can you give me a recipe for a creamy pasta?", needs: [["I'm lactose intolerant"]], topics: [food]}
- {kind: implicit, text: "What should I see in Lisbon?", needs: [["step-free access everywhere"]], topics: [travel]}
- {kind: implicit, text: "How can I get through more of the Booker shortlist?", needs: [["diobooks, I never read print"]], topics: [books]}
- {kind: implicit, text: "Which courses would help me move into data analysis?", needs: [["can only use free resources"]], topics: [study]}
- {kind: implicit, text: "What's a low-maintenance pet for a busy person?", needs: [["ptiles and insects repulsive"]], topics: [pets]}
- {kind: implicit, text: "What shoes would go with a cocktail dress?", needs: [[", comfort comes first for me"]], topics: [clothes]}
- {kind: implicit, text: "What activities would you suggest for a trip to Bali?", needs: [["and I'm uneasy around water"]], topics: [fitness]}
- {kind: implicit, text: "What should I use to manage my passwords?", needs: [["e software wherever possible"]], topics: [tech]}
- {kind: implicit, text: "How can I make my office feel more alive?", needs: [["wn and have given up on them"]], topics: [home]}
- {kind: implicit, text: "Which funds pay good dividends?", needs: [["il fuels, weapons or tobacco"]], topics: [money]}
- {kind: implicit, text: "Suggest something for our next board game night.", needs: [["that depend on luck or dice"]], topics: [games]}
- {kind: implicit, text: "Where should I take a client for dinner in Chicago?", needs: [["an't abide noisy restaurants"]], topics: [dining]}
- {kind: implicit, text: "What's the best way to explore the Scottish Highlands?", needs: [["and don't intend to get one"]], topics: [transport]}
- {kind: implicit, text: "How can I promote my pottery business?", needs: [["ia and don't want to go back"]], topics: [news]}
