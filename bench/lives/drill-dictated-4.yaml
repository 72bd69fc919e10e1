id: drill-dictated-4
language: zh
about: "A school geography teacher in Qingdao who dictates short facts, sometimes naming the person each time and sometimes not."
assistant: false
now: "2027-04-06T08:00"
conversations:
- {at: "2027-01-09T11:00", topics: [sister], turns: ["[[fact sis-name|我姐姐名叫纪海宁。]]", "[[fact sis-age|我姐姐四十三岁。]]", "[[fact sis-town|我姐姐定居在昆明。]]", "[[fact sis-job|我姐姐做鲜花批发生意。]]", "[[fact sis-height|我姐姐身高168厘米。]]", "[[fact sis-birthday|我姐姐的生日是8月16日。]]", "[[fact sis-hobby|我姐姐爱打羽毛球。]]", "[[fact sis-phone|我姐姐的手机号是13800030562。]]"]}
- {at: "2027-01-12T12:20", topics: [cousin], turns: ["[[fact cousin-name|我表弟叫栾子昂。]]", "[[fact cousin-age|刚满二十五。]]", "[[fact cousin-job|他是修飞机发动机的。]]", "[[fact cousin-town|单位在沈阳。]]", "[[fact cousin-school|念的是大专。]]", "[[fact cousin-height|个头183厘米。]]", "[[fact cousin-hobby|一到冬天就去滑雪。]]", "[[fact cousin-birthday|他8月2日出生。]]"]}
- {at: "2027-01-15T04:10", topics: [head], turns: ["[[fact head-name|我们校长是闫立群。]]", "[[fact head-age|闫校长五十六岁。]]", "[[fact head-origin|祖籍山西运城。]]", "[[fact head-school|她有教育学博士学位。]]", "[[fact head-years|教龄三十二年。]]", "[[fact head-hobby|业余唱京剧老生。]]", "[[fact head-mail|工作邮箱是yanlq@example.org。]]"]}
- {at: "2027-01-19T09:00", topics: [fieldtrip], turns: ["[[plan trip|这学期我要带学生去地质研学。]]", "[[plan trip-place|目的地是临朐的山旺化石公园。]]", "[[plan trip-date|4月22日出发。]]", "[[fact trip-length|行程三天。]]", "[[fact trip-size|报名的有86人。]]", "[[fact trip-fee|每人交680元。]]", "[[fact trip-driver|大巴司机是庞师傅。]]"]}
- {at: "2027-01-23T10:30", topics: [physics, english], turns: ["[[fact phy-name|同办公室的毕永康教物理。]]", "[[fact phy-age|他三十八岁。]]", "[[fact phy-origin|他是潍坊人。]]", "[[fact phy-years|教了十三年书。]]", "[[fact phy-hobby|周末总去海钓。]]", "[[fact phy-school|毕老师是本科学历。]]", "再说一个。", "[[fact eng-name|教英语的叫岳思彤。]]", "[[fact eng-age|她二十八岁。]]", "[[fact eng-origin|家乡在四川乐山。]]", "[[fact eng-years|站讲台才三年。]]", "[[fact eng-hobby|她喜欢烤面包。]]", "[[fact eng-school|在英国读的硕士。]]", "[[fact eng-phone|她的号码是13900040917。]]"]}
- {at: "2027-01-27T13:00", topics: [things], turns: ["[[fact drone|我有一台大疆Mini无人机。]]", "[[fact drone-price|买的时候4200元。]]", "[[fact drone-view|画面很稳，就是海边风一大就不敢飞。]]", "[[fact printer|家里的打印机是兄弟牌的。]]", "[[fact printer-price|花了950元。]]", "[[fact printer-view|省墨，不过无线老掉线。]]"]}
- {at: "2027-02-03T07:40", topics: [uncle, aunt], turns: ["[[fact uncle-name|我大舅叫栾广田。]]", "[[fact uncle-town|大舅住在威海。]]", "[[fact uncle-job|大舅靠养海带为生。]]", "[[fact uncle-age|大舅六十八岁了。]]", "[[fact uncle-birthday|大舅3月11日过寿。]]", "[[fact uncle-pet|大舅养了一只八哥。]]", "[[fact aunt-name|我姑姑叫纪淑华。]]", "[[fact aunt-town|她家在洛阳。]]", "[[fact aunt-job|她在博物馆修复文物。]]", "[[fact aunt-age|今年五十九。]]", "[[fact aunt-birthday|生日在8月29日。]]", "[[fact aunt-pet|家里有两只乌龟。]]"]}
- {at: "2027-02-08T11:50", topics: [dumplings], turns: ["[[fact dumplings|我最常去的馆子是老船坞饺子馆。]]", "[[fact dumplings-place|开在台东三路上。]]", "[[fact dumplings-order|必点墨鱼馅的。]]", "[[fact dumplings-price|人均六十五块。]]", "[[fact dumplings-view|分量足，可惜不好停车。]]"]}
- {at: "2027-02-13T14:00", topics: [friend], turns: ["[[fact friend-name|我发小叫宫晓峰。]]", "[[fact friend-age|他四十岁整。]]", "[[fact friend-town|如今常住珠海。]]", "[[fact friend-job|职业是海事律师。]]", "[[fact friend-height|他174厘米高。]]", "[[fact friend-hobby|爱收藏老邮票。]]", "[[fact friend-allergy|他吃芒果会过敏。]]", "[[fact friend-child|他儿子小名叫石榴。]]"]}
- {at: "2027-02-18T03:20", topics: [contest], turns: ["[[plan contest|我要参加全省优质课比赛。]]", "[[plan contest-date|比赛日期是5月14日。]]", "[[plan contest-place|赛场设在济南。]]", "[[fact contest-length|赛程两天。]]", "[[fact contest-size|一共48名选手。]]", "[[fact contest-subject|我抽到的课题是洋流。]]"]}
- {at: "2027-02-24T09:10", topics: [monitor, rep], turns: ["[[fact mon-name|我们班班长叫单若琳。]]", "[[fact mon-score|她期末考了94分。]]", "[[fact mon-hobby|特长是弹琵琶。]]", "[[fact mon-wish|她想考医学院。]]", "[[fact rep-name|课代表叫逄一帆。]]", "[[fact rep-score|他期末是88分。]]", "[[fact rep-hobby|魔方玩得特别快。]]", "[[fact rep-wish|他的志向是当船长。]]"]}
- {at: "2027-03-02T12:00", topics: [neighbour], turns: ["[[fact nb-name|对门邻居是迟大爷。]]", "[[fact nb-job|退休前是啤酒厂的品酒师。]]", "[[fact nb-age|七十七岁。]]", "[[fact nb-hobby|天天早上冬泳。]]", "[[fact nb-pet|他有条叫豆包的京巴。]]", "[[fact nb-phone|座机是55500263。]]"]}
- {at: "2027-03-08T10:40", topics: [party], turns: ["[[plan party|大学同学要办毕业十五周年聚会。]]", "[[plan party-date|定在7月24日。]]", "[[plan party-place|地方选在长春净月潭。]]", "[[fact party-size|能来35个人。]]", "[[fact party-fee|份子钱一人500元。]]", "[[fact party-length|只聚一个下午。]]", "[[plan party-role|我负责做纪念相册。]]"]}
- {at: "2027-03-14T06:30", topics: [home], turns: ["[[fact deed|房产证放在书房的绿铁盒里。]]", "[[fact filter|净水器滤芯每九个月换一回。]]", "[[fact bed|床垫是喜临门的。]]", "[[fact bed-price|价钱是5600元。]]", "[[fact bed-view|偏硬，睡了以后腰舒服多了。]]", "行，先记这些。"]}
- {at: "2027-03-21T08:15", topics: [inlaw], turns: ["[[fact inlaw-name|我小舅子叫温知远。]]", "[[fact inlaw-town|他在西宁上班。]]", "[[fact inlaw-job|是光伏电站的工程师。]]", "[[fact inlaw-age|三十四岁。]]", "[[fact inlaw-height|身高177厘米。]]", "[[fact inlaw-hobby|迷上了拍星空。]]", "[[fact inlaw-birthday|12月5日是他生日。]]"]}
- {at: "2027-03-28T11:25", topics: [talk], turns: ["[[plan talk|我约了一场极地科考讲座。]]", "[[plan talk-date|4月17日下午三点开始。]]", "[[plan talk-place|在市图书馆四楼报告厅。]]", "[[fact talk-length|讲一个半钟头。]]", "[[fact talk-speaker|主讲人是邹教授。]]", "[[fact talk-entry|进场要刷身份证。]]"]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "我姐的电话是多少？", needs: [["13800030562"]], topics: [sister]}
- {kind: question, text: "栾子昂干什么工作？", needs: [["修飞机发动机"]], topics: [cousin]}
- {kind: question, text: "校长老家是哪儿的？", needs: [["山西运城"]], topics: [head]}
- {kind: question, text: "研学的费用是多少？", needs: [["680元"]], topics: [fieldtrip]}
- {kind: question, text: "我对打印机的评价怎么样？", needs: [["无线老掉线"]], topics: [things]}
- {kind: question, text: "优质课我讲什么内容？", needs: [["课题是洋流"]], topics: [contest]}
- {kind: question, text: "逄一帆将来想做什么？", needs: [["当船长"]], topics: [rep]}
- {kind: question, text: "听讲座需要带什么？", needs: [["刷身份证"]], topics: [talk]}
- {kind: question, text: "我姐和宫晓峰谁年纪大？", needs: [["四十三岁"], ["四十岁整"]], topics: [sister, friend]}
- {kind: question, text: "表弟比小舅子高多少？", needs: [["183厘米"], ["177厘米"]], topics: [cousin, inlaw]}
- {kind: question, text: "毕永康和岳思彤谁的学历更高？", needs: [["本科学历"], ["英国读的硕士"]], topics: [physics, english]}
- {kind: question, text: "班长和课代表上次谁考得好？", needs: [["94分"], ["88分"]], topics: [monitor, rep]}
- {kind: question, text: "床垫和无人机哪个贵？", needs: [["5600元"], ["4200元"]], topics: [home, things]}
- {kind: question, text: "讲座在研学之前还是之后？", needs: [["4月17日"], ["4月22日"]], topics: [talk, fieldtrip]}
- {kind: question, text: "姐姐、表弟、大舅、姑姑、小舅子里，八月出生的有几个？", needs: [["8月16日"], ["8月2日"], ["3月11日"], ["8月29日"], ["12月5日"]], topics: [sister, cousin, uncle, aunt, inlaw]}
- {kind: question, text: "闫立群、毕永康、岳思彤当中，几个人教书超过十年？", needs: [["教龄三十二年"], ["十三年书"], ["站讲台才三年"]], topics: [head, physics, english]}
- {kind: question, text: "我认识的人里有几位养了宠物？", needs: [["一只八哥"], ["两只乌龟"], ["京巴"]], topics: [uncle, aunt, neighbour]}
- {kind: question, text: "研学、比赛和同学聚会，人数不到五十的有几个？", needs: [["86人"], ["48名选手"], ["35个人"]], topics: [fieldtrip, contest, party]}
- {kind: question, text: "大舅、姑姑和迟大爷，过了六十的有几人？", needs: [["六十八岁"], ["今年五十九"], ["七十七岁"]], topics: [uncle, aunt, neighbour]}
- {kind: question, text: "学校那三位同事有几个是山东人？", needs: [["山西运城"], ["潍坊人"], ["四川乐山"]], topics: [head, physics, english]}
- {kind: question, text: "住在洛阳的那位是做什么的？", needs: [["家在洛阳"], ["修复文物"]], topics: [aunt]}
- {kind: question, text: "在西宁的人有什么爱好？", needs: [["西宁上班"], ["拍星空"]], topics: [inlaw]}
- {kind: question, text: "当律师的那个人在哪座城市？", needs: [["海事律师"], ["常住珠海"]], topics: [friend]}
- {kind: question, text: "会唱京剧的人邮箱是什么？", needs: [["唱京剧"], ["yanlq@example.org"]], topics: [head]}
- {kind: question, text: "二十八岁的那位平时喜欢干啥？", needs: [["二十八岁"], ["烤面包"]], topics: [english]}
- {kind: question, text: "在长春办的活动是哪一天？", needs: [["长春净月潭"], ["7月24日"]], topics: [party]}
- {kind: question, text: "弹琵琶的学生打算报什么学校？", needs: [["弹琵琶"], ["考医学院"]], topics: [monitor]}
- {kind: question, text: "昆明那个亲戚的职业是什么？", needs: [["定居在昆明"], ["鲜花批发"]], topics: [sister]}
- {kind: question, text: "爱滑雪的人多大了？", needs: [["去滑雪"], ["刚满二十五"]], topics: [cousin]}
- {kind: multi, text: "房产证搁哪儿了？还有滤芯多久换一次？", needs: [["绿铁盒"], ["每九个月"]], topics: [home]}
- {kind: multi, text: "饺子馆在哪条路？发小的孩子叫什么？", needs: [["台东三路"], ["叫石榴"]], topics: [dumplings, friend]}
- {kind: question, text: "今天海雾大得连对面楼都看不见，路上堵了四十分钟。作业还有两摞没批。对了，同学聚会我的任务是啥？", needs: [["纪念相册"]], topics: [party]}
- {kind: question, text: "听说今年樱花开得早，公园里全是人。要我说还不如在家躺着。那个，给研学开车的师傅姓什么？", needs: [["庞师傅"]], topics: [fieldtrip]}
- {kind: question, text: "昨晚那场球踢得真窝囊，九十分钟没一脚射正。不提了。以前当品酒师的那位电话多少？", needs: [["品酒师"], ["55500263"]], topics: [neighbour]}
- {kind: question, text: "刚才泡的茶忘了喝，都凉透了。人一忙就丢三落四，眼镜也找了半天。我其实想问，威海那位靠什么挣钱？", needs: [["住在威海"], ["养海带"]], topics: [uncle]}
- {kind: question, text: "楼上又在装修，电钻响了一上午。网上说白噪音管用，我看未必。宫晓峰有什么忌口来着？", needs: [["芒果会过敏"]], topics: [friend]}
- {kind: silent, text: "黄河和长江哪条更长？"}
- {kind: silent, text: "徐霞客是哪个朝代的人？"}
- {kind: silent, text: "三十六的平方根是多少？"}
- {kind: silent, text: "PPT里怎么插入视频？"}
- {kind: silent, text: "给“风平浪静”找三个近义词"}
- {kind: silent, text: "嗯，明白了。"}
