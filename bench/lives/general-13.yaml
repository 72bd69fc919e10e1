id: general-13
language: mixed
about: "Unrelated people asking about everyday subjects in Chinese, Spanish, Japanese, German, French and Portuguese. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-05T18:20"
  topics: [g13-hongshaorou]
  turns:
  - "红烧肉怎么做才不柴 要详细步骤 新手能看懂的那种"
  - |
    肉发柴通常有三个原因：肉太瘦、火太大、炖的时间不够。下面是两到三人份的做法。

    **材料**
    - 带皮五花肉500克
    - 冰糖25克
    - 生抽两勺、老抽半勺、黄酒三勺
    - 姜四片、葱两根、八角一个、香叶两片

    **步骤**
    1. **切块。** 切成三厘米见方，太小的话炖完会缩得很干。
    2. **焯水。** 冷水下锅，煮开后撇去浮沫，捞出用温水冲净，再擦干表面。
    3. **煸炒。** 锅里放一点点油，中小火把肉煎到四面微黄，盛出来，多余的油倒掉。
    4. **炒糖色。** 小火把冰糖炒化，变成琥珀色就马上把肉倒回去。糖浆很烫，小心溅到手。
    5. **调味。** 放葱姜和香料，沿锅边淋黄酒，再加生抽和老抽。
    6. **慢炖。** 加热水没过肉，盖上盖子，小火炖七十分钟，汤面微微冒泡就行。
    7. **收汁。** 挑出香料，尝一下咸淡，开大火不停翻动，直到汤汁能挂在肉上。

    **怎么判断好了没有：** 筷子能轻松扎透肉皮和瘦肉就可以了。中途水不够的话，补热水。
  - "糖色炒苦了还能救吗"
  - "如果还没下肉，直接倒掉重炒，焦苦味是盖不住的。如果已经下了肉，把肉捞出来用热水冲一下，锅洗干净，改用老抽上色，炖的时候再放冰糖。下次看到糖液开始冒细密的小泡就离火，锅的余温还会让颜色继续变深。"
  - "帮我写个朋友圈文案 搞笑点的"
  - |
    1. 五花肉很努力，我只是在旁边添了点乱。
    2. 本想炒个糖色，差点炼出一颗丹。
    3. 今日战报：肉没了，米饭没了，锅还在泡着。
  - "再短点"
  - "肉已红烧，减肥改天。"
  - "吃不完的第二天还能变成啥 多给几个"
  - |
    剩下的肉和汤汁都很好用：

    1. **卤肉饭。** 把肉切成小丁，和炒香的洋葱、香菇一起煮十分钟，浇在米饭上，再配半个水煮蛋。
    2. **土豆焖饭。** 米和水按平时的量放，铺上土豆丁和肉，加两勺汤汁，按普通煮饭键就行。
    3. **肉夹馍。** 肉热透后和青椒一起剁碎，夹进烤脆的饼里，最后淋一点汁。
    4. **红烧肉面。** 汤汁兑开水做汤底，下面条和小青菜，不用再放盐。
    5. **炖白菜粉条。** 白菜先炒软，加肉、粉条和一碗水，炖十五分钟，正好解腻。
    6. **烧豆腐。** 只剩汤汁的话，用它来烧煎过的老豆腐。

    **保存提醒：** 做好后两小时内装进浅的保鲜盒冷藏，三天内吃完。每次只取要吃的量，彻底热透。想放更久就分成小份冷冻。
- at: "2026-09-17T22:05"
  topics: [g13-correo-vecinos]
  turns:
  - |
    hola me arreglas este aviso q es para un ejercicio de redaccion, tiene q quedar formal pero q se entienda

    A TODOS LOS VECINOS del edificio Los Almendros. Ya esta bien de dejar las bicis en el portal que el otro dia la señora del segundo casi se mata con el carrito. Ademas alguien (sabemos quien) baja la basura goteando por el ascensor y huele fatal. El martes 22 vienen a cambiar la bomba del agua asi que no habra agua de 9 a 2 o lo que tarden, luego no digan que nadie aviso. Y la derrama son 85 euros por piso que todavia faltan siete por pagar y no voy a decir nombres pero podria. El que quiera llave del cuarto de atras para la bici que la pida. El presidente
  - |
    **Comunidad de propietarios Los Almendros**

    Estimados vecinos:

    Les rogamos que presten atención a los siguientes asuntos:

    1. **Corte de agua.** El martes 22 se sustituirá la bomba del edificio. El suministro quedará interrumpido de 9:00 a 14:00, aproximadamente. Recomendamos reservar agua y no programar lavadoras durante ese horario.
    2. **Bicicletas.** El portal debe permanecer despejado para evitar caídas. Quienes lo necesiten pueden solicitar una llave del cuarto trasero.
    3. **Basura.** Por favor, comprueben que las bolsas estén bien cerradas y no goteen antes de utilizar el ascensor.
    4. **Derrama.** Se recuerda que el importe es de 85 euros por vivienda. Agradeceremos que los pagos pendientes se realicen cuanto antes.

    Gracias por su colaboración.

    La Presidencia

    He colocado primero el corte de agua porque tiene fecha y afecta a todos. También he quitado las indirectas, que suelen provocar más discusiones que cambios.
  - "q errores de ortografia tenia el original"
  - |
    Casi todos eran de acentuación:

    - **está:** lleva tilde cuando es verbo; «esta», sin ella, es un demostrativo.
    - **día:** la tilde marca el hiato.
    - **además:** es aguda y termina en ese.
    - **quién:** en «sabemos quién» introduce una interrogativa indirecta.
    - **así** y **habrá:** son agudas terminadas en vocal.
    - **avisó:** sin tilde sería el sustantivo o el presente del verbo.
    - **todavía** y **podría:** otros dos hiatos.
    - **atrás:** sigue la misma regla que «además».

    En cuanto a la puntuación, conviene separar cada asunto en un párrafo y poner una coma antes de «así que». Un truco para revisar: lee los verbos uno por uno y pregúntate en qué tiempo están.
  - "ahora como si lo escribiera un pirata jajaja"
  - |
    ¡Tripulación de Los Almendros! El martes no habrá agua dulce a bordo, así que llenad los barriles. Toda bicicleta hallada en cubierta será pasto de los tiburones. Al bellaco de la bolsa que gotea: tu rastro conduce hasta tu camarote. Y los siete que aún deben sus doblones pasearán por la tabla, en cuanto aprobemos otra derrama para comprarla.

    Firmado: el capitán Barbarrellano
  - "mas corto"
  - "Martes sin agua, bicis a la bodega y a pagar, bellacos."
- at: "2026-09-29T07:48"
  topics: [g13-kanazawa-trip]
  turns:
  - "金沢1泊2日のモデルコース作って。車なし、あんまり歩かない感じで"
  - |
    バス移動を中心に、休憩を多めにしたコースです。

    **1日目**
    - **11:00 金沢駅**　鼓門を見て、荷物を預けます。
    - **11:45 近江町市場**　海鮮丼や金沢おでんで昼食。正午を過ぎると混みやすくなります。
    - **13:30 兼六園**　坂があるので、タクシーで小立野口まで行き、下りながら回ると楽です。
    - **15:00 園内の茶屋**　抹茶と和菓子でひと休み。
    - **16:00 金沢21世紀美術館**　見たい展示を一つに絞りましょう。
    - **18:30 香林坊周辺**　治部煮などの郷土料理で夕食。

    **2日目**
    - **9:30 ひがし茶屋街**　午前中は比較的静かです。
    - **11:00 金箔貼り体験**　座ったまま、箸や小箱を作れます。
    - **12:30 浅野川沿い**　町家のカフェで昼食。
    - **14:30 金沢駅**　駅ビルでお土産をまとめて購入。

    **注意点**
    - 天気が変わりやすいので、折りたたみ傘があると安心です。
    - 休館日やバスの時刻は、出発前に公式サイトで確認してください。
  - "雨だったら？"
  - |
    兼六園を短めにして、屋内の施設に差し替えましょう。

    1. **石川県立図書館**　円形劇場のように本棚が並び、座れる場所も豊富です。
    2. **国立工芸館**　陶磁器や漆器を落ち着いて鑑賞できます。
    3. **和菓子作り体験**　予約制のことが多く、作ったものは持ち帰れます。

    一つだけ選ぶなら図書館がおすすめです。駅からはバスで30分ほど見ておいてください。
  - "旅のしおりのタイトル考えて　ゆるいやつ"
  - "「すわってばかりの金沢」はいかがでしょう。副題は「歩数は少なく、おやつは多く」。表紙に傘とお団子の絵を添えると、のんびりした雰囲気が伝わります。"
  - "いいね。しおりに載せる持ち物リストとお土産リストもお願い"
  - |
    **もちもの**
    - 脱ぎ履きしやすい靴（町家では靴を脱ぐことがあります）
    - 折りたたみ傘と小さなタオル
    - 替えの靴下
    - 薄手の上着
    - モバイルバッテリー
    - 小銭（市場やお賽銭用）
    - エコバッグ
    - 別腹

    **おみやげ候補**
    1. **きんつば**　小豆の粒がしっかりした定番。日持ちは短めです。
    2. **加賀棒茶**　茎を焙じた香ばしいお茶。軽いので荷物になりません。
    3. **お麩のお吸い物**　お湯を注ぐだけで、甘いものが苦手な人にも向いています。
    4. **落雁**　形が美しく、比較的長持ちします。
    5. **九谷焼の豆皿**　一枚ずつ柄を選ぶ楽しみがあります。
    6. **あぶらとり紙**　薄くて配りやすい品です。

    **旅のきまり**
    一、ベンチを見たら座ること。
    二、迷ったら両方食べること。
    三、予定の半分できたら大成功とすること。
- at: "2026-10-08T15:31"
  topics: [g13-eroerterung]
  turns:
  - |
    kannst du die einleitung und das erste argument bewerten, ist ein übungstext. thema: soll die schule erst um 9 anfangen

    Schon seit Anbeginn der Menschheit müssen Schüler früh aufstehen. Jeder kennt es, der Wecker klingelt und man ist müde. Deshalb werde ich jetzt erörtern ob die Schule später anfangen soll, was ich gut finde. Das wichtigste Argument ist, das Jugendliche Abends nicht einschlafen können, das hat die Wissenschaft bewiesen. Zum Beispiel ist einmal ein Junge in Erdkunde eingeschlafen und hatte danach den Abdruck vom Geodreieck im Gesicht. Ausserdem ist es im Winter dunkel und die Busse sind voll und man hat keine Zeit zum frühstücken. Daran sieht man das es so nicht weiter gehen kann.
  - |
    Der Text ist anschaulich, hat aber Schwächen im Aufbau. Ich würde ihn etwa bei einer **Vier plus** einordnen.

    **Inhalt und Aufbau**
    1. „Seit Anbeginn der Menschheit“ stimmt nicht und wirkt wie eine Floskel.
    2. Die eigene Meinung gehört bei einer dialektischen Erörterung in den Schluss.
    3. Das stärkste Argument sollte am Ende stehen.
    4. „Die Wissenschaft“ ist kein Beleg. Erkläre, was sich in der Pubertät verändert.
    5. Dunkelheit, Busse und Frühstück sind drei neue Gedanken, von denen keiner ausgeführt wird.

    **Rechtschreibung und Zeichensetzung**
    - erörtern**, ob**
    - ist, **dass** Jugendliche **abends**
    - **Außerdem**
    - zum **Frühstücken**
    - sieht man**, dass** es so nicht **weitergehen** kann

    Das Geodreieck bleibt im Gedächtnis, ist aber nur ein Einzelfall. Baue jedes Argument nach dem Muster Behauptung, Begründung, Beispiel auf.
  - "schreib mal besser"
  - |
    Wenn um acht Uhr die erste Stunde beginnt, sind viele Jugendliche zwar anwesend, aber kaum aufnahmefähig. Einige Schulen erproben deshalb flexible Anfangszeiten. Es stellt sich die Frage, ob der Unterricht grundsätzlich erst um neun Uhr beginnen sollte.

    Für einen späteren Start spricht vor allem, dass er dem Schlafrhythmus von Jugendlichen besser entspricht. In der Pubertät schüttet der Körper das Hormon Melatonin später aus, sodass viele erst spät müde werden. Wer um halb zwölf einschläft und um sechs aufstehen muss, bleibt deutlich unter den empfohlenen acht bis zehn Stunden. Darunter leiden Konzentration und Gedächtnis, was sich etwa bei Klassenarbeiten in der ersten Stunde zeigen kann.
  - "weiter mit contra"
  - |
    Dagegen lässt sich einwenden, dass der Unterricht dann auch später endet. Für Sportverein, Musikschule und Hausaufgaben bliebe weniger Zeit, besonders bei einem langen Heimweg.

    Hinzu kommt, dass viele Eltern früh zur Arbeit müssen. Jüngere Kinder bräuchten eine zusätzliche Betreuung und wären am Ende doch wieder um acht Uhr in der Schule.

    Am schwersten wiegt auf dem Land der Busverkehr. Oft bedient dieselbe Linie mehrere Schulen nacheinander. Ändert eine davon ihre Zeiten, muss der gesamte Fahrplan umgestellt werden.

    Für den Schluss bietet sich ein Kompromiss an: Gleitzeit ab der neunten Klasse, bei der die erste Stunde als freiwillige Lernzeit dient.
  - "jetzt noch schluss und ne liste mit überleitungen damit nicht immer außerdem da steht"
  - |
    **Schluss**

    Wägt man beide Seiten ab, so überzeugt mich das gesundheitliche Argument am meisten, denn Fahrpläne lassen sich leichter ändern als die innere Uhr. Dennoch halte ich einen späteren Beginn für alle nicht für sinnvoll, weil jüngere Kinder wenig davon hätten. Ein Versuch mit den älteren Jahrgängen könnte zeigen, ob sich Leistungen und Wohlbefinden tatsächlich verbessern. Nach einem Schuljahr sollten Lernende, Eltern und Lehrkräfte gemeinsam entscheiden.

    **Überleitungen**
    - **Anfangen:** Zunächst ist festzuhalten, dass …
    - **Ergänzen:** Darüber hinaus … / Ebenso ist zu bedenken, dass …
    - **Steigern:** Noch wichtiger erscheint … / Ausschlaggebend ist jedoch …
    - **Belegen:** Das wird deutlich, wenn … / Ein Beispiel hierfür ist …
    - **Seite wechseln:** Diesen Nachteilen stehen gewichtige Vorteile gegenüber.
    - **Einräumen:** Zwar trifft es zu, dass …, doch …
    - **Folgern:** Daraus ergibt sich … / Folglich …

    Nach dem Sanduhrprinzip müsstest du übrigens noch umstellen: zuerst die Gegenseite vom stärksten zum schwächsten Argument, danach die eigene Seite in umgekehrter Reihenfolge.
- at: "2026-10-18T11:09"
  topics: [g13-entretien-velo]
  turns:
  - "comment on repare une crevaison de velo, etape par etape stp"
  - |
    **Matériel :** deux démonte-pneus, une pompe, des rustines, de la colle et du papier de verre.

    1. **Retirez la roue.** À l'arrière, passez d'abord sur le plus petit pignon.
    2. **Sortez un côté du pneu.** Dégonflez complètement, puis glissez les démonte-pneus sous le bord.
    3. **Trouvez le trou.** Gonflez un peu la chambre à air et plongez-la dans une bassine : les bulles indiquent la fuite.
    4. **Séchez et poncez** une zone un peu plus grande que la rustine.
    5. **Étalez une fine couche de colle** et attendez cinq minutes, jusqu'à ce qu'elle devienne mate.
    6. **Posez la rustine** et appuyez fort pendant une minute.
    7. **Inspectez le pneu** avec un chiffon, car l'épine ou le bout de verre y est souvent encore.
    8. **Remontez à la main,** en commençant par la valve et sans pincer la chambre.
    9. **Gonflez** à la pression inscrite sur le flanc.

    Avant de repartir, vérifiez le serrage de la roue et essayez les freins.
  - "et si ya deux petits trous cote a cote ca veut dire quoi"
  - |
    C'est une crevaison par pincement, surnommée « morsure de serpent ». La chambre a été écrasée entre la jante et un obstacle, souvent une bordure de trottoir, parce que le pneu manquait de pression.

    Autres indices utiles :

    - **Un trou côté route :** un objet a traversé le pneu.
    - **Un trou côté jante :** le fond de jante est déplacé et laisse un rayon à nu.
    - **Une déchirure au pied de la valve :** la chambre a glissé ou a été montée de travers.
    - **Une longue fente :** elle était coincée sous le bord du pneu et a éclaté.

    Une grande rustine peut couvrir deux trous rapprochés. Dans les deux derniers cas, remplacez la chambre.
  - "fais une fable facon la fontaine la dessus"
  - |
    **Le Pneu et la Punaise**

    Un Pneu, tout gonflé d'importance,
    Se vantait d'avoir vu la France.
    « Place ! dit-il, menu fretin,
    Je dois être à Tours ce matin. »
    Une Punaise, sur la route,
    Ne bougea point, comme on s'en doute.
    On entendit un long soupir :
    Le fier seigneur dut s'aplatir.

    Qui n'est rempli que de grand air
    Doit craindre un petit bout de fer.
  - "pas mal mdr merci"
  - "Avec plaisir ! Bonne route, et méfiez-vous du menu fretin."
  - "ah et une checklist entretien general tant qu'on y est"
  - |
    **Avant chaque sortie**
    - Presser les pneus pour repérer une perte d'air.
    - Serrer les freins : les leviers ne doivent pas toucher le guidon.
    - Vérifier que les feux s'allument.

    **Tous les mois**
    - Contrôler la pression au manomètre.
    - Essuyer la chaîne, déposer une goutte d'huile par maillon, puis retirer l'excédent.
    - Chercher les petits éclats incrustés dans la gomme.
    - Regarder si les rainures des patins sont encore visibles.

    **Tous les six mois**
    - Mesurer l'usure de la chaîne, car elle coûte bien moins cher qu'une cassette.
    - Inspecter les câbles et remplacer ceux qui s'effilochent.
    - Faire tourner les roues pour détecter un voile.
    - Resserrer le porte-bagages et les garde-boue.

    **À éviter**
    - Le nettoyeur haute pression, qui chasse la graisse des roulements.
    - Le lubrifiant en aérosol près des disques ou des jantes.
    - Rouler avec un cadre fissuré, même pour un court trajet.
- at: "2026-10-27T20:42"
  topics: [g13-juros-compostos]
  turns:
  - |
    me ajuda nessa questão pfv nao entendi nada

    (Lista 4, exercício 7) Dona Iracema quer comprar uma geladeira que custa R$ 2.400,00 à vista. A loja Ponto Polar oferece a opção de pagar tudo de uma só vez daqui a três meses, com juros compostos de 5% ao mês. O cunhado dela se oferece para emprestar o valor pelo mesmo prazo, a juros simples de 5,5% ao mês. a) Calcule o montante em cada caso. b) Qual é a opção mais vantajosa? c) A resposta seria a mesma para um prazo de seis meses? Justifique.
  - |
    A diferença é esta: nos juros simples, a taxa incide sempre sobre o valor inicial. Nos compostos, incide sobre a dívida já aumentada.

    **a) Montantes em três meses**

    Na loja, multiplicamos por 1,05 a cada mês:
    - Mês 1: R$ 2.520,00
    - Mês 2: R$ 2.646,00
    - Mês 3: **R$ 2.778,30**

    Com o cunhado, os juros mensais são 2.400 × 0,055 = R$ 132,00. Em três meses, somam R$ 396,00, e o total fica em **R$ 2.796,00**.

    **b) Melhor opção**

    A loja sai mais barata, por uma diferença de R$ 17,70.

    **c) Em seis meses**

    - Loja: 2.400 × 1,05⁶ ≈ R$ 3.216,23
    - Cunhado: 2.400 + 6 × 132 = R$ 3.192,00

    A resposta muda: agora compensa pegar o dinheiro com o cunhado. Os juros compostos crescem cada vez mais depressa e acabam ultrapassando os simples, mesmo com uma taxa menor.
  - "mas de onde saiu esse 1,05"
  - |
    O 1 representa a dívida inteira, que continua existindo, e o 0,05 representa os 5% de juros. Multiplicar por 1,05 faz as duas coisas de uma vez.

    Com R$ 100, você poderia calcular 5% (R$ 5) e depois somar, chegando a R$ 105. Ou fazer direto 100 × 1,05. Se a taxa fosse 8%, usaria 1,08. Se fosse um desconto de 5%, usaria 0,95.
  - "ahh ta. passa uma parecida sem a resposta"
  - "Seu Valdomiro aplicou R$ 1.500,00 para comprar uma sanfona. O dinheiro rende 10% ao ano, a juros compostos. Quanto ele terá depois de dois anos?"
  - "1800?"
  - "Quase! Esse seria o resultado com juros simples. Depois do primeiro ano ele tem R$ 1.650,00. No segundo, os 10% são calculados sobre esse novo valor. Quanto dá 10% de 1.650? Some isso ao saldo."
  - "1815"
  - |
    Isso mesmo! Os R$ 15,00 a mais são os juros sobre os juros do primeiro ano. Na prova, confira sempre três coisas:

    1. Se o enunciado fala em juros simples ou compostos.
    2. Se a taxa e o prazo estão na mesma unidade.
    3. Se a pergunta pede o montante ou apenas os juros.
- at: "2026-11-04T21:16"
  topics: [g13-zuowen-repair]
  turns:
  - "写一篇初中记叙文范文，题目《那盏灯》，第一人称，人物虚构，不要写妈妈半夜送牛奶那种老套的"
  - |
    **那盏灯**

    巷口有个修鞋摊，摊主姓邬，大家都叫他邬师傅。他的棚子上挂着一只灯泡，灯罩是用月饼盒的铁盖敲成的，风一吹，满地的影子就跟着晃。

    那年冬天，巷子里挖管道，路灯全停了。我每天下晚自习，都得贴着墙根，绕过一条半人深的沟。好在邬师傅收摊晚，那点黄光刚好照到沟上的木板。

    我一直以为他生意很忙。直到有一天，我蹲在摊边系鞋带，才发现他手里那只棕色皮鞋，鞋跟上有一道白印，和上星期那只一模一样。

    “这鞋还没修好啊？”我问。

    他头也不抬：“难修。”

    我走过木板，拐进楼道，不知怎么回头看了一眼。就在那时，灯灭了，巷口传来三轮车链条的响声。
  - "继续 把结尾写完"
  - |
    第二天，我因为值日晚了二十分钟。跑到巷口，灯还亮着。他把手缩在袖子里，那只皮鞋搁在膝盖上，连锥子都没拿出来。

    我张了张嘴，最后只说：“邬师傅，今天真冷。”

    “嗯，看脚下。”

    开春，管道修好了，新路灯白得晃眼。从那以后，修鞋摊每天六点就收了。有个星期天我路过，看见那只棕色皮鞋被扔在工具箱旁边，里面插着几把刷子。

    原来，它连另一只都没有。
  - "分析一下好在哪 分点"
  - |
    1. **线索集中。** 灯是明线，皮鞋是暗线，两条线在结尾合到一起。
    2. **有伏笔和照应。** 先写“收摊晚”，再写“六点就收了”，读者自己就能明白原因。
    3. **语言符合人物。** 他只说了两句很短的话，沉默而细心的性格却立住了。
    4. **细节具体。** 铁盖做的灯罩、鞋跟上的白印，比“慈祥的面容”更可信。
    5. **结尾克制。** 没有直接说感动，而是停在一个发现上。

    如果考试要求明确点题，可以在最后补一句对那盏灯的回忆，但不要展开成大段议论。
  - "那这段练习帮我改改：运动会那天阳光明媚万里无云，我怀着激动的心情来到操场。轮到我跑八百米了，我非常紧张，心里像揣了一只小兔子。枪响了，我像离弦的箭一样冲出去。跑到一半我跑不动了，这时我想起了老师的话，顿时浑身充满力量，最后得了第一名。我明白了坚持就是胜利。"
  - |
    **主要问题**
    1. “小兔子”“离弦的箭”都是现成的比喻，看不出是谁在跑。
    2. 最难熬的半程只用了一句话，详略颠倒了。
    3. 想起一句话就拿第一，转折太容易。

    **修改稿**

    号码布上的别针，我别了三次才别好。枪一响，身边全是鞋底擦地的声音，我几乎是被裹着出去的。

    第二圈，嗓子里泛起一股铁锈味。一个人超了过去，又一个。内侧的草坪离我只有半步，只要往左一歪，就可以躺下了。我跟自己商量：跑到那个篮球架就停。到了篮球架，又想，那就到沙坑吧。

    我就这样骗了自己五次。第六次还没想好，脚下已经是终点线了。

    第七名，没有奖状。那四枚别针，我却一直放在笔袋里。
- at: "2026-11-13T12:27"
  topics: [g13-keigo-roleplay]
  turns:
  - |
    日本語の宿題です。店員の言葉をなおしてください。どこが悪いかわかりませんです。

    「いらっしゃいませ。予約の鶴見様でございますね。お連れ様はもう参っております。メニューのほう、拝見してください。こちらが季節の天ぷらになります。塩でいただいてください。店長さんは今いらっしゃいません。お会計は五千円からお預かりします。」
  - |
    いちばん大切なのは、**お客様の動作には尊敬語、店側の動作には謙譲語**を使うことです。

    1. **鶴見様でございますね → 鶴見様でいらっしゃいますね**
       相手については「いらっしゃる」が自然です。
    2. **参っております → お見えになっています**
       「参る」は自分側の動作に使います。
    3. **メニューのほう、拝見してください → メニューをご覧ください**
       「拝見する」は謙譲語です。「のほう」も要りません。
    4. **天ぷらになります → 天ぷらでございます**
       よく聞く表現ですが、宿題では直しましょう。
    5. **いただいてください → お召し上がりください**
       食べるのはお客様です。
    6. **店長さんは今いらっしゃいません → 店長はただいま不在でございます**
       同じ店の人には尊敬語を使いません。
    7. **五千円から → 五千円を**

    なお、「わかりませんです」は「わかりません」だけで大丈夫です。
  - "れんしゅうしたい。あなたは客、わたしは店員。いらっしゃいませ、なんにんですか"
  - |
    三人です。予約はしていないんですが、窓際の席は空いていますか。

    （ヒント：「何人ですか」は「何名様でしょうか」と言うと、もっと丁寧です。）
  - "すみません、まどはいっぱいです。15分まってください"
  - |
    わかりました。では、ここで待ちます。先にメニューを見てもいいですか。

    （意味はよく伝わりました。お店では「申し訳ございません。窓際は満席でございます。15分ほどお待ちいただけますか」と言います。質問の形にすると、やわらかく聞こえます。）
  - "はい、どうぞご覧ください"
  - |
    ありがとうございます。どれもおいしそうですね。

    （正解です！「ご覧ください」が正しく使えました。）
  - "テストのために、ひょうを作ってください。もんだいも"
  - |
    | ふつうの形 | 尊敬語（相手） | 謙譲語（自分） |
    |---|---|---|
    | 行く・来る | いらっしゃる | 参る・伺う |
    | いる | いらっしゃる | おる |
    | 言う | おっしゃる | 申す・申し上げる |
    | 見る | ご覧になる | 拝見する |
    | 食べる | 召し上がる | いただく |
    | する | なさる | いたす |
    | 知っている | ご存じだ | 存じている |

    **練習問題**
    1. お客様、お飲み物は何に（なさいますか／いたしましたか）。
    2. 私は山田と（おっしゃいます／申します）。
    3. 先生は、もうこの映画を（拝見しましたか／ご覧になりましたか）。
    4. 明日の三時に、私がそちらへ（伺います／いらっしゃいます）。

    **答え**
    1. なさいますか　2. 申します　3. ご覧になりましたか　4. 伺います

    迷ったときは、まず「だれがするのか」を考えてください。
- at: "2026-11-24T19:53"
  topics: [g13-juego-detective]
  turns:
  - "juguemos a un misterio, tu narras y yo soy la detective. nada de asesinatos, algo de pueblo"
  - |
    **El caso del queso desaparecido**

    Son las ocho de la mañana en Villatordo del Río. Faltan cuatro horas para el concurso comarcal y el favorito, un queso de doce kilos llamado el Obispo, ha desaparecido de la bodega del ayuntamiento. La cerradura está intacta. Llovió sin parar desde medianoche hasta las seis.

    Tres personas tienen llave:

    - **Doña Casilda, la alcaldesa.** Asegura que estuvo ensayando su discurso hasta las dos. Está afónica.
    - **Fermín, el conserje.** Dice que cerró a las diez y que su furgoneta no se ha movido de la plaza desde ayer por la tarde.
    - **Nuria, la presidenta del jurado.** Afirma que durmió en la fonda. Lleva una venda en la muñeca.

    El alguacil te ofrece un café y espera instrucciones. Puedes examinar la bodega, salir a la plaza o interrogar a alguien. ¿Qué haces?
  - "voy a la plaza y miro debajo de la furgoneta"
  - |
    Te agachas junto a la rueda. La plaza es llana y los coches vecinos tienen debajo un rectángulo de adoquines secos. Bajo la furgoneta de Fermín, en cambio, el suelo está empapado. Apoyas la mano en el capó: todavía está tibio.

    Por la ventanilla ves una manta de cuadros, un termómetro y un poco de paja. A tu espalda, alguien deja de barrer.

    —¿Se le ha perdido algo, inspectora? —pregunta Fermín, con la voz demasiado alegre.
  - "le digo q el suelo esta mojado y q me cuente la verdad ya"
  - |
    Fermín mira los adoquines y se quita la gorra.

    —No lo he robado. Lo he evacuado. A las tres vine a ver las goteras y alguien había puesto la calefacción de la bodega al máximo. ¡El pobre estaba sudando! Me lo llevé a la cueva de la ermita y me quedé con él hasta las siete.

    Saca del bolsillo un objeto pequeño.

    —Esto estaba junto a la caldera. Por eso no se lo he contado a nadie.

    Es una pastilla para la garganta, todavía en su envoltorio.
  - "la alcaldesa!!! termina la historia"
  - |
    Doña Casilda confiesa en un susurro. Bajó a ensayar porque la bodega tiene un eco muy presidencial, sintió frío, subió el termostato y se olvidó de apagarlo.

    El Obispo regresa a las doce menos cinco, con el cinturón de seguridad puesto, y gana por unanimidad. Como la alcaldesa no tiene voz, el discurso lo da Fermín. Dura once segundos y se recuerda como el mejor de la historia del pueblo.

    **Caso resuelto.** Lo de Nuria, por cierto, fue jugando al pádel.
  - "otro caso!! mas dificil"
  - |
    **El caso de las trece campanadas**

    Tres semanas después, el alguacil vuelve a llamarte. Desde el lunes, el reloj de la iglesia da trece campanadas a medianoche. Al mediodía da doce, como siempre. El relojero lo ha desmontado dos veces y jura que el mecanismo está perfecto.

    Esto es lo que has averiguado:

    - La puerta de la torre está precintada desde el martes y nadie ha roto el sello.
    - La última campanada suena algo más débil y llega con un pequeño retraso.
    - El jueves sopló un viento fortísimo y solo se oyeron doce.
    - En el tejado de la sacristía han aparecido varias castañas, aunque no hay castaños cerca.
    - La dueña de la fonda tiene todas las habitaciones ocupadas por cazadores de fantasmas.
    - El maestro confiscó un tirachinas hace diez días y ahora no lo encuentra en su cajón.
    - La farmacéutica, que vive frente a la torre, bosteza sin parar y ha encargado unas cortinas más gruesas.

    Son las once y media de la noche. Solo te da tiempo a vigilar un sitio: la azotea de la fonda, el patio de la escuela o el balcón de la farmacia. ¿Cuál eliges?
- at: "2026-12-03T08:14"
  topics: [g13-waschmaschine]
  turns:
  - "waschmaschine stinkt was kann man da machen"
  - |
    Meist steckt ein Belag aus Waschmittelresten, Fett und Bakterien dahinter. Am besten in dieser Reihenfolge vorgehen:

    1. **Türdichtung auswischen.** Die Gummifalte auseinanderziehen, besonders unten sammeln sich Haare und Schleim.
    2. **Waschmittelfach herausnehmen.** Mit warmem Wasser und einer Bürste reinigen, auch den Schacht dahinter.
    3. **Flusensieb leeren.** Vorher den Stecker ziehen, das Wasser abkühlen lassen und eine flache Schale unterstellen.
    4. **Heiß durchlaufen lassen.** Ein leerer Waschgang bei 90 Grad mit Vollwaschmittel in Pulverform, denn das enthält Sauerstoffbleiche.
    5. **Trocknen lassen.** Tür und Fach nach jeder Wäsche offen lassen.

    **Zur Vorbeugung**
    - Ein- bis zweimal im Monat bei mindestens 60 Grad waschen.
    - Sparsam dosieren und möglichst auf Weichspüler verzichten.
    - Nasse Wäsche nicht über Nacht in der Trommel lassen.

    Riecht es nach Kanal, liegt es eher am Siphon als an der Maschine.
  - "im internet steht essig und natron zusammen"
  - "Das schäumt eindrucksvoll, bringt aber wenig: Säure und Natron neutralisieren sich weitgehend. Essig kann außerdem auf Dauer die Dichtungen angreifen. Gegen Kalk eignet sich ein vom Hersteller empfohlener Entkalker, gegen Geruch helfen Hitze und Pulver. Wichtig: Essig oder Entkalker niemals mit Chlorreiniger mischen, dabei entsteht giftiges Gas."
  - "mach daraus nen kurzen zettel für eine waschküche, bisschen lustig"
  - |
    **Hier spricht Waltraud, eure Waschmaschine**

    Ich habe eure Sportsocken gesehen und nie etwas gesagt. Dafür wünsche ich mir:

    - Tür auflassen, ich muss atmen.
    - Taschen leeren, ich nehme kein Trinkgeld.
    - Weniger Waschmittel, ich bin kein Schaumbad.
    - Wäsche abholen, ich bin kein Schrank.

    Bei Missachtung behalte ich weiterhin einzelne Socken ein.
- at: "2026-12-12T17:38"
  topics: [g13-resume-repair-cafe]
  turns:
  - |
    résume ça en 5 points

    SAINT-ORVAL. Ils étaient plus de quatre-vingts, samedi matin, à patienter devant l'ancienne gare, un grille-pain ou un aspirateur sous le bras. Pour son premier anniversaire, l'atelier La Seconde Chance a battu son record de fréquentation. « On a ouvert avec trois tournevis et une cafetière, qui était d'ailleurs en panne », sourit Maryvonne Le Goaster, ancienne électricienne à l'origine du projet. En un an, les quatorze bénévoles ont examiné 640 objets et en ont remis 416 en état. Le principe ne change pas : c'est gratuit, hors pièces, mais le propriétaire doit rester et participer. Les imprimantes demeurent la bête noire de l'équipe, faute de pièces disponibles. Tout le monde n'applaudit pas pour autant. Le dernier réparateur professionnel du bourg dénonce une concurrence subventionnée, la commune prêtant le local. Un accord se dessine : le gros électroménager lui serait systématiquement adressé. Reste la question des murs, puisque la gare doit être vendue en juin. La mairie évoque l'ancienne cantine, sans s'engager.
  - |
    1. **Un anniversaire réussi :** l'atelier La Seconde Chance, à Saint-Orval, a attiré plus de quatre-vingts personnes pour sa première année.
    2. **Un bilan solide :** ses quatorze bénévoles ont réparé 416 objets sur 640, les imprimantes posant le plus de difficultés.
    3. **Un principe participatif :** seules les pièces sont payantes, mais chacun doit prendre part à la réparation.
    4. **Une tension locale :** un professionnel y voit une concurrence déloyale. Un accord pourrait lui réserver les gros appareils.
    5. **Un avenir incertain :** l'ancienne gare sera mise en vente en juin et aucune solution de relogement n'est confirmée.
  - "ca fait combien en pourcentage"
  - "416 ÷ 640 = 0,65, soit **65 % de réussite**, ou près de deux objets sur trois."
  - "3 questions de comprehension niveau B1 avec corrigé"
  - |
    1. **Que doit faire une personne qui apporte un objet ?**
       Elle doit rester sur place, aider à le réparer et payer les pièces si nécessaire.
    2. **Vrai ou faux : l'atelier est sûr de s'installer dans l'ancienne cantine. Justifiez.**
       Faux. La mairie en parle « sans s'engager ».
    3. **Que signifie « la bête noire » dans le texte ?**
       C'est ce que l'équipe redoute le plus. Ici, il s'agit des imprimantes, car les pièces sont difficiles à trouver.

    Pour prolonger à l'oral : un élève joue la fondatrice, un autre le réparateur, et ils ont cinq minutes pour trouver un compromis.
- at: "2026-12-20T14:03"
  topics: [g13-horta-varanda]
  turns:
  - "quais temperos da pra plantar em vaso com pouco sol? faz uma lista"
  - |
    Com três a quatro horas de sol por dia, estes costumam ir bem:

    1. **Hortelã.** Gosta de terra úmida. Plante sozinha, porque ela toma conta do vaso.
    2. **Cebolinha.** Dá para começar com a raiz do maço da feira. Corte dois dedos acima da terra e ela rebrota.
    3. **Salsinha.** Precisa de um vaso fundo e pode levar três semanas para germinar.
    4. **Coentro.** Semeie direto no lugar definitivo, pois não gosta de transplante.
    5. **Erva-cidreira.** Tolera meia-sombra e rende um bom chá.

    **Melhor evitar:** alecrim, tomilho e manjericão, que pedem umas seis horas de sol.

    **Cuidados básicos**
    - Use sempre vasos com furo.
    - Misture duas partes de terra vegetal com uma de húmus.
    - Regue quando a superfície estiver seca ao toque.
    - Não deixe água parada no pratinho, por causa do mosquito da dengue.
    - Colha no máximo um terço da planta de cada vez.
  - "e folha amarela é oq"
  - |
    Depende dos outros sinais:

    - **Amarela e mole, com terra encharcada:** água demais. É a causa mais comum.
    - **Seca e quebradiça:** falta de água ou muito vento.
    - **Só as mais velhas, aos poucos:** envelhecimento normal ou falta de nitrogênio.
    - **Pálida, com caule comprido e fino:** pouca luz.
    - **Com pontinhos e teias finas:** ácaros.

    Antes de adubar, enfie o dedo na terra e olhe o verso das folhas. Mude uma coisa por vez e observe os brotos novos, porque a folha que amarelou dificilmente volta a ficar verde.
  - "inventa uns nomes engraçados pras plaquinhas"
  - |
    - Hortelã: **Dona Espaçosa**
    - Cebolinha: **Highlander**, porque sempre volta
    - Salsinha: **Já Tô Chegando**
    - Coentro: **O Polêmico**
    - Erva-cidreira: **Calma, Respira**
  - "kkkk amei. e como conserva quando sobra muito"
  - |
    **Na geladeira, por cerca de uma semana**
    - Lave, seque muito bem e guarde em um pote com papel-toalha.
    - Salsinha e coentro também duram bem em pé, em um copo com um dedo de água.

    **No congelador, por até três meses**
    - Pique a cebolinha e congele espalhada em um prato antes de passar para o pote. Assim ela fica soltinha.
    - Coloque as ervas em forminhas de gelo e cubra com azeite. O cubo vai direto para a panela.
    - Para sucos, congele as folhas de hortelã com água.

    **Secas, por uns seis meses**
    - Amarre maços pequenos e pendure à sombra, em local ventilado.
    - Guarde em vidro fechado só quando as folhas esfarelarem na mão.
    - Funciona bem com hortelã e erva-cidreira. O coentro perde quase todo o sabor.

    **Cuidado:** não deixe ervas frescas ou alho no azeite em temperatura ambiente, pois há risco de botulismo. Anote a data nos potes e descarte qualquer coisa com mofo.
prompts:
- {kind: silent, text: "生抽和老抽有什么区别"}
- {kind: silent, text: "议论文的三要素是什么"}
- {kind: silent, text: "高压锅的工作原理是什么"}
- {kind: silent, text: "皮鞋发霉了怎么处理"}
- {kind: silent, text: "月亮为什么总是同一面朝着地球"}
- {kind: silent, text: "Excel怎么冻结第一行"}
- {kind: silent, text: "你好呀"}
- {kind: silent, text: "再试一次"}
- {kind: silent, text: "¿Cuál es la diferencia entre «porque», «porqué» y «por qué»?"}
- {kind: silent, text: "se puede congelar el queso manchego"}
- {kind: silent, text: "recomiéndame tres novelas clásicas de detectives"}
- {kind: silent, text: "cuantos huesos tiene una mano"}
- {kind: silent, text: "¿Por qué el mar es salado?"}
- {kind: silent, text: "buenas tardes"}
- {kind: silent, text: "jaja vale"}
- {kind: silent, text: "金箔はどうやってあんなに薄くするの？"}
- {kind: silent, text: "「御中」と「様」の使い分けを教えて"}
- {kind: silent, text: "天ぷらの衣をサクサクにするコツは？"}
- {kind: silent, text: "1マイルは何キロ？"}
- {kind: silent, text: "虹が二重に見えるのはなぜ"}
- {kind: silent, text: "ありがとう、助かった"}
- {kind: silent, text: "wie viel strom verbraucht ein wäschetrockner pro ladung"}
- {kind: silent, text: "Was gehört in eine Gedichtanalyse?"}
- {kind: silent, text: "ab wann gilt in deutschland die schulpflicht"}
- {kind: silent, text: "Wie hoch ist die Zugspitze?"}
- {kind: silent, text: "warum haben zebras streifen"}
- {kind: silent, text: "nee, nochmal"}
- {kind: silent, text: "qui a gagné le premier Tour de France"}
- {kind: silent, text: "Quelle est la différence entre une fable et un conte ?"}
- {kind: silent, text: "comment fonctionne une imprimante laser"}
- {kind: silent, text: "combien de temps pour cuire des lentilles corail"}
- {kind: silent, text: "Conjugue « résoudre » au passé simple."}
- {kind: silent, text: "salut ça va"}
- {kind: silent, text: "o que é a taxa Selic"}
- {kind: silent, text: "qual a temperatura ideal da geladeira"}
- {kind: silent, text: "como fazer suco de abacaxi com hortelã"}
- {kind: silent, text: "Quantos fusos horários tem a Rússia?"}
- {kind: silent, text: "pq a gente soluça"}
- {kind: silent, text: "valeu"}
- {kind: silent, text: "peraí"}
- {kind: question, text: "你之前给我的红烧肉做法里，小火要炖多久来着？", needs: [["小火炖七十分钟"]], topics: [g13-hongshaorou]}
- {kind: question, text: "¿De cuánto era la derrama en el aviso a los vecinos que me corregiste?", needs: [["85 euros"]], topics: [g13-correo-vecinos]}
- {kind: question, text: "前に考えてくれた金沢の旅のしおりのタイトル、何だっけ？", needs: [["すわってばかりの金沢"]], topics: [g13-kanazawa-trip]}
- {kind: question, text: "welche note hattest du der erörterung zum späteren schulbeginn gegeben", needs: [["Vier plus"]], topics: [g13-eroerterung]}
- {kind: question, text: "c'était quoi le titre de la fable que tu m'as écrite sur la crevaison ?", needs: [["Le Pneu et la Punaise"]], topics: [g13-entretien-velo]}
- {kind: question, text: "naquela questão da geladeira da Dona Iracema, quanto deu o montante da loja em três meses?", needs: [["R$ 2.778,30"]], topics: [g13-juros-compostos]}
- {kind: question, text: "上次你写的范文《那盏灯》里，修鞋的师傅叫什么？", needs: [["邬师傅"]], topics: [g13-zuowen-repair]}
- {kind: question, text: "この前なおしてもらった店員の言葉の宿題で、予約のお客様の名前は何でしたか", needs: [["鶴見様"]], topics: [g13-keigo-roleplay]}
- {kind: question, text: "como se llamaba el queso desaparecido del misterio que jugamos", needs: [["el Obispo"]], topics: [g13-juego-detective]}
- {kind: question, text: "Wie hieß die Waschmaschine auf deinem lustigen Zettel für die Waschküche?", needs: [["Waltraud"]], topics: [g13-waschmaschine]}
- {kind: question, text: "Dans l'article sur l'atelier de réparation que tu as résumé, combien d'objets avaient été réparés ?", needs: [["416"]], topics: [g13-resume-repair-cafe]}
- {kind: question, text: "que nome vc tinha inventado pra plaquinha da hortelã?", needs: [["Dona Espaçosa"]], topics: [g13-horta-varanda]}
