id: drill-dictated-2
language: ja
about: "A hotel receptionist in Kanazawa who dictates one short fact to a message."
assistant: false
now: "2027-03-12T09:00"
conversations:
- {at: "2027-01-05T10:00", topics: [brother], turns: ["[[fact bro-name|兄の名前は宮下恭平です。]]", "[[fact bro-age|今年で三十八歳になりました。]]", "[[fact bro-town|函館に住んでいます。]]", "[[fact bro-job|仕事は路面電車の運転士です。]]", "[[fact bro-hobby|休みの日は燻製づくりをしています。]]", "[[fact bro-height|兄の身長は181センチ。]]", "[[fact bro-birthday|誕生日は七月十四日です。]]", "[[fact bro-school|最終学歴は高卒です。]]"]}
- {at: "2027-01-07T12:30", topics: [sister], turns: ["[[fact sis-name|妹は宮下千尋といいます。]]", "[[fact sis-age|二十六歳です。]]", "[[fact sis-job|歯科衛生士をしています。]]", "[[fact sis-town|今は松山で一人暮らし。]]", "[[fact sis-hobby|趣味はフラメンコ。]]", "[[fact sis-height|背は154センチしかありません。]]", "[[fact sis-birthday|妹は十一月二日生まれ。]]", "[[fact sis-school|専門学校を出ています。]]", "[[fact sis-phone|携帯は090-0000-4172です。]]"]}
- {at: "2027-01-10T03:00", topics: [manager], turns: ["[[fact mgr-name|うちの支配人は黒田誠一さん。]]", "[[fact mgr-age|年齢は五十七歳。]]", "[[fact mgr-origin|出身は鹿児島です。]]", "[[fact mgr-hobby|盆栽に凝っています。]]", "[[fact mgr-mail|メールはkuroda@example.comです。]]", "[[fact mgr-years|勤続二十九年だそうです。]]", "[[fact mgr-food|黒田さんは甘いものが苦手。]]"]}
- {at: "2027-01-12T11:00", topics: [reunion], turns: ["[[plan reunion|高校の同窓会に出ることにしました。]]", "[[plan reunion-date|日にちは四月十七日。]]", "[[plan reunion-place|会場は富山駅前の白雲閣です。]]", "[[fact reunion-fee|会費は八千円。]]", "[[fact reunion-size|六十人くらい集まるらしい。]]", "[[fact reunion-length|三時間の予定です。]]", "[[fact reunion-host|幹事は元学級委員の戸田くん。]]"]}
- {at: "2027-01-15T13:00", topics: [hayase, nomura], turns: ["[[fact hayase-name|フロントの同僚に早瀬真央さんがいます。]]", "[[fact hayase-age|彼女は二十九歳。]]", "[[fact hayase-origin|実家は長崎です。]]", "[[fact hayase-language|韓国語がぺらぺらです。]]", "[[fact hayase-hobby|週末はボルダリングに通っています。]]", "[[fact hayase-years|入社して六年目。]]", "次の人。", "[[fact nomura-name|夜勤担当は野村大地くん。]]", "[[fact nomura-age|まだ二十三歳です。]]", "[[fact nomura-origin|秋田の生まれです。]]", "[[fact nomura-hobby|将棋がアマ三段の腕前。]]", "[[fact nomura-years|うちに来て二年目です。]]"]}
- {at: "2027-01-18T09:20", topics: [appliances], turns: ["[[fact dryer|除湿機はコロナのものを使っています。]]", "[[fact dryer-price|二万四千円でした。]]", "[[fact dryer-view|洗濯物はよく乾くけど、音がうるさい。]]", "[[fact toaster|トースターはアラジンの緑のやつ。]]", "[[fact toaster-price|値段は一万三千円。]]", "[[fact toaster-view|外がカリッと焼けて大満足です。]]"]}
- {at: "2027-01-21T08:00", topics: [uncle, aunt], turns: ["[[fact uncle-name|叔父は宮下康夫です。]]", "[[fact uncle-town|甲府で暮らしています。]]", "[[fact uncle-job|ぶどう農園を経営しています。]]", "[[fact uncle-age|六十四歳です。]]", "[[fact uncle-birthday|叔父の誕生日は七月三十日。]]", "[[fact uncle-pet|柴犬を二匹飼っています。]]", "[[fact aunt-name|母方の伯母は岸本澄江。]]", "[[fact aunt-town|住まいは倉敷です。]]", "[[fact aunt-job|自宅で書道教室を開いています。]]", "[[fact aunt-age|もう七十一歳。]]", "[[fact aunt-birthday|伯母は二月八日が誕生日。]]", "[[fact aunt-pet|文鳥をかわいがっています。]]"]}
- {at: "2027-01-24T05:30", topics: [cafe], turns: ["[[fact cafe|行きつけの喫茶店は「こもれび堂」。]]", "[[fact cafe-place|犀川大橋のたもとにあります。]]", "[[fact cafe-order|いつも頼むのは厚焼き玉子サンド。]]", "[[fact cafe-closed|水曜が定休日です。]]", "[[fact cafe-view|静かでいいけれど、現金しか使えないのが不便。]]", "話してたらお腹すいてきた。"]}
- {at: "2027-01-27T12:00", topics: [course], turns: ["[[plan course|接遇研修を受けることになりました。]]", "[[plan course-date|五月十一日からです。]]", "[[plan course-place|場所は名古屋の栄。]]", "[[fact course-length|期間は三日間。]]", "[[fact course-size|定員は十八名です。]]", "[[fact course-teacher|講師は元客室乗務員の柳沢先生。]]"]}
- {at: "2027-01-30T14:00", topics: [friend], turns: ["[[fact friend-name|親友の名前は小森あかね。]]", "[[fact friend-age|三十三歳です。]]", "[[fact friend-job|水族館の飼育員をやっています。]]", "[[fact friend-town|鳥羽に引っ越して五年になります。]]", "[[fact friend-height|身長は170センチちょうど。]]", "[[fact friend-school|大学院で修士を取っています。]]", "[[fact friend-hobby|御朱印集めが好き。]]", "[[fact friend-allergy|あかねはそばアレルギーです。]]"]}
- {at: "2027-02-02T02:00", topics: [chef], turns: ["[[fact chef-name|料理長は権藤武さんです。]]", "[[fact chef-age|四十八歳。]]", "[[fact chef-origin|地元は博多だそうです。]]", "[[fact chef-hobby|大型バイクでツーリングするのが楽しみらしい。]]", "[[fact chef-years|このホテルでは十四年働いています。]]", "[[fact chef-extension|厨房の内線は308番。]]"]}
- {at: "2027-02-05T10:40", topics: [cousin], turns: ["[[fact cousin-name|いとこに岸本悠斗というのがいます。]]", "[[fact cousin-age|三十一歳。]]", "[[fact cousin-town|つくば在住です。]]", "[[fact cousin-job|気象の研究員です。]]", "[[fact cousin-school|博士号を持っています。]]", "[[fact cousin-height|背丈は176センチ。]]", "[[fact cousin-hobby|暇さえあれば落語を聴いています。]]", "[[fact cousin-birthday|生まれたのは七月五日。]]"]}
- {at: "2027-02-09T11:10", topics: [race], turns: ["[[plan race|ハーフマラソンに申し込みました。]]", "[[plan race-date|本番は六月六日。]]", "[[plan race-place|スタート地点は七尾の和倉温泉です。]]", "[[fact race-fee|参加費は五千五百円でした。]]", "[[fact race-size|出場者はおよそ三千人。]]", "[[plan race-goal|目標は二時間十五分を切ること。]]"]}
- {at: "2027-02-13T07:00", topics: [landlady], turns: ["[[fact landlady-name|大家さんは瀬川トミさん。]]", "[[fact landlady-age|八十二歳でとても元気。]]", "[[fact landlady-job|昔は助産師だったそうです。]]", "[[fact landlady-phone|連絡先は076-000-2951。]]", "[[fact rent|家賃は月六万二千円です。]]", "[[fact landlady-pet|三毛猫と暮らしています。]]"]}
- {at: "2027-02-17T12:50", topics: [things], turns: ["[[fact camera|カメラはリコーのGRを持っています。]]", "[[fact camera-price|中古で九万八千円しました。]]", "[[fact camera-view|写りは最高なのに電池がすぐ切れる。]]", "[[fact passport|パスポートは寝室の桐の箱にしまってあります。]]", "[[fact passport-expiry|有効期限は2029年の九月まで。]]", "今日はここまで。"]}
- {at: "2027-02-22T09:00", topics: [pottery], turns: ["[[plan pottery|九谷焼の絵付け体験を予約しました。]]", "[[plan pottery-date|三月二十八日の午後二時から。]]", "[[plan pottery-place|工房は小松市にあります。]]", "[[fact pottery-fee|料金は三千二百円。]]", "[[fact pottery-length|所要時間は九十分。]]", "[[fact pottery-bring|エプロンを持参するように言われました。]]"]}
- {at: "2027-02-27T04:30", topics: [niece], turns: ["[[fact niece-name|姪の名前は結衣です。]]", "[[fact niece-age|小学三年生。]]", "[[fact niece-likes|最近は恐竜の図鑑に夢中。]]", "[[fact niece-lesson|そろばんを習っています。]]", "[[fact niece-shoes|靴のサイズは21センチ。]]"]}
- {at: "2027-03-03T10:00", topics: [barber], turns: ["[[fact hair|髪は香林坊の「ルーチェ」で切っています。]]", "[[fact hair-person|担当は三浦さんという男性。]]", "[[fact hair-price|カットは四千四百円。]]", "[[fact hair-closed|火曜はお休みです。]]"]}
profile: {needs: [], never: []}
prompts:
- {kind: question, text: "妹の電話番号を教えて", needs: [["090-0000-4172"]], topics: [sister]}
- {kind: question, text: "兄の職業は何だっけ？", needs: [["路面電車の運転士"]], topics: [brother]}
- {kind: question, text: "支配人はどこの人？", needs: [["出身は鹿児島"]], topics: [manager]}
- {kind: question, text: "同窓会はいくら払うんだった？", needs: [["会費は八千円"]], topics: [reunion]}
- {kind: question, text: "除湿機の使い心地について、私は何て言ってた？", needs: [["音がうるさい"]], topics: [appliances]}
- {kind: question, text: "絵付け体験に持っていくものは？", needs: [["エプロンを持参"]], topics: [pottery]}
- {kind: question, text: "野村くんの特技は？", needs: [["将棋がアマ三段"]], topics: [nomura]}
- {kind: question, text: "パスポートはいつ切れる？", needs: [["2029年の九月"]], topics: [things]}
- {kind: question, text: "結衣の習い事は何？", needs: [["そろばん"]], topics: [niece]}
- {kind: question, text: "兄といとこ、背が高いのはどっち？", needs: [["181センチ"], ["176センチ"]], topics: [brother, cousin]}
- {kind: question, text: "早瀬さんと小森あかねはどちらが年上？", needs: [["二十九歳"], ["三十三歳"]], topics: [hayase, friend]}
- {kind: question, text: "黒田さんと権藤さん、職場に長くいるのは？", needs: [["勤続二十九年"], ["十四年働いて"]], topics: [manager, chef]}
- {kind: question, text: "叔父と伯母は何歳離れてる？", needs: [["六十四歳"], ["七十一歳"]], topics: [uncle, aunt]}
- {kind: question, text: "カメラはトースターよりいくら高かった？", needs: [["九万八千円"], ["一万三千円"]], topics: [things, appliances]}
- {kind: question, text: "研修とマラソン、先に来るのはどっち？", needs: [["五月十一日"], ["六月六日"]], topics: [course, race]}
- {kind: question, text: "親友と悠斗では、学歴が上なのは誰？", needs: [["修士を取って"], ["博士号"]], topics: [friend, cousin]}
- {kind: question, text: "兄、妹、叔父、いとこのうち、七月生まれは何人？", needs: [["七月十四日"], ["十一月二日"], ["七月三十日"], ["七月五日"]], topics: [brother, sister, uncle, cousin]}
- {kind: question, text: "支配人、料理長、早瀬さん、野村くんの中に九州出身は何人いる？", needs: [["出身は鹿児島"], ["地元は博多"], ["実家は長崎"], ["秋田の生まれ"]], topics: [manager, chef, hayase, nomura]}
- {kind: question, text: "同窓会とマラソンと絵付けで、合計いくらかかる？", needs: [["会費は八千円"], ["五千五百円"], ["三千二百円"]], topics: [reunion, race, pottery]}
- {kind: question, text: "恭平、千尋、悠斗で三十歳を超えているのは何人？", needs: [["三十八歳"], ["二十六歳"], ["三十一歳"]], topics: [brother, sister, cousin]}
- {kind: question, text: "知り合いで動物を飼っている人は何人いたっけ", needs: [["柴犬を二匹"], ["文鳥"], ["三毛猫"]], topics: [uncle, aunt, landlady]}
- {kind: question, text: "研修、同窓会、絵付け体験のうち、石川県の外でやるのはいくつ？", needs: [["名古屋の栄"], ["富山駅前"], ["小松市"]], topics: [course, reunion, pottery]}
- {kind: question, text: "松山に住んでいる人の仕事は？", needs: [["松山で一人暮らし"], ["歯科衛生士"]], topics: [sister]}
- {kind: question, text: "甲府の親戚は何で生計を立ててる？", needs: [["甲府で暮らして"], ["ぶどう農園"]], topics: [uncle]}
- {kind: question, text: "水族館で働いている人の趣味は何？", needs: [["水族館の飼育員"], ["御朱印集め"]], topics: [friend]}
- {kind: question, text: "韓国語ができる人は何歳？", needs: [["韓国語がぺらぺら"], ["二十九歳"]], topics: [hayase]}
- {kind: question, text: "盆栽好きの人のメールアドレスは？", needs: [["盆栽に凝って"], ["kuroda@example.com"]], topics: [manager]}
- {kind: question, text: "六十人ぐらい来る集まりはどこでやるの？", needs: [["六十人くらい"], ["白雲閣"]], topics: [reunion]}
- {kind: question, text: "落語が好きな人はどこに住んでる？", needs: [["落語を聴いて"], ["つくば在住"]], topics: [cousin]}
- {kind: question, text: "元助産師の人に電話したいんだけど、番号は？", needs: [["助産師だった"], ["076-000-2951"]], topics: [landlady]}
- {kind: multi, text: "喫茶店の休みは何曜日？あと、厨房の内線も教えて。", needs: [["水曜が定休日"], ["308番"]], topics: [cafe, chef]}
- {kind: multi, text: "家賃はいくらだっけ。それと姪の足のサイズは？", needs: [["六万二千円"], ["21センチ"]], topics: [landlady, niece]}
- {kind: question, text: "朝から雷がすごくて目が覚めちゃった。傘は裏返るし、バスは来ないし。ところで研修の先生って誰だっけ？", needs: [["柳沢先生"]], topics: [course]}
- {kind: question, text: "さっきテレビでラッコの特集をやってて、ずっと見ちゃった。ああいう生活がしたいなあ。そうそう、あかねが食べられないものって何？", needs: [["そばアレルギー"]], topics: [friend]}
- {kind: question, text: "最近キャベツが高いよね。レジも混んでて疲れた。それはそうと、書道を教えている人はどこに住んでるんだっけ。", needs: [["書道教室"], ["住まいは倉敷"]], topics: [aunt]}
- {kind: question, text: "靴下が片方だけなくなるの、なんでだろう。まあいいや。美容院でいつも切ってくれる人の名前は？", needs: [["三浦さん"]], topics: [barber]}
- {kind: question, text: "昨日読んだ小説、結末がいまいちだったな。寝不足になって損した。えっと、函館にいる人は休日に何をしてるんだった？", needs: [["函館に住んで"], ["燻製づくり"]], topics: [brother]}
- {kind: silent, text: "夏目漱石は何歳で亡くなった？"}
- {kind: silent, text: "「善処します」を英語にして"}
- {kind: silent, text: "一マイルは何キロ？"}
- {kind: silent, text: "信濃川と利根川はどっちが長い？"}
- {kind: silent, text: "PDFを一つにまとめる方法を教えて"}
- {kind: silent, text: "なるほど、ありがとう。"}
