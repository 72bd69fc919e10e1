import { chmodSync, existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readTextIfPresent, replaceFile } from "../../../base/files.ts";
import type { Dialect } from "../dialect.ts";
import { type Link, linkPath, type McpEntry, readLink } from "../link.ts";
import { formerRulesIn, INSTALLED, withHooks } from "./hooks-file.ts";

/** A file and the text that it should have. With none, it should not exist. */
export type Edit = [path: string, text: string | undefined];

const isSetups = ({ args = [] }: McpEntry = {}): boolean =>
  args.includes("--agent") && args.some((arg) => INSTALLED.test(arg));

/** What the user has added to the entry stays, such as `--execute` or a timeout. */
function mcpEntry({ agent, command: [program, ...rest], dataFolder }: Link, held: McpEntry | undefined): McpEntry {
  const args = [...rest, "mcp", "--agent", agent, ...(held?.args?.includes("--execute") ? ["--execute"] : [])];
  // The settings of an entry that names a URL do not fit one that runs a command.
  const kept = held?.command ? held : undefined;
  return { ...kept, command: program, args, env: { ...(kept?.env as object), KERYX_HOME: dataFolder } };
}

/** The changes that give the agent this link, or that take Keryx out. Throws if a file cannot be edited safely. */
export function editsFor(dialect: Dialect, folder: string, link: Link | undefined): Edit[] {
  const mcpPath = dialect.mcp.path(folder);
  const held = dialect.mcp.entryIn(mcpPath);
  const formerMcp = isSetups(held) ? readLink(folder)?.formerMcp : held;
  const formerRules = formerRulesIn(dialect, folder);
  const edits: Edit[] = [
    [linkPath(folder), link && `${JSON.stringify({ ...link, formerMcp, formerRules }, null, 2)}\n`],
    [join(folder, dialect.hooksFile), withHooks(dialect, folder, link)],
    [mcpPath, dialect.mcp.withEntry(mcpPath, link ? mcpEntry(link, held) : formerMcp)],
  ];
  // The link is the first to come and the last to go, so that an interrupted change can still be undone.
  return (link ? edits : edits.toReversed()).filter(([path, text]) => text !== readTextIfPresent(path));
}

/** A file keeps its mode, and one that is a symbolic link, as into a repository of dotfiles, stays one. */
export function apply(edits: Edit[]): void {
  for (const [path, text] of edits) {
    const isThere = existsSync(path);
    const target = isThere ? realpathSync(path) : path;
    if (text === undefined && target === path) rmSync(path, { force: true });
    else {
      const empty = path.endsWith(".json") ? "{}\n" : "";
      replaceFile(target, text ?? empty, (draft) => isThere && chmodSync(draft, statSync(target).mode));
    }
  }
}
