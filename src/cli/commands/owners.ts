import type { Command } from "commander";
import { lazy } from "../context.ts";

const actions = () => import("../actions/owners.ts");

export function addOwnerCommands(program: Command): void {
  program
    .command("link")
    .description("let an account share an owner's memory; with no account, list owners and links")
    .argument("[account]", "such as telegram:123")
    .argument("[owner]", 'whose memory it joins (default: "me")')
    .action(lazy(actions, "link"));
  program
    .command("unlink")
    .description("part a linked account again")
    .argument("<account>")
    .action(lazy(actions, "unlink"));
  program
    .command("pause")
    .description("stop remembering; what is said meanwhile is never kept")
    .action(lazy(actions, "pause"));
  program.command("resume").description("start remembering again").action(lazy(actions, "resume"));
}
