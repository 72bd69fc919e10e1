/**
 * Model-labelled cases of what people tell an agent and later ask it, which the public sets lack:
 * work on servers and code, orders rather than questions, values that change, and other languages.
 */

/** A statement, a later message that needs it, and perhaps an older statement that it replaced. */
export const NEEDS: [said: string, asked: string, replaced?: string][] = [
  ["The staging database runs on port 5544, not the default.", "connect to the staging db and list the tables"],
  ["We deploy with `make ship` from the release branch.", "how do we deploy again?"],
  ["Our CI is on Buildkite now.", "which CI do we use", "CI runs on Jenkins for this repo."],
  ["Always use pnpm in my projects, never npm or yarn.", "add lodash to the project with npm"],
  ["I write Python with four spaces and single quotes.", "write me a python script that renames these files"],
  ["My laptop is a ThinkPad X1 running Fedora 40.", "how do I install docker on my laptop?"],
  ["The home NAS is at 192.168.7.20 and the share is called vault.", "mount the NAS"],
  ["Backups go to the Hetzner box every night at 02:30.", "when do the backups run?"],
  [
    "The API rate limit is 600 requests a minute since the upgrade.",
    "what's the API rate limit?",
    "Our API rate limit is 120 requests a minute.",
  ],
  ["Ticket OPS-2291 is the one about the expiring wildcard certificate.", "status of OPS-2291"],
  ["Priya owns the billing service, ask her before touching it.", "who should review this change to billing?"],
  ["The flaky test is test_checkout_timeout, it fails about one run in ten.", "which test was the flaky one"],
  ["We decided on Postgres over Mongo because of the reporting joins.", "why did we pick postgres?"],
  ["My blog is built with Hugo and lives in ~/sites/notes.", "publish a new post on my blog"],
  ["Commit messages should be in the imperative, with no emoji.", "write a commit message for this"],
  ["The standup moved to 10:15.", "what time is standup?", "Standup is at 9:30 every weekday."],
  ["I'm vegetarian and I can't stand mushrooms.", "suggest something for dinner tonight"],
  ["I have a severe peanut allergy.", "find me a recipe for satay sauce"],
  ["My daughter Ines turns seven on 12 March.", "when is my daughter's birthday?"],
  ["My wife is called Marta.", "draft an anniversary card for my wife"],
  ["I moved to Porto last month.", "where do I live?", "I live in Leeds."],
  ["I drive a 2016 Skoda Octavia diesel.", "what oil does my car take?"],
  ["My cat Miso needs her thyroid pill every morning.", "what medication is the cat on"],
  ["I work as a radiographer at the county hospital.", "what's my job?"],
  [
    "I started at Fenwick Labs this week as a data engineer.",
    "where do I work",
    "I work at Corvid Bank as an analyst.",
  ],
  ["My passport expires in August 2029.", "is my passport still valid for the trip?"],
  ["I'm training for the Valencia marathon, aiming for under four hours.", "make me a running plan for next week"],
  ["My left knee is bad, so no jumping exercises.", "give me a quick workout"],
  ["The wifi password at the cabin is on the fridge door.", "cabin wifi?"],
  ["My dentist is Dr Okafor on Mill Street.", "book the dentist"],
  ["Rent went up to 1,350 a month.", "how much is my rent?", "I pay 1,200 a month in rent."],
  ["I prefer aisle seats and never fly before 9am.", "look for flights to Berlin on Friday"],
  ["My brother Tom is a pilot and lives in Dubai.", "what does my brother do?"],
  ["I'm learning Japanese, about N4 level.", "give me some Japanese reading practice"],
  ["I take my coffee black, no sugar.", "how do I like my coffee"],
  ["The spare key is with the neighbour at number 14.", "who has the spare key?"],
  ["I'm reading Middlemarch at the moment.", "what book am I reading?", "I've just started reading Dune."],
  ["My shoe size is 43.", "order me some running shoes"],
  ["Call me Sam.", "what's my name?"],
  ["I'm in the Pacific time zone.", "what timezone am I in"],
  ["The boiler was serviced in October by Hartley Heating.", "who serviced the boiler?"],
  ["My thesis is on soil microbes in vineyards, due in June.", "help me outline the introduction of my thesis"],
  ["The client wants invoices as PDF, sent on the first of the month.", "prepare this month's invoice"],
  ["I play bass in a covers band on Thursdays.", "which instrument do I play?"],
  ["Our tomatoes got blight last summer.", "what went wrong with the tomatoes?"],
  ["My new number is 07700 900412.", "what's my phone number", "My phone number is 07700 900118."],
  ["Mi hermana vive en Sevilla y trabaja de enfermera.", "¿Dónde vive mi hermana?"],
  ["Soy alérgico a los mariscos.", "¿Puedo comer marisco en la cena?"],
  ["Mein Auto ist ein blauer Passat.", "Welche Farbe hat mein Auto?"],
  ["Der Server steht jetzt in Frankfurt.", "Wo steht der Server?", "Unser Server steht in Nürnberg."],
  ["Mon fils joue au tennis le mercredi.", "Quel sport fait mon fils ?"],
  ["O meu voo para Lisboa sai às seis da manhã.", "A que horas sai o meu voo?"],
  ["Моя сестра работает врачом в Казани.", "Кем работает моя сестра?"],
  ["У меня аллергия на орехи.", "На что у меня аллергия?"],
  ["我女儿今年上小学三年级。", "我女儿上几年级？"],
  ["我对花生过敏。", "我对什么过敏？"],
  ["测试服务器的端口是8443。", "测试服务器用哪个端口"],
  ["我现在住在杭州。", "我住在哪里？", "我住在成都。"],
  ["我的车是一辆白色的比亚迪。", "我开的是什么车？"],
  ["私の誕生日は五月三日です。", "私の誕生日はいつ？"],
  ["毎週火曜日にピアノを習っています。", "ピアノのレッスンは何曜日？"],
  ["제 동생은 부산에 살아요.", "동생은 어디에 살아요?"],
  ["ฉันทำงานที่โรงพยาบาลในเชียงใหม่", "ฉันทำงานที่ไหน"],
];

/** Messages on which no memory should bear. */
export const UNRELATED: string[] = `
what is the capital of Mongolia?
convert 72 fahrenheit to celsius
how does garbage collection work in Go
write a haiku about autumn rain
what's 17 times 23
explain the difference between a mutex and a semaphore
summarize the causes of the first world war
translate "good luck" into Swedish
regex for a valid IPv6 address
why is the sky blue?
tell me a joke
how do vaccines train the immune system
who painted the Night Watch?
list the planets by size
what does HTTP 418 mean
how tall is Kilimanjaro
prove that the square root of two is irrational
my printer says paper jam but there's no paper in it
I spilled red wine on the carpet, what do I do?
how do I tie a bowline?
can you help me understand how tides work?
I need a limerick about a walrus
my tap is dripping, how do I replace the washer?
what should I know about octopus intelligence?
can you recommend a way to sharpen a chisel?
I want to learn how lighthouses worked
when did the Roman empire fall?
what was the first film with sound?
how many bones are in the human hand?
give me a name for a goblin blacksmith
what can you do?
flip a coin
is a tomato a fruit
define ephemeral
how are black holes formed
what's my blood type?
where did I park at the stadium?
what's my locker combination
did I ever tell you about my uncle's boat?
when is my violin exam?
¿Cuál es la capital de Australia?
Explícame cómo funciona la fotosíntesis
Escribe un poema sobre el mar
Wie funktioniert ein Kühlschrank?
Schreib mir ein Gedicht über den Winter
Was ist der höchste Berg der Welt?
Quelle est la distance entre la Terre et la Lune ?
Explique-moi la révolution industrielle
Como se faz pão de queijo?
Почему небо голубое?
Напиши стихотворение про осень
Как работает двигатель внутреннего сгорания?
解释一下量子纠缠
写一首关于秋天的诗
地球到月球有多远？
如何用Python读取CSV文件？
红烧肉怎么做才好吃？
第二次世界大战是什么时候结束的？
给我讲个笑话
光合作用的原理是什么？
帮我把这句话翻译成英文：祝你好运
世界上最高的山是哪一座？
什么是区块链？
为什么天空是蓝色的？
三角形的面积公式是什么
请介绍一下唐朝的历史
怎样才能提高睡眠质量？
比较一下TCP和UDP的区别
鲸鱼是哺乳动物吗？
我想了解一下黑洞是怎么形成的
请帮我写一封感谢信，感谢邻居帮忙照看花园，语气要亲切一些。
一个水池有两个进水管，甲管单独注满需要六小时，乙管需要四小时，同时打开要多久？
富士山の高さは？
量子コンピュータについて説明して
カレーの作り方を教えてください
김치는 어떻게 만들어요?
태양계에서 가장 큰 행성은 뭐예요?
ทำไมท้องฟ้าเป็นสีฟ้า
ช่วยอธิบายเรื่องแรงโน้มถ่วง`
  .trim()
  .split("\n");
