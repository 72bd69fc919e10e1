import type { Command } from "commander";
import { ownerOption } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/folders.ts");

export function addFolderCommands(program: Command): void {
  const folders = program.command("folders").description("make folders of Markdown and text notes part of recall");
  folders
    .command("add")
    .description("recall from a folder, such as an Obsidian vault; Keryx only reads it")
    .argument("<path>")
    .addOption(ownerOption())
    .option("--project <path>", "recall from it only in conversations held in this repository")
    .action(lazy(actions, "add"));
  folders
    .command("list", { isDefault: true })
    .description("list the folders, and the files in them that were skipped")
    .action(lazy(actions, "list"));
  folders
    .command("remove")
    .description("stop recalling from a folder, and erase what was cached of it")
    .argument("<path>")
    .addOption(ownerOption())
    .action(lazy(actions, "remove"));
}
