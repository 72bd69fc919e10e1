// `format-1/` is a memory folder as the first release wrote it. Never change it: every later release must open it.
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import { packageFile } from "../../src/base/paths.ts";
import { loadConfig } from "../../src/config.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { parseTime } from "../../src/store/markdown/syntax.ts";
import { KINDS, NOTE_TYPES, ROLES } from "../../src/store/records.ts";
import { describeProblem } from "../../src/store/store.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";
import { scratchHome, startServer } from "../support/server.ts";

const FROZEN = packageFile("test/store/format-1");
const RECORDS = readFileSync(`${FROZEN}.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

type Save = (text: string) => string | Buffer;

/** A copy of the frozen folder, with the files of these names saved again in some way. */
function savedAgain(save: Save, names = /./) {
  const root = scratchFolder();
  cpSync(FROZEN, root, { recursive: true });
  for (const path of filesUnder(root).filter((each) => names.test(each)))
    writeFileSync(path, save(readFileSync(path, "utf8")));
  return root;
}

async function contentsOf(root: string, readOnly = true) {
  const store = new MarkdownStore({ root, readOnly });
  const logs = await Promise.all((await store.owners()).map((name) => store.open(name, { changed() {}, stale() {} })));
  for (const log of logs) log.close();
  await Promise.all(logs.map((log) => log.readProfile()));
  return {
    records: logs.flatMap((log) => [...log.records.values()]),
    tombstones: logs.flatMap((log) => [...log.tombstones.keys()]).length,
    problems: logs.flatMap((log) => log.problems.map(describeProblem)),
  };
}

/** One note was typed with no time, and takes its file's. */
const WHOLE = {
  records: RECORDS.map((record) => ({ at: expect.any(Number), ...record })),
  tombstones: 4,
  problems: [],
};

test("a folder of format 1 opens whole", async () => {
  expect(await contentsOf(FROZEN)).toEqual(WHOLE);
  const sorts = new Set(RECORDS.flatMap(({ kind, role, type }) => [kind, role, type]));
  expect([...KINDS, ...ROLES, ...NOTE_TYPES].filter((sort) => !sorts.has(sort))).toEqual([]);
});

test("a server on it keeps every record, link and pause, and what was forgotten stays so", async () => {
  const home = scratchHome();
  cpSync(FROZEN, home.memory, { recursive: true });
  const { client } = await startServer(home);
  for (const owner of ["me", "telegram:1"]) await client.call("/v1/profile", { owner });
  await client.call("/v1/flush", {});
  const messages = [{ id: "m1", role: "user" as const, text: "The surprise party is on Friday." }];
  expect(await client.call("/v1/messages", { conversation: "secret", messages })).toEqual({ stored: 0 });
  expect(await client.get("/v1/owners")).toMatchObject({
    links: [{ account: "slack:U2", owner: "me" }],
    pauses: [{ from: "2026-12-24T00:00:00.000Z", to: "2026-12-27T00:00:00.000Z" }],
  });
  const parcels = await Promise.all(["me", "telegram:1"].map((owner) => client.call("/v1/export", { owner })));
  expect(parcels.flatMap(({ parcel }) => parcel.records)).toEqual(expect.arrayContaining(WHOLE.records));
});

const SAME: Record<string, Save> = {
  "CRLF and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "no final line break": (text) => text.trimEnd(),
  "blank lines at the end": (text) => `${text}\n  \n\n`,
};

const OTHER_ENCODINGS: Record<string, Save> = {
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "Latin-1": (text) => Buffer.from(`${text}\né`, "latin1"),
};

describe("a memory folder", () => {
  test.each(
    Object.entries<Save>({
      ...SAME,
      "CR alone": (text) => text.replaceAll("\n", "\r"),
      "capitals in headings": (text) => text.replace(/^## \w+ (?=[·(])/gm, (start) => start.toUpperCase()),
      "no-break spaces after the markup": (text) => text.replace(/^(#+|-(?= prune)) /gm, "$1\u00a0"),
      "a blank line under each heading": (text) => text.replace(/^## .*\n/gm, "$&\n"),
      "other spellings of times": (text) =>
        text.replace(/ · (\d+)-(\d+)-(\d+) 09(\S+)Z$/gm, " – $1/$2/$3, 11$4 +02:00"),
    }),
  )("reads the same with %s", async (_, save) => {
    expect(await contentsOf(savedAgain(save), false)).toEqual(WHOLE);
  });

  describe.each(Object.entries(OTHER_ENCODINGS))("names the file that is saved as %s", (_, save) => {
    test.each(["trip.md", "profile.md", "forgotten.jsonl", "owner.json"])("%s", async (name) => {
      const outcome = await contentsOf(savedAgain(save, new RegExp(name))).then(({ problems }) => problems[0], String);
      expect(outcome).toMatch(new RegExp(`${name}.*as UTF-8`));
    });
  });

  test("is not imported in part when an owner's folder has been renamed", async () => {
    const root = savedAgain((text) => text);
    renameSync(join(root, folderName("telegram:1")), join(root, "Zoë"));
    await expect(contentsOf(root)).rejects.toThrow(`must be named ${folderName("telegram:1")}`);
  });
});

test.each([
  ["2027-01-02", "2027-01-02T05:00:00.000Z"],
  ["2027.1.2 9:30", "2027-01-02T14:30:00.000Z"],
  ["2027-01-02 at 9:30pm", "2027-01-03T02:30:00.000Z"],
  ["2027-01-02T09:30+0200", "2027-01-02T07:30:00.000Z"],
  ["2027-01-02 09:30 UTC", "2027-01-02T09:30:00.000Z"],
  ...["2027-02-31", "2027/13/01", "01/02/2027", "0027-01-02", "2027-01-02 25:00", "2027-01-02 lunch"].map((text) => [
    text,
    undefined,
  ]),
])("in New York, a heading's time %s is %s", (text, expected) => {
  vi.stubEnv("TZ", "America/New_York");
  onTestFinished(() => void vi.unstubAllEnvs());
  const at = parseTime(text!);
  expect(at && new Date(at).toISOString()).toBe(expected);
});

describe("config.toml", () => {
  function load(save: Save) {
    const path = join(scratchFolder(), "config.toml");
    writeFileSync(path, save('[[outputs.rules]]\ntool = "terminal"\nmessage = "Grün, 東京"\n'));
    return loadConfig(path).outputs.rules;
  }

  test.each(Object.entries(SAME))("reads the same with %s", (_, save) => {
    expect(load(save)).toEqual([{ tool: "terminal", match: "*", message: "Grün, 東京" }]);
  });

  test.each(Object.entries(OTHER_ENCODINGS))("is refused as %s", (_, save) => {
    expect(() => load(save)).toThrow("config.toml is not UTF-8 text");
  });
});
