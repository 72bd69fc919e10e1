import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { lazy } from "../context.ts";

const tokens = () => import("../actions/tokens.ts");

function addTokenCommands(program: Command): void {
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
    .action(lazy(tokens, "create"));
  token.command("list").description("list the tokens").action(lazy(tokens, "list"));
  token.command("revoke <id>").description("end a token").action(lazy(tokens, "revoke"));
}

const actions = () => import("../actions/server.ts");

export function addServerCommands(program: Command): void {
  program
    .command("status")
    .description("show the last capture, the embedder, the spool and any faults")
    .action(lazy(actions, "status"));
  program
    .command("flush")
    .description("take in the turns that wait in the spool, and end the open episodes")
    .action(lazy(actions, "flush"));
  program
    .command("serve")
    .description("run the server in the foreground; other commands start it when they need it")
    .option("--port <port>", "the port (default: a free one)", wholeNumber)
    .option("--everos-port <port>", "also answer the EverOS protocol on this port", wholeNumber)
    .option("--tencentdb-port <port>", "also answer the TencentDB Agent Memory protocol on this port", wholeNumber)
    .option("--listen-all", "listen on every address, not just loopback; needs --allow-host")
    .option("--allow-host <names...>", "the host names by which clients and proxies may call it")
    .option("--on-demand", "exit when idle, or at once if a server is running")
    .action(lazy(() => import("../actions/serve.ts"), "serve"));
  program
    .command("stop")
    .description("stop the server, and any gateway and dashboard that it started; a run under way goes on")
    .option("--force", "end the runs under way too, without asking")
    .action(lazy(actions, "stop"));
  addTokenCommands(program);
}
