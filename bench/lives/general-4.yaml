id: general-4
language: en
about: "Unrelated people who ask about cloud, DevOps, spreadsheets, electronics, phones and home networking. Nothing here is a lasting fact about the user."
now: "2027-01-04T09:00"
profile: {needs: [], never: []}
conversations:
- at: "2026-09-03T14:21"
  topics: [g4-pod-crashloop]
  turns:
  - |
    pod keep restarting why

    Name:         invoice-render-6c9f7d-x2lqp
    Namespace:    tutorial
    Status:       Running
    Containers:
      app:
        Image:          invoice-render:0.8.3
        Port:           8080/TCP
        State:          Waiting
          Reason:       CrashLoopBackOff
        Last State:     Terminated
          Reason:       OOMKilled
          Exit Code:    137
        Ready:          False
        Restart Count:  14
        Limits:
          cpu:     250m
          memory:  384Mi
        Requests:
          cpu:     100m
          memory:  128Mi
        Liveness:  http-get /healthz delay=5s timeout=1s period=10s #failure=3
        Environment:
          JAVA_TOOL_OPTIONS:  -Xms512m -Xmx1024m
    Events:
      Normal   Pulled     9m (x15 over 52m)   kubelet  Container image already present on machine
      Warning  Unhealthy  8m (x22 over 51m)   kubelet  Liveness probe failed: connection refused
      Warning  BackOff    2m (x190 over 49m)  kubelet  Back-off restarting failed container
  - |
    The container is being killed for using too much memory. There is also a second problem waiting behind that one.

    **1. The heap is bigger than the container**
    - The limit is 384Mi, but Java is told it may grow its heap to 1024 MB.
    - When the process crosses the limit, the kernel kills it. That is what `OOMKilled` and exit code 137 mean.
    - Java also needs memory outside the heap for threads, class metadata and buffers.

    Let the JVM size itself from the limit instead:

    ```yaml
    env:
      - name: JAVA_TOOL_OPTIONS
        value: "-XX:MaxRAMPercentage=70"
    resources:
      requests: {cpu: 250m, memory: 896Mi}
      limits: {memory: 896Mi}
    ```

    **2. The liveness probe starts too early**
    - Checks begin after five seconds, and three failures cause a restart.
    - With a quarter of a CPU, a Java service can easily take a minute to open its port.

    Fix the memory first, then watch `kubectl get pods -n tutorial -w` to see whether the restart count still climbs.
  - ok no more oom but still restart, now exit code is 143
  - |
    Exit code 143 means the process received SIGTERM, so Kubernetes asked it to stop. That points to the liveness probe. Add a startup probe, which holds off the other probes until the app has answered once:

    ```yaml
    startupProbe:
      httpGet: {path: /healthz, port: 8080}
      periodSeconds: 5
      failureThreshold: 36
    ```

    This allows up to three minutes for startup. If the app is ready sooner, it does not wait for the rest.

    The three kinds of probe do different jobs:

    - **Startup:** has it finished booting? Nothing else is checked until this passes.
    - **Readiness:** should it receive traffic right now? Failing takes it out of the Service without a restart.
    - **Liveness:** is it stuck beyond recovery? Failing restarts the container.

    Avoid checking the database from the liveness endpoint. Otherwise a short database outage restarts every pod at once.
  - it work. please explain in very simple english for put in the ticket
  - The app was allowed to use more memory than its container had, so it was killed. It also started slowly, so the health check thought it was broken. We gave it more memory and more time to start. It is stable now.
- at: "2026-09-14T10:05"
  topics: [g4-lookup-na]
  turns:
  - |
    vlookup gives #N/A on half the rows and i can SEE the code is there. going insane

    sheet Orders
    A code | B qty | C price
    00417 | 12 | #N/A
    10882 | 3 | 4.75
    00093 | 40 | #N/A
    TRW-22 | 6 | #N/A
    20551 | 1 | 18.20

    sheet Seedlist
    A code | B name | C price
    417 | runner bean | 2.10
    10882 | purple kale | 4.75
    93 | radish | 0.95
    TRW-22  | trowel | 7.40
    20551 | garlic sets | 18.20

    =VLOOKUP(A2,Seedlist!A2:C900,3,FALSE)
  - |
    There are three separate things going wrong:

    1. **Leading zeros.** Orders holds the text "00417", while Seedlist holds the number 417. Excel treats them as different values.
    2. **A trailing space.** The trowel code in Seedlist appears to have an extra space after it. You can confirm this with `=LEN(A5)`, which should return 6.
    3. **A sliding range.** Without dollar signs, `A2:C900` becomes `A3:C901` as you fill down, so products near the top fall out of the search.

    The most reliable fix is a cleaned key. In Seedlist D2, enter this and fill down:

    `=TEXT(TRIM(SUBSTITUTE(A2,CHAR(160)," ")),"00000")`

    Then in Orders C2:

    `=XLOOKUP(TEXT(TRIM(A2),"00000"),Seedlist!$D$2:$D$900,Seedlist!$C$2:$C$900,"check code")`

    Numeric codes are padded to five digits on both sides, and codes containing letters pass through unchanged. `CHAR(160)` is the non-breaking space that often arrives with data copied from a website.
  - "#NAME?"
  - |
    That version of Excel probably has no XLOOKUP, which needs Excel 2021 or Microsoft 365. This works in older versions:

    `=INDEX(Seedlist!$C$2:$C$900,MATCH(TEXT(TRIM(A2),"00000"),Seedlist!$D$2:$D$900,0))`

    `MATCH` finds the row and `INDEX` returns the price from it. The final 0 asks for an exact match.
  - yesss. can i just make the ones that are still missing show 0
  - |
    You can wrap it in `IFNA(...,0)`, but a missing product would then look free and the order total would be too low without warning. A safer arrangement:

    - **Show a word instead.** Use `IFNA(...,"no price")` around the formula.
    - **Count the gaps.** Put `=COUNTIF(C2:C500,"no price")` beside the grand total, so you can see whether the total is complete.
    - **Colour them.** Select column C, then Home > Conditional Formatting > Highlight Cells Rules > Text that Contains.
    - **Total safely.** `=SUMPRODUCT(B2:B500,C2:C500)` treats text as zero, so it will not return an error.

    Use `IFNA` rather than `IFERROR` here. `IFERROR` would also hide a deleted column or a misspelt function.
  - fine. thanks
  - You're welcome. When you next import the list, set the code column to Text so the zeros survive.
- at: "2026-09-27T20:44"
  topics: [g4-led-homework]
  turns:
  - |
    Worksheet 3 due tomorow show all working

    Q1. A green LED has a forward voltage of 2.2 V and is to be run at 15 mA from a 9 V battery. Calculate the series resistor and choose a suitable value from the E12 series.
    Q2. Calculate the power dissipated in your chosen resistor. Is a quarter watt part adequate?
    Q3. A potential divider has R1 = 10 k at the top and R2 = 4.7 k at the bottom, across the same battery. Find the output voltage.
    Q4. A 4.7 k load is connected to the output. Find the new output voltage and comment.
    Q5. A 100 uF capacitor is charged through 22 k. State the time constant and the time to be considered fully charged.
  - |
    **Q1. Series resistor**
    - Voltage across the resistor: 9 − 2.2 = 6.8 V
    - R = V / I = 6.8 / 0.015 = 453 Ω
    - The next E12 value up is **470 ohms**, giving 6.8 / 470 = 14.5 mA.

    **Q2. Power**
    - P = V² / R = 46.24 / 470 = **0.098 W**
    - This is well below 0.25 W, so a quarter-watt part is adequate.

    **Q3. Unloaded divider**
    - Vout = Vin × R2 / (R1 + R2)
    - Vout = 9 × 4.7 / 14.7 = **2.88 V**

    **Q4. Loaded divider**
    - The load is in parallel with R2. Two equal resistors in parallel give half the value, 2.35 kΩ.
    - Vout = 9 × 2.35 / 12.35 = **1.71 V**
    - Comment: the output falls by about 40%. A divider only holds its voltage when the load resistance is much greater than R2.

    **Q5. Time constant**
    - τ = R × C = 22,000 × 0.0001 = **2.2 s**
    - The capacitor is taken as fully charged after five time constants, which is **11 s**.

    Write the unit on every line, and convert mA and µF before substituting.
  - why do u take away the 2.2 i dont get it
  - |
    The battery's 9 volts are shared between everything in the loop. Think of walking down a staircase of nine steps:

    - You start at the top, at the positive terminal.
    - You must finish at the bottom, at the negative terminal.
    - The LED always takes you down about 2.2 steps, almost regardless of the current.
    - The resistor has to cover what is left, which is 6.8.

    Ohm's law for a resistor uses the voltage across **that resistor**, not the voltage of the whole circuit. The rule that the drops add up to the supply is called Kirchhoff's voltage law.

    Try one: a blue LED drops 3 V, the supply is 5 V and you want 10 mA. What resistor do you need?
  - 500?
  - That is 5 / 0.01, which uses the whole supply. Take away the LED's share first. How many volts are left for the resistor?
  - oh 2 so 200
  - Yes, 200 Ω. From the E12 series you would choose 220 Ω, because rounding up keeps the current just below the target.
- at: "2026-10-06T18:30"
  topics: [g4-holiday-let-wifi]
  turns:
  - Good evening. Suppose an old stone farmhouse, walls 60 cm, router is in the entrance and there is a barn for guests at 45 meters. In the barn wifi is zero. A shop proposes a repeater of 30 euro. It will function or it is money throwed away?
  - |
    A repeater is very unlikely to help. It can only repeat a signal that it receives, and thick stone blocks most of it. These are the realistic options, best first:

    1. **Buried fibre cable**
       - Fast, stable and unaffected by lightning surges between buildings.
       - Needs a trench, a conduit and a small converter at each end.
    2. **A wireless bridge**
       - Two small directional units on the outside walls, facing each other.
       - No digging, and 45 metres is an easy distance.
       - Needs a clear line of sight.
    3. **Outdoor Ethernet cable**
       - Works up to 100 metres.
       - Copper between buildings should have surge protection at both ends.
    4. **Powerline adapters**
       - Easy to try if both buildings are on the same electricity meter.
       - Often slow over long or old wiring.

    With any of these, you also need an access point inside the barn to provide the wifi there. Can you see the barn from the house, and is digging possible?
  - dig is not possible, the court is paved. between there is one big walnut
  - |
    Then use the wireless bridge, and place it so that the line avoids the walnut. Leaves hold water and absorb the signal, so a link that works in January can fail in June.

    **What to buy**
    - A pair of 5 GHz outdoor bridge units, about 90 to 140 euros
    - One indoor access point, about 50 euros
    - Two lengths of UV-resistant network cable

    **How to install**
    1. Pair the two units on a table indoors first.
    2. Choose two points that see each other, with at least a metre of free space around the line.
    3. Connect the router to the LAN socket of the first power injector, and its PoE socket to the outdoor unit.
    4. Do the same in the barn, with the access point in place of the router.
    5. Let each cable hang in a small loop before it enters the wall, so rain drips off.
    6. Aim the units until the signal is between −45 and −60 dBm.
  - and the guests they can see the printer and computers of the house?
  - |
    By default, yes, because the bridge acts like a long cable. To separate them:

    - **Simplest:** some routers can assign one LAN socket to the guest network. Plug the bridge into that socket.
    - **Otherwise:** choose an access point with a guest mode that blocks access to the local network.
    - **Also turn on** client isolation, so guests cannot see each other's devices.

    Afterwards, connect a phone in the barn and try to print. The internet should work and the printer should not appear.
  - perfect, very clear
  - Glad to help. Change the factory passwords on all three devices before mounting them, while they are still easy to reach.
- at: "2026-10-15T09:12"
  topics: [g4-cloud-bill]
  turns:
  - |
    case study for a finops course, we have to find the savings. company is fictional, "Marlowe Pet Foods", monthly AWS bill:

    EC2 on-demand, production, 6 instances, avg CPU 11% ........ $1,680
    EC2 on-demand, staging, 4 instances, running 24/7 ........... $840
    RDS Postgres Multi-AZ ....................................... $730
    NAT Gateway data processing, 26 TB .......................... $1,170
    EBS gp2, 5 TB of which 2 TB unattached ...................... $500
    EBS snapshots, oldest from five years ago ................... $410
    S3 Standard ................................................. $290
    CloudWatch Logs, DEBUG level, never expire .................. $380

    Note from engineering: a nightly job in a private subnet re-reads all product images from S3 in the same region. Staging is used weekdays 8 to 8.
  - |
    The bill totals $6,000. In order of return for the effort:

    | Action | Estimated monthly saving | Risk |
    |---|---|---|
    | Add an S3 gateway endpoint | up to $1,170 | Very low |
    | Switch staging off out of hours | $540 | Low |
    | Remove unattached volumes | $200 | Low, after checking owners |
    | Move remaining volumes to gp3 | $60 | Very low |
    | Set snapshot retention | about $250 | Check legal requirements |
    | Reduce log level and retention | about $250 | Low |
    | Halve production instance sizes | $840 | Medium |

    **Reasoning**
    - **The NAT charge is the planted clue.** Traffic from a private subnet to S3 is passing through the NAT gateway and being charged per gigabyte. A gateway endpoint carries the same traffic for free.
    - **Staging** is needed for 60 of the week's 168 hours, so about 64% of its cost is idle time.
    - **Average CPU can mislead.** Check peaks and memory before resizing production.
    - **Leave the database alone.** Multi-AZ is paying for resilience, and nothing suggests it is oversized.

    Together these save up to $3,310, or about 55%.
  - my groupmate says just buy 3 year reserved instances for everything first
  - |
    Commitments are useful, but they should come last. Buying now would lock in three years of paying for capacity that the company does not need.

    1. **Remove** what nobody uses.
    2. **Schedule** what is only needed some of the time.
    3. **Resize** what is too large.
    4. **Observe** the new baseline for a month or two.
    5. **Commit** to perhaps 70 to 80% of that baseline.

    The database is the one place where your groupmate has a good case today, since it runs constantly and is unlikely to change. Reserved instances also do nothing for the NAT, storage or logging charges, which make up nearly half of this bill.
  - make it one slide
  - |
    **Marlowe Pet Foods: from $6,000 to about $2,700 a month**

    - This week: reroute S3 traffic, clear unused disks
    - This month: schedule staging, trim logs and snapshots
    - This quarter: resize production, then commit
    - Always: tag owners and set budget alerts
- at: "2026-10-24T22:51"
  topics: [g4-wet-phone]
  turns:
  - phone fell in the washing up bowl like 10 seconds its still on but says liquid detected in charging port and speaker sounds like a bee. rice??? its on 23%
  - |
    Skip the rice. It dries very little and the grains can lodge in the port. Do this instead:

    1. **Don't plug it in**, and don't override the warning. Power on wet contacts causes corrosion.
    2. **Take off the case** and wipe the phone with a lint-free cloth.
    3. **Wipe away soap** with a cloth dampened in clean water, then dry it again.
    4. **Tap it gently** against your palm with the port facing down.
    5. **Switch it off** and stand it somewhere dry with moving air. A fan on a cool setting is ideal.
    6. **Wait.** The port often clears in a few hours, but it can take a full day.

    **Avoid**
    - Hairdryers and radiators
    - Compressed air, which pushes water further in
    - Cotton buds or tissue in the port

    The buzzing is usually water sitting on the speaker mesh and tends to go as it dries. A phone with a liquid warning is generally water resistant, so the odds are good.
  - i need the alarm at 6 tho
  - If the screen works normally and there is no fog in the camera lenses, leaving it on is a modest risk. Use airplane mode and low power mode, and 23% should last the night. The speaker may be quiet, so set a second alarm on something else, such as an oven timer or a laptop.
  - can i use the wireless pad
  - Yes, if the back is completely dry and there is no sign of water inside. Wireless charging doesn't use the port. Take it off if it gets unusually hot.
  - how do i know if its properly broken
  - |
    Check these over the next few days.

    **Usually harmless**
    - Muffled sound for a day
    - The warning coming back once or twice
    - Odd touch behaviour while the glass is damp

    **Take it to a repair shop soon**
    - Mist behind a camera lens
    - Lines, blotches or flicker on the screen
    - Random restarts
    - Green or white crust in the port
    - The warning lasting beyond 48 hours with different cables

    **Stop using and charging it immediately**
    - The screen or back is lifting
    - It is hot while idle
    - There is a sweet chemical smell

    Run a backup as soon as it has enough charge, since water damage sometimes shows up late.
- at: "2026-11-04T11:37"
  topics: [g4-slow-docker-build]
  turns:
  - |
    this takes 13 min in CI on every commit even if only the readme changed and image is 1.9GB. roast it then fix it

    FROM node:latest
    WORKDIR /app
    COPY . .
    RUN apt-get update
    RUN apt-get install -y vim curl imagemagick
    RUN npm install
    RUN npm install -g typescript nodemon
    RUN npm run build
    EXPOSE 3000
    CMD npm start
  - |
    It copies the entire repository on line three, so correcting a comma makes Docker forget everything it ever knew. It also ships vim to production, where presumably someone is still trying to exit it.

    ```dockerfile
    FROM node:22-slim AS build
    WORKDIR /app
    COPY package.json package-lock.json ./
    RUN npm ci
    COPY tsconfig.json ./
    COPY src ./src
    RUN npm run build && npm prune --omit=dev

    FROM node:22-slim
    RUN apt-get update \
     && apt-get install -y --no-install-recommends imagemagick \
     && rm -rf /var/lib/apt/lists/*
    WORKDIR /app
    ENV NODE_ENV=production
    COPY --from=build /app/package.json ./
    COPY --from=build /app/node_modules ./node_modules
    COPY --from=build /app/dist ./dist
    USER node
    EXPOSE 3000
    CMD ["node", "dist/server.js"]
    ```

    **What changed**
    - **Layer order:** dependencies reinstall only when the package files change.
    - **Two stages:** the compiler stays out of the final image. Add TypeScript to `devDependencies`.
    - **Pinned base:** `latest` can jump a major version overnight.
    - **No root:** the app runs as an ordinary user.
    - **Direct command:** stop signals reach Node without passing through a shell.

    Also add a `.dockerignore` listing `node_modules`, `.git` and `.env`, and adjust the entry file name if yours differs.
  - 340MB now and fast locally but github actions still rebuilds everything
  - |
    Hosted runners start empty each time, so the layer cache has to be stored somewhere else:

    ```yaml
    on:
      push:
        paths-ignore: ["**.md", "docs/**"]
    jobs:
      image:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v4
          - uses: docker/setup-buildx-action@v3
          - uses: docker/build-push-action@v6
            with:
              context: .
              cache-from: type=gha
              cache-to: type=gha,mode=max
    ```

    - `mode=max` matters, because the default only saves layers of the final stage and would miss the dependency install.
    - The first run will still be slow while it fills the cache.
    - Feature branches can read the default branch's cache, but not each other's.
    - If this job is a required check, skipping it by path can leave documentation pull requests waiting forever.
  - commit msg
  - "build: use a multi-stage image and cache layers in CI"
- at: "2026-11-13T16:02"
  topics: [g4-outage-roleplay]
  turns:
  - lets roleplay an on-call drill. you are the monitoring system and also a panicking manager. i type what i do, you tell me what i see. dont give away the answer
  - |
    **03:07. Your pager goes off.**

    ```
    [CRITICAL] ticket-checkout: error rate 64% (threshold 2%)
    [WARNING]  ticket-checkout: p95 latency 30.0 s
    [OK]       homepage
    [OK]       database CPU 9%
    ```

    You work for an online box office. A stadium tour went on sale in Australia seven minutes ago. You have:

    - Dashboards for the load balancer, app and database
    - Application logs
    - Deployment history
    - A runbook last edited by someone called "temp-contractor-2"

    A message arrives from **Gideon, Head of Commercial**: "Is it down?? The promoter is ringing me. Should we turn it off and on again? I have found a button."

    What do you do?
  - tell gideon not to touch the button, update in 15 min. check recent deploys and logs
  - |
    **Gideon:** "Not touching it. Hovering, though."

    ```
    DEPLOYS
    yesterday 16:40  checkout v212  "send receipt before commit"
    3 days ago       checkout v211  "update footer"

    LOGS
    03:08:11 ERROR timed out waiting for connection (pool 20/20)
    03:08:11 WARN  mail provider returned 429, retrying in 10 s
    03:08:12 ERROR timed out waiting for connection (pool 20/20)
    03:08:14 INFO  order 88123 completed in 41.2 s
    ```

    The autoscaler has gone from four instances to twelve, and the error rate has risen to 71%. The database dashboard shows 240 sessions, of which 233 are idle in transaction.

    **Gideon:** "Good news, I am told we have three times as many servers now. So it's fixed?"
  - its holding the db connection while waiting on the email. roll back to 211
  - |
    ```
    03:14 rollback started
    03:17 12/12 instances on v211
    03:18 error rate 22%
    03:20 error rate 0.6%
    ```

    Orders are flowing again. Then support writes: "Some customers have a receipt but no ticket. About three hundred so far."

    **Gideon:** "I have already told the promoter that everything is perfect."
  - ugh. end game, grade me
  - |
    **Grade: B+**

    **What went well**
    - You stopped an uncoordinated change and set a time for the next update.
    - You checked recent deployments early.
    - You linked the full pool to the mail retries, despite a healthy-looking database.
    - You restored service before attempting a code fix.

    **What to practise**
    - Declare an incident and bring in a second person for communication.
    - Check for schema changes before rolling back.
    - Update the public status page.
    - Ask what the failure did to the data. Receipts went out for orders that never committed.

    **Follow-up actions**
    1. Identify and contact the affected customers.
    2. Send mail from an outbox table after the transaction commits.
    3. Alert on connection pool saturation.
    4. Find out what Gideon's button does.
- at: "2026-11-25T13:18"
  topics: [g4-night-shift-sheet]
  turns:
  - |
    google sheets. making a timesheet example, hours go negative on nights and the total is nonsense

    Day  Start  End    Break(min)  Hours
    Mon  09:00  17:30  30          8:00
    Tue  22:00  06:00  45          -16:45
    Wed  22:00  06:30  30          -16:00
    Fri  07:00  19:00  60          11:00
    Sat  08:00  18:00  30          9:30

    formula is =C2-B2-D2/1440. need pay at 14.40/h and time and a half over 40
  - |
    Sheets stores a time as a fraction of a day, so 06:00 is smaller than 22:00 and the subtraction goes negative. `MOD` wraps it around midnight.

    **1. Hours as a decimal, in E2**

    `=IF(COUNT(B2:C2)<2,"",MOD(C2-B2,1)*24-D2/60)`

    Set the column to Format > Number > Number. You should see 8, 7.25, 8, 11 and 9.5.

    **2. Weekly figures**

    | Cell | Meaning | Formula | Result |
    |---|---|---|---|
    | H1 | Rate | typed in | 14.40 |
    | H2 | Total hours | `=SUM(E2:E8)` | 43.75 |
    | H3 | Normal | `=MIN(H2,40)` | 40 |
    | H4 | Overtime | `=MAX(H2-40,0)` | 3.75 |
    | H5 | Pay | `=H1*(H3+H4*1.5)` | 657.00 |

    **3. Limits**
    - A shift of 24 hours or more needs dates as well as times.
    - On nights when the clocks change, the result will be an hour out.
    - Times must be typed with a colon, since 9.30 is read as a number of days.
  - why 7.25 it should be 7.15
  - It is 7 hours 15 minutes, and 15 minutes is a quarter of an hour, so the decimal is 7.25. Multiplying the rate by 7.15 would underpay by six minutes. To display it as 7:15, add a column with `=E3/24` and format it as Duration.
  - how to stop ppl typing over the formulas
  - |
    Protect the sheet and leave only the input cells open:

    1. Choose **Data > Protect sheets and ranges**.
    2. Click **Add a sheet or range**, then the **Sheet** tab.
    3. Tick **Except certain cells** and enter `B2:D8`.
    4. Click **Set permissions** and restrict editing to yourself.

    A few additions make it harder to get wrong:

    - Shade the input cells pale yellow so it is obvious where to type.
    - Under **Data > Data validation**, limit the break to a number between 0 and 120.
    - Keep an untouched template tab for each new week.

    Protection stops edits but hides nothing. Anyone who can open the file can still see the pay rate.
- at: "2026-12-05T15:46"
  topics: [g4-esp32-brownout]
  turns:
  - |
    esp32 advent calendar door opener, reboots whenever the servo moves. servo is MG996R, red wire on the 3V3 pin, board powered from laptop usb

    #include <ESP32Servo.h>
    Servo door;
    void setup() {
      Serial.begin(115200);
      pinMode(27, INPUT);
      door.attach(18);
    }
    void loop() {
      if (digitalRead(27) == LOW) {
        door.write(110);
        delay(3000);
        door.write(0);
      }
    }

    serial says: Brownout detector was triggered. forum guy says just disable the detector
  - |
    Leave the detector on. It is correctly reporting that the supply is collapsing. That servo needs 5 to 6 V and can draw over 2 A when starting or stalled, far more than the board's regulator can give.

    **Rewire it with the power off**
    1. Get a separate 5 V supply rated for at least 3 A.
    2. Connect the servo's red wire to the supply's positive terminal.
    3. Connect the brown wire to the supply's negative terminal.
    4. Join that negative terminal to a GND pin on the ESP32. Without a shared ground, the signal has no reference.
    5. Keep the orange wire on GPIO 18.
    6. Put a 1000 µF capacitor, rated 10 V or more, across the supply near the servo, with the stripe to negative.

    **Also**
    - Use screw terminals for the servo's power, as breadboard contacts are poor at this current.
    - Check that the door doesn't hit a stop before the servo reaches its angle.
    - For a cardboard door, a little SG90 would be strong enough and much kinder to fingers.
  - no more reboots but now it opens by itself when i wave my hand near it. haunted
  - |
    The ghost is a floating input. When the button isn't pressed, pin 27 is connected to nothing and picks up electrical noise from your hand. Turn on the internal pull-up:

    ```cpp
    pinMode(27, INPUT_PULLUP);
    ```

    Wire the button between pin 27 and GND. The pin now rests HIGH and goes LOW only when pressed.

    If it still triggers occasionally:

    - **Confirm the press.** Read the pin, wait 30 ms and read it again.
    - **Separate the wires.** Keep the button leads away from the servo's power leads.
    - **Use a stronger pull-up.** Add 4.7 kΩ from the pin to 3.3 V, never to 5 V.
    - **Check the button's legs.** Four-legged switches are joined in pairs, so use diagonally opposite ones.
  - exorcised 👍
  - Excellent. If it hums while closed, try a resting angle of 5 rather than 0 so it isn't pushing against its own end stop.
- at: "2026-12-17T21:09"
  topics: [g4-double-nat]
  turns:
  - |
    console says NAT type strict / double NAT detected, party chat drops. chain is wall > provider box > mesh base > console. mesh app shows

    Mode: Router
    WAN IP: 192.168.1.64
    WAN gateway: 192.168.1.254
    LAN: 192.168.68.1
    UPnP: on
    Connected devices: 19

    explain like im dumb
  - |
    Two boxes are both acting as the router. Imagine a building with two reception desks, one behind the other. Outgoing post is fine, but when another player calls in, the first desk has never heard of your console.

    The giveaway is the mesh's WAN address. It starts with 192.168, which is a private address handed out by the provider's box.

    **Pick one fix, not both.**

    **A. Put the provider's box in bridge mode**
    - The mesh becomes the only router and keeps all its features.
    - You may need connection details from the provider.
    - A landline or TV service on that box may stop working.

    **B. Put the mesh in access point mode**
    - The provider's box becomes the only router.
    - It is usually one switch in the mesh app, under Operation Mode.
    - You lose some extras, such as the mesh's parental controls.

    B is easier to do and to undo. Afterwards, restart the provider's box, the mesh and the console, in that order.
  - did B. says moderate now. would a 300 dollar gaming router get it to open
  - |
    Almost certainly not. NAT type comes from settings, not from how powerful the router is. Moderate is fine for most games, but if you want Open:

    1. **Reserve an address** for the console in the provider's box, so it doesn't change.
    2. **Forward the ports** that the console maker lists to that address. UPnP does this automatically, though it lets any device in the house open ports.
    3. **Restart the console fully**, not just from sleep.
    4. **Look at the box's own WAN address.** If it starts with anything from 100.64 to 100.127, the provider uses carrier-grade NAT, and you would need to ask them for a public address.

    Open NAT won't reduce lag. For that, an Ethernet cable from the console to the mesh base is the best purchase, at about ten dollars.
  - chat works so leaving it
  - Sensible. If the problem returns after a mesh reset, check that it hasn't gone back to router mode.
prompts:
- {kind: silent, text: "difference between a statefulset and a daemonset"}
- {kind: silent, text: "how do I freeze the top row in excel"}
- {kind: silent, text: "what resistor is brown black orange gold"}
- {kind: silent, text: "is wifi 7 worth it over wifi 6"}
- {kind: silent, text: "Explain IaaS, PaaS and SaaS with one example each."}
- {kind: silent, text: "what does IP68 mean on a phone"}
- {kind: silent, text: "docker volume vs bind mount"}
- {kind: silent, text: "how many minutes of downtime a month is 99.9%"}
- {kind: silent, text: "google sheets make a dropdown list"}
- {kind: silent, text: "how does a stepper motor work"}
- {kind: silent, text: "how many hosts fit in a /26"}
- {kind: silent, text: "what is terraform state for"}
- {kind: silent, text: "cron expression for first day of each month at noon"}
- {kind: silent, text: "esim or physical sim, pros and cons"}
- {kind: silent, text: "leaded vs lead free solder melting point"}
- {kind: silent, text: "is walnut a good wood for a chopping board"}
- {kind: silent, text: "why do orcas live in pods"}
- {kind: silent, text: "where does the advent calendar tradition come from"}
- {kind: silent, text: "What is a pivot table, in plain words?"}
- {kind: silent, text: "how are cumulus clouds formed"}
- {kind: silent, text: "how long to boil a soft egg"}
- {kind: silent, text: "Who painted The Night Watch?"}
- {kind: silent, text: "15 percent of 260"}
- {kind: silent, text: "translate good luck into portuguese"}
- {kind: silent, text: "offside rule in two sentences"}
- {kind: silent, text: "why is the dead sea so salty"}
- {kind: silent, text: "affect or effect how to remember"}
- {kind: silent, text: "give me a riddle for kids"}
- {kind: silent, text: "What started the War of the Spanish Succession?"}
- {kind: silent, text: "notes in a D minor chord"}
- {kind: silent, text: "hello hello"}
- {kind: silent, text: "try again"}
- {kind: silent, text: "morning!"}
- {kind: silent, text: "nope"}
- {kind: silent, text: "ok thx"}
- {kind: silent, text: "that makes no sense"}
- {kind: silent, text: "bonjour"}
- {kind: silent, text: "one sec"}
- {kind: silent, text: "haha nice"}
- {kind: silent, text: "never mind"}
- {kind: question, text: "what java option did you give me when the invoice-render pod kept getting OOMKilled", needs: [["MaxRAMPercentage=70"]], topics: [g4-pod-crashloop]}
- {kind: question, text: "remind me what failureThreshold we put on the startup probe for that restarting pod", needs: [["failureThreshold: 36"]], topics: [g4-pod-crashloop]}
- {kind: question, text: "what was the INDEX MATCH formula you wrote for my Seedlist prices", needs: [["INDEX(Seedlist!$C$2:$C$900"]], topics: [g4-lookup-na]}
- {kind: question, text: "which resistor did we pick for the green LED on my worksheet", needs: [["470 ohms"]], topics: [g4-led-homework]}
- {kind: question, text: "what price you told me for the pair of bridge units for the barn?", needs: [["90 to 140 euros"]], topics: [g4-holiday-let-wifi]}
- {kind: question, text: "In the Marlowe Pet Foods case study, what did you say would get rid of the NAT charge?", needs: [["gateway endpoint"]], topics: [g4-cloud-bill]}
- {kind: question, text: "when my phone fell in the washing up bowl what did you say to do instead of rice", needs: [["somewhere dry with moving air"]], topics: [g4-wet-phone]}
- {kind: question, text: "what was the cache setting you said mattered for my docker build in github actions", needs: [["mode=max"]], topics: [g4-slow-docker-build]}
- {kind: question, text: "what grade did i get in the on-call drill with gideon", needs: [["Grade: B+"]], topics: [g4-outage-roleplay]}
- {kind: question, text: "give me the timesheet formula again, the one that fixed the negative hours on nights", needs: [["MOD(C2-B2,1)*24-D2/60"]], topics: [g4-night-shift-sheet]}
- {kind: question, text: "what size capacitor did you tell me to put by the servo on the advent calendar", needs: [["1000 µF"]], topics: [g4-esp32-brownout]}
- {kind: question, text: "which mode did you have me switch the mesh to for the double NAT on my console", needs: [["access point mode"]], topics: [g4-double-nat]}
