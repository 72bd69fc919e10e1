import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import type { Client } from "../../src/client/client.ts";
import { loadConfig } from "../../src/config.ts";
import { exportFolder, importFolder, serverSource } from "../../src/importers/export-folder.ts";
import { dispatch } from "../../src/server/route.ts";
import { routes } from "../../src/server/routes/index.ts";
import { openServices, type Services } from "../../src/server/services.ts";
import type { MemoryRecord } from "../../src/store/records.ts";
import { filesHolding, filesUnder, scratchFolder } from "../support/scratch.ts";
import { scratchHome, WORDS_ONLY } from "../support/server.ts";

let clock = Date.parse("2026-06-01T10:00:00Z");

/** A whole server but for its socket, which starts in a few milliseconds. */
export async function openMachine(config = "", home = scratchHome(WORDS_ONLY + config)) {
  const open = () => openServices(home, loadConfig(home.config), () => {});
  let services: Services = await open();
  onTestFinished(() => services.close());
  const overTheWire = (value: unknown) => JSON.parse(JSON.stringify(value));
  const call = async (path: string, body: unknown) =>
    overTheWire(await dispatch(routes.find((route) => route.path === path)!, overTheWire(body), services));
  const client = { call, get: (path: string) => call(path, {}) } as unknown as Client;
  const machine = {
    home,
    client,
    folder: join(home.memory, folderName("me")),
    /** One turn, with its notes and episode drawn. */
    async say(conversation: string, text: string, owner = "me") {
      clock += 3_600_000;
      const at = new Date(clock).toISOString();
      const messages = [
        { id: `u${clock}`, role: "user" as const, text, at },
        { id: `a${clock}`, role: "assistant" as const, text: "Noted.", at },
      ];
      await client.call("/v1/messages", { owner, conversation, messages });
      await client.call("/v1/flush", {});
    },
    add: async (text: string, type: "fact" | "goal" | "rule" = "fact") => {
      await client.call("/v1/notes", { text, type });
      return machine.find(text, "note");
    },
    async records(owner = "me") {
      const all: MemoryRecord[] = [];
      for await (const { records } of serverSource(client).parcels(owner, () => {})) all.push(...records);
      return all.sort((a, b) => a.id.localeCompare(b.id));
    },
    find: async (text: string, kind: MemoryRecord["kind"]) =>
      (await machine.records()).find((record) => record.kind === kind && record.text.includes(text))!,
    text: async (owner?: string) => (await machine.records(owner)).map(({ text }) => text).join("\n"),
    /** Waits for the running server to take in a change to the files. */
    comesToHold: (text: string, isHeld = true) =>
      vi.waitFor(async () => expect((await machine.text()).includes(text)).toBe(isHeld), 20_000),
    problems: async () => (await client.get("/v1/status")).problems,
    fileWith: (text: string, folder: string) => filesHolding(join(machine.folder, folder), text)[0]!,
    files: () =>
      new Map(filesUnder(home.memory).map((path) => [relative(home.memory, path), readFileSync(path, "utf8")])),
    async exportTo(root = scratchFolder()) {
      await exportFolder(serverSource(client), root, () => {});
      return root;
    },
    import: (root: string, options = {}) => importFolder(client, root, () => {}, options),
    async whileStopped(work: () => unknown = () => {}) {
      await services.close();
      await work();
      services = await open();
      // Loading settles what was changed meanwhile.
      await machine.records();
      await client.call("/v1/flush", {});
    },
  };
  return machine;
}

export type Machine = Awaited<ReturnType<typeof openMachine>>;
