import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { homeAt } from "../../../base/paths.ts";
import { answerCalls } from "../../../base/thread.ts";
import { counted, shellWord } from "../../../base/wording.ts";
import { copiesHermesHolds, type Forgotten } from "../history/copies.ts";
import { type HermesProfile, profileAt } from "../setup/profiles.ts";
import { runProfileOf } from "../setup/run-profiles.ts";
import type { CopiesRequest } from "./find.ts";

/** Hermes logs the start of each message, so only so much of a text is looked for. */
const LOGGED_CHARS = 40;
/** Shorter texts, such as "yes", are everywhere. */
const SHORTEST = 12;
const MAX_TEXTS = 200;

function logsHolding(hermesHome: string, records: Forgotten[]): string[] {
  const folder = join(hermesHome, "logs");
  const starts = records
    .slice(0, MAX_TEXTS)
    .map(({ text }) => text.replaceAll("\n", " ").slice(0, LOGGED_CHARS))
    .filter(({ length }) => length >= SHORTEST);
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : []))
    .filter((path) => {
      const logged = readFileSync(path, "utf8").replaceAll("\\'", "'");
      return starts.some((start) => logged.includes(start));
    });
}

function copiesIn({ name, hermesHome }: HermesProfile, records: Forgotten[]): string[] {
  const { sessions, files } = copiesHermesHolds(hermesHome, records);
  const commands = sessions.map(
    (id) => `  hermes -p ${name} sessions delete ${shellWord(id.replace(/\p{Cc}/gu, " "))}`,
  );
  const held = `Hermes itself still holds a copy in ${counted(sessions.length, "conversation")}. To delete each one whole:`;
  return [
    ...(sessions.length > 0 ? [[held, ...commands].join("\n")] : []),
    ...files.map(
      (path) => `Hermes's own memory still holds a copy, and puts it in every prompt. Delete it from ${path}.`,
    ),
    ...logsHolding(hermesHome, records).map((path) => `Hermes's log still holds a copy. Delete it from ${path}.`),
  ];
}

answerCalls(({ hermesHome, dataFolder, records }: CopiesRequest) => {
  const profile = { ...profileAt(hermesHome), home: homeAt(dataFolder) };
  return [profile, runProfileOf(profile)].flatMap((each) => (each ? copiesIn(each, records) : []));
});
