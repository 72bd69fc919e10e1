import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { machineTag } from "../../src/store/markdown/sync.ts";
import { onDatabase, type Postgres, startPostgres } from "../support/postgres.ts";
import { filesHolding, filesUnder, scratchFolder } from "../support/scratch.ts";
import { type Machine, openMachine } from "./machine.ts";
import { change, withoutEntry } from "./support.ts";
import { SYNC_TOOLS, type SyncTool, syncStopped } from "./sync-tools.ts";

vi.setConfig({ testTimeout: 300_000 });

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.close());

const THROUGH_KERYX = ["say", "say", "add", "edit", "forget", "forgetSentence", "backup", "restore", "sync"] as const;
const IN_FILES = ["editByHand", "deleteByHand", "moveAway", "lose", "sync"] as const;
type Action = (typeof THROUGH_KERYX)[number] | (typeof IN_FILES)[number];

/** Two machines, and what a person would expect of them. Each statement holds a word that no other does. */
class Life {
  /** By word, where it stands. */
  readonly written = new Map<string, "message" | "note" | "sentence">();
  readonly forgotten = new Set<string>();
  readonly replaced = new Set<string>();
  readonly backups: string[] = [];
  #words = 0;

  constructor(
    readonly machines: [Machine, Machine],
    readonly sync: () => Promise<void>,
  ) {}

  async act(action: Action, machine: Machine, pick: number) {
    const { client } = machine;
    const choose = <T>(items: T[]) => items[pick % items.length];
    const text = await machine.text();
    const held = (...kinds: string[]) =>
      choose([...this.written].flatMap(([word, kind]) => (kinds.includes(kind) && text.includes(word) ? word : [])));
    // A machine's tag comes from its temporary folder, and must not decide which file a seed picks.
    const untagged = (path: string) =>
      path
        .slice(machine.folder.length)
        .replace(`${machineTag(machine.folder)}`, "own")
        .replace(/(?<=[_.])[0-9a-f]{6}(?=[_.])/, "other");
    const pages = () =>
      filesUnder(machine.folder)
        .filter((path) => !/owner\.json|gitattributes/.test(path))
        .sort((a, b) => (untagged(a) < untagged(b) ? -1 : 1));
    const note = held("note");
    if (action === "say") {
      await machine.say(`chat ${pick % 3}`, `We talked over ${this.#write("message")} today.`);
    } else if (action === "add") {
      await machine.add(`The shed holds ${this.#write("note")}`);
    } else if (action === "edit" && note) {
      const { id } = await machine.find(note, "note");
      await client.call("/v1/edit", { id, text: `The shed holds ${this.#replace(note)}` });
    } else if (action === "editByHand" && note) {
      await machine.whileStopped(() =>
        change(machine.fileWith(note, "notes"), (source) => source.replace(note, this.#replace(note))),
      );
    } else if (action === "deleteByHand" && note) {
      // Git puts back an entry that is deleted next to the other machine's change.
      await this.sync();
      await machine.whileStopped(() => change(machine.fileWith(note, "notes"), withoutEntry(note)));
      await this.sync();
      this.written.delete(note);
      this.replaced.add(note);
    } else if (action === "forget") {
      const word = held("note", "message");
      if (word) await this.#forget(machine, word, this.written.get(word) as "note");
    } else if (action === "forgetSentence") {
      const word = this.#write("sentence");
      await machine.say(`chat ${pick % 3}`, `My cat is called ${word}. The train was ${this.#write("sentence")} late.`);
      this.backups.push(await machine.exportTo());
      if (pick % 2 === 0) await this.sync();
      await this.#forget(machine, word, "note");
    } else if (action === "backup") {
      this.backups.push(await machine.exportTo(pick % 2 === 0 ? this.backups.pop() : undefined));
    } else if (action === "restore" && this.backups.length > 0) {
      await this.sync();
      await machine.import(choose(this.backups)!);
      await this.sync();
    } else if (action === "sync") {
      await this.sync();
    } else if (action === "moveAway" && pages().length > 0) {
      const [path, away] = [choose(pages())!, join(scratchFolder(), "away")];
      await machine.whileStopped(() => renameSync(path, away));
      await machine.whileStopped(() => cpSync(away, path));
    } else if (action === "lose") {
      // Git cannot merge a lost file with the other machine's changes to it.
      await this.sync();
      const backup = await machine.exportTo();
      const path = choose([...pages(), machine.folder].filter(existsSync))!;
      await machine.whileStopped(() => rmSync(path, { recursive: true }));
      await machine.import(await machine.exportTo(backup));
      await this.sync();
    }
  }

  async check() {
    await this.sync();
    for (const machine of this.machines) {
      const current = (await machine.records()).filter((record) => record.kind === "message" || !record.state);
      const text = current.map((record) => record.text).join("\n");
      expect(
        [...this.written.keys()].filter((word) => !text.includes(word)),
        "lost",
      ).toEqual([]);
      expect(
        [...this.replaced].filter((word) => text.includes(word)),
        "back",
      ).toEqual([]);
      const all = await machine.text();
      const isKept = (word: string) => all.includes(word) || filesHolding(machine.home.root, word).length > 0;
      expect([...this.forgotten].filter(isKept), "not forgotten").toEqual([]);
      expect(await machine.problems()).toEqual([]);
    }
  }

  #write(kind: "message" | "note" | "sentence") {
    const word = `Qz${[...String(100 + this.#words++)].map((digit) => "bcdfghklmn"[Number(digit)]).join("a")}`;
    this.written.set(word, kind);
    return word;
  }

  #replace(word: string) {
    this.written.delete(word);
    this.replaced.add(word);
    return this.#write("note");
  }

  async #forget(machine: Machine, word: string, kind: "note" | "message") {
    const record = (await machine.find(word, kind)) ?? (await this.#noteOf(machine, word));
    await machine.client.call("/v1/forget", { ids: [record.id] });
    this.written.delete(word);
    this.forgotten.add(word);
  }

  /** For when no note was drawn from the sentence. */
  async #noteOf(machine: Machine, word: string) {
    const { conversation, key } = (await machine.find(word, "message")) as any;
    await machine.client.call("/v1/notes", {
      text: `My cat is called ${word}.`,
      sources: [{ conversation, message: key }],
    });
    return machine.find(word, "note");
  }
}

/** A message that has lost a sentence meets an older backup, and then a backup that is made while its file is lost. */
const HARD_CASE: [Action, 0 | 1, number][] = [
  ["forgetSentence", 1, 0],
  ["restore", 0, 0],
  ["lose", 1, 0],
];

async function holds(actions: readonly Action[], open: () => Promise<Life>) {
  const step = fc.tuple(fc.constantFrom(...actions), fc.constantFrom(0, 1), fc.nat(50));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), async (steps) => {
      const life = await open();
      await life.act("add", life.machines[0], 0);
      await life.sync();
      for (const [action, which, pick] of steps) await life.act(action, life.machines[which]!, pick);
      await life.check();
    }),
    {
      seed: 15,
      numRuns: 3,
      examples: [[HARD_CASE.filter(([action]) => actions.includes(action))]],
      endOnFailure: true,
    },
  );
}

test.each(SYNC_TOOLS)(
  "with folders synced by %s, nothing written is lost and nothing forgotten returns",
  (_, tool: SyncTool) =>
    holds([...THROUGH_KERYX, ...IN_FILES], async () => {
      const [a, b] = [await openMachine(), await openMachine()];
      const exchange = tool(a, b);
      return new Life([a, b], () => syncStopped(a, b, exchange));
    }),
);

test("with one PostgreSQL database, nothing written is lost and nothing forgotten returns", () =>
  holds(THROUGH_KERYX, async () => {
    const config = onDatabase(await postgres.newDatabase());
    return new Life([await openMachine(config), await openMachine(config)], async () => {});
  }));
