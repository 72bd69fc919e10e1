import type { Command } from "commander";
import type { Home } from "../base/paths.ts";
import type { Client } from "../client/client.ts";
import { findProfile, type HermesProfile } from "../hosts/hermes/setup/profiles.ts";

/** What every command gets: its arguments and options, its data folder, and a way to answer. */
export interface Context<Options = object> {
  args: string[];
  options: Options & { profile?: string; json?: boolean };
  profile: HermesProfile;
  home: Home;
  hermesHome: string;
  /** Starts the server if need be. */
  connect(): Promise<Client>;
  /** As `connect`, with the operator's token. */
  operator(): Promise<Client>;
  /** Prints `data` for scripts, or what `render` makes of it for people. */
  print<T>(data: T, render: (data: T) => string | Promise<string>): Promise<void>;
}

export type Action<Options = object> = (context: Context<Options>) => Promise<void>;

/** Turns a function exported by a module into a commander action that imports the module on use. */
export function lazy<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Action<never>>>, name: Name) {
  return async function (this: Command): Promise<void> {
    const context = contextOf(this);
    await (await load())[name](context as Context<never>);
  };
}

function contextOf(command: Command): Context {
  const options = command.optsWithGlobals<Context["options"]>();
  const profile = findProfile(options.profile);
  const { home, hermesHome } = profile;
  const connect = async (): Promise<Client> => (await import("../client/connect.ts")).connect(home);
  return {
    args: command.args,
    options,
    profile,
    home,
    hermesHome,
    connect,
    operator: async () => (await connect()).asOperator(),
    async print(data, render) {
      process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : await render(data)}\n`);
    },
  };
}
