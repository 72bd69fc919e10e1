import { percentile, repeat, type Timed, timed } from "../../measure.ts";
import { fillHistory } from "../history.ts";
import { openMcp } from "../interfaces/mcp.ts";
import type { Part, Site } from "../site.ts";
import { fillTasks } from "./tasks.ts";

const ROUNDS = 21;

/** The commands take turns, so that all meet the same machine. */
async function timeAgainstNode(site: Site, question: () => string): Promise<void> {
  const rounds = await repeat(ROUNDS, async () => ({
    node: await site.node("-e", "0"),
    "--help": await site.cli("--help"),
    search: await site.cli("search", question()),
  }));
  const median = (name: keyof (typeof rounds)[number]): number =>
    percentile(
      rounds.map((round) => round[name].ms),
      0.5,
    );
  site.figures.push({ feature: "`node -e 0`", through: "CLI", value: median("node") });
  for (const [name, target] of [
    ["--help", 2],
    ["search", 3],
  ] as const) {
    const value = median(name) / median("node");
    site.figures.push({ feature: `\`keryx ${name}\` against \`node -e 0\``, through: "CLI", value, unit: "×", target });
  }
}

export const startup: Part = async (site) => {
  const question = await site.once(fillHistory);
  await site.once(fillTasks);
  await timeAgainstNode(site, question);

  await site.time("Start `keryx mcp`", { MCP: () => timed(() => openMcp(site)) }, { rounds: 3 });
  const home = (): Promise<Timed<number>> => site.load("/", "main:has(a.row):not(:has([aria-busy=true]))");
  await site.time("Open the home page", { Console: home });
  const { result: value } = await home();
  site.figures.push({
    feature: "The home page's compressed script",
    through: "Console",
    value,
    unit: "kB",
    target: 200,
  });

  await site.hermes("begin");
  const cold = (ask: () => Promise<Timed>) => (): Promise<Timed> => site.stop().then(ask);
  await site.time(
    "Start the server, and find a fact",
    { CLI: cold(() => site.cli("search", question())), Hermes: cold(() => site.hermes("first_turn", question())) },
    { rounds: 3, shows: / in [A-Z]/ },
  );
};
