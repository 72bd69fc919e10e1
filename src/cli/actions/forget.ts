import { KeryxError, messageOf } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { copiesHermesHolds, type HermesCopies } from "../../hosts/hermes/history/index.ts";
import type { Profile } from "../../hosts/hermes/setup/profiles.ts";
import type { Item } from "../../memory/schemas.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { oneLine, shellWord } from "../render.ts";
import type { RangeOptions } from "./memory.ts";

type Copies = HermesCopies & { unchecked?: string };

function copiesOf(items: Item[], { hermesHome }: Profile): Copies {
  try {
    return copiesHermesHolds(hermesHome, items);
  } catch (error) {
    // Keryx's own copy is gone all the same, and the user must hear so.
    return { sessions: [], files: [], unchecked: messageOf(error) };
  }
}

function describeCopies({ sessions, files, unchecked }: Copies, { name }: Profile): string[] {
  const commands = sessions.map((id) => `  hermes -p ${name} sessions delete ${shellWord(oneLine(id))}`);
  const held = `Hermes itself still holds a copy in ${counted(sessions.length, "conversation")}. To delete each one whole:`;
  return [
    ...(sessions.length > 0 ? [[held, ...commands].join("\n")] : []),
    ...files.map(
      (path) => `Hermes's own memory still holds a copy, and puts it in every prompt. Delete it from ${path}.`,
    ),
    ...(unchecked ? [`Hermes itself may still hold copies: ${oneLine(unchecked)}`] : []),
  ];
}

const describeProvider = (name: string): string =>
  `The provider ${oneLine(name)} keeps whatever it was already sent. Delete it there too.`;

const amount = (items: number, outputs = 0, runs = 0): string =>
  [counted(items, "item"), outputs > 0 && counted(outputs, "stored output"), runs > 0 && counted(runs, "run")]
    .filter(Boolean)
    .join(" and ");

export const forget: Action<RangeOptions & { yes?: boolean }> = async (context) => {
  const { args, options, profile, connect, print } = context;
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
  const covered = await client.call("/v1/forget", { ...selection, dry_run: true });
  const { items = [] } = covered;
  const question = `Forget ${amount(items.length, covered.outputs, covered.runs)} for good?`;
  if (!ids && (items.length > 0 || covered.outputs || covered.runs) && !(await confirm(question, options))) return;
  const providers = (await client.get("/v1/status")).providers.map(({ name }) => name);
  const { forgotten, outputs, runs } = await client.call("/v1/forget", selection);
  const hermes = copiesOf(items, profile);
  const hasMatched = forgotten > 0 || outputs !== undefined || runs !== undefined;
  const elsewhere = [...describeCopies(hermes, profile), ...(forgotten > 0 ? providers.map(describeProvider) : [])];
  await print({ forgotten, outputs, runs, hermes, providers }, () =>
    hasMatched
      ? [`Forgot ${amount(forgotten, outputs, runs)}.`, ...elsewhere].join("\n\n")
      : `Nothing matched in the memory of ${owner ?? "me"}.${ids ? " It takes ids, not words: `keryx search` shows them." : ""}`,
  );
  if (!hasMatched) process.exitCode = 1;
};
