import { type Command, Option } from "commander";
import { METHODS } from "../../recall/types.ts";
import { KINDS, NOTE_TYPES } from "../../store/records.ts";
import { moment, ownerOption, wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/memory.ts");
const owners = () => import("../actions/owners.ts");
const folderActions = () => import("../actions/folders.ts");

function addFolderCommands(program: Command): void {
  const folders = program.command("folders").description("make folders of Markdown and text notes part of recall");
  folders
    .command("add <path>")
    .description("recall from a folder, such as an Obsidian vault; Keryx only reads it")
    .addOption(ownerOption())
    .option("--project <path>", "recall from it only in conversations held in this repository")
    .action(lazy(folderActions, "add"));
  folders
    .command("list", { isDefault: true })
    .description("list the folders, and the files in them that were skipped")
    .action(lazy(folderActions, "list"));
  folders
    .command("remove <path>")
    .description("stop recalling from a folder, and erase what was cached of it")
    .addOption(ownerOption())
    .action(lazy(folderActions, "remove"));
}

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
  withFilters(program.command("search <query...>"))
    .description("search the memory")
    .option("-n, --limit <count>", "how many results, up to 100 (default: 10)", wholeNumber)
    .addOption(new Option("--method <method>", "how to match").choices(METHODS))
    .action(lazy(actions, "search"));

  withFilters(program.command("list"))
    .description("list the memory, newest first")
    .option("-n, --limit <count>", "how many on a page (default: 20)", wholeNumber)
    .option("--cursor <cursor>", "where the page before ended")
    .action(lazy(actions, "list"));

  program
    .command("recall <prompt...>")
    .description("show what a new conversation would be given for a prompt, and why")
    .addOption(ownerOption())
    .option("--project <folder>", "the repository in which it is asked (default: this folder's)")
    .action(lazy(actions, "recall"));

  program
    .command("add <text...>")
    .description("store a note")
    .addOption(ownerOption())
    .addOption(new Option("--type <type>", "what kind of statement it is").choices(NOTE_TYPES))
    .action(lazy(actions, "add"));

  withRange(program.command("forget [ids...]"))
    .description("erase items by id or by topic, or a conversation, a date range or all of an owner's")
    .option("--about <topic>", "search for a topic, and review what should go")
    .option("-y, --yes", "do not ask first")
    .action(lazy(() => import("../actions/forget.ts"), "forget"));

  program
    .command("export <folder>")
    .description("copy the whole memory into a new folder of Markdown")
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
    .command("backup <folder>")
    .description("save the memory, tasks and settings in a folder, or bring a backup there up to date")
    .action(lazy(() => import("../actions/backup.ts"), "backup"));

  program
    .command("restore <folder>")
    .description("bring back what a backup holds, except what was forgotten since")
    .addOption(includeDeleted())
    .action(lazy(() => import("../actions/backup.ts"), "restore"));
  addFolderCommands(program);
}

export function addOwnerCommands(program: Command): void {
  program
    .command("link")
    .description("let an account share an owner's memory; with no account, list owners and links")
    .argument("[account]", "such as telegram:123")
    .argument("[owner]", 'whose memory it joins (default: "me")')
    .action(lazy(owners, "link"));
  program.command("unlink <account>").description("part a linked account again").action(lazy(owners, "unlink"));
  program
    .command("pause")
    .description("stop remembering; what is said meanwhile is never kept")
    .action(lazy(owners, "pause"));
  program.command("resume").description("start remembering again").action(lazy(owners, "resume"));
}
