import type { Command } from "commander";
import { lazy } from "../context.ts";

export function addSetupCommands(program: Command): void {
  program
    .command("setup")
    .description("install into Hermes, fetch the model, import Hermes's history and check the result")
    .option("-y, --yes", "ask nothing: replace no provider, link no account and restart no gateway unless told to")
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
    .option("--restart-gateway", "restart a running gateway, so that it loads Keryx")
    .option("--no-restart-gateway", "leave it running")
    .action(lazy(() => import("../actions/setup.ts"), "setup"));
  program
    .command("doctor")
    .description("test all that is set up, and name the fix for each fault")
    .action(lazy(() => import("../actions/doctor.ts"), "doctor"));
  program
    .command("uninstall")
    .description("undo what setup changed, in every profile unless one is named; the memory stays")
    .option("-y, --yes", "do not ask first")
    .action(lazy(() => import("../actions/uninstall.ts"), "uninstall"));
  program
    .command("demo")
    .description("store and recall a sample history in a scratch folder")
    .action(lazy(() => import("../actions/demo.ts"), "demo"));
}
