import { basename } from "node:path";
import { z } from "zod";
import { digest } from "../../base/hash.ts";
import { parseJson } from "../../base/input.ts";
import { rowsOf } from "../../importers/files/sqlite.ts";
import { linesOf, markdownOf } from "../../importers/files/text.ts";
import { ANY, type File, filesIn, type Tree } from "../../importers/files/tree.ts";
import { type Finding, type Format, leftOut, malformed, type Part, paragraphs, time } from "../../importers/format.ts";
import { INFERRED, profileOf, statementsIn } from "../../importers/profile.ts";
import { IMPORTED } from "../../memory/capture.ts";
import type { ForeignRecord } from "../../memory/foreign.ts";
import { conversationOf } from "../protocol/names.ts";
import { ownWords } from "../protocol/own-words.ts";
import { tencentdbOwner } from "./names.ts";

/** Daily files only: other tools keep JSON lines in folders of these names too. */
const DAILY = /^\d{4}-\d\d-\d\d.*\.jsonl$/i;
const SCENE_HEAD = /^\s*-----META-START-----[ \t]*\n([\s\S]*?)-----META-END-----/;
/** The list of scenes that ends a persona. */
const NAVIGATION = /^#+ .{0,8}Scene Navigation/m;

const text = z.string().nullish();
const common = { id: text, content: z.string(), sessionKey: text, userId: text };

const messageSchema = z.object({ ...common, role: z.enum(["user", "assistant"]), timestamp: time, recordedAt: time });

const memorySchema = z.object({
  ...common,
  type: text,
  source_message_ids: z.array(z.string()).nullish(),
  createdAt: time,
  updatedAt: time,
});

type Line = z.output<z.ZodObject<typeof common>>;

const conversationIn = ({ sessionKey }: Line): string => conversationOf("tencentdb", sessionKey || "default");

function messageOf(line: z.output<typeof messageSchema>, fallbackAt: number): ForeignRecord {
  const { id, role, content, timestamp, recordedAt } = line;
  const key = IMPORTED + (id || digest(JSON.stringify([role, content, timestamp ?? recordedAt])));
  const at = timestamp ?? recordedAt ?? fallbackAt;
  return { kind: "message", conversation: conversationIn(line), key, role, text: ownWords(role, content), at };
}

/** What is always worth knowing reaches the profile. An event is found when it matters. */
function noteOf(line: z.output<typeof memorySchema>, fallbackAt: number, live: Set<string>): ForeignRecord {
  const id = line.id || digest(line.content);
  const messages = line.source_message_ids?.length ? line.source_message_ids : [id];
  const standing = { persona: "fact", preference: "preference", instruction: "rule" } as const;
  const type = Object.entries(standing).find(([name]) => name === line.type)?.[1];
  return {
    kind: "note",
    key: `tencentdb/memory/${id}`,
    text: line.content,
    at: line.updatedAt ?? line.createdAt ?? fallbackAt,
    sources: messages.map((message) => ({ conversation: conversationIn(line), message: IMPORTED + message })),
    state: live.size > 0 && !live.has(id) ? "replaced" : undefined,
    ...(type ? { type, ...INFERRED } : { type: "decision", origin: "tencentdb" }),
  };
}

function jsonIn(line: Buffer): unknown {
  try {
    return parseJson(line);
  } catch {
    return undefined;
  }
}

const lineByLine = <T extends Line>(file: File, schema: z.ZodType<T>, recordOf: (line: T) => ForeignRecord): Part => ({
  file,
  async *read(file) {
    let count = 0;
    for await (const line of linesOf(file)) {
      const place = `line ${++count}`;
      if (line && line.length < 1000 && line.toString().trim() === "") continue;
      const json = line && jsonIn(line);
      if (json === undefined) {
        yield { place, reason: line ? "The line is not JSON in UTF-8" : "The line is over the limit of 16 MB" };
        continue;
      }
      const { data, error } = schema.safeParse(json);
      if (error) yield malformed(place, error);
      else yield { place, owner: tencentdbOwner(data.userId ?? undefined), records: [recordOf(data)] };
    }
  },
});

async function* readScene(file: File): AsyncGenerator<Finding> {
  const markdown = await markdownOf(file);
  const [whole = "", head = ""] = SCENE_HEAD.exec(markdown) ?? [];
  const field = (name: string): string | undefined => new RegExp(`^${name}:(.*)`, "m").exec(head)?.[1]?.trim();
  const body = markdown.slice(whole.length).trim();
  if (body === "" || body === "[DELETED]") return yield { place: "", reason: "TencentDB has deleted it" };
  const name = basename(file.path).slice(0, -".md".length).normalize();
  const at = time.safeParse(field("updated") || field("created")).data ?? file.changedAt;
  const scene = { key: `tencentdb/scene/${name}`, text: paragraphs([name, field("summary"), body]), at };
  yield {
    place: "",
    owner: tencentdbOwner(),
    records: [{ kind: "episode", ...scene, sources: [], origin: "tencentdb" }],
  };
}

async function* readPersona(file: File): AsyncGenerator<Finding> {
  const [persona = ""] = (await markdownOf(file)).split(NAVIGATION, 1);
  yield profileOf(tencentdbOwner(), conversationOf("tencentdb", "persona"), statementsIn(persona), file.changedAt);
}

/** The daily files keep a memory after it is merged into another, and only the database tells which still stand. */
async function* readLiveIds(files: File[], live: Set<string>): AsyncGenerator<Finding> {
  try {
    for await (const row of rowsOf(files, "SELECT record_id FROM l1_records")) live.add(String(row.record_id));
  } catch {
    live.clear();
    yield { place: "", reason: "It cannot be read, so memories that TencentDB has merged count as current" };
  }
}

function partsOf(tree: Tree, folder: string): Part[] {
  const live = new Set<string>();
  const database = filesIn(tree, folder, /^vectors\.db(?:-wal)?$/);
  return [
    ...filesIn(tree, folder, /^conversations$/, DAILY).map((file) =>
      lineByLine(file, messageSchema, (line) => messageOf(line, file.changedAt)),
    ),
    ...database.slice(0, 1).map((file) => ({ file, read: () => readLiveIds(database, live) })),
    ...filesIn(tree, folder, /^records$/, DAILY).map((file) =>
      lineByLine(file, memorySchema, (line) => noteOf(line, file.changedAt, live)),
    ),
    ...filesIn(tree, folder, /^scene_blocks$/, /\.md$/i).map((file) => ({ file, read: readScene })),
    ...filesIn(tree, folder, /^persona\.md$/).map((file) => ({ file, read: readPersona })),
    ...filesIn(tree, folder, /^profiles$/, ANY, /^persona\.md$/).map((file) =>
      leftOut(file, "It is the profile of a team's agent, and not of one user"),
    ),
  ];
}

export const tencentdb: Format = {
  isAt: (tree, folder) =>
    filesIn(tree, folder, /^(?:conversations|records)$/, DAILY).length > 0 ||
    filesIn(tree, folder, /^scene_blocks$/, /\.md$/i).length > 0,
  open: async (tree, folder) => ({ name: "a TencentDB folder", namesOwners: true, parts: partsOf(tree, folder) }),
};
