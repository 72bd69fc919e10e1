import { KeryxError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import type { ApiInput, Client } from "../../client/client.ts";
import type { Forgotten } from "../../engine/forget/keeper.ts";
import { amountOf } from "../../engine/forget/wording.ts";
import type { Item } from "../../memory/schemas.ts";
import type { Action } from "../context.ts";
import { askWhich, confirm, isInteractive } from "../prompts.ts";
import { oneLine } from "../render.ts";
import type { RangeOptions } from "./memory.ts";

type Options = RangeOptions & { about?: string; yes?: boolean };
type Selection = ApiInput<"/v1/forget">;

const LINE_CHARS = 100;

const amount = (covered: Forgotten): string => amountOf(covered, (count) => counted(count, "item"));
const hasMatched = ({ forgotten, outputs, runs }: Forgotten): boolean => Boolean(forgotten || outputs || runs);
const labelOf = ({ at, role, kind, text }: Item): string =>
  `${at.slice(0, 10)} ${role ?? kind}: ${oneLine(text).slice(0, LINE_CHARS)}`;
const listOf = (items: Item[]): string => items.map((item) => `  ${item.id}  ${labelOf(item)}`).join("\n");

const choose = (question: string, items: Item[], chosen: boolean): Promise<string[]> =>
  askWhich(
    question,
    items.map((item) => ({ value: item.id, label: labelOf(item), chosen })),
    { required: false },
  );

/** The ids that the user wants gone, of all that bears on a topic. */
async function reviewTopic(client: Client, selection: Selection, { yes }: Options): Promise<string[]> {
  const { similar = [] } = await client.call("/v1/forget", selection);
  if (yes || similar.length === 0) return similar.map(({ id }) => id);
  if (isInteractive()) return choose("Which of these should be forgotten for good?", similar, true);
  const advice = "Nothing was erased. Pass --yes to forget all of these, or name some by their ids.";
  throw new KeryxError("invalid_input", `This bears on that topic:\n${listOf(similar)}\n${advice}`);
}

function describe(result: Forgotten): string {
  const { similar = [], copies = [] } = result;
  const review = `These may repeat it, and were kept. \`keryx forget\` takes their ids:\n${listOf(similar)}`;
  return [`Forgot ${amount(result)}.`, ...(similar.length > 0 ? [review] : []), ...copies].join("\n\n");
}

export const forget: Action<Options> = async ({ args, options, connect, print }) => {
  const { owner, conversation, from, to, about } = options;
  let ids = args.length > 0 ? args : undefined;
  if (!(ids || owner || conversation || from || to || about)) {
    throw new KeryxError(
      "invalid_input",
      "Say what to forget: ids from `keryx search`, --about, --conversation, --from, --to or --owner.",
    );
  }
  // An empty topic, as from an unset variable, must not leave `--owner` standing alone.
  if (about?.trim() === "") throw new KeryxError("invalid_input", "--about needs a topic.");
  const client = await connect();
  if (about) ids = await reviewTopic(client, { owner, about, ids, conversation, from, to }, options);
  const selection = { owner, ids, conversation, from, to, all: !ids };
  if (!ids) {
    const covered = await client.call("/v1/forget", { ...selection, dry_run: true });
    if (hasMatched(covered) && !(await confirm(`Forget ${amount(covered)} for good?`, options))) return;
  }
  const result = await client.call("/v1/forget", selection);
  const hint = args.length > 0 ? " It takes ids, not words: `keryx search` shows them, and --about takes words." : "";
  await print(result, () =>
    hasMatched(result) ? describe(result) : `Nothing matched in the memory of ${owner ?? "me"}.${hint}`,
  );
  if (!hasMatched(result)) process.exitCode = 1;
  if (!result.similar || options.yes || !isInteractive()) return;
  const more = await choose("Should any of those go too?", result.similar, false);
  if (more.length === 0) return;
  const { similar: _, ...rest } = await client.call("/v1/forget", { owner, ids: more });
  await print(rest, () => describe(rest));
};
