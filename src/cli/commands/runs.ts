import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const approvals = () => import("../actions/approvals.ts");

export function addRunCommands(program: Command): void {
  program
    .command("connect")
    .description("set up a Hermes profile for runs, and start its gateway and the dashboard")
    .option("--status", "check the connection, and change nothing")
    .option("-y, --yes", "ask nothing, and install Hermes if it is missing")
    .option("--hermes <path>", "the `hermes` command to use")
    .option("--run-in <profile>", "use an existing Hermes profile")
    .option("--gateway-url <url>", "attach to that profile's gateway at this address")
    .option("--dashboard-url <url>", "attach to a running dashboard")
    .option("--no-dashboard", "do not start the dashboard now")
    .option("--share-gateway", "run on your own gateway; asks first if that would change it")
    .option("--reset", "forget the profile and addresses chosen before")
    .action(lazy(() => import("../actions/connect.ts"), "connect"));
  program
    .command("chat")
    .description("talk with the manager, which reads a project, plans, and proposes tasks")
    .argument("[message...]", "say this and exit; without it, a conversation")
    .option("--dir <folder>", "the project (default: the current folder)")
    .option("-c, --continue", "go on with the latest conversation about this project")
    .option("--budget <tokens>", "the most that one reply may use", wholeNumber)
    .action(lazy(() => import("../actions/chat.ts"), "chat"));
  program.command("approvals").description("list the commands that wait for you").action(lazy(approvals, "list"));
  program
    .command("approve <id>")
    .description("let a waiting command run")
    .option("--for-run", "also allow commands of its kind until this run ends")
    .action(lazy(approvals, "approve"));
  program.command("deny <id>").description("refuse a waiting command").action(lazy(approvals, "deny"));
  program
    .command("events")
    .description("show the latest events of runs, tasks and approvals")
    .option("-f, --follow", "go on showing them as they happen")
    .option("--run <id>", "only this run's")
    .option("--task <id>", "only this task's")
    .option("--type <types...>", "only these types, such as run.ended")
    .option("--after <id>", "start after this event", wholeNumber)
    .option("--limit <count>", "how many to show at first (default: 50)", wholeNumber)
    .action(lazy(() => import("../actions/events.ts"), "events"));
}
