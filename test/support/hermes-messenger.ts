import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import type { Hermes } from "./hermes.ts";
import type { Keryx } from "./hermes-keryx.ts";
import { freePort } from "./ports.ts";

export interface Sender {
  id: string;
  name: string;
  /** The group that they write in. Without one, it is their direct chat. */
  group?: string;
  /** A thread of that group, which all its members share. */
  thread?: string;
}

/** A messaging platform, `testchat`, in the real gateway. Its senders' owners are `testchat:<id>`. */
export class Messenger {
  private constructor(
    private readonly hermes: Hermes,
    private readonly url: string,
  ) {}

  /** Call it before the gateway starts. */
  static async install(hermes: Hermes) {
    const port = await freePort();
    cpSync(packageFile("test/support/hermes-platform"), join(hermes.home, "plugins/testchat"), { recursive: true });
    appendFileSync(join(hermes.home, ".env"), `\nTESTCHAT_PORT=${port}\nGATEWAY_ALLOW_ALL_USERS=true\n`);
    hermes.enablePlugin("testchat");
    hermes.configure({ "platforms.testchat.enabled": true, "approvals.destructive_slash_confirm": false });
    return new Messenger(hermes, `http://127.0.0.1:${port}/`);
  }

  /** Sends a message or a slash command. Resolves to the last thing that Hermes sent back. */
  async send({ id, name, group, thread }: Sender, text: string) {
    const chat = { chat_id: group ?? id, chat_type: group ? "group" : "dm", thread_id: thread };
    const body = JSON.stringify({ text, source: { ...chat, user_id: id, user_name: name } });
    const response = await vi.waitFor(() => fetch(this.url, { method: "POST", body }), { timeout: 120_000 });
    return ((await response.json()) as string[]).at(-1)!;
  }

  chat(sender: Sender, text: string) {
    return this.hermes.turn(async () => ({ reply: await this.send(sender, text), session: "" }));
  }
}

export const newSender = (name = "Ada"): Sender => ({ id: randomUUID().slice(0, 8), name });

export const ownerOf = ({ id, group }: Sender) => (group ? `testchat:group:${group}` : `testchat:${id}`);

/** A turn that Keryx has captured by the time it resolves. */
export async function capturedTurn(
  { hermes, messenger, keryx }: { hermes: Hermes; messenger: Messenger; keryx: Keryx },
  sender: Sender,
  text: string,
) {
  const reply = `Reply ${randomUUID().slice(0, 8)}.`;
  hermes.model.fallback = reply;
  const turn = await messenger.chat(sender, text);
  await keryx.stored(reply, ownerOf(sender));
  return turn;
}
