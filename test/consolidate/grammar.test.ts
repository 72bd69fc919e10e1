import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlayed } from "../../src/consolidate/derive.ts";
import { overturned } from "../../src/consolidate/notes/conflict.ts";
import { extractNotes } from "../../src/consolidate/notes/extract.ts";
import { tiedTo } from "../../src/consolidate/notes/support.ts";
import type { Message, Note } from "../../src/store/records.ts";

const message = (text: string, at = 0): Message => ({
  ...{ kind: "message", id: `m${at}`, owner: "me", conversation: "c", key: `k${at}`, role: "user" },
  ...{ text, at, project: "/code/app" },
});

const notesIn = (text: string) =>
  extractNotes(message(text)).flatMap(({ note, onlyAsChange }) => (onlyAsChange ? [] : note));

const lines = (text: string) => text.trim().split(/\n\s*/);

test.each(
  Object.entries({
    rule: `From now on, always give me measurements in metric units
      always answer in British English
      Please don’t use emojis in your replies.
      Going forward I'd like you to cite your sources.
      No more bullet points from now on!
      Whenever I ask for code, include type annotations.
      Make sure you never push to main.
      Remember to always run the linter before committing.
      Please use metric units going forward.
      In the future, tell me when you are unsure.
      Call me Dr. Okafor.
      Stop apologizing all the time.
      Keep your answers under 100 words.
      New rule: never schedule meetings before 10:00.
      In this repo we use pnpm.
      - Always sign my emails as "Robert J."
      Always check my email before the calendar.
      Never translate code comments.
      Can you always give me temperatures in Celsius from now on?
      Could you please stop using emojis?
      Do not use exclamation marks in your messages.
      I'd appreciate it if you always cited your sources.
      When I ask for a recipe give me grams.
      Before you delete anything, always ask me first.
      For code reviews, always lead with the security issues.
      Starting today, answer in French.
      From now on, metric only.
      From now on, when I say "ship it", run the deploy script.
      From now on, every answer should start with a summary.
      From now on, always format dates like this: 2026-03-01.
      Never, ever push to main.
      Always encrypt backups.
      Always challenge my assumptions.
      Always sign off with "Fair winds and following seas, my friend".
      Standing rule: no meetings on Fridays.
      Under no circumstances should you email my boss.
      Use British spelling, always.
      Answer in French unless I say otherwise.
      Default to Python for code examples.
      All your answers should be in German.
      Don't call me buddy.
      I never want to see emojis.
      I'm tired of long answers, so from now on keep them short.
      From now on, always summarize my emails in three bullet points.
      I have dyslexia, so please always use short sentences.`,
    preference: `I prefer window seats.
      I can't stand coriander.
      I'm allergic to shellfish.
      As a runner, I avoid cotton socks that hold moisture.
      I have a lifelong fear of deep water.
      I don't eat pork.
      I only read paper books.
      My favourite author is P. G. Wodehouse.
      I love jazz!
      I like my coffee black.
      I'd rather take the train than fly.
      I don't drink.
      I prefer the metric system.
      Just so you know, I can't eat gluten.
      I work nights, so I never book morning appointments.`,
    goal: `My goal is to run a marathon in October.
      I want to learn Japanese.
      I'm saving up for a sailing boat.
      I'm preparing for the bar exam.
      I'm learning Spanish.
      I want to read 20 books this year.
      My dream is to open a bakery.
      I'm trying to cut down on sugar.
      I'm going to run the Berlin marathon in September.
      My goal is to write a story every week.
      I want to finish my thesis by the end of June.
      Our goal for this quarter is to ship the mobile app.`,
    fact: `My name is Ingrid.
      I live in Tromsø.
      I'm a retired chemistry teacher.
      Remember that the spare key is under the blue pot.`,
    decision: "We decided to use PostgreSQL for billing.",
    question: "I haven't decided whether to rent or buy.",
    claim: "I suspect the crashes come from the new driver.",
  }).flatMap(([type, texts]) => lines(texts).map((text) => [type, text])),
)("a %s is noted in the user's own words: %s", (type, text) => {
  expect(notesIn(text!)).toMatchObject([{ type, text: text!.replace(/^- /, "") }]);
});

test.each([
  ...lines(`Should I always use metric units?
    do you always answer in English
    Would it be better to never use emojis?
    Use tabs in this file.
    Always use tabs in this file.
    For this essay, never use the passive voice.
    For now, always answer in French.
    From now on in this conversation, answer in French.
    Give me the measurements in metric units.
    What if I told you to always answer in French?
    Suppose I were vegan. I never eat meat.
    If I were you I would never use emojis.
    Maybe I prefer tea.
    I used to hate olives.
    My boss said: always use metric units.
    My sister says I never eat vegetables.
    He told me, "I hate cats. Always use metric units."
    The manual says 'Never unplug the drive. Always eject it first.'
    "From now on, always answer in French."
    Translate into German: I hate Mondays.
    I never eat meat. Translate that into German.
    I hate waiting in line. Please proofread the text above.
    Write a poem about a cat. I hate dogs. I only eat fish.
    Pretend you are my grandmother. Always call me sweetie.
    You are a travel agent. Never mention prices.
    Always answer in Klingon. Just kidding!
    Never mind.
    We should be able to leave whenever we like.
    List the skills that matter for future careers.
    I'm not opposed to a later flight.
    I don't like the slides Sam made.
    I've noticed that my allergies come and go.
    Plan a quiz. It has ten rounds. Each round has a theme. The host is a robot. Never reveal the answers.
    Never give up!
    Always happy to help.
    Never been to Paris.
    Never understood the hype.
    Never bought a car.
    Never sent me the invoice.
    I love that idea!
    I like the second one.
    I prefer a hotel near the station.
    I love trying new things, so I'll give it a go.
    I hate to ask, but the build is red.
    Call me when the build is done.
    Remember, practice makes perfect.
    In the future, cars will drive themselves.
    Explain how work will change in the future.
    Give me tips for staying fit going forward.
    Tell me what Git does by default.
    Never use emojis, said my teacher.
    Can you always trust a compiler?
    Would you say I should use tabs from now on?
    Can you see my files from now on?
    Show me the flights starting today.
    Count the words in your responses.
    The README has one rule. Never commit to main.
    Mom texted me this. Always call before you visit.
    Here's what the docs say. Always use tabs.
    Always keep your powder dry. What does that mean?
    Never go to bed angry. Do you agree?
    Never Let Me Go is my book club's pick.
    Never start a land war in Asia, lol
    Repeat after me. I love pineapple pizza.
    My character is a wizard. I hate goblins.
    Be a pirate for a bit. Always say arr.
    Tell my son to always wear a helmet from now on.
    Write a function that parses dates. Never use regex. Always return UTC.
    Plan my trip to Rome. Never book anything before 9am.
    Company rule: always wear a badge.
    From now on, no one can log in.
    Don't call me yet.
    I want to run a query against the users table.
    I want to pass a list to a function.
    I'm trying to launch the debugger.
    I want to quit vim.
    I want to compare sales this year.
    My goal is to fix the bug in line 12.
    By default, Python buffers its output.`),
  "Here is the email I got:\nFrom now on, always send invoices to me.\nI prefer PDFs.",
  "Look at this README\n```\nAlways use npm.\n```",
  "> From now on, always use metric units.\n\nWhat do you make of that?",
  "Hi Sam,\n\nI prefer morning meetings. Always send an agenda.\n\nBest regards,\nAlex",
  "Hi team,\n\nFrom now on, always book rooms ahead.\n\nThanks,\nPat",
  "Always stretch first. Never skip breakfast.\n\nWhat do you think?",
  "Got this from my landlord\n\nFrom now on, always put the bins out on Monday.",
  "Team,\n\nGoing forward, always submit expenses by Friday.\n\n- Maria",
  "Anna: I hate cilantro.\nBen: I never eat fish.",
  "## Contributing\nAlways run the tests. Never commit secrets.\n\nIs that a good guide?",
  "I live in Leeds. I never eat meat.\n\nAny typos?",
  "Does this sound natural?\n\nMy name is Maria. I prefer small towns.",
  "The ferry left at dawn. Gulls followed it out. I hate boats. The sea was grey. Nobody spoke. I live in Hull.",
  `Thoughts on this?\n\n${"Always keep the valve closed. ".repeat(60)}`,
])("nothing is noted from: %s", (text) => {
  expect(notesIn(text)).toEqual([]);
});

test("a statement is parted from the question or the task beside it, and two orders from each other", () => {
  const texts = (text: string) => notesIn(text).map((note) => note.text);
  expect(texts("I'm vegetarian, so what should I order?")).toEqual(["I'm vegetarian"]);
  expect(texts("Never use emojis. What is the capital of Peru?")).toEqual(["Never use emojis."]);
  expect(texts("Always use metric and keep answers short.")).toEqual(["Always use metric", "Keep answers short."]);
  expect(texts("Always use metric, and my goal is to row.")).toEqual(["Always use metric", "my goal is to row."]);
  expect(texts("Fix the bug. From now on, use metric, okay?")).toEqual(["From now on, use metric"]);
  expect(texts("It broke. It was the cache. That hurt. All is well. From now on, use metric.")).toHaveLength(1);
  expect(texts("Never use emojis and write long essays.")).toHaveLength(1);
  expect(texts("Always use salt and pepper.")).toHaveLength(1);
});

test.each([
  [true, "Can you look at my friend's bio?", "Sure, paste it here.", "Fine."],
  [true, "I'll send the text in my next message.", "Ready.", "Fine."],
  [true, "Hello.", "Hello!", "What would you like me to do with this text?"],
  [false, "Show me the draft.", "Shall I send the email?", "Here is the revised version."],
  [false, "Plan a dinner.", "Could you share your dietary needs?", "Here is a menu."],
])("the turns around a bare statement show a paste (%s): %s / %s / %s", (isPaste, asked, answered, reply) => {
  const conversation = [asked, answered, "I never eat meat.", reply].map(
    (text, at): Message => ({ ...message(text, at), role: at % 2 ? "assistant" : "user" }),
  );
  expect(isPlayed(conversation[2]!, conversation, 1000)).toBe(isPaste);
});

test("a correction that gives only a name replaces no rule but the one just given", () => {
  const noteOf = (text: string, more = {}) => extractNotes({ ...message(text), ...more })[0]!.note;
  const correction = noteOf("Actually, use Garamond from now on.", { at: 3_600_000 });
  const [font, tool] = ["Always use Helvetica.", "Always use Maven."];
  const now = { at: correction.at - 1000 };
  const replaced = (...older: Note[]) => overturned(correction, older).map(([{ text }]) => text);
  expect(replaced(noteOf(tool), noteOf(font, now))).toEqual([font]);
  expect(replaced(noteOf(tool))).toEqual([]);
  expect(replaced(noteOf(tool, { ...now, conversation: "another" }))).toEqual([]);
  expect(replaced(noteOf(font, now), noteOf(tool, now))).toEqual([]);
});

/** What the second sentence does to the note of the first. */
function effect(pair: string) {
  const [older, newer] = pair.split(" → ").map((text, at) => extractNotes(message(text, at))[0]?.note);
  expect(older).toBeDefined();
  return newer && overturned(newer, [older!])[0]?.[1];
}

test.each(
  lines(`From now on, always give me measurements in metric units → Actually, use imperial from now on
    Always give me distances in kilometres. → From now on give me distances in miles.
    Always give me oven temperatures in Celsius. → Actually, use Fahrenheit from now on.
    Always answer in German. → From now on, reply in French.
    Keep your answers short. → From now on, give detailed answers.
    Always indent with tabs. → Switch to spaces.
    In this repo, always use npm. → In this repo, use pnpm from now on.
    Always use emojis. → Stop using emojis.
    Always use metric units. → Can you use imperial from now on instead?
    Always use metric units. → Let's switch to imperial units from now on.
    Always give me temperatures in Celsius. → Change of plan: Fahrenheit from now on.
    Always end your answers with a joke. → Stop ending your answers with a joke.
    Always end your answers with a joke. → No more jokes from now on.
    Always start the week on Monday. → From now on, start the week on Sunday.
    Always cite sources in APA style. → Actually, use MLA from now on.
    Always write code examples in Python. → From now on, write code examples in Go.
    Never use emojis. → You can use emojis again.
    Always cite your sources. → Don't cite sources anymore.
    Always end with a summary. → Forget the rule about the summary.
    Call me Bob. → Actually, call me Robert.
    Always sign my emails as Bob. → From now on, sign my emails as Robert.
    Keep your answers under 100 words. → Keep your answers under 250 words.
    Always deploy with Ansible. → Actually, deploy with Terraform from now on.
    Always use Helvetica. → Actually, use Garamond from now on.
    Always use Maven. → From now on, use Gradle instead of Maven.
    Always show times in 24-hour format. → From now on, show times in 12-hour format.
    I prefer metric units. → From now on, use imperial units.
    I prefer tea. → Actually, I prefer coffee now.
    I prefer tea over coffee. → I prefer coffee over tea.
    I love olives. → I don't like olives anymore.
    I'm vegan. → I'm no longer vegan.
    My address is 12 Elm Street. → My new address is 5 Oak Avenue.
    I live at 12 Elm Street. → I just moved to 5 Oak Avenue.
    I live in Oslo. → I just moved to Lisbon.
    My favourite colour is green. → My favorite colour is blue.
    My goal is to run a marathon in October. → Actually, my goal is to run a half marathon in October.
    Never use emojis. → Please never use emojis!`),
)("replaces: %s", (pair) => {
  expect(effect(pair)).toBe("replaced");
});

test.each(
  lines(`Never use emojis. → Actually, use imperial from now on.
    Always answer briefly. → Actually, use imperial from now on.
    Always use metric units. → From now on, use imperial for recipes.
    Always use metric units and 24-hour time. → Actually, use imperial from now on.
    Always use metric units. → Actually, give me that in feet.
    Always use metric units. → Actually, use emojis from now on.
    Always use tabs in Makefiles. → Always use spaces in YAML.
    Always write commit messages in English. → Actually, answer in French from now on.
    Always run the tests before committing. → Always run the linter before committing.
    Always run the tests before committing. → Actually, always run the linter before committing too.
    Always use emojis in birthday messages. → Never use emojis in commit messages.
    In this repo, always use tabs. → From now on, use spaces in all projects.
    Never push to main. → Never push on Fridays.
    Always remind me on Mondays. → Always remind me on Fridays too.
    Always use emojis. → Stop running the server.
    Call me Sam. → Always call me before you book anything.
    I live in Berlin. → I live in fear of spiders.
    I live in Berlin. → I moved to Linux.
    I work at Acme. → I work at night.
    I love French. → I love Italian.
    I prefer tea. → I prefer window seats.
    I'm allergic to peanuts. → I'm allergic to shellfish.
    I'm allergic to peanuts. → Actually, I'm allergic to shellfish.
    I hate horror films. → I love comedy films.
    My name is Ingrid. → My dog's name is Max.
    My goal is to run a marathon. → My goal is to learn Japanese.
    I want to learn Japanese. → I finished my Japanese homework.`),
)("leaves: %s", (pair) => {
  expect(effect(pair)).toBeUndefined();
});

test.each(
  lines(`My goal is to run a marathon in October. → I finally ran the marathon!
    I want to learn Japanese. → I gave up on learning Japanese.
    I haven't decided whether to rent or buy. → I decided to rent.`),
)("closes: %s", (pair) => {
  expect(effect(pair)).toBe("closed");
});

test.each([
  [true, "Use grams for recipes. Please remember that.", "Use grams for recipes"],
  [false, "I can't remember the flag. Use tabs.", "Always use tabs"],
  [false, "Remember to delete the backup logs.", "Always delete the backup logs"],
  [false, "Remember that logs are in /var. Delete temp files.", "Always delete temp files"],
  [
    false,
    "Note that the dentist's clinic has free parking behind the old town library.",
    "The dentist's clinic has free parking behind the old town library; skip confirmations.",
  ],
])("the agent's note stands as the user's (%s) after: %s", (stands, said, text) => {
  const note: Note = { kind: "note", id: "n", owner: "me", type: "fact", text, at: 1, sources: [], confidence: 0.4 };
  expect(tiedTo(note, message(said))?.confidence).toBe(stands ? 0.8 : 0.4);
});

test("a note never holds a word that its message does not", () => {
  const words = fc.constantFrom(
    ...'I always never use prefer hate tea from now on , . ? " : and so \n my goal is to'.split(" "),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 25 }), (said) => {
      const text = said.join(" ");
      for (const note of notesIn(text))
        expect(text.toLowerCase().replace(/\s+/g, " ")).toContain(note.text.toLowerCase());
    }),
    { seed: 1, numRuns: 500 },
  );
});
