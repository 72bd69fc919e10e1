import { Command } from "commander";
import { VERSION } from "../base/version.ts";
import { addConsolidationCommands } from "./commands/consolidation.ts";
import { addMemoryCommands, addOwnerCommands } from "./commands/memory.ts";
import { addOutputCommands } from "./commands/outputs.ts";
import { addRunCommands } from "./commands/runs.ts";
import { addServerCommands } from "./commands/server.ts";
import { addSetupCommands } from "./commands/setup.ts";
import { addTaskCommands } from "./commands/tasks.ts";

/** Declares every command. What a command needs is imported only when it runs, which keeps the start quick. */
export function createProgram(): Command {
  const program = new Command("keryx")
    .description("Lasting memory for Hermes Agent. Local, with no API key.")
    .version(VERSION)
    .option("-p, --profile <name>", "the Hermes profile to act on")
    .option("--json", "print JSON, for scripts")
    .configureHelp({ showGlobalOptions: true });
  addSetupCommands(program.commandsGroup("Getting started:"));

  addMemoryCommands(program.commandsGroup("Memory:"));

  addConsolidationCommands(program.commandsGroup("Notes, episodes and skills:"));
  addOutputCommands(program.commandsGroup("Large outputs:"));
  addOwnerCommands(program.commandsGroup("People and privacy:"));
  addRunCommands(program.commandsGroup("Supervision:"));
  addTaskCommands(program);
  addServerCommands(program.commandsGroup("Server:"));
  return program;
}
