import { counted } from "../../base/wording.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { itemTable, oneLine } from "../render.ts";
import type { Owned } from "./layers.ts";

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
