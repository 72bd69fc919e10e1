import { type Command, Option } from "commander";
import { NOTE_TYPES } from "../../store/records.ts";
import { ownerOption, wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/consolidation.ts");
const skills = () => import("../actions/skills.ts");

export function addConsolidationCommands(program: Command): void {
  const owned = (usage: string, description: string, parent = program): Command =>
    parent.command(usage).description(description).addOption(ownerOption());

  owned("profile", "show what is always worth knowing about an owner")
    .option("--opening", "show the opening context that a conversation in this folder would get")
    .action(lazy(actions, "profile"));

  owned("conversations", "list conversations, latest first")
    .option("-n, --limit <count>", "how many (default: 20)", wholeNumber)
    .action(lazy(actions, "conversations"));

  owned("show <id>", "show an item with its sources and its history").action(lazy(actions, "show"));

  owned("edit <id> [text...]", "correct an item's text, or change a note's type")
    .addOption(new Option("--type <type>", "what kind of statement it is").choices(NOTE_TYPES))
    .action(lazy(actions, "edit"));

  owned("close <id>", "close a goal or a question, or retire any other note").action(lazy(actions, "close"));
  owned("reopen <id>", "make a closed, replaced or archived item current again").action(lazy(actions, "reopen"));

  owned("reflect", "merge episodes on one topic, and archive the originals")
    .option("--dry-run", "only show the merges")
    .addOption(new Option("--undo", "take back the latest reflection").conflicts("dryRun"))
    .action(lazy(actions, "reflect"));

  owned("summarize", "have the language model read past episodes, after an estimate")
    .option("--dry-run", "only show the estimate")
    .option("-y, --yes", "do not ask first")
    .action(lazy(actions, "summarize"));

  const skill = program.command("skills").description("review and install skills drafted from the agent's cases");
  skill
    .command("list", { isDefault: true })
    .description("list the drafts")
    .addOption(ownerOption())
    .action(lazy(skills, "list"));
  owned("show <name>", "print a draft", skill).action(lazy(skills, "show"));
  owned("install <name>", "install a draft into Hermes", skill)
    .option("--force", "replace a skill of that name")
    .action(lazy(skills, "install"));
}
