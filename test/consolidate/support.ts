import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderName } from "../../src/base/names.ts";
import type { Home } from "../../src/base/paths.ts";
import type { Kind } from "../../src/store/records.ts";
import { filesHolding } from "../support/scratch.ts";
import { scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

interface Place {
  owner?: string;
  conversation?: string;
  project?: string;
  name?: string;
  at?: number;
  reply?: string;
  path?: "/v1/messages" | "/v1/history";
}

let said = 0;

/** A server, and short ways to talk to its memory. */
export async function startMemory(from: string | Home = "") {
  const server = await startServer(typeof from === "string" ? scratchHome(WORDS_ONLY + from) : from);
  const { client, home } = server;
  const list = async (kind: Kind, owner = "me") =>
    (await client.call("/v1/list", { owner, kinds: [kind], limit: 1000 })).results.reverse();
  const profilePath = (owner = "me") => join(home.memory, folderName(owner), "profile.md");

  return {
    ...server,
    list,
    profilePath,
    /** One turn, by default in a conversation of its own. Resolves to the stored user message. */
    async say(text: string, { reply = "Understood.", path = "/v1/messages", ...place }: Place = {}) {
      const { owner = "me", conversation = `c${said}`, project, name } = place;
      const at = new Date(place.at ?? Date.now()).toISOString();
      const messages = [
        { id: `m${said++}`, role: "user", text, name, at },
        { id: `m${said++}`, role: "assistant", text: reply, at },
      ] as const;
      await client.call(path, { owner, conversation, project, messages: [...messages] });
      return (await list("message", owner)).findLast((item) => item.text === text && item.role === "user")!;
    },
    /** The records of a kind, oldest first, once all that waits has been read. */
    async flushed(kind: Kind, owner = "me") {
      await client.call("/v1/flush", {});
      return list(kind, owner);
    },
    opening: async (input: { owner?: string; conversation?: string; project?: string; fresh?: boolean } = {}) =>
      (await client.call("/v1/opening", input)).text,
    /** Edits the one file in this folder of the default owner's that holds a text, as an editor would. */
    editFile(folder: string, from: string, to: string) {
      const [path] = filesHolding(join(home.memory, folderName("me"), folder), from);
      writeFileSync(path!, readFileSync(path!, "utf8").replaceAll(from, to));
    },
  };
}

export const textsOf = (items: { text: string }[]) => items.map(({ text }) => text);
