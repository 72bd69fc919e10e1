// "Forget that my dentist is on Mill Lane" says the fact again, and so may its reply. That turn is stored only after the
// forget, so the fact is held in memory until then.
import { LRUCache } from "lru-cache";
import type { Memory } from "../../memory/memory.ts";
import type { WindowName } from "../../memory/windows.ts";
import { type Message, sentenceDigest } from "../../store/records.ts";
import { sentencesIn, Wording } from "../../text/repeats.ts";
import { forgetSentences } from "./cuts.ts";

const MAX_WAITING = 100;
const LONGEST_TURN_MS = 3_600_000;

const keyOf = ({ owner, conversation }: WindowName): string => JSON.stringify([owner, conversation]);

/** The facts that were forgotten in turns which are still under way. */
export class ForgetRequests {
  readonly #facts = new LRUCache<string, Wording[]>({ max: MAX_WAITING, ttl: LONGEST_TURN_MS });

  add(window: WindowName, texts: string[]): void {
    const facts = texts.flatMap(sentencesIn).map(({ text }) => new Wording(text));
    // One word, as in "thanks", is shared by chance.
    const telling = facts.filter(({ terms }) => terms.size > 1);
    this.#facts.set(keyOf(window), [...(this.#facts.get(keyOf(window)) ?? []), ...telling]);
  }

  /** Cuts those facts from a turn that has just been stored, and resolves to whether it was such a turn. */
  async cutFrom(memory: Memory, window: WindowName, stored: Message[]): Promise<boolean> {
    const facts = this.#facts.get(keyOf(window));
    if (!facts) return false;
    await memory.change(window.owner, async (transaction) => {
      for (const { id, text } of stored) {
        const repeats = sentencesIn(text).filter((sentence) => facts.some((fact) => fact.isRepeatedIn(sentence.text)));
        await forgetSentences(
          transaction,
          id,
          repeats.map((sentence) => sentenceDigest(sentence.text)),
        );
      }
    });
    if (stored.some(({ role }) => role === "assistant")) this.#facts.delete(keyOf(window));
    return true;
  }
}
