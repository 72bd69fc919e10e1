import { type Command, Option } from "commander";
import { NOTE_TYPES } from "../../store/records.ts";
import { ownerOption, wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const layers = () => import("../actions/layers.ts");
const upkeep = () => import("../actions/upkeep.ts");
const skills = () => import("../actions/skills.ts");

export function addConsolidationCommands(program: Command): void {
  const command = (name: string, description: string, parent = program): Command =>
    parent.command(name).description(description).addOption(ownerOption());

  command("profile", "show what is always worth knowing about an owner")
    .option("--opening", "show the opening context that a conversation in this folder would get")
    .action(lazy(layers, "profile"));

  command("conversations", "list conversations, latest first")
    .option("-n, --limit <count>", "how many (default: 20)", wholeNumber)
    .action(lazy(layers, "conversations"));

  command("show", "show an item with its sources and its history").argument("<id>").action(lazy(layers, "show"));

  command("edit", "correct an item's text, or change a note's type")
    .argument("<id>")
    .argument("[text...]")
    .addOption(new Option("--type <type>", "what kind of statement it is").choices(NOTE_TYPES))
    .action(lazy(layers, "edit"));

  command("close", "close a goal or a question, or retire any other note")
    .argument("<id>")
    .action(lazy(layers, "close"));
  command("reopen", "make a closed, replaced or archived item current again")
    .argument("<id>")
    .action(lazy(layers, "reopen"));

  command("reflect", "merge episodes on one topic, and archive the originals")
    .option("--dry-run", "only show the merges")
    .addOption(new Option("--undo", "take back the latest reflection").conflicts("dryRun"))
    .action(lazy(upkeep, "reflect"));

  command("summarize", "have the language model read past episodes, after an estimate")
    .option("--dry-run", "only show the estimate")
    .option("-y, --yes", "do not ask first")
    .action(lazy(upkeep, "summarize"));

  const skill = program.command("skills").description("review and install skills drafted from the agent's cases");
  skill
    .command("list", { isDefault: true })
    .description("list the drafts")
    .addOption(ownerOption())
    .action(lazy(skills, "list"));
  command("show", "print a draft", skill).argument("<name>").action(lazy(skills, "show"));
  command("install", "install a draft into Hermes", skill)
    .argument("<name>")
    .option("--force", "replace a skill of that name")
    .action(lazy(skills, "install"));
}
