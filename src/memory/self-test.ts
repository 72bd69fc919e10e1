import { randomBytes } from "node:crypto";
import { KeryxError } from "../base/errors.ts";
import { DEFAULT_OWNER, type Message, messageId } from "../store/records.ts";
import type { Problem } from "../store/store.ts";
import type { Memory } from "./memory.ts";

const CONVERSATION = "keryx-self-test";

/**
 * Stores a message in the real store, finds it in the real index, and erases it. It writes to the log directly,
 * so that a pause does not drop the message and erasing it leaves no tombstone.
 */
export async function storeAndRecall(memory: Memory, owner = DEFAULT_OWNER): Promise<void> {
  const key = randomBytes(8).toString("hex");
  const id = messageId(owner, { conversation: CONVERSATION, message: key });
  // Dated long ago, it is never taken for the latest capture.
  const probe: Message = {
    kind: "message",
    id,
    owner,
    conversation: CONVERSATION,
    key,
    role: "tool",
    at: 0,
    text: key,
  };
  // All in one change, so that nothing is ever derived from the message. Matching by words keeps that change short.
  await memory.change(owner, async (transaction) => {
    const { person } = transaction;
    try {
      await transaction.write(owner, { put: [probe] });
      await person.index.apply({ put: person.messagesOf(CONVERSATION), removed: [] });
      const { hits } = await person.index.search({
        text: key,
        at: Date.now(),
        limit: 10,
        method: "keyword",
        timeoutMs: 0,
      });
      if (!hits.some(({ record }) => record.id === id)) {
        throw new KeryxError("internal", "A test message was stored, but a search did not find it.");
      }
    } finally {
      // This takes along any that a crash has left.
      await transaction.write(owner, { remove: person.messagesOf(CONVERSATION).map((message) => message.id) });
    }
  });
}

/** The files that cannot be read, of every owner, loaded or not. */
export async function allProblems(memory: Memory): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const owner of new Set((await memory.owners()).map((name) => memory.people.resolve(name)))) {
    problems.push(...(await memory.people.use(owner, (person) => person.problems)));
  }
  return problems;
}
