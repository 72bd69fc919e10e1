import { resolve } from "node:path";
import { exportFolder, importFolder } from "../../client/folders.ts";
import type { Action } from "../context.ts";
import { withProgress } from "../prompts.ts";
import { count } from "../render.ts";

export const exportMemory: Action<object> = async ({ args: [path = ""], connect, print }) => {
  const folder = resolve(path);
  const client = await connect();
  const exported = await withProgress("Exporting", (report) => exportFolder(client, folder, report));
  await print({ folder, exported }, () => `Exported ${count(exported, "item")} to ${folder}.`);
};

export const importMemory: Action<object> = async ({ args: [path = ""], connect, print }) => {
  const client = await connect();
  const imported = await withProgress("Importing", (report) => importFolder(client, resolve(path), report));
  await print({ imported }, () => `Imported ${count(imported, "new item")}.`);
};
