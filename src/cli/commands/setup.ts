import { type Command, Option } from "commander";
import { AGENT_NAMES } from "../../hosts/hooks/link.ts";
import { HERMES_MODEL, SERVICE_LIST } from "../../setup/service-list.ts";
import { lazy } from "../context.ts";

const QUICK = "skip the proof, in which Hermes itself is run in a scratch home";

const agentOption = (description: string): Option =>
  new Option("--agent <names...>", description).choices(["hermes", ...AGENT_NAMES]);

function addServiceOptions(setup: Command): void {
  for (const [name, { label, purpose, hasModel, usualUrl }] of SERVICE_LIST) {
    const orHermes = usualUrl === HERMES_MODEL ? `; "${HERMES_MODEL}" for Hermes's own` : "";
    setup.option(`--${name} <url>`, `${label.replace(/^A/, "a")}: ${purpose}${orHermes}`);
    if (hasModel) setup.option(`--${name}-model <name>`, "the model there");
    setup.option(`--${name}-key-from <variable>`, "copy its API key from this environment variable");
    setup.option(`--no-${name}`, "stop using that address");
  }
}

export function addSetupCommands(program: Command): void {
  const setup = program
    .command("setup")
    .description("install into Hermes, fetch the model, import Hermes's history and check the result")
    .option("-y, --yes", "ask nothing: replace no provider, link no account and restart no gateway unless told to")
    .addOption(agentOption("set up these agents (default: Hermes, and any others that you choose when asked)"))
    .option("--url <url>", "keep the memory on the Keryx server at this address")
    .option("--token <token>", "from `keryx token create` on that server (default: KERYX_TOKEN)")
    .option("--all-profiles", "set up every Hermes profile")
    .option("--memory", "remember across conversations (default: as before, else on)")
    .option("--no-memory", "do not")
    .option("--outputs", "shorten large tool output (default: as before, else on)")
    .option("--no-outputs", "do not")
    .option("--replace-provider", "take the place of another memory provider")
    .option("--no-replace-provider", "work beside it")
    .option("--link <accounts...>", "accounts that are your own, such as telegram:123")
    .option("--no-link", "link none")
    .option("--import", "import Hermes's history (default)")
    .option("--no-import", "do not")
    .option("--agent-memory", "keep cases of how the agent solved tasks (default: as before, else on)")
    .option("--no-agent-memory", "do not")
    .option("--restart-gateway", "restart a running gateway, so that it loads Keryx")
    .option("--no-restart-gateway", "leave it running")
    .option("--quick", QUICK)
    .action(lazy(() => import("../actions/setup.ts"), "setUpAgents"));
  addServiceOptions(setup);
  program
    .command("doctor")
    .description("test all that is set up, and name the fix for each fault")
    .addOption(agentOption("test only these agents"))
    .option("--quick", QUICK)
    .action(lazy(() => import("../actions/doctor.ts"), "doctor"));
  program
    .command("uninstall")
    .description("undo what setup changed, in every agent and profile unless one is named; the memory stays")
    .addOption(agentOption("remove Keryx only from these agents"))
    .option("-y, --yes", "do not ask first")
    .action(lazy(() => import("../actions/uninstall.ts"), "uninstall"));
  program
    .command("demo")
    .description("store and recall a sample history in a scratch folder")
    .action(lazy(() => import("../actions/demo.ts"), "demo"));

  program
    .command("console")
    .description("open the web console, signed in")
    .option("--no-open", "only print the address that signs a browser in")
    .option("--url <address>", "make the address for a tunnel or reverse proxy that leads here")
    .option("--sign-out", "sign every browser out")
    .action(lazy(() => import("../actions/console.ts"), "openConsole"));
}
