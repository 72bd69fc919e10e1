// Which files and folders of a notes folder are left alone.
import { join, relative, sep } from "node:path";
import ignore from "ignore";
import { z } from "zod";
import { readTextIfPresent } from "../base/files.ts";

/** Takes an absolute path. */
export type IsIgnored = (path: string, isFolder: boolean) => boolean;

const IGNORE_FILES = [".gitignore", ".keryxignore"];
export const OBSIDIAN = ".obsidian";

/** The settings of Obsidian and of its Templater plugin that name what is no note. */
const OBSIDIAN_SETTINGS = {
  "app.json": "userIgnoreFilters",
  "templates.json": "folder",
  "plugins/templater-obsidian/data.json": "templates_folder",
};

/** Whether a change to an entry of this name can change what is ignored. */
export const holdsRules = (name: string): boolean =>
  [...IGNORE_FILES, OBSIDIAN, ...Object.keys(OBSIDIAN_SETTINGS)].includes(name);

export const isAlwaysIgnored = (name: string): boolean => name.startsWith(".") || name === "node_modules";

const settingSchema = z.union([z.string(), z.array(z.string())]).nullish();

function settingIn(file: string, key: string): z.output<typeof settingSchema> {
  try {
    return settingSchema.parse(JSON.parse(readTextIfPresent(file) || "{}")[key]);
  } catch (cause) {
    throw new Error(`${file} cannot be read, and may say what to leave out.`, { cause });
  }
}

/** Obsidian's filters are a regular expression between slashes, or else the start of a path. */
function obsidianFilters(vault: string): ((path: string) => boolean)[] {
  return Object.entries(OBSIDIAN_SETTINGS).flatMap(([file, key]) => {
    const setting = settingIn(join(vault, OBSIDIAN, file), key);
    if (typeof setting === "string") return (path) => path === `${setting.replace(/^\/|\/$/g, "")}/`;
    return (setting ?? []).filter(Boolean).map((filter) => {
      const pattern = /^\/(.+)\/$/.exec(filter)?.[1];
      const expression = pattern === undefined ? undefined : new RegExp(pattern, "i");
      return (path: string) => expression?.test(path) ?? path.toLowerCase().startsWith(filter.toLowerCase());
    });
  });
}

/**
 * Adds the rules that a folder holds, given the names in it, to those from above. As in Git, the nearest rule wins.
 * Throws if they cannot be read, since the folder may then hold what the user meant to keep out.
 */
export function withRulesOf(folder: string, names: string[], above: IsIgnored): IsIgnored {
  const files = IGNORE_FILES.filter((name) => names.includes(name));
  const filters = names.includes(OBSIDIAN)
    ? [(path: string) => /^templates\/$/i.test(path), ...obsidianFilters(folder)]
    : [];
  if (files.length + filters.length === 0) return above;
  const rules = ignore({ allowRelativePaths: true }).add(
    files.map((name) => readTextIfPresent(join(folder, name))).join("\n"),
  );
  return (path, isFolder) => {
    const within = relative(folder, path).replaceAll(sep, "/") + (isFolder ? "/" : "");
    const { ignored, unignored } = rules.test(within);
    return ignored || filters.some((matches) => matches(within)) || (!unignored && above(path, isFolder));
  };
}
