import { KeryxError } from "../../base/errors.ts";
import { projectName, projectOf } from "../../base/project.ts";
import { counted } from "../../base/wording.ts";
import { DEFAULT_OWNER, type NoteType } from "../../store/records.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { inLines, itemTable, localTime, oneLine, table } from "../render.ts";

export interface Owned {
  owner?: string;
}

export const profile: Action<Owned & { opening?: boolean }> = async ({ options, connect, print }) => {
  const { owner = DEFAULT_OWNER } = options;
  const client = await connect();
  const nothing = "Nothing is known yet.";
  if (options.opening) {
    const opening = await client.call("/v1/opening", { owner, project: projectOf(process.cwd()) });
    return print(opening, ({ text }) => text || nothing);
  }
  const read = async (account: string): Promise<{ owner: string; text: string }> => ({
    owner: account,
    ...(await client.call("/v1/profile", { owner: account })),
  });
  const accounts = (await client.get("/v1/owners")).links.filter((link) => link.owner === owner);
  const linked = await Promise.all(accounts.map(({ account }) => read(account)));
  await print({ ...(await read(owner)), linked }, ({ text }) => {
    const others = linked.map((account) => account.text.replace(/^# Profile/, () => `# From ${account.owner}`));
    return (
      inLines(
        [text, ...others]
          .join("\n")
          .replace(/ ?<!--.*?-->/gs, "")
          .replace(/\n{3,}/g, "\n\n"),
      ) || nothing
    );
  });
};

export const conversations: Action<Owned & { limit?: number }> = async ({ options, connect, print }) => {
  await print(await (await connect()).call("/v1/conversations", options), ({ conversations }) => {
    const rows = conversations.map(({ id, ended_at, messages, project, subject }) => [
      id,
      localTime(ended_at),
      String(messages),
      project ? projectName(project) : "",
      subject,
    ]);
    return rows.length === 0
      ? "No conversation is stored."
      : table(rows, ["ID", "LAST", "MESSAGES", "PROJECT", "SUBJECT"]);
  });
};

export const show: Action<Owned> = async ({ args: [id = ""], options, connect, print }) => {
  await print(await (await connect()).call("/v1/show", { ...options, id }), async ({ item, ...related }) => {
    const facts = [
      item.type ?? item.kind,
      item.name ?? item.role,
      localTime(item.at),
      item.state,
      item.confidence !== undefined && `confidence ${item.confidence}`,
      item.project,
    ];
    const titled = {
      "Drawn from": related.sources,
      "It replaced": related.replaced,
      "Replaced by": related.replaced_by,
      "Drawn from it": related.derived,
    };
    const sections = Object.entries(titled)
      .filter(([, items]) => items.length > 0)
      .map(async ([title, items]) => `${title}:\n${await itemTable(items)}`);
    return [oneLine(facts.filter(Boolean).join(" · ")), inLines(item.text), ...(await Promise.all(sections))].join(
      "\n\n",
    );
  });
};

export const edit: Action<Owned & { type?: NoteType }> = async ({
  args: [id = "", ...words],
  options,
  connect,
  print,
}) => {
  if (words.length === 0 && !options.type) throw new KeryxError("invalid_input", "Give the new text, or --type.");
  const text = words.length > 0 ? words.join(" ") : undefined;
  await print(await (await connect()).call("/v1/edit", { ...options, id, text }), () => "Changed.");
};

const setState =
  (state: "closed" | "current", done: string): Action<Owned> =>
  async ({ args: [id = ""], options, connect, print }) =>
    print(await (await connect()).call("/v1/edit", { ...options, id, state }), () => done);

export const close = setState("closed", "Closed.");
export const reopen = setState("current", "It is current again.");

export const reflect: Action<Owned & { dryRun?: boolean; undo?: boolean }> = async ({ options, connect, print }) => {
  const client = await connect();
  if (options.undo) {
    return print(await client.call("/v1/reflect/undo", options), ({ undone }) =>
      undone.length === 0 ? "There is no reflection to undo." : `Took back ${counted(undone.length, "merge")}.`,
    );
  }
  await print(await client.call("/v1/reflect", { ...options, dry_run: options.dryRun }), async ({ merges }) => {
    if (merges.length === 0) return "No episodes share a topic.";
    const shown = merges.map(
      async ({ account, originals }) => `${oneLine(account.subject ?? "")}\n${await itemTable(originals)}`,
    );
    const total = `${counted(merges.flatMap(({ originals }) => originals).length, "episode")} into ${merges.length}`;
    const outcome = options.dryRun
      ? `This would merge ${total}.`
      : `Merged ${total}. \`keryx reflect --undo\` takes it back.`;
    return [...(await Promise.all(shown)), outcome].join("\n\n");
  });
};

export const summarize: Action<Owned & { dryRun?: boolean; yes?: boolean }> = async ({ options, connect, print }) => {
  const client = await connect();
  const estimate = await client.call("/v1/summarize", options);
  const { episodes, tokens, model, daily_tokens: cap } = estimate;
  const cost = `${counted(episodes, "episode")}, about ${counted(tokens, "token")}, for the model ${model} (at most ${counted(cap, "token")} a day)`;
  if (episodes === 0 || options.dryRun) {
    return print({ ...estimate, queued: false }, () =>
      episodes === 0 ? "No episode is left to send." : `This would send ${cost}.`,
    );
  }
  const queued = await confirm(`Send ${cost}?`, options);
  if (queued) await client.call("/v1/summarize", { ...options, send: true });
  await print({ ...estimate, queued }, () =>
    queued ? `Queued ${cost}. \`keryx status\` shows the progress.` : "Nothing was sent.",
  );
};
