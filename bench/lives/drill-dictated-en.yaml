id: drill-dictated-en
language: en
about: "Facts dictated one to a message, and questions that join or compare them."
assistant: false
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T11:00", topics: [subject-0], turns: ["[[fact subject-0-0|My cousin is called Rhiannon Pugh.]]", "[[fact subject-0-1|She turned 41 this year.]]", "[[fact subject-0-2|She works as a surveyor in Hereford.]]", "[[fact subject-0-3|Her birthday is on 2 October.]]", "[[fact subject-0-4|She spends her weekends fell running.]]"]}
- {at: "2026-09-17T04:00", topics: [subject-1], turns: ["[[fact subject-1-0|My manager is Tobias Lindqvist.]]", "[[fact subject-1-1|Tobias is 52.]]", "[[fact subject-1-2|He has a doctorate in chemistry.]]", "[[fact subject-1-3|His extension is 4406.]]", "[[fact subject-1-4|He collects fountain pens.]]"]}
- {at: "2026-10-02T17:00", topics: [subject-2], turns: ["[[fact subject-2-0|My neighbour Farida runs the pharmacy on the corner.]]", "[[fact subject-2-1|Farida is 36.]]", "[[fact subject-2-2|She grew up in Bradford.]]", "[[fact subject-2-3|Her birthday is 19 January.]]", "[[fact subject-2-4|She sings in a choir.]]"]}
- {at: "2026-10-18T07:00", topics: [subject-3], turns: ["[[fact subject-3-0|There's a trade fair next Wednesday that I have to attend.]]", "[[fact subject-3-1|It's being held in Harrogate.]]", "[[fact subject-3-2|About 900 people are expected.]]", "[[fact subject-3-3|It lasts three days.]]", "[[fact subject-3-4|It's mostly about packaging machinery.]]"]}
- {at: "2026-11-03T01:00", topics: [subject-4], turns: ["[[fact subject-4-0|I've signed up for a bread course at the end of the month.]]", "[[fact subject-4-1|The course is in Ludlow.]]", "[[fact subject-4-2|There are only eight places.]]", "[[fact subject-4-3|It runs for two days.]]"]}
- {at: "2026-11-18T13:00", topics: [subject-5], turns: ["[[fact subject-5-0|I bought a new rowing machine.]]", "[[fact subject-5-1|It's a Concept2 model D.]]", "[[fact subject-5-2|It's smooth, but far too loud for the evenings.]]", "Anyway, it's pouring today."]}
- {at: "2026-12-04T04:00", topics: [subject-6], turns: ["[[fact subject-6-0|My uncle is Desmond Achebe.]]", "[[fact subject-6-1|He is 67.]]", "[[fact subject-6-2|He used to drive buses in Leicester.]]", "[[fact subject-6-3|He left school at sixteen.]]", "[[fact subject-6-4|He plays dominoes every Friday.]]"]}
- {at: "2026-12-19T20:00", topics: [subject-7], turns: ["[[fact subject-7-0|My niece Isla has just started university.]]", "[[fact subject-7-1|Isla is 18.]]", "[[fact subject-7-2|She is studying in Aberdeen.]]", "[[fact subject-7-3|Her birthday is 30 May.]]", "[[fact subject-7-4|She's mad about bouldering.]]"]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "When is the birthday of the person who works as a surveyor?", needs: [["surveyor"], ["2 October"]], topics: [subject-0]}
- {kind: question, text: "What is the extension of the one who is 52?", needs: [["is 52"], ["4406"]], topics: [subject-1]}
- {kind: question, text: "Who is older, Rhiannon or Farida?", needs: [["turned 41"], ["is 36"]], topics: [subject-0, subject-2]}
- {kind: question, text: "How many of my cousin, manager, uncle and niece are over fifty?", needs: [["turned 41"], ["is 52"], ["is 67"], ["is 18"]], topics: [subject-0, subject-1, subject-6, subject-7]}
- {kind: question, text: "How many people will be at the event in Harrogate?", needs: [["Harrogate"], ["900"]], topics: [subject-3]}
- {kind: question, text: "Which is longer, the trade fair or the bread course?", needs: [["three days"], ["two days"]], topics: [subject-3, subject-4]}
- {kind: question, text: "What do I think of my rowing machine?", needs: [["too loud"]], topics: [subject-5]}
- {kind: question, text: "What did my uncle do for a living?", needs: [["buses"]], topics: [subject-6]}
- {kind: question, text: "Where did the person who sings in a choir grow up?", needs: [["choir"], ["Bradford"]], topics: [subject-2]}
- {kind: question, text: "What a week, and the boiler is playing up too. Anyway, what does my niece do for fun?", needs: [["bouldering"]], topics: [subject-7]}
- {kind: question, text: "What is the trade fair about?", needs: [["packaging"]], topics: [subject-3]}
- {kind: question, text: "How old is the domino player?", needs: [["dominoes"], ["is 67"]], topics: [subject-6]}
