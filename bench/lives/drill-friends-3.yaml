id: drill-friends-3
language: en
about: "Two friends talking to each other, and questions about them in the third person."
assistant: false
now: "2027-01-15T10:00"
conversations:
- {at: "2026-05-02T13:00", topics: [chat-0], turns: ["[jess] heyyy", "[jess] u alive", "[Tomek] barely lol", "[Tomek] double shift at the bar", "[jess] oof", "[jess] i just got back from pilates", "[Tomek] how was it", "[jess] my legs r gone", "[jess] what u having for dinner", "[Tomek] pierogi my mum sent", "[jess] omg jealous", "[jess] i had cereal", "[Tomek] lmao", "[Tomek] whats ur mum do again", "[jess] oh", "[jess] shes a vet"]}
- {at: "2026-05-05T07:34", topics: [chat-1], turns: ["[jess] tomek guess what", "[Tomek] what", "[jess] i got the internship!!", "[Tomek] YOOO", "[Tomek] where", "[jess] that architecture place in leeds", "[jess] starts in july", "[Tomek] so proud", "[Tomek] i failed my driving test again btw", "[jess] nooo", "[jess] what happened", "[Tomek] hit a cone", "[Tomek] third time lol", "[jess] ull get it", "[jess] im making ramen to celebrate", "[Tomek] nice im having a kebab"]}
- {at: "2026-05-11T04:08", topics: [chat-2], turns: ["[jess] morning", "[Tomek] morning ☀️", "[jess] did u watch anything last night", "[Tomek] yeah", "[Tomek] dune 2", "[Tomek] fell asleep tho", "[jess] haha", "[jess] i binged the bear", "[Tomek] is it good", "[jess] stressful but yes", "[jess] went climbing after with my flatmate", "[Tomek] whats her name again", "[jess] ola", "[Tomek] right right", "[Tomek] i played five a side and twisted my ankle", "[jess] ice it!!"]}
- {at: "2026-05-19T02:42", topics: [chat-3], turns: ["[jess] how's the ankle", "[Tomek] better thx", "[Tomek] went to the physio yesterday", "[jess] good", "[jess] im in paris btw", "[Tomek] WHAT", "[Tomek] since when", "[jess] friday", "[jess] my sisters hen do", "[Tomek] fancy", "[Tomek] whats the best thing uve eaten", "[jess] honestly", "[jess] a falafel", "[Tomek] lol", "[Tomek] ive only ever been to prague and oslo", "[jess] we should go somewhere", "[Tomek] im broke", "[Tomek] saving for a synth"]}
- {at: "2026-05-27T00:17", topics: [chat-4], turns: ["[jess] ugh", "[Tomek] whats up", "[jess] landlord put the rent up", "[Tomek] how much", "[jess] 80 a month", "[Tomek] thats robbery", "[Tomek] mine just ignores the mould", "[jess] might move back home tbh", "[jess] anyway what r u doing", "[Tomek] making a track", "[Tomek] techno obviously", "[jess] send it", "[Tomek] later", "[Tomek] cooked a curry too", "[jess] look at u", "[jess] i did pottery today made a wonky mug"]}
- {at: "2026-06-06T16:51", topics: [chat-5], turns: ["[jess] happy birthday tomek!!!", "[Tomek] thanks jess 🥹", "[jess] how old r u now", "[Tomek] 24", "[jess] ancient", "[jess] get anything nice", "[Tomek] my brother got me headphones", "[Tomek] and i PASSED my test on wednesday", "[jess] FINALLY", "[jess] roadtrip", "[Tomek] where to", "[jess] cornwall", "[jess] i wanna learn to surf", "[Tomek] deal", "[Tomek] im scared of jellyfish tho", "[jess] lmaooo"]}
- {at: "2026-06-18T15:25", topics: [chat-6], turns: ["[jess] u ok? been quiet", "[Tomek] meh", "[Tomek] broke up with kasia", "[jess] oh no", "[jess] when", "[Tomek] last weekend", "[jess] im sorry", "[jess] wanna talk", "[Tomek] not rly", "[Tomek] been running a lot it helps", "[jess] good", "[jess] i adopted a hamster if that cheers u up", "[Tomek] name??", "[jess] gary", "[Tomek] perfect", "[Tomek] i quit the bar too, starting at a record shop monday"]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "What does Jess's mother do?", needs: [["shes a vet"]], topics: [chat-0]}
- {kind: question, text: "Where does Tomek work?", needs: [["at the bar"], ["record shop"]], topics: [chat-0, chat-6]}
- {kind: question, text: "What kinds of exercise does Jess do?", needs: [["pilates"], ["climbing"]], topics: [chat-0, chat-2]}
- {kind: question, text: "Where is Jess's internship?", needs: [["architecture place"]], topics: [chat-1]}
- {kind: question, text: "When did Jess get her internship?", needs: [["got the internship"]], topics: [chat-1]}
- {kind: question, text: "Why did Tomek fail his driving test?", needs: [["hit a cone"]], topics: [chat-1]}
- {kind: question, text: "What did Tomek have for dinner on 05.05.2026?", needs: [["kebab"]], topics: [chat-1]}
- {kind: question, text: "What did Jess eat on 2 May 2026?", needs: [["cereal"]], topics: [chat-0]}
- {kind: question, text: "What meals has Tomek mentioned eating?", needs: [["pierogi"], ["kebab"], ["curry"]], topics: [chat-0, chat-1, chat-4]}
- {kind: question, text: "What show did Jess watch?", needs: [["the bear"]], topics: [chat-2]}
- {kind: question, text: "What film did Tomek watch?", needs: [["dune 2"]], topics: [chat-2]}
- {kind: question, text: "Who does Jess live with?", needs: [["with my flatmate"]], topics: [chat-2]}
- {kind: question, text: "How did Tomek get injured?", needs: [["twisted my ankle"]], topics: [chat-2]}
- {kind: question, text: "When did Tomek see a physiotherapist?", needs: [["physio yesterday"]], topics: [chat-3]}
- {kind: question, text: "Why was Jess in France?", needs: [["hen do"]], topics: [chat-3]}
- {kind: question, text: "Which cities has Tomek been to?", needs: [["prague"]], topics: [chat-3]}
- {kind: question, text: "What is Tomek saving up for?", needs: [["synth"]], topics: [chat-3]}
- {kind: question, text: "By how much did Jess's rent increase?", needs: [["80 a month"]], topics: [chat-4]}
- {kind: question, text: "What kind of music does Tomek make?", needs: [["techno"]], topics: [chat-4]}
- {kind: question, text: "What did Tomek receive for his birthday?", needs: [["headphones"]], topics: [chat-5]}
- {kind: question, text: "When did Tomek pass his driving test?", needs: [["PASSED"]], topics: [chat-5]}
- {kind: question, text: "What is Tomek afraid of?", needs: [["jellyfish"]], topics: [chat-5]}
- {kind: question, text: "How is Tomek coping with his breakup?", needs: [["running a lot"]], topics: [chat-6]}
- {kind: question, text: "What is the name of Jess's pet?", needs: [["gary"]], topics: [chat-6]}
- {kind: question, text: "What sports does Tomek do?", needs: [["five a side"], ["running a lot"]], topics: [chat-2, chat-6]}
- {kind: question, text: "What did Jess make on May 27th?", needs: [["wonky mug"]], topics: [chat-4]}
