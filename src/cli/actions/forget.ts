import { KeryxError } from "../../base/errors.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { count } from "../render.ts";
import type { RangeOptions } from "./memory.ts";

export const forget: Action<RangeOptions & { yes?: boolean }> = async ({ args, options, connect, print }) => {
  const { owner, conversation, from, to } = options;
  const ids = args.length > 0 ? args : undefined;
  if (!(ids || owner || conversation || from || to)) {
    throw new KeryxError(
      "invalid_input",
      "Say what to forget: ids from `keryx search`, --conversation, --from, --to or --owner.",
    );
  }
  const client = await connect();
  const selection = { owner, ids, conversation, from, to, all: !ids };
  if (!ids) {
    const { forgotten } = await client.call("/v1/forget", { ...selection, dry_run: true });
    if (forgotten > 0 && !(await confirm(`Forget ${count(forgotten, "item")} for good?`, options))) return;
  }
  const result = await client.call("/v1/forget", selection);
  await print(result, ({ forgotten }) =>
    forgotten > 0 ? `Forgot ${count(forgotten, "item")}.` : `Nothing matched in the memory of ${owner ?? "me"}.`,
  );
  if (result.forgotten === 0) process.exitCode = 1;
};
