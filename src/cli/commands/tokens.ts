import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/tokens.ts");

export function addTokenCommands(program: Command): void {
  const token = program.command("token").description("let other machines and people use this server");
  token
    .command("create")
    .description("make a token, which is shown this once")
    .option("--owner <names...>", "owners whose memory it reaches")
    .option("--prefix <prefixes...>", "it reaches each owner whose name starts so")
    .option("--everyone", "it reaches every owner")
    .option("--read-only", "it may search and recall, and change nothing")
    .option("--metrics", "it may read /metrics")
    .option("--rate <count>", "requests a minute (default: 1200)", wholeNumber)
    .option("--name <text>", "a reminder of who holds it")
    .action(lazy(actions, "create"));
  token.command("list").description("list the tokens").action(lazy(actions, "list"));
  token.command("revoke").description("end a token").argument("<id>").action(lazy(actions, "revoke"));
}
