id: general-7
language: en
about: "Unrelated people who ask about films, games, music and sport. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-06T20:22"
  topics: [g7-heist-films]
  turns:
  - best heist movies
  - |
    Here are seven that show the range of the genre:

    1. **Rififi (1955).** A French classic, famous for a burglary of about half an hour with no dialogue or music.
    2. **The Killing (1956).** Stanley Kubrick tells the story of a racetrack robbery out of order, with a painfully ironic ending.
    3. **The Italian Job (1969).** Three Minis, a Turin traffic jam and a literal cliffhanger.
    4. **Heat (1995).** A long, serious study of a thief and a detective who are equally consumed by their work.
    5. **Ocean's Eleven (2001).** The most relaxed and charming of them all.
    6. **Inside Man (2006).** A bank siege in which the puzzle is what is being stolen.
    7. **Logan Lucky (2017).** A warm comedy about robbing a motor speedway.

    Would you like more in any particular style, such as comic, tense or based on real events?
  - give me 5 more not american
  - |
    1. **Le Cercle Rouge (France, 1970).** An ex-convict, a fugitive and a former police marksman rob a jeweller in Jean-Pierre Melville's cool, patient thriller.
    2. **Big Deal on Madonna Street (Italy, 1958).** A hopeless gang tries to break through a wall into a pawnshop. It affectionately parodies the serious heist film.
    3. **Nine Queens (Argentina, 2000).** Two swindlers have one day to sell a sheet of forged stamps. It is more of a con than a robbery, and best seen without reading anything first.
    4. **The Thieves (South Korea, 2012).** Two crews go after a diamond in Macau, and everyone has a private plan.
    5. **Bad Genius (Thailand, 2017).** Students cheat in an international exam, filmed with all the tension of a vault break-in.

    Availability on streaming services varies by country.
  - |
    is this review positive or negative i honestly cant tell

    I should declare that I have been reviewing films for twenty-two years, that I have a bad back, and that I regard any running time over two hours as a personal remark. The Ninth Key lasts two hours and forty minutes. It concerns a retired locksmith (is there any other kind?) who is lured back for one last job by a daughter he has neglected and a screenplay he has evidently not read. There is a hacker. There is a scene in which somebody unrolls a blueprint. The villain eats a pear with a knife. I saw the twist coming from the bus stop.

    And yet. Somewhere in the second hour the old man kneels in front of a safe, takes out his hearing aid and lays his cheek against the door, and for eleven minutes I forgot to be annoyed. I forgot my back. My wife, who never cries at the cinema and did not cry at our wedding, asked if I had a tissue. It is a foolish, baggy, second-hand film and I cannot in conscience defend a page of it. I am going again on Thursday.
  - |
    It is **positive**, although reluctantly so. I would guess three and a half or four stars out of five.

    The first paragraph lists the faults: the film is too long, the characters are stock types and the twist is obvious. The pivot is "And yet", after which the critic describes being completely absorbed by one scene.

    Three clues show where the verdict lands:

    - **The complaints are undone.** The bad back is introduced at the start so that forgetting it can serve as praise later.
    - **Someone who never cries is moved.** That is offered as evidence of the film's emotional force.
    - **The last line outweighs the rest.** Nobody returns to a very long film that they disliked.

    In plain words, the reviewer thinks that it is clichéd and badly written, and loves it anyway.
  - why is it that whenever they explain the plan beforehand it goes wrong but if they dont show you the plan it works. is there a name for that
  - |
    Fans often call it the **unspoken plan guarantee**. It comes from a simple storytelling problem: the audience does not want to see the same thing twice.

    - **If the plan is explained,** watching it succeed would be repetition. The explanation is there to teach you what should happen, so that you feel the danger when a guard turns up early.
    - **If the plan is hidden,** the pleasure lies in discovering it, so it can work perfectly and still surprise you.

    Many heist films use both. They show you a partial plan, let it appear to collapse, and then reveal in flashback that the collapse was part of a larger scheme.

    It is a neat illustration of the difference between suspense, which depends on giving the audience information, and surprise, which depends on withholding it.
- at: "2026-09-19T16:07"
  topics: [g7-patch-notes]
  turns:
  - |
    what does this mean for a warden build

    EMBERFALL Update 3.2
    A note from the team: we've heard you. I've mained Warden since the alpha and even I have to admit that standing still and winning is not a playstyle. From now on we will publish balance changes every six weeks.

    WARDEN
    - Thornmail now reflects 20% of damage taken (was 35%)
    - Shield Bash cooldown reduced from 12s to 8s
    - Perfect Block window increased from 0.2s to 0.3s
    - NEW: a Perfect Block grants Resolve, increasing your next attack by 40%
    - Health regeneration no longer stacks with Troll Ring
    HEXBLADE
    - Blink costs 25 mana (was 15)
    - Fixed an issue where Blink could place you inside the bank
    ITEMS
    - Greatshields reduce movement speed by 10% (was 5%)
    - Bucklers restore 8 stamina on Perfect Block
    - Cheese no longer counts as a weapon
    GENERAL
    - All characters receive one free talent reset, available until 1 October
    - Horses will no longer follow players into cutscenes
    KNOWN ISSUES
    - The ferryman is sometimes very small
  - |
    The passive Warden has been weakened, while an active, counter-attacking Warden is much stronger.

    **What got worse**
    - Thornmail reflects about 43% less damage than before.
    - Troll Ring no longer adds to your regeneration, so its slot may be wasted.
    - The movement penalty on greatshields has doubled.

    **What got better**
    - The Perfect Block window is 50% longer.
    - Each Perfect Block now boosts your next hit by 40%.
    - Shield Bash can be used half as often again.

    **What the notes suggest**
    1. Swap the greatshield for a buckler to gain stamina from blocks.
    2. Choose a slow, heavy weapon, since Resolve improves only one attack.
    3. Replace Troll Ring.
    4. Try the new timing before spending the free talent reset.

    I am going only by these notes, so player testing may reveal interactions that they do not mention.
  - sword does 120 every 1s, hammer does 260 every 2.4s. say i get one perfect block every 5 seconds which is better
  - |
    Assuming that blocking takes no time away from attacking:

    **Sword**
    - Base damage per second: 120
    - Resolve bonus: 40% of 120 is 48, every 5 seconds, or 9.6 a second
    - Total: **129.6**

    **Hammer**
    - Base damage per second: 260 / 2.4 = 108.3
    - Resolve bonus: 40% of 260 is 104, every 5 seconds, or 20.8 a second
    - Total: **129.1**

    At that rate they are effectively tied. The hammer pulls ahead if you block more often than about once every 4.8 seconds, and the sword wins if you block less often.

    In practice, the hammer should be better against bosses that attack frequently and leave room for only one hit. The sword is safer against groups of weak enemies, where much of a 364-point blow would be wasted.
  - why is it called nerf
  - It comes from Nerf foam toys. Players of Ultima Online in the late 1990s are usually credited with complaining that their weakened swords felt like Nerf ones, and the word spread from there.
  - and proc?
  - |
    A **proc** is an effect that triggers under some condition, often by chance, as in "the sword has a 10% chance to proc fire". It is generally traced to "special procedure" in the code of early text-based multiplayer games.

    Other terms you will see in patch discussions:

    - **Buff:** an improvement, or a temporary positive effect.
    - **DoT:** damage over time, such as poison.
    - **AoE:** area of effect, hitting everything in a zone.
    - **CC:** crowd control, including stuns and slows.
    - **Aggro:** an enemy's attention.
    - **Kiting:** attacking while staying out of reach.
    - **I-frames:** the moment of invulnerability during a dodge.
    - **Meta:** the strategies currently considered strongest.
    - **Cheese:** a cheap tactic that avoids the intended challenge, although your patch notes appear to mean actual cheese.
- at: "2026-09-27T23:40"
  topics: [g7-song-lyrics]
  turns:
  - |
    what is this song about, heard it at an open mic and the guy handed out the words

    I still buy the milk you like
    I still sleep against the wall
    I've been living in Duluth
    since the back end of the fall
    I quit smoking in July
    I got a dog, I named him Ray
    he don't ask me where you went
    he just looks at me that way

    And the bridge goes up, and the bridge comes down
    and the long boats leave this town
    I keep telling everyone I'm only passing through
    yeah the bridge goes up, and I wait, like I do

    My sister calls on Sunday nights
    says there's work in Santa Fe
    I say I'm leaving in the spring
    I said the same thing last May
    there's a box I never opened
    that I'm using for a chair
    it says KITCHEN in your writing
    so I eat my dinner there

    And the bridge goes up, and the bridge comes down
    and the ice lets go of the sound
    I bought a plate today, just one, and it was blue
    yeah the bridge comes down, and the cars go through
  - |
    It is about being stuck after losing someone, and the first small sign of moving on. The song never says whether the loss was a break-up or a death.

    - **Old habits:** the narrator still buys the other person's milk and leaves room in the bed.
    - **The lift bridge:** traffic has to wait while ships pass. Other things leave, and the narrator sits still.
    - **The box:** opening it would mean accepting both the loss and the new home. Eating dinner on a box marked KITCHEN is funny and sad at once.
    - **The plate:** buying just one is the turning point, because it admits that one person lives here.

    Notice how the chorus changes. The first ends with the bridge up and the singer waiting. In the second, the ice melts, the bridge comes down and the traffic moves. The narrator never claims to feel better, and the scenery says it instead.
  - what chords would fit
  - |
    I can't know the original tune, but the words suit a slow folk arrangement in G, at around 76 beats a minute.

    ```
    Verse (one chord a line)
    G    C    G    D
    Em   C    D    G

    Chorus (two chords a line)
    C    G
    C    D
    Em   C
    G    D
    ```

    Ending the first chorus on D leaves it unresolved, which matches the waiting. For the final chorus, add a G after the last word so that the music arrives home as the cars go through.

    A few options for colour:

    1. Replace C with Cadd9 for a more open sound.
    2. Use C minor for one bar under "in your writing".
    3. Fingerpick the verses and save strumming for the chorus.

    If the key is too low, put a capo on the second or third fret and keep the same shapes.
  - why does the C minor thing sound so sad, ive heard that in loads of songs where it goes major then the same chord minor. explain without too much theory
  - |
    It works because one note slips downwards when your ear expects it to stay put.

    In the key of G, a C major chord contains the note **E**. Turn it into C minor and that note falls to **E flat**. Return to G and it falls again, to **D**. Hidden inside the chords is a little line, E, E flat, D, moving by the smallest possible steps, rather like a sigh.

    E flat also does not belong to the key. It is borrowed from G minor, so for a moment a happy song has a shadow over it. The mixture tends to sound wistful rather than tragic.

    Musicians call it the **minor four** chord. You can hear it at the end of the repeating pattern in Radiohead's "Creep" and in the Beatles' "In My Life".

    To feel the effect, play C then G, followed by C, C minor, G.
  - whats a bridge in a song then
  - It is a contrasting section, usually heard once after the second chorus, with a new melody or a new angle on the story. This song, despite its subject, doesn't have one.
- at: "2026-10-04T17:33"
  topics: [g7-match-report]
  turns:
  - |
    write a match report from this commentary, 150 words ish

    and we're under way at Fenner Road Ashby Town in the red kicking towards the allotments oh and that's a dreadful back pass Mbeki's in and it's one nil Corley Rovers after four minutes well I've been coming here since I was six years old and I don't think I've seen a worse one twenty minutes gone Ashby haven't had a kick Dunne with the header off the bar should be two half time one nil and I'm going to get a pie second half then and a change for Ashby the seventeen year old Lowrie is on for his debut fifty eight minutes and that's a second yellow for Dunne he's kicked the ball away how silly is that Corley down to ten seventy one corner swung in and it's there it's Captain Petrakis off his shoulder I think he won't care one all four minutes added penalty no he's waved it away the Corley keeper's still arguing and Lowrie's picked it up thirty yards out he's seen him off his line oh my word oh my word the boy has got school in the morning two one Ashby that's their first win in nine and it lifts them out of the bottom three attendance today four hundred and twelve
  - |
    **Teenager's late lob ends Ashby's long wait**

    *Ashby Town 2, Corley Rovers 1*

    Seventeen-year-old substitute Lowrie scored from thirty yards in stoppage time on his debut to give Ashby their first win in nine matches and lift them out of the bottom three.

    Such an ending looked unlikely when Mbeki seized on a poor back pass to put Corley ahead after four minutes. The visitors controlled the first half and almost doubled their lead when Dunne headed against the bar.

    The match turned in the 58th minute, as Dunne received a second yellow card for kicking the ball away. Ashby made the advantage count thirteen minutes later, captain Petrakis bundling in a corner with his shoulder.

    With Corley's goalkeeper still arguing after a late penalty appeal, Lowrie spotted him off his line and produced a finish that the 412 spectators at Fenner Road will be describing for years.
  - can you score with your shoulder
  - Yes. For handball, the arm begins in line with the bottom of the armpit, so the top of the shoulder is a legal part of the body to score with.
  - explain offside like im american
  - |
    Think of it as a rule against cherry-picking in basketball, or as hockey's blue line if the line moved with the defense.

    **The basic rule:** at the moment a teammate passes to you, you can't be closer to the goal line than both the ball and the second-to-last opponent. The goalkeeper is usually the last one, so in practice you need to be level with or behind the deepest defender.

    **What confuses people**
    1. Only the moment of the pass counts. Once the ball is kicked, you can sprint past everyone.
    2. You can't be offside in your own half.
    3. You can't be offside directly from a throw-in, corner or goal kick.
    4. Standing in an offside position is fine unless you get involved in the play.

    In football terms, imagine that a receiver couldn't get behind the last safety until the quarterback released the ball.
  - and the bottom three thing, why does it matter if theyre not going to win the league anyway. dont they get a better draft pick
  - |
    There is no draft. Instead, the worst teams are **relegated**, which means that they are sent down to a lower league for the next season while the best teams from that league take their places.

    Imagine the three worst teams in Major League Baseball having to play in Triple-A next year.

    The consequences are serious:

    - **Income falls,** because crowds, sponsorship and television payments are smaller.
    - **The best players leave,** and staff may lose their jobs.
    - **There is no automatic return.** Some clubs take decades to climb back.

    That is why nobody tanks, and why a late-season match between two terrible teams can be the most dramatic of the year. It also works in the other direction: a village club can, in principle, keep winning promotion until it reaches the top division.
- at: "2026-10-13T19:19"
  topics: [g7-pub-quiz]
  turns:
  - |
    answer these

    ROUND 4: SCREEN AND SOUND (no phones, the quizmaster's decision is final even when wrong)
    1. Which was the first film not in English to win the Oscar for Best Picture? a) Roma b) Parasite c) Amelie d) Life Is Beautiful
    2. How many keys does a standard piano have? a) 76 b) 82 c) 88 d) 96
    3. With which song did ABBA win Eurovision? a) Mamma Mia b) Fernando c) SOS d) Waterloo
    4. In which game did Mario first appear? a) Donkey Kong b) Mario Bros. c) Pac-Man d) Duck Hunt
    5. Who composed the music for Jaws? a) Hans Zimmer b) John Barry c) John Williams d) Ennio Morricone
    6. The saxophone belongs to which family? a) brass b) woodwind c) percussion d) strings
    7. Which country won the first men's football World Cup? a) Brazil b) Italy c) Argentina d) Uruguay
    8. What is the highest standard break in snooker? a) 140 b) 147 c) 150 d) 180
    TIEBREAK: in what year was the first Toy Story released?
  - |
    1. **b) Parasite.** It won at the ceremony held in 2020.
    2. **c) 88.** There are 52 white keys and 36 black.
    3. **d) Waterloo.** The contest took place in Brighton in 1974.
    4. **a) Donkey Kong.** In the 1981 arcade game, he was a carpenter rather than a plumber.
    5. **c) John Williams.** The famous theme is built on two alternating notes.
    6. **b) Woodwind.** Although it is made of brass, its sound comes from a reed.
    7. **d) Uruguay.** The hosts beat Argentina 4-2 in the 1930 final.
    8. **b) 147.** That is fifteen reds, each followed by a black, and then all six colours. A higher score is possible only after a foul gives a free ball.

    **Tiebreak:** 1995. It was the first feature film made entirely with computer animation.
  - no 6 is wrong its literally made of brass
  - |
    It is made of brass, but the answer is still woodwind. Instruments are grouped by **how the sound starts**, whatever the material.

    - **Brass instruments** are sounded by the player's lips buzzing in a mouthpiece. Trumpets, trombones and tubas all work this way.
    - **Woodwind instruments** are sounded by a vibrating reed or by air blown across an edge. The saxophone has a single reed, much like a clarinet, and changes pitch by opening holes along its body.

    There are examples in both directions. The modern flute is metal and counts as woodwind, while the alphorn is wooden and works as a brass instrument.

    Quiz setters like this question precisely because the obvious answer is the wrong one. The confusion is helped along by bands, where saxophones often stand in the "horn section".
  - fine. write me a new round, sport, 8 questions, the kind where people go ohhh when they hear the answer rather than just knowing dates
  - |
    **Questions**
    1. Which sport was played on the Moon in 1971?
    2. In which former Olympic team event do the winners move backwards on their feet?
    3. What fruit sits on top of the Wimbledon men's singles trophy?
    4. What served as the first basketball goals?
    5. What is the lowest score that cannot be made with a single dart?
    6. Which sport's stones are largely made of granite from one small Scottish island?
    7. Why is the Tour de France leader's jersey traditionally said to be yellow?
    8. Who found the stolen World Cup trophy in 1966?

    **Answers**
    1. Golf, by Alan Shepard
    2. Tug of war
    3. A pineapple
    4. Peach baskets
    5. 23
    6. Curling, with granite from Ailsa Craig
    7. The organising newspaper was printed on yellow paper
    8. A dog named Pickles
  - team name ideas
  - Try Les Quizerables, The Educated Guests, Second Place Last Week, or And In Last Place, which forces the quizmaster to say something confusing whatever happens.
- at: "2026-10-22T01:15"
  topics: [g7-platformer-jump]
  turns:
  - |
    following a tutorial and the jump feels awful, like floaty and sometimes it just ignores the button at the edge of a platform

    ```gdscript
    extends CharacterBody2D

    # I always keep my constants at the top so you can tweak them
    const SPEED = 220.0
    const JUMP_VELOCITY = -380.0
    const GRAVITY = 600.0

    @onready var sprite = $AnimatedSprite2D

    func _physics_process(delta):
        if not is_on_floor():
            velocity.y += GRAVITY * delta

        if Input.is_action_just_pressed("jump") and is_on_floor():
            velocity.y = JUMP_VELOCITY
            sprite.play("jump")

        var direction = Input.get_axis("left", "right")
        if direction:
            velocity.x = direction * SPEED
            sprite.flip_h = direction < 0
        else:
            velocity.x = move_toward(velocity.x, 0, SPEED)

        # TODO we will add the double jump in part 6
        move_and_slide()
    ```
  - |
    The floatiness comes from low, symmetrical gravity. The missed jumps happen because players often press a few frames after leaving the ledge. Add these variables, and replace the gravity and jump code:

    ```gdscript
    const JUMP_VELOCITY = -520.0
    const GRAVITY = 1150.0
    var coyote = 0.0
    var buffer = 0.0

    func _physics_process(delta):
        coyote = 0.1 if is_on_floor() else coyote - delta
        buffer = 0.1 if Input.is_action_just_pressed("jump") else buffer - delta

        if not is_on_floor():
            velocity.y += GRAVITY * (1.7 if velocity.y > 0 else 1.0) * delta

        if buffer > 0 and coyote > 0:
            velocity.y = JUMP_VELOCITY
            buffer = 0.0
            coyote = 0.0
    ```

    Keep the horizontal movement and `move_and_slide()` below it. The jump reaches about the same height, but rises faster, falls faster still and forgives slightly early or late presses.
  - why coyote
  - After Wile E. Coyote, who can run off a cliff and hang in the air for a moment before gravity notices.
  - wait so games are just lying to us?? what else
  - |
    Constantly, and usually in your favour. Common tricks include:

    1. **Generous hitboxes.** Your character is often smaller to enemy bullets than it looks, and larger when collecting coins.
    2. **Uneven health bars.** The last sliver may hold more health than it appears to, creating more narrow escapes.
    3. **Warning shots.** Some enemies deliberately miss at first so that you can locate them.
    4. **Polite crowds.** In many action games, only one or two opponents may attack at once.
    5. **Rubber-banding.** Racing rivals slow down when you fall behind.
    6. **Adjusted odds.** A displayed 90% chance may secretly be higher, because people feel cheated when it fails.
    7. **Corner correction.** If your head clips a ledge by a few pixels, you are nudged around it.

    The aim is to make the game respond to what you meant to do.
  - is that why the old nes games feel so brutal or were they actually designed to be harder on purpose, someone said it was because of rentals
  - |
    It was a mixture of several things:

    - **Arcade habits.** Many designers had learned their craft on machines that earned money each time a player lost.
    - **Small cartridges.** A game might contain only half an hour of material, and difficulty made it last for weeks.
    - **Limited saving.** Battery memory added cost, so losing often meant starting again.
    - **Little outside testing.** Developers who had played a level hundreds of times were poor judges of how hard it was.
    - **Rentals.** Some Western releases were indeed made harder, reportedly so that they could not be finished in a rented weekend.

    The forgiving techniques were also less widely known, although the best games of the period already used some. That is one reason why Super Mario Bros. still feels good while many of its rivals feel stiff.
- at: "2026-11-01T11:11"
  topics: [g7-cricket-tennis]
  turns:
  - how can a cricket match go for five days and nobody wins. genuinely asking. and what does 245/6 mean, is that a fraction
  - |
    **245/6** means that the batting side has scored 245 runs and lost six wickets, so six players are out. An innings normally ends when ten are out. Australians write it the other way round.

    As for the five days, scoring more runs is not sufficient in a Test match. Each team bats twice, and to win you generally have to get the other side out both times. If time expires first, the result is a **draw**, however far ahead you are.

    That produces much of the strategy:

    1. A team that cannot win can still save the match by surviving.
    2. A team far ahead may **declare**, ending its own innings early to leave time for bowling.
    3. Declare too soon and you might lose. Wait too long and you will draw.

    So a last hour in which two poor batters score almost nothing can be unbearably tense. A **tie**, with the scores exactly level at the finish, is different and extremely rare.
  - |
    ok translate this then

    Speaking after stumps, the captain was unrepentant. "I've always been a bat-first man and I'd do the same again. It was doing a bit early on, and we nicked off to a couple of good ones, but at 40 for 4 I thought the way young Harbottle dug in was outstanding. He's come in on a pair, he's worn a few, and he's gone on to a maiden ton. The tail wagged, which we've been asking for all summer. Then to get their opener with a jaffa just before the close and have the nightwatchman dropped at silly point, well, that's the game. My hamstring's fine, I've had it since I was nineteen, I just won't be bowling. It's starting to turn out of the rough, so if we can get a lead of eighty or so I wouldn't fancy chasing on that on day five. I've said I'll retire at the end of next season and I'd like to go with a trophy."
  - |
    In ordinary English:

    "I chose to bat first and I don't regret it. The ball was moving unpredictably early on, and some of us were caught after it touched the edge of the bat. We were in serious trouble, but Harbottle defended patiently. He was at risk of scoring zero twice, was hit on the body several times, and went on to make a hundred runs for the first time.

    "Our weakest batters scored more than expected. Late in the day, we dismissed one of their first batters with an unplayable ball. They sent in a less valuable player to survive until evening, and our fielder, standing dangerously close, failed to catch him.

    "The pitch is wearing out, which helps spin bowlers, so batting last will be difficult."

    One oddity is that "on a pair" normally applies to a player's second innings, so it may refer here to a zero in his previous match.
  - silly point is not a real position
  - It really is. "Silly" means very close to the batter, for obvious reasons. There are also silly mid-on, short leg, fine leg, gully, third man and, informally, cow corner.
  - tennis scoring next. why 15 30 40
  - |
    Nobody knows for certain. The system goes back to medieval France, and the main explanations are:

    1. **Counting to sixty.** Sixty was a natural round number, and a game may have been divided into quarters of 15, 30, 45 and 60. Early sources do use 45, which was probably shortened to 40 because it was quicker to call.
    2. **A clock face.** This is the popular version, although the scoring seems to be older than the common use of minute hands.
    3. **Betting.** Points may have corresponded to coins worth fifteen of a smaller unit.

    **Deuce** comes from the French for two, since a player needs two consecutive points from there. **Love** is often said to come from *l'oeuf*, the egg, but the evidence is weak. It may instead come from playing "for love", meaning for nothing.
- at: "2026-11-10T21:46"
  topics: [g7-board-game]
  turns:
  - |
    settle an argument. rulebook says:

    HARBOUR MASTERS, page 6. On your turn, take exactly two actions. You may take the same action twice. SAIL: move one of your ships up to three spaces. A ship must stop when it enters a storm space. LOAD: take goods from an island next to your ship, up to its capacity. SELL: discard goods at a port and take coins equal to the current price, then move that price down one step for each good sold. RAID: if your ship shares a space with an opponent's ship, roll the die. On a 4 or more, take one good. Ships in a port cannot be raided. The game ends at the end of the round in which any player has 40 or more coins, so that all players have had the same number of turns. The player with the most coins wins. Unsold goods are worth nothing. In a tie, the player with fewer ships wins. Designer's note: my family always plays that the youngest goes first, and I never allow raiding in the first round, but do as you like.

    player 2 of 4 hit 41 and says she won instantly. player 4 says he still gets a go and can sell 3 spice at 6 each, he has 25
  - |
    **Player 4 is right on both counts.**

    1. **The game does not end instantly.** The rule says "at the end of the round", and explains that everyone gets the same number of turns. If player 1 started, players 3 and 4 still play.
    2. **All three spice sell at the current price.** The order is to take the coins and *then* lower the price. He receives 18, which brings him to **43**.

    That beats 41, provided that:

    - his ship is at a port, or can reach one with his first action;
    - player 3 does not sell spice first and lower the price;
    - player 3 does not successfully raid him on the way.

    Player 3 therefore has a good deal of power. A single spice sale that drops the price to 5 would leave player 4 with only 40, and player 2 would win after all.
  - what are the odds if player 3 raids twice
  - Each raid succeeds half the time, so the chance of at least one success in two attempts is 75%. Losing one spice would leave player 4 on 37. This requires player 3 to be on his space already, outside a port.
  - player 3 cant win either way and is now being offered snacks by both sides. is that allowed. is there a word for this situation
  - |
    The word is **kingmaking**: a player who cannot win gets to decide who does. The excerpt says nothing about snacks, so that falls under table etiquette.

    Groups tend to adopt one of these conventions:

    1. **Maximise your own score.** Make the move that is best for you and let the result fall where it may. This is the most widely accepted.
    2. **Play for position.** Try to finish third rather than fourth.
    3. **Remember the game.** Favouring someone who treated you well is fair in games built around negotiation.
    4. **No outside payments.** Deals may involve only things inside the game.

    Designers try to reduce the problem with hidden scores or secret bonuses, so that nobody knows exactly who is ahead. For this round, the first convention is the least likely to be brought up again at breakfast.
  - he took the crisps. suggest games where this cant happen
  - |
    Cooperative and team games avoid it entirely, and low-conflict games make it rare.

    **Everyone wins or loses together**
    - **Pandemic:** contain diseases around the world in about 45 minutes.
    - **The Crew:** a trick-taking card game with short missions and limited communication.
    - **Just One:** a quick word game that works with almost any group.

    **Two teams**
    - **Codenames:** give one-word clues to connect several cards.
    - **Decrypto:** similar in spirit, with more deduction.

    **Competitive, with little direct attack**
    - **Cascadia:** build a landscape of habitats and animals.
    - **Wingspan:** collect birds whose abilities combine.

    For four people who enjoy arguing about rules, The Crew is a good choice, partly because it forbids them to discuss their cards.
- at: "2026-11-18T15:28"
  topics: [g7-band-interview]
  turns:
  - |
    pull out the 3 best quotes for a magazine layout

    Q: It's been six years since the last record. Where did you go?
    A: Home, mostly. I moved back to Aberystwyth and I drove a delivery van for a bit. I have tinnitus in my left ear now, so I needed the quiet. People think that you stop because of some big drama but really we just all got tired on the same day.
    Q: The new album has almost no guitars.
    A: I sold them! I had a tax bill. What I had left was my nan's electric organ, the kind with a button for bossa nova. So that's the sound of the record. Everyone's calling it a bold artistic decision and I'm letting them.
    Q: Do you still write at night?
    A: No, I've got twins. I write between ten and two like a person who works in a bank. I used to think that you had to be miserable to write, and it turns out that you just have to be sitting down.
    Q: Will you play the old hit on tour?
    A: Always. I hated it for a decade. Then a woman told me they'd played it at her brother's funeral and I thought, oh, it's not mine, I'm just the one who knows the chords. We start in Cardiff in March and I refuse to fly, so it's all trains.
  - |
    1. **"I used to think that you had to be miserable to write, and it turns out that you just have to be sitting down."**
       This is the strongest, since it is funny and makes sense without context. Use it large on the opening spread.

    2. **"Everyone's calling it a bold artistic decision and I'm letting them."**
       It makes a browsing reader want to find out what the decision was. It would sit well beside a photograph of the organ.

    3. **"It's not mine, I'm just the one who knows the chords."**
       This is the emotional moment and belongs on the final page, a little before the passage that it comes from.

    If a narrow column needs something shorter, "We just all got tired on the same day" is a good reserve.
  - headline and standfirst
  - |
    **Organ Donor**

    *Six years, one delivery van and a tax bill after the band fell silent, its songwriter is back, with no guitars and a great deal of help from Nan.*

    For a gentler tone, use **The Bossa Nova Button** with the same standfirst.
  - what actually is bossa nova, like how is it different from samba. i only know it as elevator music and the keyboard preset
  - |
    Bossa nova is a quiet, intimate offshoot of samba that emerged in Rio de Janeiro in the late 1950s.

    | | Samba | Bossa nova |
    |---|---|---|
    | Setting | Streets and parties | Apartments and small clubs |
    | Rhythm | Layers of percussion | Condensed onto one guitar |
    | Singing | Projected, often in chorus | Soft and close to speech |
    | Harmony | Often more direct | Rich, shifting chords |

    The guitarist's thumb plays the steady pulse of the bass drum while the fingers place chords between the beats. João Gilberto defined that style, and Antônio Carlos Jobim wrote many of its standards.

    It became an international craze in the 1960s, and bland cover versions gave it the elevator reputation. To hear the real thing, begin with "Chega de Saudade", followed by the albums *Getz/Gilberto* and *Elis & Tom*.
  - does vinyl actually sound better
  - |
    By technical measures, no. Digital audio has less noise, lower distortion and a wider dynamic range. Still, there are real reasons why people may prefer a record:

    1. **Different mastering.** Some vinyl editions are less heavily compressed than their digital counterparts.
    2. **Pleasant imperfections.** Mild distortion and softened treble are often heard as warmth.
    3. **Better equipment.** A turntable tends to be connected to proper speakers, while streams are often heard through a phone.
    4. **Attention.** Choosing an album and hearing a whole side changes how you listen.

    A careful digital recording of a record preserves its character so well that listeners struggle to tell the two apart. That suggests vinyl adds a flavour, rather than capturing something that digital misses.
- at: "2026-11-27T18:02"
  topics: [g7-league-table]
  turns:
  - |
    maths worksheet, can the Otters still win

    The table shows a school hockey league with two rounds left. A win earns 3 points and a draw earns 1. Teams level on points are separated by goal difference.

    Team      P   W  D  L  GD   Pts
    Falcons   8   6  1  1  +11  19
    Badgers   8   5  2  1  +8   17
    Otters    8   4  2  2  +5   14
    Herons    8   2  2  4  -4   8
    Foxes     8   1  2  5  -8   5
    Stoats    8   1  1  6  -12  4

    Round 9: Falcons v Badgers, Otters v Stoats, Herons v Foxes
    Round 10: Otters v Falcons, Badgers v Herons, Foxes v Stoats

    Imran says: "I play in goal for the Otters and I train every Tuesday and Thursday. If we win both our games we are certain to finish in the top two." Bethan says: "I am the Falcons captain. One more win makes us champions whoever it is against." (a) Can the Otters win the league? (b) Is Imran correct? (c) Is Bethan correct? Give reasons.
  - |
    **(a) Yes.** Two wins take the Otters to 20 points. If the Badgers beat the Falcons and then lose to the Herons, the Badgers also have 20 and the Falcons have 19. The Otters would then be champions if they won by enough goals to overtake the Badgers on goal difference.

    **(b) No.** Suppose the Falcons beat the Badgers and reach 22. The Badgers can then reach 20 by beating the Herons, level with the Otters, and could stay ahead on goal difference. The Otters would be third despite winning twice.

    **(c) No.** Beating the Badgers would be enough, since the Falcons would have 22 and nobody else could pass 20. But if they lose to the Badgers and beat the Otters, they finish on 22 while the Badgers can reach 23.

    For (b) and (c), one counterexample is all that you need to disprove a claim of certainty.
  - why is a win 3 points and not 2
  - |
    It used to be two in most football leagues. England changed to three in 1981, and the rest of the game had largely followed by the mid-1990s. Other sports then borrowed the idea.

    The purpose was to discourage cautious draws:

    - **With two points for a win,** a team that is level and attacks might gain one point or lose one. The gamble is even, so many settled for what they had.
    - **With three points,** it might gain two or lose one, which makes attacking worthwhile.

    Whether it worked is debated. Some studies find fewer draws, but others show that teams become more defensive once they take the lead, because they now have more to protect. It is a popular example in economics of an incentive with side effects.
  - how many games total if 6 teams play each other twice. and whats the formula for any number, i think thats going to be the extension question
  - There are 30. Each of the 6 teams hosts the other 5, giving 6 × 5. For n teams it is n(n − 1) when they meet twice, and half of that when they meet once.
  - ty
  - You're welcome!
prompts:
- {kind: silent, text: "what does a film producer actually do"}
- {kind: silent, text: "explain the ending of Inception"}
- {kind: silent, text: "What is a MacGuffin?"}
- {kind: silent, text: "roguelike vs roguelite"}
- {kind: silent, text: "how does elo rating work"}
- {kind: silent, text: "what notes are in a D minor chord"}
- {kind: silent, text: "why are there 12 notes in an octave"}
- {kind: silent, text: "how does the lbw rule work"}
- {kind: silent, text: "who has won the most world cups"}
- {kind: silent, text: "explain a tennis tiebreak"}
- {kind: silent, text: "ten easy quiz questions about animals in films"}
- {kind: silent, text: "what's the difference between rugby league and union"}
- {kind: silent, text: "how do I detect a collision between two circles in a 2d game"}
- {kind: silent, text: "How are Oscar winners chosen?"}
- {kind: silent, text: "rules of castling in chess"}
- {kind: silent, text: "where did reggae come from"}
- {kind: silent, text: "how are vinyl records pressed"}
- {kind: silent, text: "why is a marathon 26.2 miles"}
- {kind: silent, text: "what is a worker placement game"}
- {kind: silent, text: "what does icing mean in ice hockey"}
- {kind: silent, text: "how do vaccines work, briefly"}
- {kind: silent, text: "sql to count duplicate rows"}
- {kind: silent, text: "what's 15 percent of 240"}
- {kind: silent, text: "Why do leaves change colour in autumn?"}
- {kind: silent, text: "translate good luck into Japanese"}
- {kind: silent, text: "been wondering, how do they get the ship inside the bottle"}
- {kind: silent, text: "longest river in asia"}
- {kind: silent, text: "what is compound interest"}
- {kind: silent, text: "how long to boil an egg"}
- {kind: silent, text: "Who built Machu Picchu and why?"}
- {kind: silent, text: "yo"}
- {kind: silent, text: "thanks, legend"}
- {kind: silent, text: "wrong again"}
- {kind: silent, text: "olá, tudo bem?"}
- {kind: silent, text: "ok ok"}
- {kind: silent, text: "haha nice"}
- {kind: silent, text: "can you hear me"}
- {kind: silent, text: "one sec"}
- {kind: silent, text: "dobranoc"}
- {kind: silent, text: "sure why not"}
