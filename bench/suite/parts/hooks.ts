import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { type Link, linkPath } from "../../../src/hosts/hooks/link.ts";
import { percentile, repeat, type Timed, timed } from "../../measure.ts";
import { fillHistory } from "../history.ts";
import type { Part } from "../site.ts";

const ROUNDS = 21;

/** What Claude Code's and Codex's hooks cost beyond the recall itself. The commands take turns, to meet the same machine. */
export const hooks: Part = async (site) => {
  const question = await site.once(fillHistory);
  const client = await site.client();
  const link: Link = { agent: "claude-code", dataFolder: site.home.root, memory: true, command: [] };
  writeFileSync(linkPath(site.folder), JSON.stringify(link));
  const node = (args: string[], input: object): Promise<Timed<{ stdout: string }>> =>
    timed(() => execa(process.execPath, args, { input: JSON.stringify(input), env: site.env }));
  const hook = (hook_event_name: string, fields: object): Promise<Timed<{ stdout: string }>> =>
    node([join(dirname(site.program), "hook.cjs"), site.folder], { hook_event_name, cwd: site.project, ...fields });

  let blocks = 0;
  const rounds = await repeat(ROUNDS, async (round) => {
    const turn = { session_id: `hooks-${round}`, prompt_id: "turn" };
    const prompt = question();
    // The server's work on what a hook has spooled is no part of the next measure.
    const alone = async <T>(measure: () => Promise<Timed<T>>): Promise<Timed<T>> =>
      client.call("/v1/flush", {}).then(measure);
    const bare = await alone(() => node(["-e", "0"], {}));
    const asked = await alone(() => hook("UserPromptSubmit", { ...turn, prompt }));
    if (asked.result.stdout) blocks++;
    const recall = await alone(() =>
      timed(() => client.call("/v1/recall", { conversation: `bare-${round}`, query: question() })),
    );
    const tool = await alone(() => hook("PostToolUse", { ...turn, tool_input: {}, tool_response: { stdout: "ok" } }));
    const reply = await alone(() => hook("Stop", { ...turn, last_assistant_message: site.inputs.fact().text }));
    return { bare: bare.ms, prompt: asked.ms, recall: recall.ms, tool: tool.ms, reply: reply.ms };
  });
  if (blocks === 0) throw new Error("The hook recalled nothing.");

  const median = (name: keyof (typeof rounds)[number]): number =>
    percentile(
      rounds.map((round) => round[name]),
      0.5,
    );
  for (const [feature, ms] of [
    ["A prompt, less its recall,", median("prompt") - median("recall")],
    ["A small tool result", median("tool")],
    ["A reply", median("reply")],
  ] as const) {
    const value = ms / median("bare");
    site.figures.push({ feature: `${feature} against \`node -e 0\``, through: "Hook", value, unit: "×", target: 2 });
  }
};
