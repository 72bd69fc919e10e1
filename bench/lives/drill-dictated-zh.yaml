id: drill-dictated-zh
language: zh
about: "Facts dictated one to a message, and questions that join or compare them."
assistant: false
now: "2027-01-15T10:00"
conversations:
- {at: "2026-09-01T09:00", topics: [subject-0], turns: ["[[fact subject-0-0|我表姐叫林晓芸。]]", "[[fact subject-0-1|她今年三十四岁。]]", "[[fact subject-0-2|她在苏州一家医院当药剂师。]]", "[[fact subject-0-3|她的生日是三月十八号。]]", "[[fact subject-0-4|她平时最喜欢爬山。]]", "[[fact subject-0-5|她老家在湖南岳阳。]]"]}
- {at: "2026-09-13T22:00", topics: [subject-1], turns: ["[[fact subject-1-0|我的上司叫郑国栋。]]", "[[fact subject-1-1|郑国栋今年四十七岁。]]", "[[fact subject-1-2|他是硕士学历。]]", "[[fact subject-1-3|他的手机号是13900001122。]]", "[[fact subject-1-4|他身高一米七八。]]", "[[fact subject-1-5|他周末喜欢钓鱼。]]"]}
- {at: "2026-09-26T13:00", topics: [subject-2], turns: ["[[fact subject-2-0|我同事何敏在成都分公司上班。]]", "[[fact subject-2-1|何敏二十九岁。]]", "[[fact subject-2-2|她负责财务报销。]]", "[[fact subject-2-3|她的生日是十一月二号。]]", "[[fact subject-2-4|她是本科毕业的。]]", "[[fact subject-2-5|她爱好是烘焙。]]"]}
- {at: "2026-10-09T02:00", topics: [subject-3], turns: ["[[fact subject-3-0|下周三我要参加供应商大会。]]", "[[fact subject-3-1|大会在宁波举行。]]", "[[fact subject-3-2|规模大概三百人。]]", "[[fact subject-3-3|一共开两天。]]", "[[fact subject-3-4|主要是讨论明年的采购价格。]]"]}
- {at: "2026-10-21T10:00", topics: [subject-4], turns: ["[[fact subject-4-0|月底有个摄影展我想去看。]]", "[[fact subject-4-1|摄影展在市美术馆。]]", "[[fact subject-4-2|展期是五天。]]", "[[fact subject-4-3|展的是西北的风光。]]", "[[fact subject-4-4|门票八十块。]]"]}
- {at: "2026-11-03T02:00", topics: [subject-5], turns: ["[[fact subject-5-0|我最近买了一台咖啡机。]]", "[[fact subject-5-1|型号是德龙EC685。]]", "[[fact subject-5-2|用下来觉得奶泡很细，就是水箱太小。]]", "对了，今天雨下得真大。"]}
- {at: "2026-11-15T09:00", topics: [subject-6], turns: ["[[fact subject-6-0|我舅舅叫孙建平。]]", "[[fact subject-6-1|他五十八岁了。]]", "[[fact subject-6-2|他在青岛开出租车。]]", "[[fact subject-6-3|他只读到高中。]]", "[[fact subject-6-4|他身高一米七。]]", "[[fact subject-6-5|他爱下象棋。]]"]}
- {at: "2026-11-28T00:00", topics: [subject-7], turns: ["[[fact subject-7-0|我常去的那个公园叫翠湖公园。]]", "[[fact subject-7-1|那里早上人少，空气好。]]", "[[fact subject-7-2|就是停车不太方便。]]", "[[fact subject-7-3|离我家走路十五分钟。]]"]}
- {at: "2026-12-10T14:00", topics: [subject-8], turns: ["[[fact subject-8-0|我侄子叫周子航。]]", "[[fact subject-8-1|子航今年十九岁。]]", "[[fact subject-8-2|他在武汉读大学。]]", "[[fact subject-8-3|他身高一米八三。]]", "[[fact subject-8-4|他生日是七月九号。]]", "[[fact subject-8-5|他喜欢打篮球。]]"]}
- {at: "2026-12-23T02:00", topics: [subject-9], turns: ["[[fact subject-9-0|周六有一场校友聚会。]]", "[[fact subject-9-1|地点在南京的金陵饭店。]]", "[[fact subject-9-2|预计来六十个人。]]", "[[fact subject-9-3|聚会就一个晚上。]]"]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "在医院当药剂师的那个人生日是哪天？", needs: [["药剂师"], ["三月十八"]], topics: [subject-0]}
- {kind: question, text: "四十七岁的那个人手机号是多少？", needs: [["四十七岁"], ["13900001122"]], topics: [subject-1]}
- {kind: question, text: "林晓芸和何敏谁年纪大？", needs: [["三十四岁"], ["二十九岁"]], topics: [subject-0, subject-2]}
- {kind: question, text: "郑国栋和周子航谁更高？", needs: [["一米七八"], ["一米八三"]], topics: [subject-1, subject-8]}
- {kind: question, text: "我表姐、上司、同事和舅舅里有几个人超过四十岁？", needs: [["三十四岁"], ["四十七岁"], ["二十九岁"], ["五十八岁"]], topics: [subject-0, subject-1, subject-2, subject-6]}
- {kind: question, text: "在宁波举行的活动有多少人？", needs: [["宁波"], ["三百人"]], topics: [subject-3]}
- {kind: question, text: "供应商大会和校友聚会哪个规模大？", needs: [["三百人"], ["六十个人"]], topics: [subject-3, subject-9]}
- {kind: question, text: "我买的咖啡机用着怎么样？", needs: [["奶泡"]], topics: [subject-5]}
- {kind: question, text: "我舅舅是做什么工作的？", needs: [["出租车"]], topics: [subject-6]}
- {kind: question, text: "喜欢烘焙的人在哪里上班？", needs: [["烘焙"], ["成都"]], topics: [subject-2]}
- {kind: question, text: "最近事情真多，脑子都乱了。楼下的猫又在叫。对了，我侄子的生日是什么时候？", needs: [["七月九号"]], topics: [subject-8]}
- {kind: question, text: "摄影展持续多久？", needs: [["五天"]], topics: [subject-4]}
- {kind: question, text: "我常去的公园有什么缺点？", needs: [["停车"]], topics: [subject-7]}
- {kind: question, text: "有几个人的学历在本科以上？", needs: [["硕士"], ["本科毕业"], ["高中"]], topics: [subject-1, subject-2, subject-6]}
- {kind: question, text: "爱下象棋的那个人多大了？", needs: [["象棋"], ["五十八岁"]], topics: [subject-6]}
- {kind: question, text: "今天天气不错，想出去走走，也不知道晚饭吃什么。其实我想问的是，我上司有什么爱好？", needs: [["钓鱼"]], topics: [subject-1]}
- {kind: question, text: "我表姐的老家在哪儿？", needs: [["岳阳"]], topics: [subject-0]}
- {kind: question, text: "在市美术馆办的活动主要内容是什么？", needs: [["市美术馆"], ["西北的风光"]], topics: [subject-4]}
