import { randomBytes } from "node:crypto";
import { writeSetting } from "../base/config-file.ts";
import { KeryxError } from "../base/errors.ts";
import { makePrivateFolder } from "../base/files.ts";
import { Client } from "../client/client.ts";
import { loadConfig } from "../config.ts";
import type { Agent } from "../hosts/agent.ts";
import { DEFAULT_OWNER } from "../store/records.ts";

const CHECK_MS = 15_000;

type Target = Pick<Agent, "name" | "home">;

/** Asks the server what the token reaches, and resolves to a step that points `profiles`, out of `all`, at it. */
export async function prepareRemote(
  profiles: Target[],
  all: Target[],
  address: string,
  token: string,
): Promise<() => void> {
  const url = address.trim().replace(/\/+$/, "");
  if (!/^https?:\/\/[^/]/.test(url) || !URL.canParse(url))
    throw new KeryxError("invalid_input", "--url must be an address such as https://keryx.example.org.");
  const { reach } = await new Client({ url, token }).get("/v1/ping", CHECK_MS);
  const [base] = reach?.prefixes ?? [""];
  const owner = base === undefined ? reach?.owners?.[0] : undefined;
  if (base === undefined && owner === undefined) throw new KeryxError("invalid_input", "That token reaches no owner.");
  if (owner !== undefined) {
    const others = all.filter(({ name, home }) => {
      if (profiles.some((profile) => profile.name === name)) return false;
      const { remote } = loadConfig(home.config);
      return remote.url === url && remote.owner === owner;
    });
    if (profiles.length + others.length > 1) {
      const fix = "Use a token made with --prefix, or another owner's token for each profile.";
      throw new KeryxError("invalid_input", `Several profiles would share the memory of ${owner}. ${fix}`);
    }
  }
  return () => {
    for (const { name, home } of profiles) {
      makePrivateFolder(home.root);
      const prefix = (base ?? "") + (name === "default" ? "" : `profile:${name}/`);
      const machine = loadConfig(home.config).remote.machine || randomBytes(4).toString("hex");
      const settings = { machine, owner: owner ?? prefix + DEFAULT_OWNER, prefix, token, url };
      for (const [key, value] of Object.entries(settings)) writeSetting(home, "remote", key, value);
    }
  };
}
