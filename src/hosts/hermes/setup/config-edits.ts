import { FORMER_LIMIT_KEY, RAISED_MAX_BYTES } from "../../../outputs/settings.ts";
import type { Parts } from "../../agent.ts";
import { PLUGIN_NAME } from "../plugin-files.ts";
import type { Change, HermesConfig, Wish } from "./hermes-config.ts";

export interface EditChoices extends Parts {
  /** Whether to take Hermes's one slot for a memory provider from another. */
  replaceProvider?: boolean;
}

/** Something that Keryx needs of Hermes's config. Setup makes it, doctor checks it, and uninstall undoes it. */
export interface ConfigEdit {
  /** Its key in the setup record. */
  name: string;
  /** It is undone when this half is switched off. */
  part?: keyof Parts;
  /** What goes wrong without it. */
  lack: string;
  wishes(config: HermesConfig, choices: EditChoices): Wish[];
  /** Steps to undo even if no record has them, as in a profile that was cloned with its config. */
  leftovers(config: HermesConfig): Change[];
}

const PROVIDER: Wish = { kind: "set", path: ["memory", "provider"], value: PLUGIN_NAME };
const ENABLED: Wish = { kind: "add", path: ["plugins", "enabled"], value: PLUGIN_NAME };
const NOT_DISABLED: Wish = { kind: "remove", path: ["plugins", "disabled"], value: PLUGIN_NAME };
const RAISED_LIMIT: Wish = { kind: "set", path: ["tool_output", "max_bytes"], value: RAISED_MAX_BYTES };
const FORMER_LIMIT = ["tool_output", FORMER_LIMIT_KEY];
const HERMES_LIMIT = 50_000;

/** The memory provider that Hermes uses, if it is not Keryx. */
export function otherProvider(config: HermesConfig): string | undefined {
  const provider = config.get(PROVIDER.path);
  return typeof provider === "string" && !["", PLUGIN_NAME].includes(provider.trim()) ? provider : undefined;
}

export const namesKeryx = (config: HermesConfig): boolean => config.holds(PROVIDER) || config.holds(ENABLED);

function limitAt(config: HermesConfig, path: Wish["path"]): number | undefined {
  const limit = Math.trunc(Number(config.get(path)));
  return Number.isSafeInteger(limit) && limit > 0 ? limit : undefined;
}

export const CONFIG_EDITS: ConfigEdit[] = [
  {
    name: "provider",
    part: "memory",
    lack: "Hermes does not use Keryx as its memory provider",
    wishes: (config, { replaceProvider }) => (otherProvider(config) && !replaceProvider ? [] : [PROVIDER]),
    leftovers: () => [PROVIDER],
  },
  {
    name: "plugin",
    lack: "Hermes does not load Keryx's hooks",
    wishes: () => [ENABLED, NOT_DISABLED],
    leftovers: () => [ENABLED],
  },
  {
    name: "output-limit",
    part: "outputs",
    lack: "Large tool output is not cut as it should be",
    wishes(config) {
      const limit = limitAt(config, RAISED_LIMIT.path) ?? HERMES_LIMIT;
      const noteFormer = (value: number): Wish => ({ kind: "set", path: FORMER_LIMIT, value });
      if (limit < RAISED_MAX_BYTES) return [noteFormer(limit), RAISED_LIMIT];
      return limitAt(config, FORMER_LIMIT) ? [] : [noteFormer(limit === RAISED_MAX_BYTES ? HERMES_LIMIT : limit)];
    },
    leftovers(config) {
      const former = limitAt(config, FORMER_LIMIT);
      if (!former) return [];
      return [
        { kind: "set", path: FORMER_LIMIT, value: former },
        { ...RAISED_LIMIT, was: ` ${former}` },
      ];
    },
  },
];

export const isWanted = ({ part }: ConfigEdit, parts: Parts): boolean => part === undefined || parts[part];

/** What does not hold yet of an edit. */
export const unmetWishes = (edit: ConfigEdit, config: HermesConfig, choices: EditChoices): Wish[] =>
  isWanted(edit, choices) ? edit.wishes(config, choices).filter((wish) => !config.holds(wish)) : [];

export function undoEdit(edit: ConfigEdit, config: HermesConfig, recorded: Change[] = []): void {
  config.undo(recorded);
  config.undo(edit.leftovers(config));
}

export function describeWish({ kind, path, value }: Wish): string {
  const key = path.join(".");
  return { set: `set ${key} to ${value}`, add: `add ${value} to ${key}`, remove: `take ${value} out of ${key}` }[kind];
}
