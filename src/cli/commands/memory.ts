import { type Command, Option } from "commander";
import { METHODS } from "../../recall/types.ts";
import { KINDS, NOTE_TYPES } from "../../store/records.ts";
import { moment, ownerOption, wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/memory.ts");

const period = (text: string): { from: string; to: string } => ({
  from: moment("start")(text),
  to: moment("end")(text),
});

const withRange = (command: Command): Command =>
  command
    .addOption(ownerOption())
    .option("--conversation <id>", "only this conversation")
    .option("--from <date>", "only from this day or time on", moment("start"))
    .option("--to <date>", "only up to and including this day, or before this time", moment("end"));

const withFilters = (command: Command): Command =>
  withRange(command)
    .addOption(
      new Option("--when <period>", 'only in this period, such as yesterday or "last week"')
        .argParser(period)
        .conflicts(["from", "to"]),
    )
    .option("--project <name>", "only this repository, by its name or a folder in it")
    .addOption(new Option("--kind <kind>", "only this kind").choices(KINDS))
    .addOption(new Option("--type <type>", "only notes of this type").choices(NOTE_TYPES));

const includeDeleted = (): Option =>
  new Option("--include-deleted", "also bring back entries that were deleted from Keryx's files by hand");

export function addMemoryCommands(program: Command): void {
  withFilters(program.command("search"))
    .description("search the memory")
    .argument("<query...>")
    .option("-n, --limit <count>", "how many results, up to 100 (default: 10)", wholeNumber)
    .addOption(new Option("--method <method>", "how to match").choices(METHODS))
    .action(lazy(actions, "search"));

  withFilters(program.command("list"))
    .description("list the memory, newest first")
    .option("-n, --limit <count>", "how many on a page (default: 20)", wholeNumber)
    .option("--cursor <cursor>", "where the page before ended")
    .action(lazy(actions, "list"));

  program
    .command("recall")
    .description("show what a new conversation would be given for a prompt, and why")
    .argument("<prompt...>")
    .addOption(ownerOption())
    .option("--project <folder>", "the repository in which it is asked (default: this folder's)")
    .action(lazy(() => import("../actions/recall.ts"), "recall"));

  program
    .command("add")
    .description("store a note")
    .argument("<text...>")
    .addOption(ownerOption())
    .addOption(new Option("--type <type>", "what kind of statement it is").choices(NOTE_TYPES))
    .action(lazy(actions, "add"));

  withRange(program.command("forget"))
    .description("erase items by id or by topic, or a conversation, a date range or all of an owner's")
    .argument("[ids...]")
    .option("--about <topic>", "search for a topic, and review what should go")
    .option("-y, --yes", "do not ask first")
    .action(lazy(() => import("../actions/forget.ts"), "forget"));

  program
    .command("export")
    .description("copy the whole memory into a new folder of Markdown")
    .argument("<folder>")
    .action(lazy(() => import("../actions/transfer.ts"), "exportMemory"));

  program
    .command("import")
    .description("take in memory from Hermes, Claude Code, Codex, Keryx, ChatGPT, Claude, EverOS or TencentDB")
    .argument("[path]", "a folder, a zip, a conversations.json or a state.db (default: this profile's history)")
    .addOption(new Option("--owner <name>", 'whose ChatGPT or Claude export it is (default: "me")'))
    .option("--dry-run", "only say what would be added")
    .addOption(includeDeleted())
    .action(lazy(() => import("../actions/transfer.ts"), "importMemory"));

  program
    .command("backup")
    .description("save the memory, tasks and settings in a folder, or bring a backup there up to date")
    .argument("<folder>")
    .action(lazy(() => import("../actions/backup.ts"), "backup"));

  program
    .command("restore")
    .description("bring back what a backup holds, except what was forgotten since")
    .argument("<folder>")
    .addOption(includeDeleted())
    .action(lazy(() => import("../actions/backup.ts"), "restore"));
}
