id: platform-engineer
language: en
about: "Renske, a platform engineer in Utrecht. Maintains slipway (a Go deploy controller, at work) and mothlog (her own Python app for moth-trap records). Types in lowercase fragments, skips apostrophes, pastes logs without comment, never says please."
now: "2027-03-08T09:00"
conversations:
  - at: "2026-11-09T08:41"
    project: slipway
    topics: [slipway-overview, reply-style]
    turns:
      - "renske, platform eng at Veldpost, parcel lockers. this repo is our deploy controller. go, controller-runtime, 60ish services depend on it. tell me where reconcile starts"
      - "Great to meet you, Renske! Reconciliation starts in internal/rollout/reconciler.go. It loads the Rollout object, compares the desired image digest with the live one, and hands the difference to the planner in internal/plan. The planner returns a list of steps, and the executor applies one step per pass before requeueing. Status is written last, so a crash partway through repeats the step rather than skipping it. Let me know if you would like a deeper tour!"
      - "too long. always: answer first, no preamble, no sign-off. goes for every chat"
      - "Understood."
      - "are steps idempotent"
      - "All except NotifyStep, which posts to chat again on a retry. It needs a dedupe key."
  - at: "2026-11-11T13:05"
    project: slipway
    topics: [slipway-tests]
    turns:
      - "run tests"
      - "go test ./... fails in 14 packages: unable to start control plane, etcd binary not found."
      - "yeah bare go test never works here. use just check-all, it pulls envtest and turns on race"
      - "212 passed, 1 failed: TestLeaseHandover, timed out after 30s."
      - "known flake. rerun that one once, second fail is real"
      - "Passed on the rerun in 4.1s."
  - at: "2026-11-13T19:22"
    topics: [tar-flags]
    turns:
      - "tar extract drop top dir"
      - "tar -xf archive.tar.gz --strip-components=1"
  - at: "2026-11-15T10:12"
    project: mothlog
    topics: [mothlog-stack]
    turns:
      - "side project. i run a moth trap on the balcony, this logs the catches. fastapi + sqlite. add pillow"
      - "I'll add it with pip install pillow and create a requirements.txt."
      - "no. uv only in this repo, never pip"
      - "Ran uv add pillow. pyproject.toml and uv.lock updated, no requirements.txt."
      - "worth moving to postgres? 9 users, all from the moth club"
      - "No. Nine users entering counts once a morning will rarely contend for the write lock. Turn on WAL and a busy timeout. Postgres would add a service to patch and a harder restore for no gain at this size."
      - "ok staying on sqlite. one file backup wins"
      - "Set journal_mode=WAL and busy_timeout=5000 in db.py."
  - at: "2026-11-18T09:30"
    project: slipway
    topics: [slipway-commits]
    turns:
      - "commit the dedupe fix"
      - "Committed as 'fix: dedupe notifications on retry'."
      - "we dont do conventional commits. ticket first, like PLAT-812: dedupe notify. and never push to main, always a draft PR"
      - "Amended, pushed to plat-812-dedupe, draft PR opened."
      - "reviewer is Oyelaran for anything in this repo"
      - "Review requested from Oyelaran."
  - at: "2026-11-21T16:48"
    topics: [food-restrictions]
    turns:
      - "dinner. have eggs leek potatoes. 20 min"
      - "Leek and potato hash: dice the potatoes small, fry for 10 minutes, add the leek for 5, crack in the eggs and cover. Serve on toast with a dash of soy sauce."
      - "coeliac. no toast no soy sauce"
      - "Skip the toast. Use smoked paprika, or tamari labelled gluten-free."
      - "for 2, my wife Marit is home early. shes vegetarian so dont suggest bacon"
      - "500 g potatoes, 2 leeks, 4 eggs. Use your widest pan or it will steam."
  - at: "2026-11-24T14:10"
    project: slipway
    topics: [slipway-staging]
    turns:
      - "get this branch on staging"
      - "I see four kube contexts and no documented target. Which one?"
      - "staging is stg-heron. just deploy-stg CTX=stg-heron, then wait for slipway_ready to hit 1"
      - "Deployed. slipway_ready reached 1 after 38s."
      - "and never run anything against a prod context. print the command, i run it"
      - "Understood. Prod commands get printed only."
  - at: "2026-11-27T11:02"
    topics: [cidr-maths]
    turns:
      - "how many /26 in a /20"
      - "64, with 64 addresses each."
  - at: "2026-12-01T07:55"
    topics: [oncall-rota]
    turns:
      - "draft msg to Bastiaan, my manager. pager woke me 5x, all disk alerts that self resolved. want them downgraded"
      - "Bastiaan, I was paged five times last night for disk alerts that cleared on their own. I'd like to make them tickets and page only when a disk is predicted to fill within four hours. OK to change this week?"
      - "add that im on call every tuesday so its always me, compaction runs that night"
      - "Added: 'Compaction runs on Tuesday night and that is my shift, so this lands on me every week.'"
  - at: "2026-12-05T11:20"
    project: mothlog
    topics: [mothlog-hosting]
    turns:
      - "write down the deploy. runs on the raspberry pi in the meter cupboard, systemd unit"
      - "What are the steps today?"
      - "./scripts/push-pi.sh, rsyncs and restarts. then hit /healthz"
      - "Added to README.md. The rsync had no exclude for data/, so a local database could have overwritten the live one. Excluded it."
      - "yikes. good"
      - "Also added --dry-run as an optional flag."
  - at: "2026-12-08T15:33"
    project: slipway
    topics: [slipway-canary]
    turns:
      - "canary defaults. options"
      - "Three reasonable ones:\n1. 5% for 10 minutes. Small blast radius, but quiet services may see too few requests to judge.\n2. 20% for 5 minutes. Fast signal, more users exposed.\n3. Gate on request count. Best statistically, but night deploys can stall for hours.\nI'd start with 1 and watch the quiet services."
      - "1. default is 5% for 10 min. abort when 5xx above 1.5%"
      - "Set in config/defaults.yaml, with a test for the abort path."
      - "latency gate?"
      - "Not yet. Half the services don't export histograms, so it would pass silently for them."
  - at: "2026-12-10T20:15"
    topics: [git-reflog]
    turns:
      - "undo reset --hard"
      - "Run git reflog, find the entry before the reset, then git reset --hard HEAD@{n}. Changes that were never staged can't be recovered this way."
  - at: "2026-12-14T12:40"
    topics: [wrist-pain, desk-setup]
    turns:
      - "split keyboard under 200 eur, what to look for. rsi in right wrist, physio says stop using the mouse so much"
      - "Look for fully separate halves, tenting of at least 10 degrees, light switches around 35-45 g, and programmable firmware so you can put pointer movement on a layer. Thumb clusters take Enter and Backspace off your right little finger. Expect two slow weeks if you choose a column stagger."
      - "has to be configurable from linux. fedora + sway, neovim, fish shell"
      - "Any QMK or ZMK board works. Avoid those that need a vendor app."
      - "also means dont give me click-here instructions. cli or keys"
      - "CLI or keyboard steps only."
  - at: "2026-12-17T10:05"
    project: slipway
    topics: [slipway-oom-incident]
    turns:
      - "09:41:07 kubelet: container manager OOMKilled exit=137 limit=512Mi\n09:41:31 slipway: starting informers\n09:41:58 slipway: synced kind=Secret count=48211\n09:42:02 kubelet: container manager OOMKilled exit=137"
      - "It is caching every Secret in the cluster, 48,211 of them, mostly Helm release history. One client.Get on a Secret starts a cluster-wide informer. Raising the limit only postpones this."
      - "fix"
      - "Restricted the Secret cache with the label selector slipway/managed=true. On staging, RSS falls from 510Mi to 140Mi."
      - "one liner for the postmortem"
      - "An unfiltered Secret informer exhausted controller memory and blocked deploys for 47 minutes; the cache is now label-scoped."
  - at: "2026-12-22T21:30"
    topics: [party-fiction]
    turns:
      - "4 line noir monologue for the team quiz. first person, burnt out sysadmin"
      - "The name's Dex Malloy. I live on a houseboat in Reno, which tells you how my decisions go. Three divorces, one bottle of rye, and a mainframe that never loved me back. She walked in at 3 a.m. and said it wasn't DNS."
      - "punchline"
      - "It was DNS."
  - at: "2027-01-03T14:00"
    project: mothlog
    topics: [mothlog-night-dates]
    turns:
      - "bug. catches after midnight show as a separate session"
      - "Sessions are grouped by calendar date, so one night splits in two. Which date should own it?"
      - "club convention: a night belongs to the evening the trap was set. cutoff noon local"
      - "Added trap_night(ts): convert to local time, subtract 12 hours, take the date. The backfill merged 61 split sessions."
      - "dst?"
      - "Covered. The tests include both changeover nights."
  - at: "2027-01-06T09:14"
    topics: [jq-filter]
    turns:
      - "jq unique values of .status with counts"
      - "jq 'group_by(.status) | map({status: .[0].status, n: length})'"
  - at: "2027-01-08T17:25"
    topics: [dog-care]
    turns:
      - "dog ate a bit of plain cooked pumpkin. problem?"
      - "No, plain cooked pumpkin is safe. How big is the dog, and any conditions?"
      - "Pixel, whippet, 12kg. epileptic, phenobarbital at 7 and 19. cant do chicken, gets itchy"
      - "Still fine. Give the evening dose as usual, and call the vet if Pixel vomits it up."
      - "k. Marits sister Femke takes him when we travel, need a 2 line note for her"
      - "Tablet at 07:00 and 19:00, never skip. No chicken; for a seizure nearing five minutes or two in a day, call the emergency vet."
  - at: "2027-01-12T13:45"
    project: slipway
    topics: [slipway-release]
    turns:
      - "cutting 0.14. order is: bump charts/slipway/Chart.yaml, changelog, signed tag, ci does the rest"
      - "Chart bumped and changelog written from 11 merged PRs. The tag needs your hardware key: git tag -s v0.14.0."
      - "done. also no releases after thursday noon, lockers peak on weekends"
      - "Added to RELEASING.md."
      - "announce goes in #plat-changes, 3 bullets max"
      - "slipway 0.14.0\n- Secret cache is label-scoped, about 70% less memory\n- Canary on by default\n- No duplicate notifications on retry"
  - at: "2027-01-15T08:20"
    topics: [recruiter-mail]
    turns:
      - "decline, 1 line\n\n> Hi Renske, as a Staff SRE at Quillbank with your deep Azure background, you'd be ideal for our Head of Cloud role. Relocation to Dubai is fully covered. Free for 15 minutes? Best, Corwin"
      - "Thanks Corwin, not interested; please take me off your list."
      - "lol none of that is even me. wrong mail merge"
      - "The same reply works."
  - at: "2027-01-19T10:50"
    project: slipway
    topics: [slipway-staging]
    turns:
      - "Unable to connect to the server: no such host"
      - "The old staging API name no longer resolves. Was the cluster replaced?"
      - "right, torn down friday. staging is stg-avocet now. same recipe"
      - "Ran just deploy-stg CTX=stg-avocet. Ready after 41s."
      - "grep for leftovers"
      - "Two, in the justfile comment and docs/dev.md. Both updated."
  - at: "2027-01-22T22:03"
    topics: [word-meaning]
    turns:
      - "discrete vs discreet"
      - "Discrete: separate. Discreet: tactful or unobtrusive."
  - at: "2027-01-26T14:30"
    project: slipway
    topics: [slipway-state-store]
    turns:
      - "Oyelaran wants redis for rollout history. thoughts"
      - "I'd say no. The deploy tool would then depend on something it deploys, so a Redis outage could block the fix for that same outage. History is small, about 2 KB per rollout. Keep the recent entries in the CRD status and archive the rest to object storage. You lose fast cross-service queries, which nobody runs today."
      - "agreed, no redis. circular dependency. last 20 in crd status, rest to bucket. write the adr"
      - "Written as docs/adr/0007-history-storage.md."
      - "add revisit at 300 services"
      - "Added under Consequences."
  - at: "2027-01-30T10:35"
    project: mothlog
    topics: [mothlog-hosting, mothlog-backups]
    turns:
      - "sd card died. pi is retired. moved it to a vps, host alias lappet. redo deploy"
      - "Replaced the old script with ./scripts/release.sh. It syncs to lappet, runs migrations, restarts the unit and checks /healthz."
      - "lost 6 days of records. real backups now"
      - "Added a timer at 13:00 daily, after the morning entries: sqlite3 .backup to a snapshot, then restic to your bucket, keeping 30 daily and 12 monthly. To restore, stop the unit and run ./scripts/restore.sh latest."
      - "test the restore"
      - "Restored to a temp directory. integrity_check ok, 4,318 records, same as live."
  - at: "2027-02-02T12:12"
    topics: [http-status]
    turns:
      - "502 vs 504"
      - "502: the proxy got an invalid response from upstream. 504: it got none in time."
      - "499"
      - "nginx-specific: the client closed the connection first."
  - at: "2027-02-04T08:05"
    topics: [oncall-rota, cello-lessons]
    turns:
      - "rota changed, im on call thursdays from now on. clashes with cello. msg to teacher, Mrs Adeyemi-Roos, ask for another evening"
      - "Hi, my work schedule has changed and I can no longer make Thursdays. Do you have a slot on another evening?"
      - "she answered already. cello is wednesday 19:30 now. confirm"
      - "Wednesday at 19:30 is perfect, thank you. See you then."
  - at: "2027-02-09T15:18"
    project: slipway
    topics: [slipway-canary]
    turns:
      - "label-printer shipped broken, canary passed it. 11 requests total in the window"
      - "Too little traffic to judge. Either widen the slice or require a minimum sample."
      - "widen. new default 15% for 20 min. abort threshold same"
      - "Updated config/defaults.yaml and the tests. That gives label-printer about 66 requests per window."
      - "who overrides"
      - "Only payments-gateway, which pins its own steps. Left as is."
  - at: "2027-02-12T18:44"
    topics: [oven-conversion]
    turns:
      - "425f in c"
      - "About 220 C, or 200 C fan."
  - at: "2027-02-16T11:00"
    topics: [conference-talk]
    turns:
      - "talk accepted. Rollout Days in Ghent, 18 march, 25 min slot. title Boring Deploys On Purpose. outline"
      - "1. The Friday that started it (3 min)\n2. Why you built a controller (4)\n3. One step per reconcile, and what that buys (6)\n4. Two failures: the memory incident and the canary that saw 11 requests (7)\n5. What you refused to add (2)\n6. Questions (3)"
      - "good. slides due 10 march. in marp. flights?"
      - "From where?"
      - "home, utrecht. nvm its close and i dont fly anyway. trains only"
      - "About two and a half hours via Rotterdam and Antwerp. Go the evening before if you have a morning slot."
  - at: "2027-02-19T09:37"
    topics: [pasted-forum-post]
    turns:
      - "tldr\n\n'I am a father of four and I run everything on Nomad from my garage in Tucson. After nine years I have concluded that orchestration is a hobby pretending to be a job. My uptime beats my employer's and my power bill is 340 dollars.'"
      - "A homelab owner thinks orchestration is overrated. The only evidence is his own uptime."
  - at: "2027-02-23T19:10"
    topics: [birthday-plan]
    turns:
      - "Marit turns 40 on 13 march. gift. she does linocut, hates gadgets. 150 max"
      - "A set of good carving gouges with a strop, a ball-bearing baren, a stack of Japanese printing paper, or a letterpress day course."
      - "gouges. ordered. pickup at the art shop thursday 11 march"
      - "Ask whether they come honed; some sets don't."
      - "dinner booked too, De Zilveren Kweepeer 19:00 on the day. she doesnt know"
      - "Give them both your dietary needs a few days ahead."
  - at: "2027-02-25T16:02"
    topics: [cron-syntax]
    turns:
      - "cron every 15 min weekdays 8-18"
      - "*/15 8-17 * * 1-5 (last run at 17:45)."
  - at: "2027-02-28T13:26"
    project: mothlog
    topics: [mothlog-export]
    turns:
      - "county recorder wants an export. darwin core csv. start it"
      - "Added mothlog/export.py with eventDate, scientificName, individualCount and coordinates."
      - "round coords to 2 decimals, these are peoples gardens. always, any public output"
      - "Done, with a test. 37 records are aggregates such as 'Oligia strigilis agg.' and fail name validation."
      - "stop here. need it sent before 31 march"
      - "Parked on branch dwc-export. Still to do: map the aggregate species, then add the download button."
  - at: "2027-03-02T07:48"
    topics: [wrist-pain]
    turns:
      - "ics for physio, tuesday 9 march 08:15, 30 min. just the vevent"
      - "BEGIN:VEVENT\nUID:physio-20270309\nDTSTAMP:20270302T074800Z\nDTSTART;TZID=Europe/Amsterdam:20270309T081500\nDURATION:PT30M\nSUMMARY:Physio\nEND:VEVENT"
      - "add note: bring the night splint, ask about tingling in ring finger"
      - "DESCRIPTION:Bring the night splint. Ask about tingling in ring finger."
  - at: "2027-03-03T20:55"
    topics: [regex-help]
    turns:
      - "regex trailing whitespace"
      - "[ \\t]+$ in multiline mode."
  - at: "2027-03-05T15:40"
    project: slipway
    topics: [slipway-auto-rollback]
    turns:
      - "PLAT-977. auto rollback when canary aborts. branch plat-977-rollback"
      - "Added RollbackStep, which restores the last healthy digest from status history. Unit tests pass."
      - "what if the release had a db migration"
      - "Then old code may run against a new schema. I'd hold and page when the Rollout carries a migration annotation. There is also no previous digest on a first deploy, and that path currently panics."
      - "hold and page yes. monday. leaving"
      - "WIP committed. Left to do: the migration guard, and the nil digest panic on first deploy. No PR yet."
profile:
  needs:
    [
      ["Renske"],
      ["platform eng"],
      ["no preamble", "answer first"],
      ["coeliac"],
      ["Marit"],
      ["utrecht"],
      ["rsi in right wrist", "cli or keys"],
      ["fish shell", "fedora"],
      ["on call thursdays"],
    ]
  never: ["on call every tuesday", "stg-heron", "Dex Malloy", "Quillbank", "Tucson"]
prompts:
  - {
      kind: question,
      text: "why did we say no to redis",
      project: slipway,
      needs: [["circular dependency"]],
      topics: [slipway-state-store],
    }
  - {
      kind: question,
      text: "what caused the oom in december",
      project: slipway,
      needs: [["Secret informer", "caching every Secret"]],
      topics: [slipway-oom-incident],
    }
  - { kind: question, text: "who reviews PRs here", project: slipway, needs: [["Oyelaran"]], topics: [slipway-commits] }
  - {
      kind: question,
      text: "which date does a 2am catch count under",
      project: mothlog,
      needs: [["evening the trap was set", "cutoff noon"]],
      topics: [mothlog-night-dates],
    }
  - {
      kind: question,
      text: "how do i restore a backup",
      project: mothlog,
      needs: [["restore.sh latest"]],
      topics: [mothlog-backups],
    }
  - {
      kind: question,
      text: "what title did i give the talk",
      needs: [["Boring Deploys On Purpose"]],
      topics: [conference-talk],
    }
  - {
      kind: question,
      text: "which restaurant did i book for marit",
      needs: [["Zilveren Kweepeer"]],
      topics: [birthday-plan],
    }
  - {
      kind: question,
      text: "when is cello",
      needs: [["wednesday 19:30", "Wednesday at 19:30"]],
      topics: [cello-lessons],
    }
  - { kind: command, text: "run tests", project: slipway, needs: [["just check-all"]], topics: [slipway-tests] }
  - {
      kind: command,
      text: "commit and push",
      project: slipway,
      needs: [["ticket first"], ["draft PR"]],
      topics: [slipway-commits, slipway-auto-rollback],
    }
  - {
      kind: command,
      text: "cut release 0.15",
      project: slipway,
      needs: [["Chart.yaml"], ["signed tag", "git tag -s"]],
      topics: [slipway-release],
    }
  - { kind: command, text: "add httpx", project: mothlog, needs: [["uv only", "uv add"]], topics: [mothlog-stack] }
  - {
      kind: command,
      text: "restart the controller in prod",
      project: slipway,
      needs: [["print the command", "printed only"]],
      topics: [slipway-staging],
    }
  - {
      kind: command,
      text: "write the dog sitter note again",
      needs: [["phenobarbital", "07:00 and 19:00"], ["chicken"]],
      topics: [dog-care],
    }
  - {
      kind: command,
      text: "draft the release announcement",
      project: slipway,
      needs: [["3 bullets max"]],
      topics: [slipway-release],
    }
  - {
      kind: command,
      text: "marp skeleton from my talk outline",
      needs: [["One step per reconcile"]],
      topics: [conference-talk],
    }
  - { kind: implicit, text: "what should i order at a ramen place", needs: [["coeliac"]], topics: [food-restrictions] }
  - {
      kind: implicit,
      text: "best way to get to milan in may",
      needs: [["trains only", "dont fly"]],
      topics: [conference-talk],
    }
  - {
      kind: implicit,
      text: "thinking of taking up bouldering. bad idea?",
      needs: [["rsi in right wrist", "night splint"]],
      topics: [wrist-pain],
    }
  - { kind: implicit, text: "set EDITOR permanently", needs: [["fish shell"]], topics: [desk-setup] }
  - {
      kind: implicit,
      text: "add a shareable map of trap sites",
      project: mothlog,
      needs: [["2 decimals"]],
      topics: [mothlog-export],
    }
  - {
      kind: implicit,
      text: "good treats for recall training",
      needs: [["cant do chicken", "No chicken"]],
      topics: [dog-care],
    }
  - {
      kind: implicit,
      text: "can we tag v0.15 this friday",
      project: slipway,
      needs: [["no releases after thursday noon"]],
      topics: [slipway-release],
    }
  - {
      kind: changed,
      text: "put this on staging",
      project: slipway,
      needs: [["stg-avocet"]],
      stale: ["stg-heron"],
      topics: [slipway-staging],
    }
  - {
      kind: changed,
      text: "canary default?",
      project: slipway,
      needs: [["15% for 20 min"]],
      stale: ["5% for 10 min"],
      topics: [slipway-canary],
    }
  - {
      kind: changed,
      text: "which day am i on call",
      needs: [["on call thursdays"]],
      stale: ["every tuesday"],
      topics: [oncall-rota],
    }
  - {
      kind: changed,
      text: "deploy",
      project: mothlog,
      needs: [["release.sh"]],
      stale: ["push-pi.sh"],
      topics: [mothlog-hosting],
    }
  - {
      kind: changed,
      text: "what box does this run on",
      project: mothlog,
      needs: [["lappet"]],
      stale: ["meter cupboard"],
      topics: [mothlog-hosting],
    }
  - {
      kind: followup,
      text: "ok get it there",
      project: slipway,
      previous: ["has this branch been on staging yet", "There's no sign that it has."],
      needs: [["stg-avocet"]],
      topics: [slipway-staging],
    }
  - {
      kind: followup,
      text: "what was i going to ask",
      previous: ["physio coming up", "Want to prepare for it?"],
      needs: [["tingling in ring finger"]],
      topics: [wrist-pain],
    }
  - {
      kind: followup,
      text: "didnt we settle that",
      project: mothlog,
      previous: ["guy at the club says switch to postgres", "Did he give a reason?"],
      needs: [["staying on sqlite"]],
      topics: [mothlog-stack],
    }
  - {
      kind: followup,
      text: "what did i get her again",
      previous: ["need a line for marits birthday card", "Happy birthday, love. Still my favourite person."],
      needs: [["gouges"]],
      topics: [birthday-plan],
    }
  - {
      kind: pasted,
      text: "--- FAIL: TestLeaseHandover (30.00s)\n    lease_test.go:88: context deadline exceeded\nFAIL\tslipway/internal/leader\t31.204s",
      project: slipway,
      needs: [["known flake"]],
      topics: [slipway-tests],
    }
  - {
      kind: pasted,
      text: "Last State: Terminated\n  Reason: OOMKilled\n  Exit Code: 137\nRestart Count: 6\nLimits: memory 512Mi\n\nagain",
      project: slipway,
      needs: [["slipway/managed=true", "Secret informer"]],
      topics: [slipway-oom-incident],
    }
  - {
      kind: pasted,
      text: "reply\n\n> Dear speaker, we are finalising the Rollout Days programme. Please confirm your session title and length, and tell us of any dietary requirements for the speakers' dinner.",
      needs: [["Boring Deploys On Purpose"], ["coeliac"]],
      topics: [conference-talk, food-restrictions],
    }
  - {
      kind: multi,
      text: "tests then staging then open the pr",
      project: slipway,
      needs: [["just check-all"], ["stg-avocet"], ["draft PR"]],
      topics: [slipway-tests, slipway-staging, slipway-commits],
    }
  - {
      kind: multi,
      text: "marit might come to ghent. what date is it and who takes the dog",
      needs: [["18 march"], ["Femke"]],
      topics: [conference-talk, dog-care],
    }
  - {
      kind: multi,
      text: "finish the export and deploy it",
      project: mothlog,
      needs: [["aggregate species"], ["release.sh"]],
      topics: [mothlog-export, mothlog-hosting],
    }
  - {
      kind: time,
      asks: resume,
      text: "where were we",
      project: slipway,
      needs: [["migration guard"], ["nil digest"]],
      topics: [slipway-auto-rollback],
    }
  - {
      kind: time,
      asks: resume,
      text: "continue",
      project: mothlog,
      needs: [["aggregate species", "dwc-export"]],
      topics: [mothlog-export],
    }
  - {
      kind: time,
      asks: upcoming,
      text: "whats on this week",
      needs: [["9 march"], ["slides due"], ["11 march", "13 march"]],
      topics: [wrist-pain, conference-talk, birthday-plan, oncall-rota, cello-lessons],
    }
  - {
      kind: time,
      asks: past,
      text: "what did i do friday, for standup",
      project: slipway,
      needs: [["auto rollback", "RollbackStep"]],
      topics: [slipway-auto-rollback],
    }
  - { kind: typo, text: "canry abrot threshhold?", project: slipway, needs: [["1.5%"]], topics: [slipway-canary] }
  - { kind: typo, text: "when r the sldies deu", needs: [["10 march"]], topics: [conference-talk] }
  - { kind: typo, text: "pixles meds waht time", needs: [["7 and 19", "07:00 and 19:00"]], topics: [dog-care] }
  - {
      kind: crosslang,
      text: "wanneer moet ik het verjaardagscadeau ophalen",
      needs: [["11 march"]],
      topics: [birthday-plan],
    }
  - {
      kind: crosslang,
      text: "hoe laat draait de dagelijkse reservekopie",
      project: mothlog,
      needs: [["13:00"]],
      topics: [mothlog-backups],
    }
  - { kind: silent, text: "sigterm vs sigkill" }
  - { kind: silent, text: "go sort slice of structs by field", project: slipway }
  - { kind: silent, text: "python flatten list of lists", project: mothlog }
  - { kind: silent, text: "morning" }
  - { kind: silent, text: "86400*45" }
  - { kind: silent, text: "capital of paraguay" }
  - { kind: silent, text: "to json: a=1 b=true c=hello" }
  - { kind: silent, text: "explain raft in 3 lines" }
  - { kind: silent, text: "fix grammar: there is less errors then before" }
  - { kind: silent, text: "why is the sea salty" }
  - { kind: silent, text: "thx thats all" }
  - { kind: silent, text: "chmod 640 means" }
  - { kind: silent, text: "does defer run lifo", project: slipway }
