// The data exports of ChatGPT and Claude, which give the same name to files of different shapes.
import { KeryxError, messageOf } from "../../base/errors.ts";
import { jsonItems, TOO_LARGE } from "../files/json.ts";
import { type File, filesIn, type Tree } from "../files/tree.ts";
import { type Finding, type Format, leftOut, type Part, type Source } from "../format.ts";
import { readChatgpt } from "./chatgpt.ts";
import { accountOf, IN_PROJECT, type OwnerOf, readClaude, readClaudeMemory } from "./claude.ts";
import { PART } from "./parts.ts";

const CONVERSATIONS = /^conversations(?:-\d+)?\.json$/i;

const JSON_FILE = /\.json$/i;
/** Claude's zips date every file to 1980. */
const EARLIEST = Date.UTC(2020, 0);

/** Finds an export's other files, by one pattern for each name in their path. */
type Beside = (...names: RegExp[]) => File[];

const has = <Key extends string>(item: unknown, key: Key): item is Record<Key, unknown> =>
  typeof item === "object" && item !== null && key in item;

const itemByItem = (file: File, read: (item: unknown, position: string) => Iterable<Finding>): Part => ({
  file,
  async *read(file) {
    let count = 0;
    for await (const item of jsonItems(file)) {
      const place = `item ${++count}`;
      if (item === TOO_LARGE)
        yield { place, reason: "The conversation is over the limit of 64 MB or 2 million JSON tokens" };
      else yield* read(item, place);
    }
  },
});

/** The items that can be read of these files. */
async function* survey(files: File[], onFault: (message: string) => void = () => {}): AsyncGenerator<unknown> {
  for (const file of files) {
    try {
      yield* jsonItems(file);
    } catch (error) {
      onFault(`${file.path} cannot be read: ${messageOf(error)}.`);
    }
  }
}

/** A team's export holds several people, who each get an owner. Knowing so takes a reading of the whole. */
async function claudeSource(files: File[], memories: File[], beside: Beside, owner: string): Promise<Source> {
  const accounts = new Set<unknown>();
  for await (const user of survey(beside(/^users\.json$/))) accounts.add(has(user, "uuid") ? user.uuid : undefined);
  for await (const item of survey([...memories, ...files]))
    accounts.add(has(item, "account_uuid") ? (item.account_uuid ?? undefined) : accountOf(item));
  accounts.delete(undefined);
  const namesOwners = accounts.size > 1;
  const ownerOf: OwnerOf = (account = "unknown") => (namesOwners ? `claude:${account}` : owner);
  const parts = [
    ...files.map((file) => itemByItem(file, (item, place) => readClaude(item, place, ownerOf, file.changedAt))),
    ...memories.map((file) =>
      itemByItem(file, (item, at) =>
        readClaudeMemory(item, at, ownerOf, file.changedAt > EARLIEST ? file.changedAt : Date.now()),
      ),
    ),
    ...[...beside(/^projects\.json$/), ...beside(/^projects$/, JSON_FILE)].map((file) => leftOut(file, IN_PROJECT)),
  ];
  return { name: namesOwners ? "a team's Claude export" : "a Claude export", namesOwners, parts };
}

const memoriesIn = (beside: Beside): File[] => [...beside(/^memories\.json$/), ...beside(/^memories$/, JSON_FILE)];

export async function openChats(files: File[], beside: Beside, owner: string): Promise<Source> {
  let fault: string | undefined;
  for await (const item of survey(files, (message) => (fault ??= message))) {
    if (has(item, "chat_messages")) return claudeSource(files, memoriesIn(beside), beside, owner);
    if (has(item, "conversations_memory") || has(item, "memory_files")) return claudeSource([], files, beside, owner);
    if (!has(item, "mapping")) continue;
    const parts = [
      ...files.map((file) => itemByItem(file, (item, place) => readChatgpt(item, place, owner, file.changedAt))),
      ...beside(/^group_chats\.json$/).map((file) => leftOut(file, "It holds group chats, with other people's words")),
    ];
    return { name: "a ChatGPT export", namesOwners: false, parts };
  }
  if (!fault && memoriesIn(beside).length > 0) return claudeSource([], memoriesIn(beside), beside, owner);
  throw new KeryxError(
    "invalid_input",
    fault ?? `${files[0]?.path ?? "The export"} holds no conversation of ChatGPT's or Claude's.`,
  );
}

/** An export that came in parts is read from those alone, since they often lie among other downloads. */
function finderAt(tree: Tree, folder: string): Beside {
  const within = tree.namesIn(folder).some((name) => PART.test(name)) ? [PART] : [];
  return (...names) => filesIn(tree, folder, ...within, ...names);
}

export const chats: Format = {
  isAt(tree, folder) {
    const find = finderAt(tree, folder);
    return find(CONVERSATIONS).length + find(/^memories$/, JSON_FILE).length > 0;
  },
  open: (tree, folder, owner) => openChats(finderAt(tree, folder)(CONVERSATIONS), finderAt(tree, folder), owner),
};
