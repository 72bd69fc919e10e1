// Invented data, enough to fill every page as it would be in use.
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../../src/base/paths.ts";
import type { Client } from "../../src/client/client.ts";

const HOUR_MS = 3_600_000;

const TALKS: [hoursAgo: number, ...turns: string[]][] = [
  [400, "I live in Leeds. Which day is best for the farmers' market?", "Sunday morning has the most stalls."],
  [
    190,
    "I'm allergic to cashews. Find me a curry for Friday.",
    "Try a **chana masala**: it has no nuts, and takes 40 minutes.",
  ],
  [
    120,
    "We decided to use PostgreSQL for the invoices service. Draft the schema.",
    "I drafted `invoices`, `lines` and `payments`, with amounts in whole cents.",
  ],
  [
    72,
    "My goal is to run a half marathon in May. I can train three days a week.",
    "Start with two easy runs and one long one, adding a kilometre each week.",
  ],
  [
    27,
    "I live in Lisbon now. What should I know about registering with a doctor?",
    "Take your residence certificate to the local health centre.",
  ],
  [
    5,
    "The staging database runs on port 5433, and its backup starts at 02:30.",
    "Noted. I will keep migrations clear of the backup.",
  ],
  [1, "Always run the tests before you say that a change is done.", "Understood. I will run them and show the result."],
];

export async function addMemories(client: Client) {
  for (const [index, [hoursAgo, ...turns]] of TALKS.entries()) {
    const messages = turns.map((text, turn) => ({
      id: String(turn),
      role: turn % 2 ? ("assistant" as const) : ("user" as const),
      text,
      at: new Date(Date.now() - hoursAgo * HOUR_MS + turn * 20_000).toISOString(),
    }));
    await client.call("/v1/messages", { conversation: `talk-${index}`, messages });
  }
  for (const [turn, query] of ["Thanks!", "Which port does the staging database use?"].entries()) {
    await client.call("/v1/recall", { conversation: "today", query });
    await client.call("/v1/messages", {
      conversation: "today",
      messages: [{ id: `${turn}`, role: "user", text: query }],
    });
  }
  await client.call("/v1/notes", { owner: "telegram:4021", text: "Prefers replies in Portuguese." });
  await client.call("/v1/flush", {});
}

/** Stores these as a user's messages. */
export const say = (client: Client, conversation: string, ...texts: string[]) =>
  client.call("/v1/messages", {
    conversation,
    messages: texts.map((text) => ({ id: randomUUID(), role: "user" as const, text })),
  });

/** A test log with one failure in it. */
export const testLog = (lines: number) =>
  Array.from({ length: lines }, (_, line) =>
    line === Math.floor(lines * 0.7)
      ? "FAIL test/totals.test.js > rounds half a cent up\n  AssertionError: expected 1004 to be 1005"
      : `ok ${line + 1} - test/${["totals", "export", "tax"][line % 3]}.test.js > case ${line} (${line % 17} ms)`,
  ).join("\n");

export const addOutput = (client: Client, output = testLog(4000), command = "npm test") =>
  client.call("/v1/outputs", { conversation: "talk-2", tool: "terminal", command, exit_code: 1, output });

/** A month of savings. Call it before the server first reads them. */
export function addSavings(home: Home) {
  const days = Array.from({ length: 28 }, (_, ago) => {
    const shortened = ago % 7 > 4 ? 1 : 4 + ((ago * 37) % 11);
    const costs = { view_chars: shortened * 2400, read_back_chars: shortened * 700, overhead_chars: 1800 };
    const day = new Date(Date.now() - ago * 24 * HOUR_MS).toISOString().slice(0, 10);
    return [day, { shortened, without_keryx_chars: shortened * 31_000, ...costs }];
  });
  mkdirSync(home.outputs, { recursive: true });
  writeFileSync(join(home.outputs, "savings.json"), JSON.stringify(Object.fromEntries(days)));
}
