import type { Command } from "commander";
import { lazy } from "../context.ts";

export function addConsoleCommand(program: Command): void {
  program
    .command("console")
    .description("open the web console, signed in")
    .option("--no-open", "only print the address that signs a browser in")
    .option("--url <address>", "make the address for a tunnel or reverse proxy that leads here")
    .option("--sign-out", "sign every browser out")
    .action(lazy(() => import("../actions/console.ts"), "openConsole"));
}
