import { DAY_MS } from "../../src/base/time.ts";
import type { Message } from "../../src/store/records.ts";
import { sentencesOf } from "../../src/text/cut.ts";
import { FUNCTION_WORDS } from "../../src/text/words.ts";
import type { History, Labelled } from "./data.ts";
import type { Random } from "./random.ts";

/** Words that more messages than this share do not single one out. */
const MAX_HOLDERS = 2;

/**
 * Questions made of a few words from one message, whoever wrote it and wherever it stands, and one about a day.
 * The public sets hardly ever seek a reply or a message far into a conversation, and people do.
 */
export function lookupsIn({ messages, questions }: History, count: number, random: Random): Labelled[] {
  const texts = messages.map(({ text }) => text.toLowerCase());
  const seeking = (sought: Message[], text: string): Labelled => ({
    text,
    at: questions[0]?.at ?? 0,
    evidence: sought.map(({ id }) => id),
    conversations: sought.map(({ conversation }) => conversation),
  });
  const lookups: Labelled[] = [];
  for (const message of random.shuffled(messages)) {
    if (lookups.length === count) break;
    const sentence = random.shuffled(sentencesOf(message.text))[0] ?? "";
    const words = (sentence.toLowerCase().match(/\b[a-z\d]{3,}\b/g) ?? []).filter((word) => !FUNCTION_WORDS.has(word));
    const length = 1 + random.below(4);
    const start = random.below(Math.max(1, words.length - length + 1));
    const sought = words.slice(start, start + length);
    const holders = messages.filter((_, index) => sought.every((word) => texts[index]?.includes(word)));
    if (sought.length === 0 || holders.length > MAX_HOLDERS) continue;
    const opener = ["", "What was that about ", "What do I know about "][random.below(3)];
    lookups.push(seeking(holders, `${opener}${sought.join(" ")}`));
  }
  const day = random.shuffled(messages)[0]?.at ?? 0;
  const thatDay = messages.filter(
    ({ at, role }) => role === "user" && Math.floor(at / DAY_MS) === Math.floor(day / DAY_MS),
  );
  const date = new Date(day).toLocaleDateString("en-GB", { dateStyle: "long" });
  if (lookups.length > 1 || random.next() < 0.1) lookups.push(seeking(thatDay, `What did we talk about on ${date}?`));
  return lookups;
}
