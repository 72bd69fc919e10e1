// Times a notes folder through the built server, on generated notes of three sections each. Linux only.
//   npx tsx bench/folders.ts [NOTES]            by words alone
//   npx tsx bench/folders.ts [NOTES] --vectors  with the embedder, waiting until every passage has its vector
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { homeAt } from "../src/base/paths.ts";
import { readAddress } from "../src/client/address.ts";
import { connect } from "../src/client/connect.ts";
import { stopServer } from "../src/client/lifecycle.ts";
import { sentencesOf } from "../src/text/cut.ts";
import { readLives, turnsOf } from "./lives/lives.ts";
import { percentile, repeat, settle, timed, usageOf } from "./measure.ts";
import { Random } from "./recall/random.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { vectors: { type: "boolean" } } });
const NOTES = Number(positionals[0] ?? 10_000);
const RECALLS = 300;
const IDLE_MS = 10_000;

const [life, ...others] = readLives().filter(({ genre }) => genre === "life");
if (!life) throw new Error("There are no lives");
const sentences = others
  .flatMap(({ conversations }) => turnsOf(conversations))
  .flatMap(({ message }) => sentencesOf(message.text));
const prompts = [life, ...others].flatMap((each) => each.prompts.map(({ text }) => text));
const random = new Random(1);
const sentence = (): string => sentences[random.below(sentences.length)] ?? "";
const section = (): string => `## ${sentence().slice(0, 30)}\n${Array.from({ length: 6 }, sentence).join(" ")}\n`;

const scratch = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const [home, vault] = [homeAt(join(scratch, "keryx")), join(scratch, "vault")];
const noteAt = (number: number): string => join(vault, `area-${number % 200}`, `note-${number}.md`);
for (let number = 0; number < NOTES; number++) {
  mkdirSync(join(noteAt(number), ".."), { recursive: true });
  const links = `See [[note-${random.below(NOTES)}]].`;
  writeFileSync(noteAt(number), `---\ntags: [t${number % 50}]\n---\n${section()}${section()}${section()}${links}\n`);
}
mkdirSync(home.root);
writeFileSync(home.config, `[embedding]\nenabled = ${values.vectors ?? false}\n`);

try {
  const client = (await connect(home)).asOperator();
  const pid = readAddress(home)?.pid ?? 0;
  const settled = async (): Promise<unknown> => values.vectors && settle(client);
  const cost = async (work: () => Promise<unknown>): Promise<{ ms: number; cpuMs: number }> => {
    const before = usageOf(pid).cpuMs;
    const { ms } = await timed(work);
    return { ms: Math.round(ms), cpuMs: usageOf(pid).cpuMs - before };
  };
  let turns = 0;
  const recalls = async (): Promise<{ medianMs: number; cpuMs: number }> => {
    const ask = (round: number): Promise<{ ms: number }> =>
      timed(() => client.call("/v1/recall", { conversation: `ask-${turns++}`, query: prompts[round] ?? "" }));
    await repeat(RECALLS, ask);
    const times: number[] = [];
    const { cpuMs } = await cost(() => repeat(RECALLS, async (round) => times.push((await ask(RECALLS + round)).ms)));
    return { medianMs: percentile(times, 0.5), cpuMs: cpuMs / RECALLS };
  };

  for (const { id, turns: said } of life.conversations) {
    const messages = said.map(({ message: { key, role, text } }) => ({ id: key, role, text }));
    await client.call("/v1/messages", { conversation: id, messages });
  }
  await settled();
  const [recallWithout, idleWithout] = [await recalls(), await cost(() => setTimeout(IDLE_MS))];
  const add = await cost(() => client.call("/v1/folders/add", { path: vault }));
  const embedding = await cost(settled);
  const recallWith = await recalls();
  const edit = await cost(async () => {
    writeFileSync(noteAt(0), "quokka");
    while (!(await client.call("/v1/search", { query: "quokka", method: "keyword" })).relevant) await setTimeout(50);
  });
  // The collector tidies up for a while after so much work.
  await setTimeout(3 * IDLE_MS);
  const idleWith = await cost(() => setTimeout(IDLE_MS));
  const memoryMb = Math.round(usageOf(pid).nowKb / 1024);
  const remove = await cost(() => client.call("/v1/folders/remove", { path: vault }));
  console.log({
    notes: NOTES,
    add,
    embedding,
    edit,
    remove,
    idleWithout,
    idleWith,
    recallWithout,
    recallWith,
    memoryMb,
  });
} finally {
  await stopServer(home);
  rmSync(scratch, { recursive: true, force: true });
}
