// A backup is a folder with `memory/` as an export has it, `config.toml`, and the tasks in `backup.json`.
import { lstatSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { followLink, isFolder, makePrivateFolder, namesIn, readTextIfPresent, replaceFile } from "../../base/files.ts";
import { waitForLock } from "../../base/lock.ts";
import type { Home } from "../../base/paths.ts";
import { makeNewFilesPrivate } from "../../base/processes.ts";
import { counted } from "../../base/wording.ts";
import { stopServer } from "../../client/lifecycle.ts";
import { controlPaths } from "../../control/paths.ts";
import { addTasks, readTasks } from "../../control/tasks/backup.ts";
import { statusSchema, type TaskRecord } from "../../control/tasks/schemas.ts";
import { exportFolder, importFolder } from "../../importers/export-folder.ts";
import { readJson, writeJson } from "../../store/markdown/state.ts";
import type { Action } from "../context.ts";
import { withProgress } from "../prompts.ts";
import { describeLeftOut, reading } from "./transfer.ts";

/** Tasks are kept as `control.db` holds them, whichever release wrote them. */
const storedTask = z.custom<TaskRecord>(
  (task) => z.object({ id: z.string(), status: statusSchema }).safeParse(task).success,
);
const manifestSchema = z.object({ version: z.literal(1), tasks: z.array(storedTask) });

const placesIn = (folder: string): Record<"manifest" | "memory" | "config", string> => ({
  manifest: join(folder, "backup.json"),
  memory: join(folder, "memory"),
  config: join(folder, "config.toml"),
});

function folderNamed([name = ""]: string[]): string {
  const folder = resolve(name);
  if (lstatSync(folder, { throwIfNoEntry: false }) && !isFolder(folder))
    throw new KeryxError("invalid_input", `${folder} is not a folder, or is a link to one that is not there.`);
  return folder;
}

const absentFrom = (tasks: TaskRecord[], others: TaskRecord[]): TaskRecord[] => {
  const ids = new Set(others.map(({ id }) => id));
  return tasks.filter(({ id }) => !ids.has(id));
};

export const backup: Action = async (context) => {
  const { args, home, print } = context;
  const folder = folderNamed(args);
  const places = placesIn(folder);
  if ([home.memory, followLink(home.memory)].some((memory) => !/^\.\.(?:[\\/]|$)|^\w:/.test(relative(memory, folder))))
    throw new KeryxError("invalid_input", `${folder} lies inside the memory. Name a folder outside it.`);
  const earlier = readJson(places.manifest, manifestSchema);
  // A new drive has a folder or a hidden file of the system's.
  if (!earlier && namesIn(folder).some((name) => !/^\.|^lost\+found$/.test(name)))
    throw new KeryxError("conflict", `${folder} holds other files. Name a new folder, or an earlier backup.`);

  const current = readTasks(controlPaths(home.root).database);
  const tasks = [...absentFrom(earlier?.tasks ?? [], current), ...current];
  // First, so that a backup that is cut short can be repeated.
  writeJson(places.manifest, { version: 1, tasks });
  const settings = readTextIfPresent(home.config);
  if (settings !== undefined) replaceFile(places.config, settings);
  const items = await reading(context, (source) =>
    withProgress("Backing up", (report) => exportFolder(source, places.memory, report)),
  );
  await print(
    { folder, items, tasks: tasks.length },
    () => `Backed up ${counted(items, "item")}, ${counted(tasks.length, "task")} and the settings to ${folder}.`,
  );
};

/** Stops the server, and keeps any other from starting while `work` runs. Runs go on, and the next server picks them up. */
async function whileStopped(home: Home, work: () => void): Promise<void> {
  makeNewFilesPrivate();
  makePrivateFolder(home.root);
  const lock = await waitForLock(home.lock, () => stopServer(home));
  try {
    work();
  } finally {
    lock.release();
  }
}

export const restore: Action<{ includeDeleted?: boolean }> = async ({ args, options, home, connect, print }) => {
  const folder = folderNamed(args);
  const places = placesIn(folder);
  const manifest = readJson(places.manifest, manifestSchema);
  if (!manifest)
    throw new KeryxError(
      "invalid_input",
      `${folder} is not a backup: it has no backup.json. For an export, use \`keryx import\`.`,
    );

  const { database } = controlPaths(home.root);
  const tasks = absentFrom(manifest.tasks, readTasks(database));
  const [saved, current] = [readTextIfPresent(places.config), readTextIfPresent(home.config)];
  const settings = saved === current ? undefined : saved;
  const setAside = settings !== undefined && current !== undefined ? `${home.config}.before-restore` : undefined;
  if (tasks.length > 0 || settings !== undefined) {
    await whileStopped(home, () => {
      if (setAside) replaceFile(setAside, current ?? "");
      if (settings !== undefined) replaceFile(home.config, settings);
      if (tasks.length > 0) addTasks(database, tasks);
    });
  }
  const client = await connect();
  const { stored, left_out = {} } = await withProgress("Restoring", (report) =>
    importFolder(client, places.memory, report, { include_deleted: options.includeDeleted }),
  );
  const result = { restored: stored, left_out, tasks: tasks.length, settings: settings !== undefined };
  await print(
    result,
    () =>
      `Restored ${counted(stored, "item")} and ${counted(tasks.length, "task")}.` +
      (result.settings
        ? `\nRestored the settings.${setAside ? ` The ones that they replace are in ${setAside}.` : ""}`
        : "") +
      describeLeftOut(left_out),
  );
};
