import { type Command, Option } from "commander";
import { AGENT_NAMES } from "../../hosts/hooks/link.ts";
import { ownerOption, wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const actions = () => import("../actions/outputs.ts");

export function addOutputCommands(program: Command): void {
  program
    .command("run <command...>")
    .description("run a command, print a short view if it prints a lot, and pass on its exit code")
    .usage("[options] -- <command...>")
    .option("--timeout <seconds>", "end it after this long, and exit with 124", wholeNumber)
    .action(lazy(() => import("../actions/run.ts"), "run"));

  const outputs = program.command("outputs").description("list, search and read stored outputs");
  outputs
    .command("list", { isDefault: true })
    .description("list them, newest first")
    .option("-n, --limit <count>", "how many (default: 20)", wholeNumber)
    .action(lazy(actions, "list"));
  outputs
    .command("search <query...>")
    .description("search the newest, or one")
    .option("--handle <handle>", "only this output")
    .option("--page <number>", "which page of the matches", wholeNumber)
    .action(lazy(actions, "search"));
  outputs
    .command("read <handle>")
    .description("print part of one")
    .option("--from <line>", "the first line", wholeNumber)
    .option("--to <line>", "the last line", wholeNumber)
    .option("--path <path>", "a JSON path, such as items[3].name")
    .option("--file <path>", "one file of a diff")
    .option("--fields <names>", "these fields of all records, parted by commas", (names) => names.split(","))
    .option("--offset <count>", "characters to skip, inside a long line", wholeNumber)
    .action(lazy(actions, "read"));

  program
    .command("stats")
    .description("show how many characters shortening outputs has saved, and how often views were read back")
    .action(lazy(actions, "stats"));

  program
    .command("mcp")
    .description("serve the memory and output tools to an MCP host, over stdio by default")
    .option("--http", "serve Streamable HTTP on the loopback address")
    .option("--port <port>", "the port for --http; 0 takes a free one", wholeNumber, 7379)
    .option("--execute", "also offer ctx_execute, which runs any command as you")
    .option("--dir <folder>", "where ctx_index may read and ctx_execute runs (default: the current folder)")
    .option("--conversation <name>", "keep handles working after a restart (default: a new one at each start)")
    .addOption(new Option("--agent <name>", "share conversations with this agent's hooks").choices(AGENT_NAMES))
    .addOption(ownerOption())
    .action(lazy(() => import("../actions/mcp.ts"), "mcp"));
}
