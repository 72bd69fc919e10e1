import { existsSync } from "node:fs";
import { join } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { replaceFile } from "../../base/files.ts";
import type { SkillDraft } from "../../consolidate/schemas.ts";
import type { Action, Context } from "../context.ts";
import { inLines, table } from "../render.ts";
import type { Owned } from "./consolidation.ts";

async function findDraft({ args: [name], options, connect }: Context<Owned>): Promise<SkillDraft> {
  const draft = (await (await connect()).call("/v1/skills", options)).skills.find((skill) => skill.name === name);
  if (draft) return draft;
  throw new KeryxError("not_found", `No draft is named ${JSON.stringify(name)}. \`keryx skills\` lists them.`);
}

export const list: Action<Owned> = async ({ options, connect, print }) => {
  await print(await (await connect()).call("/v1/skills", options), async ({ skills }) => {
    if (skills.length === 0) return "No drafts yet. One appears once the agent has solved a task twice.";
    const rows = skills.map(({ name, cases, description }) => [name, String(cases.length), description]);
    return `${await table(rows, ["NAME", "CASES", "TASK"])}\n\nRead one with \`keryx skills show NAME\`.`;
  });
};

export const show: Action<Owned> = async (context) => {
  await context.print(await findDraft(context), ({ text }) => inLines(text));
};

export const install: Action<Owned & { force?: boolean }> = async (context) => {
  const { name, text } = await findDraft(context);
  const path = join(context.hermesHome, "skills", name, "SKILL.md");
  if (existsSync(path) && !context.options.force)
    throw new KeryxError("conflict", `${path} exists. Pass --force to replace it.`);
  replaceFile(path, text);
  await context.print({ name, path }, () => `Installed as ${path}. Hermes offers it from the next conversation on.`);
};
