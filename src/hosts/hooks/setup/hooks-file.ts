import { dirname, join } from "node:path";
import { z } from "zod";
import { shellWord } from "../../../base/wording.ts";
import type { Dialect } from "../dialect.ts";
import { type Link, readLink } from "../link.ts";
import { jsonText, readJson, unlessEmpty } from "./json-file.ts";

const groupSchema = z.looseObject({ hooks: z.array(z.looseObject({ command: z.string().optional() })).optional() });

export const hooksFileSchema = z.looseObject({
  hooks: z.record(z.string(), z.array(groupSchema)).optional(),
  disableAllHooks: z.boolean().optional(),
  permissions: z.looseObject({ allow: z.array(z.string()).optional() }).optional(),
});

type Group = z.infer<typeof groupSchema>;

/** The hook gives up by itself long before this. At the end of a session Codex allows no more than 3 s. */
const TIMEOUT_SECONDS = { SessionStart: 60, UserPromptSubmit: 60, Stop: 60, SessionEnd: 3 };

/** A view is of no use unless the model may read the rest back without asking. */
const READ_BACK = ["mcp__keryx__ctx_read", "mcp__keryx__ctx_search"];

/** A path into the copy of Keryx that setup installs. */
export const INSTALLED = /keryx[\\/]program[\\/]dist[\\/]cli[\\/]/;

const OWN_COMMAND = new RegExp(`${INSTALLED.source}hook\\.cjs`);

const quoted = (word: string): string =>
  process.platform === "win32" ? `"${word.replaceAll("\\", "/")}"` : shellWord(word);

export const hookProgram = ({ command: [node = "", main = ""] }: Link): [node: string, script: string] => [
  node,
  join(dirname(main), "hook.cjs"),
];

export const hookCommand = (link: Link, folder: string): string => [...hookProgram(link), folder].map(quoted).join(" ");

function wantedGroups({ shortenedTool }: Dialect, folder: string, link: Link): Record<string, Group> {
  const group = (timeout: number): Group => ({
    hooks: [{ type: "command", command: hookCommand(link, folder), timeout }],
  });
  const events = link.memory ? Object.entries(TIMEOUT_SECONDS) : [];
  return {
    ...Object.fromEntries(events.map(([event, timeout]) => [event, group(timeout)])),
    ...(shortenedTool && { PostToolUse: { matcher: shortenedTool, ...group(60) } }),
  };
}

/**
 * An event's groups with `wanted` as Keryx's. An agent that asks for consent trusts each hook by its position, so there
 * an empty group holds the place of Keryx's for the sake of the user's later ones.
 */
function withGroup({ consent }: Dialect, groups: Group[], wanted: Group | undefined): Group[] {
  const isOwn = ({ command = "" }: { command?: string | undefined }): boolean => OWN_COMMAND.test(command);
  const index = groups.findIndex(({ hooks }) => hooks?.some(isOwn));
  const others = groups.flatMap((group) => {
    if (!group.hooks?.some(isOwn)) return [group];
    const hooks = group.hooks.filter((hook) => !isOwn(hook));
    return hooks.length > 0 ? [{ ...group, hooks }] : [];
  });
  if (wanted) return others.toSpliced(index < 0 ? others.length : index, 0, wanted);
  const movesOthers = others.length < groups.length && index < others.length;
  return consent && movesOthers ? others.toSpliced(index, 0, { hooks: [] }) : others;
}

/** Those of the permissions that setup gives which the user had given before it first ran. */
export function formerRulesIn({ hooksFile }: Dialect, folder: string): string[] | undefined {
  const link = readLink(folder);
  if (link) return link.formerRules;
  const rules = readJson(join(folder, hooksFile), hooksFileSchema).permissions?.allow ?? [];
  return unlessEmpty(rules.filter((rule) => READ_BACK.includes(rule)));
}

/** The text of the agent's file of hooks with those of this link, or with none of Keryx's. */
export function withHooks(dialect: Dialect, folder: string, link: Link | undefined): string | undefined {
  const path = join(folder, dialect.hooksFile);
  const settings = readJson(path, hooksFileSchema);
  const wanted = link ? wantedGroups(dialect, folder, link) : {};
  const held = settings.hooks ?? {};
  const events = Object.keys({ ...held, ...wanted }).map((event) => {
    const groups = withGroup(dialect, held[event] ?? [], wanted[event]);
    return [event, held[event]?.length === 0 ? groups : unlessEmpty(groups)];
  });
  const next = { ...settings, hooks: unlessEmpty(Object.fromEntries(events)) };
  if (!dialect.shortenedTool) return jsonText(path, next);
  const rules = settings.permissions?.allow ?? [];
  const allow = link
    ? [...rules, ...READ_BACK.filter((rule) => !rules.includes(rule))]
    : rules.filter((rule) => !READ_BACK.includes(rule) || formerRulesIn(dialect, folder)?.includes(rule));
  return jsonText(path, { ...next, permissions: unlessEmpty({ ...settings.permissions, allow: unlessEmpty(allow) }) });
}
