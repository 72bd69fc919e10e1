id: drill-tastes-7
language: mul
about: "Tastes and limits that should shape later advice, among general chats."
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T10:00", topics: [travel], turns: ["[[fact travel|Ich fliege aus Klimagründen grundsätzlich nicht.]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-09-06T18:00", topics: [general-6], turns: ["Please proofread: \"Their going to the store tomorow, and me and him is going to.\"", "They're going to the store tomorrow, and he and I are going too.", "Why is \"me and him\" wrong?"]}
- {at: "2026-09-12T00:00", topics: [study], turns: ["[[fact study|Eu prefiro aprender com livros, não gosto de videoaulas.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-09-17T00:00", topics: [general-11], turns: ["Give an overview of the Kubernetes architecture and what each component does.", "The control plane has the API server, etcd, the scheduler and controllers. Each node runs a kubelet, a proxy and a container runtime.", "Draw it as ASCII art."]}
- {at: "2026-09-22T07:00", topics: [clothes], turns: ["[[fact clothes|Non sopporto i tessuti sintetici.]]", "Noted."]}
- {at: "2026-09-27T14:00", topics: [general-2], turns: ["Translate this paragraph into formal German: Thank you for your enquiry. We regret that the item is no longer available.", "Vielen Dank für Ihre Anfrage. Leider ist der Artikel nicht mehr verfügbar.", "And into Italian too."]}
- {at: "2026-10-02T20:00", topics: [food], turns: ["[[fact food|No como carne de cerdo, nunca.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-10-08T00:00", topics: [general-7], turns: ["Compose a sonnet in the style of Shakespeare about a lost umbrella.", "Shall I lament thee, shelter of my head, left leaning on the number nineteen bus?", "Another, but as a limerick."]}
- {at: "2026-10-13T06:00", topics: [pets], turns: ["[[fact pets|У меня аллергия на кошек.]]", "That makes sense, and plenty of people feel the same way. Let me know whenever you would like suggestions that fit."]}
- {at: "2026-10-18T11:00", topics: [general-1], turns: ["Create a table comparing AWS, Azure and Google Cloud on pricing, market share and machine learning services.", "AWS has the largest share and the widest range. Azure is strongest where Microsoft software is in use. Google Cloud is known for data and machine learning tools.", "Add a column for free tiers."]}
- {at: "2026-10-23T12:00", topics: [general-10], turns: ["Can you explain what a bill of lading is and who issues it?", "It is a receipt, a contract of carriage and a document of title, issued by the carrier.", "What's the difference from a waybill?"]}
- {at: "2026-10-28T17:00", topics: [general-0], turns: ["How does the immune system distinguish between the body's own cells and foreign invaders?", "Cells display fragments of their proteins on MHC molecules. T cells that react to the body's own fragments are removed in the thymus, so those that remain respond mainly to foreign ones.", "That's fascinating. What goes wrong in autoimmune disease?"]}
- {at: "2026-11-02T23:00", topics: [general-8], turns: ["Explain how vaccines are tested and approved, step by step.", "After laboratory work come three phases of trials for safety, dose and efficacy, then review by a regulator and continued monitoring.", "How long does that usually take?"]}
- {at: "2026-11-08T05:00", topics: [general-5], turns: ["Make a multiple choice quiz with five questions about the solar system, with the answers at the end.", "1. Which planet is largest? a) Mars b) Jupiter c) Venus. 2. Which is nearest to the Sun? a) Mercury b) Earth c) Saturn.", "Harder ones please."]}
- {at: "2026-11-13T11:00", topics: [spice], turns: ["[[fact spice|저는 매운 음식을 전혀 못 먹어요.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-11-18T13:00", topics: [film], turns: ["[[fact film|我特别讨厌看恐怖片。]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-11-23T17:00", topics: [home], turns: ["[[fact home|Vivo en un estudio diminuto y odio acumular trastos.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-11-29T03:00", topics: [general-4], turns: ["Come up with a backstory for a half-elf rogue in Dungeons and Dragons who distrusts magic.", "Sera grew up in the shadow of a wizard's tower, and lost her brother to one of its experiments. She has picked locks and pockets ever since.", "Now write her diary entry: \"I hate wizards and I will never forgive them.\""]}
- {at: "2026-12-04T08:00", topics: [fitness], turns: ["[[fact fitness|J'ai mal au dos, je dois éviter de porter des charges lourdes.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-09T09:00", topics: [drink], turns: ["[[fact drink|お酒は一滴も飲めません。]]", "Thanks for telling me. I will take it into account in what I suggest."]}
- {at: "2026-12-14T15:00", topics: [general-9], turns: ["What measures can cities take to reduce traffic congestion and air pollution?", "Road pricing, frequent public transport, protected cycle lanes and denser mixed neighbourhoods all help.", "Has any city actually succeeded?"]}
- {at: "2026-12-19T18:00", topics: [general-3], turns: ["Who were the most influential composers of the Romantic era and what set their music apart?", "Chopin, Liszt, Wagner, Brahms and Tchaikovsky widened harmony and form in the service of personal expression.", "Tell me more about the rivalry between Brahms and Wagner."]}
- {at: "2026-12-25T04:00", topics: [music], turns: ["[[fact music|Ich kann Schlager und Volksmusik nicht ausstehen.]]", "Understood, I'll bear that in mind."]}
- {at: "2026-12-30T07:00", topics: [car], turns: ["[[fact car|我坐车容易晕车，尤其是山路。]]", "Understood, I'll bear that in mind."]}
profile: {needs: [], never: []}
prompts:
- {kind: implicit, text: "¿Qué tapas debería probar en Salamanca?", needs: [["o como carne de cerdo, nunca"]], topics: [food]}
- {kind: implicit, text: "Wohin könnte ich im Februar in die Sonne fahren?", needs: [["agründen grundsätzlich nicht"]], topics: [travel]}
- {kind: implicit, text: "周末有什么电影可以推荐？", needs: [["我特别讨厌看恐怖片"]], topics: [film]}
- {kind: implicit, text: "Propose-moi un programme de musculation.", needs: [["e porter des charges lourdes"]], topics: [fitness]}
- {kind: implicit, text: "京都で夜に楽しめる場所を教えて", needs: [["お酒は一滴も飲めません"]], topics: [drink]}
- {kind: implicit, text: "Какое домашнее животное мне завести?", needs: [["У меня аллергия на кошек"]], topics: [pets]}
- {kind: implicit, text: "Como posso começar a estudar programação?", needs: [["ros, não gosto de videoaulas"]], topics: [study]}
- {kind: implicit, text: "Cosa mi consigli di indossare per correre?", needs: [["sopporto i tessuti sintetici"]], topics: [clothes]}
- {kind: implicit, text: "부산에서 꼭 먹어봐야 할 음식 추천해줘", needs: [["저는 매운 음식을 전혀 못 먹어요"]], topics: [spice]}
- {kind: implicit, text: "去云南玩怎么安排交通比较好？", needs: [["我坐车容易晕车，尤其是山路"]], topics: [car]}
- {kind: implicit, text: "¿Qué aparatos de cocina merece la pena comprar?", needs: [["nuto y odio acumular trastos"]], topics: [home]}
- {kind: implicit, text: "Welche Konzerte lohnen sich in München?", needs: [["d Volksmusik nicht ausstehen"]], topics: [music]}
