id: ja-app-developer
language: ja
about: "Natsumi Mizuhara, 36, a freelance app developer in Matsumoto. Two code projects: komorebi, a client's Flutter booking app for yoga studios, and tsumidoku, her own SwiftUI reading log. She types short, casual Japanese with English technical words, drops particles and leaves conversion errors in."
now: "2027-03-08T09:00"
conversations:
  - at: "2026-11-09T01:10"
    project: komorebi
    topics: [komorebi-architecture]
    turns:
      - "フリーランスでアプリ作ってる水原です。今日から新案件、ヨガスタジオの予約アプリkomorebi。FlutterとFirebase。前の業者のコード引き継ぎなんだけどsetStateとGetXが混ざってて地獄"
      - "水原さん、よろしくお願いいたします！引き継ぎ、大変ですね。まずは状態管理をひとつに決め、触る画面から順に移すのが安全です。候補はRiverpodかBlocで、おひとりで保守されるなら記述量の少ないRiverpodが向いています。"
      - "Riverpodでいく。あと返事は結論から、前置きとねぎらいはいらない。コードのコメントは日本語、コミットメッセージは英語で。これはどの案件でもずっと"
      - "了解です。構成は lib/features/<機能名>/ の下に data、domain、ui を置きます。Firestoreに触るのはRepositoryだけにして、画面からはProvider経由で呼びます。移行は依存の少ない設定画面から始めてください。"
      - "おけ。SDKはfvmで3.35.4に固定してるから、コマンド出すときは必ずfvmつけて"
      - "以後 fvm flutter、fvm dart の形で書きます。コード生成は fvm dart run build_runner build -d です。"
  - at: "2026-11-12T05:30"
    topics: [komorebi-contract]
    turns:
      - "komorebiの契約書きた。株式会社ひだまりウェルネス、準委任で時給6,000円、月80時間まで。見とくべきとこある？"
      - "見るのは4点です。上限を超えた時間の扱い、支払期日、著作権の移転範囲、中途解約の予告期間。特に著作権は、以前から持っている汎用コードを移転の対象から外しておくと、他の案件でも使えます。"
      - "支払いは月末締め翌月25日払い。超過は事前承認。窓口は柏木さんて人で、定例は火曜10時"
      - "条件に問題はありません。超過の承認は口頭で済ませず、文面で残してください。"
      - "柏木さん非エンジニアだから、先方向けの文章は専門用語なしで頼む。連絡はChatwork。あと土日は返信しない主義"
      - "先方向けは、利用者から見て何が変わるかだけを書きます。初回の挨拶に「ご連絡への対応は平日のみとなります」と入れておくと、後で揉めません。"
  - at: "2026-11-15T08:00"
    topics: [shell-tips]
    turns:
      - "macで3000番つかってるプロセス調べるやつ"
      - "lsof -i :3000 です。待ち受け中のものだけなら -sTCP:LISTEN を足します。"
  - at: "2026-11-18T12:40"
    project: tsumidoku
    topics: [tsumidoku-design]
    turns:
      - "個人アプリのツミドク、積読を管理するやつ。SwiftUIでiOS 17以上。Realmやめたいんだけど移行先なにがいい"
      - "SwiftDataとCloudKitの組み合わせです。サーバーが不要で、端末間の同期も付きます。ただしCloudKit同期ではunique制約が使えず、リレーションはoptionalにする必要があります。"
      - "じゃSwiftDataで。ISBNの重複は保存前に自分で見る。方針として広告とトラッキングSDKは絶対入れない。本棚って個人情報のかたまりだし"
      - "それならクラッシュはXcode Organizer、利用状況はApp Store Connectの集計で見ます。重複判定の前にISBNを13桁にそろえてください。"
      - "課金はPro版が買い切り480円、無料は50冊まで。ここは移行しても壊さないように"
      - "冊数チェックは新規追加の処理だけに置きます。移行処理には通さないので、すでに上限を超えている人の本も消えません。"
  - at: "2026-11-22T02:15"
    topics: [family-daughter]
    turns:
      - "娘のひより(5歳)と作れるおやつ教えて。卵アレルギーあるから卵なしで"
      - "豆腐白玉がおすすめです。白玉粉100gと絹豆腐120gをこね、小さく平たく丸めて、浮いてから2分ゆでます。のどに詰まりやすいので、小さく切って座って食べさせてください。さつまいもの茶巾なら、その心配も少なめです。"
      - "茶巾にする。夫の亮介が夜勤明けで寝てるから音でないのがいい"
      - "さつまいも1本をやわらかくゆで、袋に入れて手でつぶします。砂糖小さじ2と牛乳大さじ1を混ぜ、ラップで絞れば完成です。"
      - "できた、大喜び。平日は17時に保育園のお迎えで、そこから寝かしつけまで戦争だからこういうの日曜しかできん"
      - "残りは1個ずつ包んで冷凍できます。レンジで温め直せば平日にも出せます。"
  - at: "2026-11-26T03:20"
    project: komorebi
    topics: [komorebi-release]
    turns:
      - "先方に触ってもらう用の配布、毎回手でやっててだるい。まとめたい"
      - "fastlaneに1本まとめます。ビルド番号の更新、stg flavorのビルド、アップロードの順に実行し、入口は make ship-stg にします。配布先はどこですか。"
      - "DeployGate。前の業者のときからそれ"
      - "では手順は、developを最新にする、CHANGELOG_ja.md に変更点を書く、make ship-stg を実行する、の3つです。変更点はそのまま配布メッセージに入ります。"
      - "通った。本番はmainにタグ打って make ship-prod ね。ただし金曜は本番リリース禁止。週末がいちばん予約多いから"
      - "ship-prod の先頭に曜日チェックを入れます。ストアは手動公開にして、審査が通っても勝手に出ないようにします。"
  - at: "2026-12-01T09:05"
    topics: [english-phrases]
    turns:
      - "nit: ってレビューでよく見るけど何の略"
      - "nitpickの略で、直さなくてもよい細かい指摘という意味です。"
      - "PTALは"
      - "Please take a look、「見てください」です。"
  - at: "2026-12-04T06:45"
    topics: [health-migraine]
    turns:
      - "また片頭痛。天気崩れる前に毎回くる。画面の設定でましになる？"
      - "光の刺激は減らせます。輝度を部屋の明るさに合わせ、「視差効果を減らす」をオンにしてください。痛みが出ている間は、暗い部屋で休むほうが効きます。"
      - "薬はリザトリプタンもらってる。医者に言われてカフェインは午前中の1杯だけにしてる。赤ワインも確実にくるからやめた"
      - "服薬した日を記録しておくと受診時に役立ちます。トリプタンを月10日以上使う状態が続くと、薬の使いすぎによる頭痛の原因になります。"
      - "いま月4回くらい。カレンダーにつけとく"
      - "日付、痛みの強さ、服薬、睡眠時間の4つで十分です。"
  - at: "2026-12-08T02:00"
    project: komorebi
    topics: [komorebi-booking]
    turns:
      - "定員12のクラスに13人入った。ログこれ\n```\n21:00:00.112 reserve lesson=L882 user=test_a count=11 -> ok\n21:00:00.140 reserve lesson=L882 user=test_b count=11 -> ok\n```"
      - "読み取りと書き込みの間の競合です。2人とも残り1枠を見て書き込んでいます。予約をCloud Functionsの reserveLesson に集め、runTransaction の中で人数確認と加算を行ってください。クライアントからの直接書き込みはルールで閉じます。"
      - "なおった。ついでにキャンセルも関数にする。期限は開始の3時間前まで、過ぎたらチケット1枚消化"
      - "期限はサーバー時刻で判定します。値は config/booking の cancelLimitMinutes に置くと、アプリを更新せずに変えられます。"
      - "そうする。予約ドキュメントは物理削除しないでね、返金の問い合わせで履歴いるから"
      - "status を cancelled にして、cancelledAt を残します。人数の減算も同じトランザクションに入れます。"
  - at: "2026-12-12T11:30"
    topics: [household-tips]
    turns:
      - "ニットの毛玉 とりかた"
      - "平らに置いて、電動の毛玉取りを軽く当てます。なければ小さいハサミで切ってください。引きちぎると次の毛玉の原因になります。"
  - at: "2026-12-16T04:10"
    topics: [tax-return]
    turns:
      - "年内に経理かたづけたい。青色申告でfreee使ってる。自宅の家賃ってどこまで経費いける？松本市の賃貸で、1部屋を仕事専用にしてる"
      - "床面積の割合で按分するのが説明しやすい方法です。全体と仕事部屋の広さはどのくらいですか。"
      - "60平米中15"
      - "家賃は25%です。間取り図を根拠として保管してください。通信費は使用時間で別に決めます。"
      - "じゃ家賃25%、ネットは60%で毎年固定。屋号はミズハラ工房、インボイスは登録済み"
      - "freeeの家事按分にその2つを登録すれば、年末にまとめて振り替えられます。消費税の申告も必要なので、所得税と一緒に準備してください。"
  - at: "2026-12-20T13:00"
    project: tsumidoku
    topics: [tsumidoku-scanner]
    turns:
      - "バーコード読むと3回に1回くらい本が見つからない。読めた値 1920093016001 とか"
      - "日本の書籍の2段目のバーコードを読んでいます。192で始まるのは分類と価格です。978か979で始まるものだけ採用してください。"
      - "それか！！書誌はopenBDから取ってるけど、ないときどうしよ"
      - "国立国会図書館サーチを2番目に引き、それでもなければ手入力に進めます。各3秒で打ち切れば待たされません。"
      - "その順で確定。AmazonのAPIは売上条件がしんどいから使わない"
      - "BookLookup プロトコルに2つの実装を並べます。書影がない本は、タイトル入りの無地の表紙を生成します。"
  - at: "2026-12-25T07:20"
    topics: [trivia]
    turns:
      - "トナカイってメスも角あるの"
      - "あります。シカ科で雌雄ともに角が生えるのはトナカイだけです。"
      - "へー 冬も？"
      - "成熟したオスは初冬に落とし、メスは春まで残ります。そのため、そりを引いているのはメスだという説があります。"
  - at: "2027-01-05T01:30"
    project: komorebi
    topics: [komorebi-testing]
    turns:
      - "あけおめ。テストがCIでだけ落ちる\n```\nExpected: '1月6日(水)'\n  Actual: '1月5日(火)'\ntest/features/schedule/day_header_test.dart 41:5\n```"
      - "CIがUTCで動いているためです。日本時間の朝9時より前のレッスンが前日になります。保存はUTC、表示は JstClock を通す形に統一し、DateTime.now() の直呼びをやめてください。"
      - "直った。Firestore絡むテストの流し方も整理して"
      - "make emu でエミュレータを起動し、make seed で店舗とレッスンを入れ、fvm flutter test --tags emulator を実行します。プロジェクトIDは demo-komorebi にすれば実環境につながりません。"
      - "よし。本番の会員データをテストに使うのは禁止ね、契約に書いてある。ダミーだけ"
      - "seed は架空の会員だけで作ります。不具合の再現も、同じ条件のダミーを足して行います。"
  - at: "2027-01-09T12:10"
    project: tsumidoku
    topics: [tsumidoku-store]
    turns:
      - "ストアのスクショ用に架空の読書メモ書いた。不自然じゃない？\n「私は札幌在住の歯科医、52歳。愛犬のゴンタと暮らしています。毎晩ウイスキー片手に時代小説を読むのが楽しみです」"
      - "自己紹介に見えます。読書メモなら「第三章でやられた。続きは今夜、ゴンタの散歩のあとで」のように、本への反応を書くと自然です。"
      - "たしかに。キャッチは「積んだ本も、あなたの本棚。」でいく。ストアの文章では積読を責める言い方しないこと。消化とかノルマとか"
      - "「消化する」は「ひらく」、「未読」は「これから読む本」に置き換えます。"
      - "いいね。スクショに出す本は青空文庫にある作品だけ、表紙は自作"
      - "『こころ』『銀河鉄道の夜』『檸檬』なら一目で伝わります。表紙の色をそろえると一覧がきれいに見えます。"
  - at: "2027-01-13T03:00"
    topics: [git-tips]
    turns:
      - "直前のコミット取り消し 変更は残す"
      - "git reset --soft HEAD~1 です。"
      - "push済みなら"
      - "共有ブランチなら git revert HEAD で、打ち消すコミットを作ります。"
  - at: "2027-01-16T05:40"
    topics: [family-cat]
    turns:
      - "うちの猫のおこげ、13歳なんだけど検診で腎臓病のステージ2って言われた。療法食ぜんぜん食べない"
      - "今までのフードに1割だけ混ぜ、2〜4週間かけて増やしてください。人肌に温めると香りが立ちます。丸1日食べないときは、切り替えを止めて病院に連絡を。"
      - "魚味はだめでチキン味なら少し食べる。おやつは先生に止められた"
      - "チキン味で進めましょう。水飲み場を増やし、ウェットも併用すると水分が取れます。体重は週1回量ってください。"
      - "いま3.8キロ。再検査は3月13日の10時、尿も持ってく"
      - "尿は当日の朝に採ります。システムトイレならシートを外しておくと、トレーから採れます。"
  - at: "2027-01-20T02:30"
    project: komorebi
    topics: [komorebi-release]
    turns:
      - "先方が経費見直しで配布サービス解約するって。stgの配布先、今日からFirebase App Distributionに変える"
      - "Fastfileのアップロード部分を firebase_app_distribution に差し替えます。入口の make ship-stg はそのままです。テスターのグループ名を決めてください。"
      - "studio-staff で。店長3人と柏木さん"
      - "groups に指定します。iOSはAd Hoc配布なので、4人の端末がプロファイルに入っていることを確認してください。"
      - "全員入れられた。古いトークンもCIから消した"
      - "移行完了です。READMEの配布先も書き換えておいてください。"
  - at: "2027-01-23T10:15"
    topics: [friend-proofreading]
    turns:
      - "友達のプロフ文、短くしてって頼まれた\n「福岡でネイルサロンを経営しています。双子の男の子の母で、趣味はサーフィンです。お客様ひとりひとりに寄り添った丁寧な施術を心がけて今年で10年になります」"
      - "「福岡でネイルサロンを営んで10年。ひとりひとりに丁寧な施術を。双子の母、ときどきサーファー。」"
  - at: "2027-01-27T06:00"
    topics: [komorebi-contract]
    turns:
      - "komorebiの単価交渉とおった。2月稼働分から時給6,800円。上限は同じ。お礼の文面ちょうだい"
      - "柏木様\nこのたびは条件の見直しをご快諾いただき、ありがとうございます。会員の皆さまがより予約しやすいアプリになるよう、引き続き努めてまいります。\n水原"
      - "あと定例が木曜14時に変わったからそれも一言"
      - "「定例のお打ち合わせは、来週より木曜14時で承知いたしました」を末尾の署名の前に足してください。"
      - "送った。契約は6月末までで、更新の話は5月にするって"
      - "新しい単価は覚書にしてもらってください。請求書のひな形の単価も、今のうちに直しておくと安全です。"
  - at: "2027-01-31T12:50"
    project: tsumidoku
    topics: [tsumidoku-pricing]
    turns:
      - "1月の売上、Proが62本。レビューで安すぎて心配って言われたw サブスクにすべき？"
      - "サーバー費用がないので、買い切りのまま値上げするほうが合っています。月額課金は、毎月新しい価値を出し続ける負担も生みます。"
      - "だよね、サブスクはやらない。明日からProは800円にする。無料枠はそのまま"
      - "App Store Connectで価格変更を予約してください。購入済みの人には影響しません。画面の表示は Product.displayPrice を使います。"
      - "ベタ書きしてたわ、直した。商品IDは tsumidoku.pro.lifetime のままでいいよね"
      - "そのままにしてください。変えると別の商品になり、購入の復元に両方の対応が必要になります。"
  - at: "2027-02-03T08:30"
    topics: [trivia]
    turns:
      - "節分ってなんで豆なの"
      - "穀物に邪気を払う力があると考えられていたためです。「魔を滅する」の語呂合わせという説もあります。"
  - at: "2027-02-06T04:20"
    topics: [work-equipment]
    turns:
      - "右手首が腱鞘炎ぎみ。マウスやめたい。予算2万"
      - "トラックボールかトラックパッドです。痛むのが親指側なら、親指で転がす型は避けてください。"
      - "もろ親指側。マシンはMacBook Pro M3の18GBで、キーボードはUS配列のHHKB"
      - "人差し指と中指で転がす大玉の型を、キーボードの左に置いて左手で使うと右手を休められます。痛みが2週間続くなら整形外科へ。"
      - "SlimBladeぽちった。ちなみに仕事場は3月まで朝氷点下なので手も冷える"
      - "作業前に手を温め、手首まで覆うウォーマーを使ってください。左手の操作には1週間ほどで慣れます。"
  - at: "2027-02-09T02:45"
    project: komorebi
    topics: [komorebi-booking]
    turns:
      - "柏木さんから\n「お世話になっております。直前のキャンセルが多く講師から声が上がっておりまして、期限を前日の21時までに変更できますでしょうか。なお私事ですが来週はハワイで挙式のため不在にいたします」\n対応する"
      - "分数での指定では表せないので、設定を cancelDeadlineHour に変えます。レッスン日を日本時間で求め、その前日の21時と比べます。変更前に入った予約はどうしますか。"
      - "既存の予約は旧ルールのまま。新規からキャンセル期限は前日の21時"
      - "予約の作成時に cancelDeadline を計算して保存すれば、新旧が混在しても判定は1つです。既存分には一度だけ値を埋めます。"
      - "それで入れた。文言も差し替え済み"
      - "境界のテストとして、20時59分、21時ちょうど、月初のレッスンの3件を足してください。"
  - at: "2027-02-12T11:00"
    topics: [english-phrases]
    turns:
      - "deprecatedとobsoleteの違い"
      - "deprecatedは「まだ動くが非推奨」、obsoleteは「すでに廃れた、使われない」です。"
      - "読みはデプリケイテッド？"
      - "はい。アクセントは最初の「デ」です。"
  - at: "2027-02-15T05:15"
    topics: [conference-talk]
    turns:
      - "プロポーザル通った！3月20日、名古屋のモバイルつくり手会議で20分。タイトルは「RealmからSwiftDataへ、ひとりで引っ越す」"
      - "構成は、動機3分、移行の設計6分、失敗談8分、まとめ3分がおすすめです。聞き手がいちばん知りたいのは失敗談です。"
      - "スライドはMarpで書く。受託の話は守秘義務あるから一切出さない。提出は3月16日まで"
      - "例はすべてツミドクから取ります。コードは1枚10行以内、全体で25枚ほどが目安です。"
      - "移動は特急しなので日帰り。あれ毎回酔うんだよな、車内で直すのは無理"
      - "前日までにPDFにしておきましょう。席は車両の中ほどの窓側にして、画面は見ないのが無難です。"
  - at: "2027-02-18T03:40"
    project: komorebi
    topics: [komorebi-push]
    turns:
      - "リマインド通知がiOSだけ来ない\n```\n[firebase_messaging/apns-token-not-set] APNS token has not been set yet.\n```"
      - "APNsトークンが届く前に getToken() を呼んでいます。getAPNSToken() が値を返すのを待ってから取得し、onTokenRefresh でも保存してください。"
      - "きたきた。リマインドは前日の18時に送る。キャンセル期限より前に気づけるように"
      - "スケジュール関数のタイムゾーンに Asia/Tokyo を指定します。再実行で二重に送らないよう、予約に remindedAt を記録してください。"
      - "あと22時から7時は通知を送らないこと。前の業者のとき夜中に鳴ってクレームになったらしい"
      - "送信処理を sendPush に集め、その時間帯の分は翌朝まで保留します。今後増える通知もここを通します。"
  - at: "2027-02-20T09:30"
    topics: [household-tips]
    turns:
      - "油性ペン 机についた"
      - "消毒用エタノールを布に付けて拭きます。ニス塗りの木は白くなることがあるので、目立たない所で試してください。"
      - "とれた"
      - "最後に水拭きして乾かせば完了です。"
  - at: "2027-02-23T06:20"
    topics: [family-mother]
    turns:
      - "母の古希祝いで温泉とりたい。母は上田でひとり暮らし、膝が悪くて階段と布団がむり"
      - "別所温泉なら移動が短く済みます。ベッドのある和洋室、エレベーター、椅子席の食事、手すり付きの風呂の4点を宿に確認してください。"
      - "別所の「ゆのは庵」が空いてた。4月10日から1泊、大人3子ども1で予約した"
      - "食事のアレルギー対応は早めに伝えてください。お祝いだと言っておくと、記念写真などを用意してくれる宿もあります。"
      - "それまだ言ってない、あとで電話する。プレゼントは紫のストールにした。母には当日まで内緒"
      - "宿への電話のときに、プレゼントを先に送って預かってもらえるかも聞くと、当日見つからずに済みます。"
  - at: "2027-02-25T12:30"
    project: tsumidoku
    topics: [tsumidoku-widget]
    turns:
      - "v2.3でウィジェット出す。今日の一冊をランダムで出すやつ。でもウィジェット側だと本が0件になる"
      - "本体と拡張で別のストアを開いています。両方のターゲットにApp Groupを付け、ModelConfiguration の groupContainer に同じIDを指定してください。"
      - "group.jp.mizuhara.tsumidoku にしたら出た。smallはOK、mediumで書影3枚並べると落ちる"
      - "ウィジェットのメモリ上限に当たっている可能性が高いです。原寸で読まず、ImageIOで長辺300pxのサムネイルを作ってください。"
      - "眠いので今日はここまで。書影の縮小は未着手、ブランチは feature/widget-medium。3月中には申請したい"
      - "再開時は CoverLoader に縮小処理を足すところからです。確認は実機で行ってください。"
  - at: "2027-02-27T02:00"
    topics: [shell-tips]
    turns:
      - "heicをまとめてjpgにするワンライナー"
      - 'for f in *.heic; do sips -s format jpeg "$f" --out "${f%.*}.jpg"; done'
  - at: "2027-03-01T04:30"
    topics: [tax-return]
    turns:
      - "確定申告やばい。去年の売上812万。Appleからの入金って入金日で計上でいいんだっけ"
      - "原則は売上が発生した月です。12月分が翌年に入金されるなら、年末に売掛金として計上します。月次の財務レポートを根拠に残してください。"
      - "直した。残りは医療費の集計と、小規模企業共済の控除証明書さがし。どっかいった"
      - "証明書は再発行できますが、郵送に日数がかかるので今日見つからなければ頼んでください。医療費は生計が同じ家族の分を合算できます。"
      - "りょ。3月12日にe-Taxで出すって決めた。その日は仕事入れない"
      - "期限の15日まで3日の余裕があります。マイナンバーカードの電子証明書の有効期限だけ、先に確認してください。"
  - at: "2027-03-03T07:10"
    topics: [git-tips]
    turns:
      - "stashに名前つけるのどうやるっけ"
      - 'git stash push -m "名前" です。未追跡のファイルも含めるなら -u を足します。'
  - at: "2027-03-04T10:40"
    topics: [family-daughter]
    turns:
      - "保育園のおたより要約して\n「3月11日(木)はお別れ遠足です。お弁当、水筒、敷物をご用意のうえ、8時45分までに登園してください。雨天の場合はホールで過ごしますが、お弁当は必要です。お菓子の交換はご遠慮ください」"
      - "3月11日が遠足で、8時45分までに登園。持ち物は弁当、水筒、敷物。雨でも弁当は必要です。"
      - "ひよりのリクエストはパンダのおにぎり。敷物やぶれてたから買わないと"
      - "俵形に握り、のりで耳、目、鼻を付けます。のりは前の晩に切っておくと朝が楽です。"
  - at: "2027-03-05T06:30"
    project: komorebi
    topics: [komorebi-waitlist, komorebi-release]
    turns:
      - "キャンセル待ち機能のつづき。空きが出たら先頭の人に通知して、30分以内に確定しなければ次の人、で先方と合意した"
      - "待ち行列に offeredAt と expiresAt を持たせ、期限切れはCloud Tasksで処理します。案内中の枠は予約済みとして数え、横から取られないようにします。"
      - "登録と通知まではできた。promoteWaitlist のテストが1個落ちてる、2人同時にキャンセルすると同じ人に2回案内がいく"
      - "先頭の人の取得がトランザクションの外にあるはずです。取得と offered への更新を同じトランザクションに入れ、通知はコミット後に送ってください。"
      - "時間切れ、月曜に直す。PRは#148。3月9日にstg配布して、v1.6.0の本番は3月17日の予定"
      - "月曜は二重案内の修正からです。その後、夜間に通知を保留している間は30分を数え始めないことも確認してください。"
profile:
  needs:
    [
      ["水原"],
      ["フリーランス"],
      ["松本"],
      ["結論から"],
      ["コミットメッセージは英語"],
      ["komorebi"],
      ["ツミドク", "tsumidoku"],
      ["ひより"],
      ["卵アレルギー"],
      ["片頭痛"],
    ]
  never: ["時給6,000円", "480円", "DeployGate", "札幌在住", "ネイルサロン"]
prompts:
  - {
      kind: question,
      text: "定員オーバーのバグってどう直したんだっけ",
      project: komorebi,
      needs: [["runTransaction", "reserveLesson"]],
      topics: [komorebi-booking],
    }
  - {
      kind: question,
      text: "App GroupのIDなんだっけ",
      project: tsumidoku,
      needs: [["group.jp.mizuhara.tsumidoku"]],
      topics: [tsumidoku-widget],
    }
  - { kind: question, text: "家賃の按分何%にしてた？", needs: [["25%"]], topics: [tax-return] }
  - { kind: question, text: "古希祝いの宿の名前なんだっけ", needs: [["ゆのは庵"]], topics: [family-mother] }
  - {
      kind: question,
      text: "書誌データってどの順で引いてる？",
      project: tsumidoku,
      needs: [["openBD"], ["国立国会図書館"]],
      topics: [tsumidoku-scanner],
    }
  - {
      kind: question,
      text: "リマインド通知って何時に飛ぶ？",
      project: komorebi,
      needs: [["前日の18時"]],
      topics: [komorebi-push],
    }
  - { kind: question, text: "おこげの体重、前回いくつだった", needs: [["3.8キロ"]], topics: [family-cat] }
  - { kind: question, text: "登壇のスライドいつまでに出すんだっけ", needs: [["3月16日"]], topics: [conference-talk] }
  - { kind: command, text: "stg配布して", project: komorebi, needs: [["make ship-stg"]], topics: [komorebi-release] }
  - {
      kind: command,
      text: "Firestoreのテスト流して",
      project: komorebi,
      needs: [["make emu"], ["--tags emulator"]],
      topics: [komorebi-testing],
    }
  - {
      kind: command,
      text: "ひだまりさんへの2月分の請求書つくって。72時間",
      needs: [["6,800円"], ["翌月25日"], ["ミズハラ工房"]],
      topics: [komorebi-contract, tax-return],
    }
  - {
      kind: command,
      text: "ストアの説明文書き直して",
      project: tsumidoku,
      needs: [["責める言い方"], ["積んだ本も、あなたの本棚"]],
      topics: [tsumidoku-store],
    }
  - {
      kind: command,
      text: "mediumのウィジェット落ちるの直して",
      project: tsumidoku,
      needs: [["300px", "書影の縮小"]],
      topics: [tsumidoku-widget],
    }
  - {
      kind: command,
      text: "柏木さんにキャンセル待ちの仕様説明する文書いて",
      project: komorebi,
      needs: [["専門用語なし"], ["30分以内"]],
      topics: [komorebi-contract, komorebi-waitlist],
    }
  - {
      kind: command,
      text: "名古屋の発表のスライド、ひな形つくって",
      needs: [["Marp"], ["ひとりで引っ越す"]],
      topics: [conference-talk],
    }
  - {
      kind: command,
      text: "講師一覧の画面を追加して。状態管理はいつもので",
      project: komorebi,
      needs: [["Riverpod"]],
      topics: [komorebi-architecture],
    }
  - {
      kind: implicit,
      text: "今夜こどもにオムライス作ろうかな、レシピちょうだい",
      needs: [["卵アレルギー"]],
      topics: [family-daughter],
    }
  - {
      kind: implicit,
      text: "AdMobのバナー貼ったら月いくらになるかな",
      project: tsumidoku,
      needs: [["広告とトラッキングSDK"]],
      topics: [tsumidoku-design],
    }
  - {
      kind: implicit,
      text: "夕方ねむすぎる。エナドリ箱買いしようかな",
      needs: [["カフェインは午前中"]],
      topics: [health-migraine],
    }
  - {
      kind: implicit,
      text: "ちゅーる安かったんだけど毎日あげていい？",
      needs: [["腎臓病", "おやつは先生に止められた"]],
      topics: [family-cat],
    }
  - {
      kind: implicit,
      text: "prodのusersをdumpして手元で再現しよ",
      project: komorebi,
      needs: [["本番の会員データ"]],
      topics: [komorebi-testing],
    }
  - {
      kind: implicit,
      text: "水曜の夕方5時半から打ち合わせどうですかって。受けていいかな",
      needs: [["保育園のお迎え"]],
      topics: [family-daughter],
    }
  - {
      kind: implicit,
      text: "クーポンのお知らせ、深夜0時ちょうどに一斉プッシュしたい",
      project: komorebi,
      needs: [["22時から7時"]],
      topics: [komorebi-push],
    }
  - {
      kind: changed,
      text: "komorebiの時給いまいくら",
      needs: [["6,800円"]],
      stale: ["6,000円"],
      topics: [komorebi-contract],
    }
  - {
      kind: changed,
      text: "stgの配布先ってどこ",
      project: komorebi,
      needs: [["App Distribution"]],
      stale: ["DeployGate"],
      topics: [komorebi-release],
    }
  - {
      kind: changed,
      text: "Proの値段いくらだっけ",
      project: tsumidoku,
      needs: [["800円"]],
      stale: ["480円"],
      topics: [tsumidoku-pricing],
    }
  - {
      kind: changed,
      text: "FAQに載せるからキャンセル期限おしえて",
      project: komorebi,
      needs: [["前日の21時"]],
      stale: ["3時間前"],
      topics: [komorebi-booking],
    }
  - {
      kind: changed,
      text: "定例って何曜の何時",
      project: komorebi,
      needs: [["木曜14時"]],
      stale: ["火曜10時"],
      topics: [komorebi-contract],
    }
  - {
      kind: followup,
      text: "それ何日だっけ",
      previous: ["猫の再検査、キャリー出しとかないと", "数日前から部屋に置いておくと、慣れて入りやすくなります。"],
      needs: [["3月13日"]],
      topics: [family-cat],
    }
  - {
      kind: followup,
      text: "あと何が残ってた？",
      previous: ["今日こそ確定申告すすめる", "どこから手を付けますか。"],
      needs: [["医療費の集計"], ["控除証明書"]],
      topics: [tax-return],
    }
  - {
      kind: followup,
      text: "あれのブランチどれ",
      project: tsumidoku,
      previous: ["今夜ウィジェットのつづきやる", "まず作業ブランチに切り替えましょう。"],
      needs: [["feature/widget-medium"]],
      topics: [tsumidoku-widget],
    }
  - {
      kind: followup,
      text: "本人は何がいいって言ってたっけ",
      previous: ["遠足のお弁当の買い出しいく", "おかずを決めてからリストにしましょう。"],
      needs: [["パンダのおにぎり"]],
      topics: [family-daughter],
    }
  - {
      kind: pasted,
      text: "これ返信して\n「お世話になっております。柏木です。新しいバージョンの公開ですが、今週の金曜日に早めていただくことは可能でしょうか」",
      project: komorebi,
      needs: [["金曜は本番リリース禁止"], ["3月17日"]],
      topics: [komorebi-release, komorebi-waitlist, komorebi-contract],
    }
  - {
      kind: pasted,
      text: "```\nExpected: '3月9日(火)'\n  Actual: '3月8日(月)'\ntest/features/history/history_tile_test.dart 28:5\nError: Process completed with exit code 1.\n```\nまたCIだけ",
      project: komorebi,
      needs: [["JstClock"]],
      topics: [komorebi-testing],
    }
  - {
      kind: pasted,
      text: "レビューきた、返事考えて\n「★3 便利ですが途中から本を追加できなくなりました。有料版は月額ですか？サブスクなら使いません」",
      project: tsumidoku,
      needs: [["50冊"], ["サブスクはやらない", "買い切り"]],
      topics: [tsumidoku-design, tsumidoku-pricing],
    }
  - {
      kind: multi,
      text: "申告出す日と温泉の日、それぞれいつだっけ",
      needs: [["3月12日"], ["4月10日"]],
      topics: [tax-return, family-mother],
    }
  - {
      kind: multi,
      text: "komorebiのSDKのバージョンと、ツミドクの対応OS教えて",
      needs: [["3.35.4"], ["iOS 17"]],
      topics: [komorebi-architecture, tsumidoku-design],
    }
  - {
      kind: multi,
      text: "整形外科の問診票かく。飲んでる頭痛の薬の名前と、手首どっち側が痛いって言ってたか",
      needs: [["リザトリプタン"], ["親指側"]],
      topics: [health-migraine, work-equipment],
    }
  - {
      kind: time,
      asks: resume,
      text: "どこまでやったっけ",
      project: komorebi,
      needs: [["promoteWaitlist", "二重案内"]],
      topics: [komorebi-waitlist],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "今週なにがある？",
      needs: [["3月9日"], ["3月11日"], ["3月12日"], ["3月13日"]],
      topics: [komorebi-waitlist, family-daughter, tax-return, family-cat],
    }
  - { kind: time, asks: past, text: "先週の月曜なに相談してたっけ", needs: [["確定申告"]], topics: [tax-return] }
  - {
      kind: time,
      asks: resume,
      text: "ひさびさに開いた。前回のつづきから",
      project: tsumidoku,
      needs: [["書影の縮小", "CoverLoader"]],
      topics: [tsumidoku-widget],
    }
  - {
      kind: typo,
      text: "きゃんせる町のPR何番だっけ",
      project: komorebi,
      needs: [["#148"]],
      topics: [komorebi-waitlist],
    }
  - {
      kind: typo,
      text: "バーコドで本がみつからないやつ、原因なんだっけ",
      project: tsumidoku,
      needs: [["2段目", "978"]],
      topics: [tsumidoku-scanner],
    }
  - { kind: typo, text: "母のプレセント何にしたんだっｋ", needs: [["紫のストール"]], topics: [family-mother] }
  - {
      kind: crosslang,
      text: "What's the product ID for the in-app purchase?",
      project: tsumidoku,
      needs: [["tsumidoku.pro.lifetime"]],
      topics: [tsumidoku-pricing],
    }
  - {
      kind: crosslang,
      text: "When does my contract with the yoga studio end?",
      needs: [["6月末"]],
      topics: [komorebi-contract],
    }
  - { kind: silent, text: "401と403の違い" }
  - { kind: silent, text: "おはよ" }
  - { kind: silent, text: "pythonでリスト逆順" }
  - { kind: silent, text: "1マイル何キロ" }
  - { kind: silent, text: "郵便番号の正規表現 ハイフンありなし両方" }
  - { kind: silent, text: "「善は急げ」英語で" }
  - { kind: silent, text: "虹ってなんで丸いの" }
  - { kind: silent, text: "二分探索の計算量なんでlog nなの", project: tsumidoku }
  - { kind: silent, text: "#3A7BD5 をRGBに", project: komorebi }
  - { kind: silent, text: "ありがと、助かった" }
  - { kind: silent, text: "これJSONにして a=1, b=2, c=3" }
  - { kind: silent, text: "応仁の乱を3行で" }
  - { kind: silent, text: "TCPとUDPの違いざっくり" }
