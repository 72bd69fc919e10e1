// Prompts as people type them, with the real embedder. No weight is fitted on these.
import { describe, expect, test } from "vitest";
import { messageId } from "../../src/store/records.ts";
import { HISTORY, UNRELATED } from "./corpus.ts";
import { chat, daysAgo, message, note, open, sourceOf, useEmbedder } from "./support.ts";

const embedder = useEmbedder();
const remembering = (...records: Parameters<typeof open>[0]) => open([...HISTORY, ...records], { vectors: embedder() });

describe("a rule in the system prompt hides only its own sentence", () => {
  const said = message("My locker code is 4417. Always use metric units.");
  const rule = note("Always use metric units.", { type: "rule", origin: "extract", sources: [sourceOf(said)] });
  const known = [rule.text];

  test.each([
    ["with vectors", () => remembering(said, rule)],
    ["by words alone", () => open([said, rule])],
  ])("%s", async (_, memory) => {
    const { recall } = await memory();
    const { text } = await recall("what's my locker code?", { known });
    expect(text).toContain("4417");
    expect(text).not.toContain("metric");
    expect((await recall("lokcer code", { known: ["My locker code is 4417."] })).text).not.toContain("metric");
    expect((await recall("do I want metric units?", { known })).text).not.toContain("4417");
  });
});

test("how a thing is done comes ahead of the many times that it was asked for", async () => {
  const project = "/code/shop";
  const orders = `deploy to staging|ship it to staging|push this to staging pls|staging deploy|deploy staging again
    ok deploy to staging|can you deploy to staging|put it on staging|redeploy staging|deploy the fix to staging
    get this onto staging|deploy main to staging`.split(/\||\n\s*/);
  const { recall } = await remembering(
    ...chat(["To deploy to staging, run make ship ENV=stg and then check /healthz.", "Understood."], {
      project,
      at: daysAgo(60),
    }),
    ...orders.flatMap((order, day) => chat([order, "Deployed."], { project, at: daysAgo(40 - day) })),
  );
  for (const ask of ["how do I deploy to staging?", "ship it to staging", "roll this out to staging"]) {
    const { hits } = await recall(ask, { project });
    expect(hits[0]?.record.text).toContain("make ship");
    expect(hits.length).toBeLessThanOrEqual(orders.length / 2);
  }
});

test("one-off instructions, pasted mail and fiction do not ride along", async () => {
  const { recall } = await remembering(
    ...chat(["I'm planning a surprise dinner for Maya. Don't tell her.", "Not a word."]),
    ...chat([
      "summarise this\nHi all,\nNever reply-all to these.\nAlways file expenses by Friday.\nThanks,\nFinance",
      "Done.",
    ]),
    ...chat(["Write a story about a lighthouse keeper who never sleeps.", "The lamp turned all night."]),
  );
  for (const ask of [
    "what's my dog's name?",
    "book a table somewhere Ethiopian",
    "rotate the nginx logs",
    "pay the gym",
    ...UNRELATED,
  ]) {
    expect((await recall(ask)).text, ask).not.toMatch(/tell her|reply-all|lighthouse/i);
  }
});

test("a word that was never stored, or is mistyped, does not shut the gate", async () => {
  const { recall } = await remembering(
    ...chat(["In ledgerly we use uv, so add dependencies with uv add and never pip.", "Noted."]),
    ...chat(["My dentist is Dr Okafor, number 0117 496 0312.", "Saved."]),
  );
  for (const ask of ["add a dependency to ledgerly", "add httpx as a dependency to ledgerly"]) {
    const { text, hits } = await recall(ask);
    expect(text).toContain("uv add");
    expect(hits.length).toBeLessThan(5);
  }
  expect((await recall("dentsit number")).text).toContain("0312");
});

test("short common words can be the subject", async () => {
  const said = [
    "Will is going to the reunion after all.",
    "IT wants my laptop back on Monday.",
    "My US visa runs out in May.",
    "I've got 2,400 pounds in savings.",
  ];
  const records = said.map((text) => message(text));
  const { recall } = await remembering(...records);
  expect((await recall("Is Will going?")).text).toContain("reunion");
  expect((await recall("How much have I got?")).text).toContain("2,400");
  const { texts } = await open(records);
  for (const [place, word] of ["Will", "IT", "US"].entries())
    expect(await texts(word, { method: "keyword" })).toEqual([said[place]]);
});

test("C, C# and C++ are three words", async () => {
  const said = {
    C: "The driver is written in C.",
    "C#": "The game is in C#, on Unity.",
    "C++": "The engine uses Rust/C++17.",
  };
  const { texts } = await open(Object.values(said).map((text) => message(text)));
  for (const [word, text] of Object.entries(said)) expect(await texts(word, { method: "keyword" })).toEqual([text]);
});

describe("a rule of one project", () => {
  const said = message("In this repo, always use pnpm to install packages.", { project: "/code/shop" });
  const drawn = { type: "rule", project: said.project, sources: [sourceOf(said)] } as const;

  test.each([
    ["as it was said", []],
    ["as an extract", [note(said.text, { ...drawn, origin: "extract" })]],
    ["in a model's words", [note("Packages are installed with pnpm.", { ...drawn, origin: "llm" })]],
  ])("is sent in no other, %s", async (_, notes) => {
    const { recall } = await remembering(said, ...notes);
    const ask = "install the packages for this repo";
    expect((await recall(ask, { project: "/code/shop" })).text).toContain("pnpm");
    expect((await recall(ask, { project: "/code/blog" })).text).not.toContain("pnpm");
    expect((await recall("how do I install packages in shop?")).text).toMatch(/ in shop: .*pnpm/);
  });
});

test("an old value comes with the later word on it, though no note links them", async () => {
  const { recall } = await remembering(
    message("The trailcam is at 192.168.1.40, ssh as pi.", { at: daysAgo(60) }),
    message("New router, so the camera in the garden is now on 10.0.0.23.", { at: daysAgo(5) }),
  );
  expect((await recall("ssh into the trailcam")).text).toMatch(/10\.0\.0\.23.*192\.168\.1\.40/s);
});

test.each([
  ["two asks", "what's my dog called, and which kubernetes version is prod on?", ["Biscuit", "1.29"]],
  ["another language", "¿Cómo se llama mi perro?", ["Biscuit"]],
  [
    "an ask amid a log",
    `${"WARN retry 3 of 5 failed\n".repeat(9)}which kubernetes version are we on?\n${"INFO pod ready\n".repeat(9)}`,
    ["1.29"],
  ],
])("a prompt with %s gets what it needs", async (_, ask, needs) => {
  const { text } = await (await remembering()).recall(ask);
  for (const need of needs) expect(text).toContain(need);
});

test("of a long message, the sentences that inform are shown", async () => {
  const { recall } = await remembering(
    message(
      "Morning, hope the weekend treated you well. Could you tidy up the attached slides before lunch and make the charts a bit less ugly? " +
        "By the way, my passport number is 533019284. Then let me know when you're finished so that I can have a quick look at them.",
    ),
  );
  const { text } = await recall("what's my passport number?");
  expect(text).toContain("533019284");
  expect(text).not.toContain("weekend");
});

test("earlier askings take no place from the answer", async () => {
  const ask = "Where is the spare key to the boathouse?";
  const fact = message("The spare key to the boathouse is under the green anchor.");
  const askings = chat([ask, "Noted.", "Tell me again where the boathouse's spare key is.", "As I said.", ask], {
    at: daysAgo(1),
  });
  for (const { recall } of [await open([fact, ...askings]), await remembering(fact, ...askings)]) {
    const { hits, text } = await recall(ask);
    expect(hits.map(({ record }) => record)).toContain(fact);
    expect(text).not.toContain(ask);
  }
});

test("what is coming has the days that were named in passing, in order, and none that is over or called off", async () => {
  const off = message("pottery fair on 21 june, must book a stall");
  const { recall } = await remembering(
    message("they took my poster!! Bristol, fri 26 june, 15 mins. need to sort a train"),
    message("booked the cat's jab for 19 jun 4pm, stick it in"),
    message("la entrega del encargo es el 23 de junio"),
    message("the boiler man comes on 2 june"),
    message("audit is 14 august"),
    off,
    note(off.text, { type: "goal", origin: "extract", state: "closed", sources: [sourceOf(off)] }),
  );
  const { text } = await recall("what's coming up this month?");
  expect(text.match(/jab|entrega|poster|boiler|audit|pottery/g)).toEqual(["jab", "entrega", "poster"]);
});

test("an old value comes with all of the short message that changed it", async () => {
  const old = message("Our window cleaner is Priya, 20 pounds a visit.", { at: daysAgo(90) });
  const change = message("Priya has retired. Her nephew Anil does the round.", { at: daysAgo(5) });
  change.id = messageId("me", sourceOf(change));
  const later = note("Priya has retired.", { origin: "extract", at: change.at, sources: [sourceOf(change)] });
  const replaced = { origin: "extract", at: old.at, sources: [sourceOf(old)], state: "replaced" } as const;
  const { recall } = await remembering(old, change, later, note(old.text, { ...replaced, replacedBy: [later.id] }));
  expect((await recall("who is our window cleaner?")).text).toMatch(/Anil.*\n.*window cleaner/);
});
