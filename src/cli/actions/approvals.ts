import type { Approval, Choice } from "../../control/schemas.ts";
import type { Action, Context } from "../context.ts";
import { indented, oneLine } from "../render.ts";

function timeLeft({ expires_at }: Approval): string {
  const seconds = Math.max(0, Math.floor((Date.parse(expires_at) - Date.now()) / 1000));
  return seconds < 120 ? `${seconds} s left` : `${Math.floor(seconds / 60)} min left`;
}

/** The command is never cut: a person must see all that they allow. */
function describe(approval: Approval): string {
  const { id, task, run, reason, command } = approval;
  const facts = [id, task ? `task ${task}` : run && `run ${run}`, timeLeft(approval), oneLine(reason)];
  return `${facts.filter(Boolean).join("  ")}\n${indented(command)}`;
}

export const list: Action = async ({ operator, print }) => {
  const { approvals } = await (await operator()).get("/v1/approvals");
  const hint = "Answer with `keryx approve ID` or `keryx deny ID`.";
  await print(approvals, () =>
    approvals.length > 0 ? [...approvals.map(describe), hint].join("\n\n") : "Nothing waits for you.",
  );
};

async function answer({ args: [id = ""], operator, print }: Context, choice: Choice): Promise<void> {
  const approval = await (await operator()).call("/v1/approvals/answer", { id, choice });
  const verdict = { once: "Allowed once", run: "Allowed for this run", deny: "Denied" }[choice];
  await print(approval, ({ command }) => `${verdict}:\n${indented(command)}`);
}

export const approve: Action<{ forRun?: boolean }> = (context) =>
  answer(context, context.options.forRun ? "run" : "once");

export const deny: Action = (context) => answer(context, "deny");
