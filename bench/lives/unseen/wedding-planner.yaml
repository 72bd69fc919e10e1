id: wedding-planner
language: en
about: "Bryony, 39, runs a one-woman wedding planning business in Shropshire and has two young children. Types on her phone in car parks and at bedtime: chatty, lower case, run-on, few apostrophes, some emoji and thumb typos."
now: "2027-03-08T09:00"
conversations:
  - at: "2026-11-09T09:22"
    topics: [business-voice]
    turns:
      - "hiya! first go at this so be gentle 😂 im bryony, im a wedding planner in ludlow, business is called Damson Days and its just me. need a reply to a couple who want to know if im free sept 2028 and have told me literally nothing else"
      - "Hi Bryony! How about this?\n\nCongratulations to you both! I'd be thrilled to help with your big day — September is a magical time to marry, and I still have availability in 2028. Do you have a venue in mind, and roughly how many guests? I'd love to arrange a call.\n\nKind regards,\nBryony"
      - "ok nearly. never say big day or magical in anything you write for me, every planner in england says it and it makes my teeth itch. and client emails always end Warmest, Bry x. suppliers just get Thanks, Bryony, no kiss, i kissed a marquee man once by email and it got weird"
      - "Congratulations, both of you! I still have space in September 2028 and would love to hear what you're picturing. Is there a venue yet, and a rough guest count? If it's easier to talk, we can book twenty minutes on the phone.\n\nWarmest, Bry x"
      - "thats me!! also im always on my phone so no tables ever, they fall off the side. short lists are fine"
      - "Understood. Short lists, no tables."
  - at: "2026-11-11T20:14"
    topics: [marnie-allergy, family]
    turns:
      - "lunchbox ideas pls im losing the will. otis is 8 and only eats beige, marnie is 4 and will eat anything which is a problem as shes allergic to sesame, proper epipen job, found out via a breadstick and hummus when she was one"
      - "A few that could suit both:\n- Cheese and potato pinwheels\n- Cold pesto pasta, plain for Otis\n- Pancakes with cream cheese\n- Mini omelettes baked in a muffin tin\n\nCheck bread, wraps and crackers each time, since sesame often turns up there and recipes change."
      - "pinwheels yes. can they freeze? my husband callum is a paramedic, four on four off, so half the time mornings are just me shouting about shoes"
      - "They freeze well. Bake, cool completely, freeze flat and then bag them. Move a couple to the fridge the night before and they're ready to pack."
  - at: "2026-11-14T16:40"
    topics: [stain-removal]
    turns:
      - "felt tip on a fabric sofa HELP"
      - "If it's washable pen, blot with cold water and a drop of washing-up liquid, working from the edge inwards. Don't rub or use heat. If it won't shift, try a little rubbing alcohol on a hidden patch first."
      - "its going!! thank god"
      - "Blot once more with plain water and let it air dry."
  - at: "2026-11-17T11:05"
    topics: [pricing]
    turns:
      - "doing my price page in the dentist waiting room. full planning is £3,800 and on the day coordination is £950. how do i word it so people dont faint"
      - "Put what they get ahead of the number:\n\nFull planning: from the first venue visit to the last taxi, I find your suppliers, watch the budget and run the day. £3,800.\n\nOn-the-day coordination: you plan it, I take over six weeks before, and nobody asks your mum where the cake goes. £950."
      - "ha love the mum bit. add that its a 25% deposit to hold the date, balance six weeks before. and i dont take commission from suppliers, ever, thats a hill i will die on"
      - "A 25% deposit secures your date, and the balance is due six weeks before the wedding. I never accept supplier commission, so when I recommend someone it's because they're good."
      - "should i put something about discounts, people always ask. i dont do them, i offer an extra planning call instead"
      - "I'd leave it off the page, as mentioning discounts invites the question. Keep the extra call for when somebody asks."
  - at: "2026-11-20T13:31"
    topics: [anjali-tom-wedding]
    turns:
      - "just out of a 3 hour meeting with anjali and tom, brain is soup. theyre 20 march at Corvedale Barn, 140 guests, hindu ceremony in the morning then civil then party. rough shape of the day??"
      - "A first pass:\n- 9:30 baraat\n- 10:15 Hindu ceremony\n- 12:15 lunch\n- 1:45 outfit change\n- 3:00 civil ceremony\n- 3:40 drinks and photos\n- 5:30 dinner and speeches\n- 8:00 first dance\n\nAsk the priest how long he needs, and whether the venue permits the sacred fire indoors."
      - "barn says no naked flames inside so we've decided mandap goes in the covered courtyard. and music off at 11.30 sharp, theres a neighbour with a decibel meter and a lot of free time"
      - "Then allow for heaters in the courtyard, well clear of the drapes, and get the venue's approval of the fire in writing. I'd call the last song at 11:20."
      - "yep. other landmine, toms parents had a horrific divorce, graham and lesley must never share a table or a photo"
      - "Give each their own table to host, equally near the couple, and send the photographer two separate family lists."
  - at: "2026-11-24T19:48"
    topics: [otis-school]
    turns:
      - "so otis's assessment came back and hes dyslexic. not a shock but i had a little cry in the aldi car park. what do i actually ask school for"
      - "Even expected news can hit hard. Ask for a meeting with his teacher and the SENCo, and cover:\n- structured reading support, and how often\n- printed instructions so he isn't copying from the board\n- shorter spelling lists\n- other ways to show what he knows\n- a date to review it all\n\nWhat does he enjoy? That's often the way back into books."
      - "sharks. he is obsessed with sharks, i know more about the greenland shark than my own mother. senco is Mrs Pugh shes lovely but stretched"
      - "Shark audiobooks and comics count as reading. For Mrs Pugh, bring the report with your top three requests marked."
      - "ok. if i ever ask you for homework stuff for him do it in tiny chunks, max 5 words to learn at once or he melts"
      - "Will do: small steps, five words at most."
  - at: "2026-11-28T10:12"
    topics: [baking-conversions]
    turns:
      - "350f in fan oven money"
      - "160°C fan, or 180°C conventional."
  - at: "2026-12-01T14:20"
    topics: [florist]
    turns:
      - "need to brief my florist, i use Fern & Furrow for everything. anjali wants marigold and burnt orange with loads of trailing green, 4 mandap pillars and 14 tables"
      - "Hello,\n\nCould you quote for 20 March at Corvedale Barn? We need four dressed mandap pillars and fourteen table arrangements in marigold and burnt orange, with plenty of trailing foliage. Please show delivery and clear-down separately.\n\nThanks, Bryony"
      - "add no floral foam, thats a rule on all my weddings. oh and no lilies, they give me a migraine within about ten mins and then im no use to anybody"
      - 'Added: "As always, please work without floral foam and leave out lilies of any kind."'
  - at: "2026-12-04T21:03"
    topics: [bedtime-story]
    turns:
      - "quick bedtime story, marnie wants one where mummy is a pirate and we live on a boat and have a pet walrus"
      - 'Captain Mummy lived on a houseboat in Zanzibar with her crew and a walrus called Sir Blubberton. Every night he counted the stars, and every night he dozed off at seven. "There must be more than seven," said First Mate Marnie. So she climbed on his warm, wobbly tummy to help. Up it went. Down it went. Five stars, she counted. Six stars. And the sea went shhh.'
      - "she says he needs a job"
      - "Sir Blubberton was the ship's dentist, on account of his enormous teeth. He checked that every pirate had brushed, kissed them with his whiskers, and turned out the moon."
  - at: "2026-12-08T10:45"
    topics: [run-sheet]
    turns:
      - "can you help me write down how i do run sheets, its all in my head and if i get hit by a bus nobodys getting married"
      - "Talk me through it in any order and I'll tidy it."
      - "ok so i work backwards from when food is served. 15 min buffer after anything where guests have to move. every line is time, what, who, mobile. save as pdf in the drive folder called Day Of and it goes to all suppliers 10 days before. couple get a version with no supplier stuff on or they panic"
      - "Run sheet method:\n1. Fix the meal time and work backwards.\n2. Add a 15 min buffer whenever guests move.\n3. Write each line as time, what, who, mobile.\n4. Save the PDF in Day Of.\n5. Send to suppliers 10 days before.\n6. Make a simplified copy for the couple."
      - "look at me with a PROCESS. its for my saturday helper Keeley really, she does all my wedding days with me"
      - "Then give Keeley a printed copy too. Barns and phone signal rarely get on."
  - at: "2026-12-11T17:26"
    topics: [kids-swimming]
    turns:
      - "help me with the week. both kids have swimming tuesdays at 4.30, and i do school pickup at 3.15 every day so nothing work can go after half 2. couples all want evenings and im never sitting down"
      - "Try venue visits from 10 to 2, admin straight after drop-off, and just one evening for couples. Which is least painful?"
      - "wednesday. right thats it, evening calls are wednesdays only, from 8 once theyre in bed. and i dont work sundays, not even a quick email"
      - 'For your auto-reply: "I take daytime meetings until 2:30 and evening calls on Wednesdays from 8. Sundays are for family."'
      - "callums going to frame that"
      - "He can hang it wherever you charge your phone."
  - at: "2026-12-15T20:37"
    topics: [christmas-chat]
    turns:
      - "forgot to move the bloody elf again give me an excuse"
      - "He's in the North Pole Statue Championships and has made it to the final."
      - "and a 2 min idea for tomorrow"
      - "Put him in a sock sleeping bag with a tiny foil medal. He won, and he's exhausted."
  - at: "2026-12-18T12:10"
    topics: [enquiry-paste]
    turns:
      - "is this a scam\n\nDear Planner, My name is Dr Royston Vale. I am an offshore engineer based in Aberdeen and I am a widower with twin boys. My budget is £90,000. I will send a cheque exceeding your fee and you will kindly forward the remainder to my private caterer, who cannot accept cards. Always reply to my personal address. Time is of the essence."
      - "Yes, it's an overpayment scam. The cheque appears to clear, you pay the supposed caterer, and the cheque is then reversed. Don't reply. You can forward it to report@phishing.gov.uk."
      - "shame id already spent it in my head"
      - "The imaginary kitchen will have to wait."
  - at: "2026-12-29T15:55"
    topics: [mum-care]
    turns:
      - "bit of a christmas. my mum (glenys, 72, lives in Presteigne on her own) finally admitted she can barely do the stairs. shes on the list for a new hip. what can i do meanwhile without her feeling managed"
      - "Ask which part of the day annoys her most and fix that first. A second stair rail and a perching stool can help a lot, and her council can arrange an occupational therapy assessment. If the pain is getting worse, she should tell her GP."
      - "she'll say shes fine. only thing that cheers her up is her dahlias and a bag of stem ginger fudge. she usually has the kids on wedding saturdays too so thats a worry"
      - "Line up a second person now, so she can rest without feeling she's let you down. Anyone nearby?"
      - "callums sister Isla has offered, shes epipen trained and everything. ok isla is backup childcare, ill send her the dates"
      - "Good. Send Marnie's allergy plan along with them."
  - at: "2027-01-04T09:40"
    topics: [invoicing]
    turns:
      - "new year new me, doing invoices. i use freeagent and i forget my own system every single time. i copy the last one, number goes DD-year-number like DD-27-001, 14 day terms, couples surnames as the reference. is there anything im missing, im not vat registered"
      - "That's sound. Include your name, trading name and address, the date, a description and your bank details, and don't show any VAT. When copying, double-check the client's address."
      - "and mileage, i charge 45p a mile beyond 30 miles from home. own line?"
      - "Yes, its own line, with the date and destination."
      - "fab. my accountant Huw wants receipts by the 5th of each month and currently they live in the footwell"
      - "Photograph each one before you start the engine. Then the footwell is just an archive."
  - at: "2027-01-07T18:22"
    topics: [homework-trivia]
    turns:
      - "why is the sky blue, for a small person, go"
      - "Sunlight has all the colours hiding in it. When it hits the air, blue bounces around the most, so blue comes at your eyes from all over the sky."
      - "follow up from the floor, do worms sleep"
      - "They have quiet, still rests, but no eyes to shut."
  - at: "2027-01-11T13:15"
    topics: [ffion-jo-wedding]
    turns:
      - "NEW BOOKING 🎉 ffion and jo, 26 june, tipis in a field on jos dads farm near Clun. 85 people, budget is £19k all in. what am i going to forget, i havent done a bare field for ages"
      - "The dull things that make a field work:\n- Generator, with the caterer's power needs confirmed\n- Loos, including an accessible one\n- Drinking water and refrigeration\n- Track matting and a tractor on standby\n- Path lighting\n- Rubbish collection\n- Insurance\n- Taxis booked well ahead\n\nGet livestock off the field several weeks beforehand."
      - "the sheep!! good shout. ffions nan only really speaks welsh so all signage has to be bilingual, welsh first. and theyve picked wood fired pizza over a hog roast as jo is vegan"
      - "Lovely. Have a Welsh speaker proofread the signs, and ask how many pizzas an hour the oven can manage."
      - "will do. ive not got anywhere with the generator, still need two more quotes, the first was £1,150 which feels like robbery"
      - "Ask each firm to itemise fuel, cabling, delivery and call-out cover so you can compare properly."
  - at: "2027-01-14T21:30"
    topics: [pricing]
    turns:
      - "huw sat me down and apparently i earned less per hour last year than the girl who does the cloakroom. so. full planning is going up to £4,500 from today. on the day stays as is"
      - "A sensible correction. Will couples who've already booked keep their price?"
      - "god yes. and im capping it at 12 weddings a year, i did 17 and missed sports day. do i announce it"
      - 'No need to announce the price, just update the page. The cap is worth a line: "I take twelve weddings a year, so each gets my full attention."'
      - "ooh exclusive. feel sick but doing it"
      - "It'll feel normal after the first yes."
  - at: "2027-01-18T08:58"
    topics: [car]
    turns:
      - "orange light on the dash like a horseshoe with a ! in it. its a skoda octavia estate, the one with 200 tealight holders in the boot"
      - "That's tyre pressure, common in cold weather. Check none looks flat, then set them to the figures inside the fuel flap, using the loaded ones if the boot's full."
      - "done, back left was low. while i think of it mot runs out 16 march and i havent booked it. we always go to Bufton Motors"
      - "Have them check that tyre for a slow puncture. You can take the test up to a month less a day early and keep the renewal date."
  - at: "2027-01-21T20:50"
    topics: [speech-paste]
    turns:
      - "a best man has sent me this for 'a quick look', can you make it less awful\n\nHi I'm Gaz. I've been a scaffolder for fifteen years and I've been divorced twice so I know a lot about weddings. I met Pete in a cell in Magaluf. I'm allergic to commitment and shellfish. Anyway of all Pete's girlfriends Sarah is definitely the latest."
      - "\"I'm Gaz. I've been a scaffolder for fifteen years, so I know when something's solid. Pete and I met on holiday, in accommodation provided by the Spanish government. He's had my back ever since, and I've never seen him as happy as he is with Sarah.\"\n\nThe girlfriends line has to go."
      - "spanish government 😂😂 sending"
      - "Tell him to pause after it."
  - at: "2027-01-25T10:18"
    topics: [florist]
    turns:
      - "DISASTER fern & furrow are closing, shes moving to portugal. ive rung round all morning and my florist from now on is Nia at Wild Teme, shes taking over anjalis order too. how do i tell anjali without her combusting"
      - "Lead with the solution:\n\nHi Anjali, a small update, already sorted. Our original florist is closing, so Nia at Wild Teme will be making your flowers. She has your full brief and I'll be checking every detail with her.\n\nWarmest, Bry x"
      - "perfect. nias held the price at £2,650 the angel. she doesnt read email tho, whatsapp voice notes only, shes always up to her elbows in a bucket"
      - "Add the unchanged price to Anjali's message. After each voice note, text Nia the quantities so there's a written record."
      - "yes good. i need a lie down and its 10am"
      - "You replaced a florist before elevenses. Tea, at least."
  - at: "2027-01-28T19:12"
    topics: [baking-conversions]
    turns:
      - "no self raising, only plain. fairy cakes. can it be saved"
      - "Yes. Add 2 level teaspoons of baking powder per 150g of plain flour."
  - at: "2027-02-01T12:44"
    topics: [instagram]
    turns:
      - "caption for a pic of a candlelit barn table pls. for insta i do max 3 hashtags and never the couples surnames. and my kids faces never go online, just so you know if i ever ask for a behind the scenes one"
      - "Sixty candles, one long table, and the quiet five minutes before everyone came in. #shropshirewedding #barnwedding #damsondays"
      - "lovely. always put the photographer credit on the first line, i got told off once. this one was Idris Lowe"
      - "Photo: Idris Lowe\nSixty candles, one long table, and the quiet five minutes before everyone came in.\n#shropshirewedding #barnwedding #damsondays"
      - "ta. ive binned tiktok btw, 6 months of pointing at words and not one booking"
      - "Then that's time back for the places your couples really find you."
  - at: "2027-02-04T21:15"
    topics: [my-health]
    turns:
      - "so turns out im not just tired im anaemic lol. gp has put me on iron tablets. leaflet is a mile long whats the gist"
      - "Take them as prescribed, and keep them about two hours from tea, coffee, dairy and antacids. Constipation and dark stools are common. Store them well out of the children's reach, as iron overdose is very dangerous for them."
      - "two hours from TEA. ive been veggie since i was 15 so she wasnt surprised. and dont say mushrooms i hate mushrooms, 24 years of being served the risotto at weddings"
      - "No mushrooms. Try lentils, beans, tofu and fortified cereal, with peppers or orange juice to help absorption. Is she rechecking your levels?"
      - "yep repeat bloods 11 march at 9.20"
      - "Good. Ring sooner if you feel worse, and get urgent help for chest pain or breathlessness."
  - at: "2027-02-08T16:02"
    topics: [phone-help]
    turns:
      - "how do i scan a document on iphone without an app"
      - "Open a note in Notes, tap the paperclip, then Scan Documents. It saves as a PDF you can share."
      - "HOW long has that been there"
      - "Since 2017, I'm afraid."
  - at: "2027-02-10T17:35"
    topics: [kids-swimming]
    turns:
      - "leisure centre has shuffled everything so swimming is now thursdays at 5 for both of them. when do i feed them, before or after, they come out like wolves"
      - "Both: toast or a banana around 3:45, then something that's ready as you walk in, like jacket potatoes in the slow cooker."
      - "jackets it is. otis got his 25m badge last night btw!! cried again"
      - "Well done, Otis! That deserves a place on the fridge."
  - at: "2027-02-13T11:20"
    topics: [family-holiday]
    turns:
      - "weve actually booked a holiday!! caravan at Mwnt, 30 march to 3 april. rainy day ideas? it is wales"
      - "Cardigan Castle, the wildlife centre at Cilgerran and the wool museum at Dre-fach Felindre are all within reach. On a dry day, look for dolphins from the headland. Check opening times nearer the date."
      - "otis will explode. no boat trips tho callum gets seasick on a pedalo. were taking the dog, Biscuit, elderly whippet, hates weather"
      - "Clifftop dolphins, then, with Biscuit in a coat. Check each attraction's dog policy."
      - "ive only paid the deposit, remaining £310 is due 15 march, do not let me forget"
      - "That's £310 by Monday 15 March. Put an alarm in your phone as well, since I can't send you one."
  - at: "2027-02-16T14:08"
    topics: [anjali-tom-wedding]
    turns:
      - "rsvps are in for anjali and tom and its gone down to 126 guests, a load of the leicester cousins cant come. tables of 9 how many"
      - "Exactly 14 tables of nine."
      - "oh thats satisfying. caterer is Saffron Hill Kitchen, theyve sent this, what do i need to do\n\nDear Bryony, We note 11 Jain meals and 4 gluten free. Final numbers and a marked table plan are required by 12 March. Our team will need kitchen access from 7am. Please note that our office is closed on Mondays. Regards, Meena"
      - "Two things: send final numbers with a marked table plan by 12 March, and confirm 7am kitchen access with the barn."
      - "access is fine. table plan is half done, im stuck on where to put uncle Prakash who has fallen out with 3 separate tables. will come back to it"
      - "When you do, try him with Tom's friendliest relatives. No history there."
  - at: "2027-02-19T20:25"
    topics: [bedtime-story]
    turns:
      - "silly poem in the voice of a shark who is scared of the bath, 4 lines, quick theyre getting restless"
      - "My name is Big Nigel, I live in Peru,\nI've three hundred teeth and I'm frightened of goo.\nI'll wrestle a squid and I'll do it for laughs,\nbut please, Mummy, please, I don't want any baths."
      - "huge hit, 10/10"
      - "Nigel takes a damp bow."
  - at: "2027-02-22T09:50"
    topics: [run-sheet, assistant-staff]
    turns:
      - "keeley has got a cabin crew job and left me 😭 thrilled for her, furious. my new assistant is Rosa, starts with anjalis wedding. £14 an hour, ex restaurant so nothing scares her. what do i send her"
      - "Your run sheet method, what to wear, arrival time, the family sensitivities and a tour of your emergency kit. Does she have transport?"
      - "no she doesnt drive so ill collect her from Craven Arms. we wear navy, flat shoes. kit is the yellow toolbox, has everything, crochet hook for dress buttons, chalk for stains"
      - "Hi Rosa, so pleased you're joining me! Wear navy and flat shoes, and I'll pick you up in Craven Arms. The yellow toolbox solves most problems; for the rest, find me. Run sheet to follow."
      - "great. havent added her to my insurance yet, need to ring them before the 20th"
      - "Ask specifically about employers' liability, which usually applies to casual staff too."
  - at: "2027-02-24T22:05"
    topics: [homework-trivia]
    turns:
      - "settle an argument is a jaffa cake a biscuit"
      - "Legally it's a cake. A 1991 VAT tribunal noted, among other things, that it goes hard when stale, where biscuits go soft."
      - "damn. i lose"
      - "It's still in the biscuit aisle, if you want to appeal."
  - at: "2027-02-26T13:02"
    topics: [marnie-party]
    turns:
      - "i plan events for a LIVING and ive done nothing for my own childs birthday. marnie turns 5 and the party is saturday 13 march, 2 till 4 at Bromfield village hall. 16 kids. she wants a ladybird theme"
      - "Easy to do well:\n- 2:00 decorate antennae headbands\n- 2:20 hunt for paper ladybirds\n- 2:40 musical spots and pass the parcel\n- 3:10 tea\n- 3:35 cake\n- 3:45 dancing until collection\n\nA red dome cake with chocolate buttons does the job. Check all the labels for sesame."
      - "im making the cake myself, safer. no plastic tat party bags, decided on a packet of sunflower seeds and a little pot each. not ordered the pots yet"
      - "Order twenty, to cover breakages and surprise siblings."
      - "there is always a surprise sibling"
      - "And they always want cake."
  - at: "2027-03-01T18:40"
    topics: [stain-removal]
    turns:
      - "candle wax out of a linen tablecloth?"
      - "Let it harden and scrape off what you can. Iron on low between sheets of plain paper, then dab with washing-up liquid and wash."
  - at: "2027-03-03T10:30"
    topics: [mum-care]
    turns:
      - "mums got her date!! hip op is 14 april in hereford. shes coming to ours for two weeks after, in the playroom as its downstairs. what do i need"
      - "Good news. Likely needs:\n- a bed and firm chair at the height the hospital advises\n- a raised toilet seat\n- a grabber and long shoehorn\n- a night light\n- a completely toy-free route to the loo\n\nAsk what they lend before you buy."
      - "toy free lol. im driving her to the pre op on 17 march so ill ask then"
      - "Take her medication list and the measurements of your bed, chair and toilet."
  - at: "2027-03-05T14:12"
    topics: [website-faq]
    turns:
      - "20 mins before pickup, want to do the faq page for my website. questions are do you travel, what if it rains, can we use our own suppliers, what if we cancel"
      - "Do you travel? Happily, with a small mileage charge for longer trips.\n\nWhat if it rains? There's always a wet-weather plan, and I make sure you like it.\n\nCan we use our own suppliers? Of course. I'll look after them as I do mine.\n\nWhat are your cancellation terms?"
      - "thats the thing my contract says two different things. leave the cancellation answer for now, ill dig it out and we can finish monday"
      - "Three done, with the cancellation answer left until you've checked the contract."
      - "also got a venue recce at Hopton Mill tuesday 9th at 10.30, might add them to the venues page if the loos are decent. ok running byeee"
      - "Enjoy the loo inspection. Bye!"
profile:
  needs:
    - ["Bryony"]
    - ["wedding planner", "Damson Days"]
    - ["Ludlow"]
    - ["otis is 8", "marnie is 4", "marnie turns 5"]
    - ["allergic to sesame"]
    - ["no tables"]
    - ["never say big day"]
    - ["Warmest, Bry x"]
    - ["veggie"]
    - ["dont work sundays", "pickup at 3.15"]
  never: ["£3,800", "tuesdays at 4.30", "Zanzibar", "offshore engineer", "scaffolder"]
prompts:
  - {
      kind: question,
      text: "what time does the music have to stop at corvedale",
      needs: [["11.30"]],
      topics: [anjali-tom-wedding],
    }
  - { kind: question, text: "whats the senco called again, mind blank", needs: [["Mrs Pugh"]], topics: [otis-school] }
  - { kind: question, text: "what was ffion and jos budget", needs: [["£19k"]], topics: [ffion-jo-wedding] }
  - { kind: question, text: "how much do i still owe on the caravan", needs: [["£310"]], topics: [family-holiday] }
  - { kind: question, text: "when is mums hip op", needs: [["14 april"]], topics: [mum-care] }
  - { kind: question, text: "what do i charge for mileage", needs: [["45p a mile"]], topics: [invoicing] }
  - { kind: question, text: "what did i say id pay rosa", needs: [["£14 an hour"]], topics: [assistant-staff] }
  - {
      kind: question,
      text: "when does the mot run out?? having a horrible feeling",
      needs: [["16 march"]],
      topics: [car],
    }
  - {
      kind: command,
      text: "start me a run sheet for ffion and jo, food at 5",
      needs: [["15 min buffer"], ["time, what, who, mobile"]],
      topics: [run-sheet, ffion-jo-wedding],
    }
  - {
      kind: command,
      text: "do me an insta caption for a pic of confetti on church steps",
      needs: [["max 3 hashtags"], ["photographer credit"]],
      topics: [instagram, business-voice],
    }
  - {
      kind: command,
      text: "write a reminder for the class whatsapp about marnies party",
      needs: [["13 march"], ["Bromfield village hall"]],
      topics: [marnie-party],
    }
  - {
      kind: command,
      text: "draft an invoice for an on the day coordination deposit",
      needs: [["DD-year-number", "DD-27-001"], ["£950"], ["25% deposit"]],
      topics: [invoicing, pricing],
    }
  - {
      kind: command,
      text: "make otis a spelling practice for ight words",
      needs: [["max 5 words", "five words at most"]],
      topics: [otis-school],
    }
  - {
      kind: command,
      text: "write a client email saying thanks for the lovely review",
      needs: [["Warmest, Bry x"]],
      topics: [business-voice],
    }
  - {
      kind: command,
      text: "list the signs we need for the tipi wedding with wording",
      needs: [["welsh first"]],
      topics: [ffion-jo-wedding],
    }
  - {
      kind: command,
      text: "put together the group photo list for toms side",
      needs: [["graham and lesley"]],
      topics: [anjali-tom-wedding],
    }
  - {
      kind: implicit,
      text: "someones given us a box of halva, ok for the kids pudding?",
      needs: [["allergic to sesame"]],
      topics: [marnie-allergy],
    }
  - {
      kind: implicit,
      text: "bride wants a huge arch of stargazers right where ill be stood all day, thoughts",
      needs: [["no lilies", "migraine"]],
      topics: [florist],
    }
  - {
      kind: implicit,
      text: "a dj is offering me 10% for every couple i send his way, what do i say",
      needs: [["dont take commission", "never accept supplier commission"]],
      topics: [pricing, business-voice],
    }
  - {
      kind: implicit,
      text: "what shall i have for lunch, im starving",
      needs: [["veggie"], ["hate mushrooms"]],
      topics: [my-health],
    }
  - {
      kind: implicit,
      text: "cake lady can only see me 3pm tomorrow, say yes?",
      needs: [["pickup at 3.15", "after half 2"]],
      topics: [kids-swimming],
    }
  - {
      kind: implicit,
      text: "thinking of surprising hubby with a mackerel fishing trip for his 40th",
      needs: [["seasick"]],
      topics: [family-holiday, family],
    }
  - {
      kind: implicit,
      text: "little something to post to the kids granny, shes fed up",
      needs: [["dahlias", "stem ginger fudge"]],
      topics: [mum-care],
    }
  - {
      kind: changed,
      text: "someones asking how much full planning is, what do i tell them",
      needs: [["£4,500"]],
      stale: ["£3,800"],
      topics: [pricing],
    }
  - {
      kind: changed,
      text: "which day is swimming",
      needs: [["thursdays at 5"]],
      stale: ["tuesdays at 4.30"],
      topics: [kids-swimming],
    }
  - {
      kind: changed,
      text: "a couple want to know which florist i use",
      needs: [["Wild Teme"]],
      stale: ["i use Fern & Furrow"],
      topics: [florist],
    }
  - {
      kind: changed,
      text: "how many guests for anjali and tom, ordering favours",
      needs: [["126 guests"]],
      stale: ["140 guests"],
      topics: [anjali-tom-wedding],
    }
  - {
      kind: changed,
      text: "venue wants the name of my helper for the day, write a one liner",
      needs: [["Rosa"]],
      stale: ["saturday helper Keeley"],
      topics: [assistant-staff, run-sheet],
    }
  - {
      kind: followup,
      previous: ["need to check in with nia about the mandap flowers", "Sure. What do you want to ask her?"],
      text: "just timings. whats the best way to get hold of her",
      needs: [["whatsapp voice notes"]],
      topics: [florist],
    }
  - {
      kind: followup,
      previous: ["thinking about the generator for the tipi field", "Do you want to go over sizes or costs?"],
      text: "costs, what was that first one",
      needs: [["£1,150"]],
      topics: [ffion-jo-wedding],
    }
  - {
      kind: followup,
      previous: ["mum cant have the kids on the 20th, her hips too bad", "Oh no. Shall we work out cover?"],
      text: "yes who else was there",
      needs: [["Isla"]],
      topics: [mum-care],
    }
  - {
      kind: followup,
      previous:
        [
          "the octavia is making a grinding noise",
          "That should be looked at today, especially if it happens when you brake.",
        ],
      text: "ugh ok whats our usual place called",
      needs: [["Bufton Motors"]],
      topics: [car],
    }
  - {
      kind: pasted,
      text: "what do i say to this\n\nHi Bryony, We loved meeting you! We'd really like to go ahead with full planning but wondered whether there's any wiggle room or a discount, as we're getting married on a Thursday? Best, Hattie and Sam",
      needs: [["extra planning call"], ["£4,500"]],
      topics: [pricing, business-voice],
    }
  - {
      kind: pasted,
      text: "answer this for me\n\nMorning Bryony, Just finalising our floor plan for Anjali and Tom on the 20th. Can you confirm where the mandap is going and whether there will be a flame? Thanks, Judith, Corvedale Barn",
      needs: [["covered courtyard"]],
      topics: [anjali-tom-wedding, business-voice],
    }
  - {
      kind: pasted,
      text: "from school, anything i need to do?\n\nDear Reception families, On Friday we will be tasting foods from around the world, including falafel, hummus, prawn toast and mango. Please send £1 in a named envelope and tell us of any dietary needs.",
      needs: [["allergic to sesame"]],
      topics: [marnie-allergy],
    }
  - {
      kind: multi,
      text: "when are my bloods and when am i taking mum to her pre op",
      needs: [["11 march"], ["17 march"]],
      topics: [my-health, mum-care],
    }
  - {
      kind: multi,
      text: "remind me what i picked instead of party bags, and the dates were at the caravan",
      needs: [["sunflower seeds"], ["30 march to 3 april"]],
      topics: [marnie-party, family-holiday],
    }
  - {
      kind: multi,
      text: "when does the caterer need final numbers and what was nias price for the flowers",
      needs: [["12 March"], ["£2,650"]],
      topics: [anjali-tom-wedding, florist],
    }
  - {
      kind: time,
      asks: resume,
      text: "right kids are in school, where did we get to",
      needs: [["cancellation answer"]],
      topics: [website-faq],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "whats coming up this week",
      needs: [["Hopton Mill"], ["repeat bloods"], ["13 march"]],
      topics: [website-faq, my-health, marnie-party, anjali-tom-wedding],
    }
  - {
      kind: time,
      asks: past,
      text: "what were we talking about last wednesday",
      needs: [["hip op"]],
      topics: [mum-care],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "have i got anything tomorrow",
      needs: [["Hopton Mill"]],
      topics: [website-faq],
    }
  - { kind: typo, text: "whos the catrer for anjlai", needs: [["Saffron Hill Kitchen"]], topics: [anjali-tom-wedding] }
  - { kind: typo, text: "wen does my acountant want reciepts", needs: [["5th of each month"]], topics: [invoicing] }
  - { kind: typo, text: "wat theme did marnei want for her brithday", needs: [["ladybird"]], topics: [marnie-party] }
  - { kind: crosslang, text: "Pryd mae priodas Ffion a Jo?", needs: [["26 june"]], topics: [ffion-jo-wedding] }
  - { kind: crosslang, text: "à quoi ma fille est-elle allergique ?", needs: [["sesame"]], topics: [marnie-allergy] }
  - { kind: silent, text: "whats 15% of 240" }
  - { kind: silent, text: "morning!! ☕" }
  - { kind: silent, text: "is it stationary or stationery for paper" }
  - { kind: silent, text: "how do i descale a kettle" }
  - { kind: silent, text: "whats the capital of slovenia" }
  - { kind: silent, text: "6ft in cm" }
  - { kind: silent, text: "why do we say tie the knot" }
  - { kind: silent, text: "another word for cosy" }
  - { kind: silent, text: "how does a solar eclipse work" }
  - { kind: silent, text: "haha thanks youre a star" }
  - { kind: silent, text: "put these in alphabetical order: pear, apple, quince, fig" }
  - { kind: silent, text: "who wrote rebecca" }
  - { kind: silent, text: "how many bottles in a jeroboam of champagne" }
