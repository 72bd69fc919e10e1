import { statSync } from "node:fs";
import { basename } from "node:path";
import { digest } from "../../base/hash.ts";
import { projectOf } from "../../base/project.ts";
import { linesOf } from "../../importers/files/text.ts";
import { disk, type File, filesIn } from "../../importers/files/tree.ts";
import { type Finding, leftOut, type Source } from "../../importers/format.ts";
import type { Dialect, Said } from "./dialect.ts";
import { keyOf } from "./host.ts";
import { conversationOf } from "./link.ts";

/** The transcripts at a path, which is the agent's folder, a folder within it, or one transcript. */
export function transcriptsAt({ transcripts }: Dialect, path: string): File[] {
  const file = disk.fileAt(path);
  if (file) return transcripts.at(-1)?.test(basename(path)) ? [file] : [];
  const found = transcripts.map((_, depth) => filesIn(disk, path, ...transcripts.slice(depth)));
  return found.find((files) => files.length > 0) ?? [];
}

type Placed = Said & { place: string };

/** Each turn's prompts and its last reply, which is what the hooks capture. `seen` are those of earlier files. */
async function* findingsIn(file: File, dialect: Dialect, owner: string, seen: Set<string>): AsyncGenerator<Finding> {
  const read = dialect.reader();
  const counts = new Map<string, number>();
  let prompt: (Placed & { turn: string }) | undefined;
  let reply: Placed | undefined;

  function found({ place, session, folder, role, text, at }: Placed, turn: string): Finding {
    const earlier = counts.get(turn + role) ?? 0;
    counts.set(turn + role, earlier + 1);
    const where = {
      conversation: conversationOf(dialect.name, session),
      project: projectOf(folder),
      agent: dialect.name,
    };
    return { place, owner, records: [{ kind: "message", ...where, key: keyOf(turn, role, earlier), role, text, at }] };
  }

  let number = 0;
  for await (const bytes of linesOf(file)) {
    const place = `line ${++number}`;
    let line: unknown;
    try {
      if (bytes?.length !== 0) line = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      yield { place, reason: bytes ? "It is not valid JSON" : "It is over the limit of 16 MB" };
    }
    const said = read(line);
    if (!said) continue;
    if (said.role === "assistant") {
      if (said.text.trim()) reply = { ...said, text: said.text.trim(), place };
      continue;
    }
    const text = dialect.wordsIn(said.text);
    // A prompt that is sent while the agent works joins the turn under way.
    if (said.turn === undefined || said.turn !== prompt?.turn) {
      if (prompt && reply) yield found(reply, prompt.turn);
      [prompt, reply] = [undefined, undefined];
    }
    // A fork's transcript starts with a copy of its parent's.
    const identity = digest(`${said.at} ${text}`);
    if (!text || seen.has(identity)) continue;
    seen.add(identity);
    prompt = { ...said, text, place, turn: said.turn ?? identity };
    yield found(prompt, prompt.turn);
  }
  if (prompt && reply) yield found(reply, prompt.turn);
}

/** An agent's transcripts as a source for `keryx import`. The oldest come first, so that a parent precedes its forks. */
export function transcriptSource(dialect: Dialect, files: File[], owner: string): Source {
  const seen = new Set<string>();
  const parts = files
    .map((file) => ({ file, madeAt: statSync(file.path).birthtimeMs || file.changedAt }))
    .sort((a, b) => a.madeAt - b.madeAt)
    .map(({ file }) =>
      file.path.endsWith(".zst")
        ? leftOut(file, "It is compressed: unpack it with `zstd -d`")
        : { file, read: (opened: File) => findingsIn(opened, dialect, owner, seen) },
    );
  return { name: `${dialect.label}'s transcripts`, namesOwners: false, parts };
}
