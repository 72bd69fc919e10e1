import { chmodSync, existsSync, lstatSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { writeSetting } from "../../src/base/config-file.ts";
import { homeAt } from "../../src/base/paths.ts";
import type { EditChoices } from "../../src/hosts/hermes/setup/config-edits.ts";
import { HermesConfig } from "../../src/hosts/hermes/setup/hermes-config.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { recordPath } from "../../src/hosts/hermes/setup/record.ts";
import { draft, unwire, wire } from "../../src/hosts/hermes/setup/wiring.ts";
import { scratchFolder } from "../support/scratch.ts";
import { read, write } from "./support.ts";

const ALL = { memory: true, outputs: true, replaceProvider: true };
const WIRED = {
  memory: { provider: "keryx" },
  plugins: { enabled: expect.arrayContaining(["keryx"]) },
  tool_output: { max_bytes: 16_000_000 },
};

const contentOf = (text: string) => parse(text, { version: "1.1", uniqueKeys: false });

function hermesWith(text?: string) {
  const folder = scratchFolder();
  const path = join(folder, "config.yaml");
  if (text !== undefined) write(path, text);
  return {
    folder,
    path,
    setUp(choices: Partial<EditChoices> = {}) {
      wire(profileAt(folder), { ...ALL, ...choices }, [process.execPath]);
      return read(path);
    },
    uninstall() {
      unwire(profileAt(folder));
      return read(path);
    },
    edit: (from: string, to: string) => write(path, read(path).replace(from, to)),
  };
}

/** The text after setup's edits, and after undoing them, with no other file written. */
function thereAndBack(folder: string, text: string) {
  write(join(folder, "config.yaml"), text);
  const { config, record } = draft(profileAt(folder), ALL);
  const edited = config.text;
  config.undo(Object.values(record.changes).flat());
  return { edited, restored: config.text };
}

test("setup adds its lines in the file's own style, and touches no other", () => {
  const hermes = hermesWith(`# Hermes
model:   {default: 'x',   base_url: "http://localhost"}    # odd spacing

memory:  # mine
    # which one
    provider: ''   # none yet
    nudge_interval: 010
plugins:
    enabled:
    - other  # keep
    # - retired
streaming: yes
`);
  expect(hermes.setUp()).toBe(`# Hermes
model:   {default: 'x',   base_url: "http://localhost"}    # odd spacing

memory:  # mine
    # which one
    provider: keryx   # none yet
    nudge_interval: 010
plugins:
    enabled:
    - other  # keep
    - keryx
    # - retired
streaming: yes
tool_output:
    max_bytes: 16000000
    max_bytes_before_keryx: 50000
`);
});

test.each(
  Object.entries({
    "an empty file": "",
    "only comments": "# nothing yet",
    "an empty mapping": "{}\n",
    JSON: '{"memory": {"provider": "honcho"}, "plugins": null}',
    "CRLF and a byte order mark": "\uFEFFmemory:\r\n  provider: honcho\r\nplugins:\r\n",
    "null sections": "memory:\nplugins: ~ # none\ntool_output: null\n",
    "null values": "memory:\n  provider:   # unset\nplugins:\n  enabled:\ntool_output:\n  max_bytes: ~\n",
    "flow collections": "memory: { }\nplugins: {enabled: [ a, 'b', ], disabled: []}\ntool_output: {max_lines: 5}\n",
    "a flow list over several lines": "plugins:\n  enabled: [\n    a,\n    b # last\n  ]\n",
    "the string that `hermes config set` stores for a list": "plugins:\n  enabled: '[\"x\"]'\n",
    "a repeated section": "memory:\n  provider: mem0\nmemory:\n  nudge_interval: 0\n",
    "quoted keys": '\'memory\':\n  "provider": "honcho"\n',
    "document markers": "%YAML 1.1\n---\nmodel: x\n...\n",
    "a last value of several lines, with no line end": "memory:\n  note: |\n    one\nprompt: |\n  two\n  three",
    "a merge key": "base: &base\n  provider: honcho\nmemory:\n  <<: *base\n",
    "an indented document": "  model: x\n  memory:\n    provider: honcho\n",
  }),
)("a config with %s is edited, and restored byte for byte", (_, text) => {
  const { edited, restored } = thereAndBack(scratchFolder(), text);
  expect(contentOf(edited.replace(/^\uFEFF/, ""))).toMatchObject(WIRED);
  expect(edited.match(/#.*|\uFEFF/g)).toEqual(text.match(/#.*|\uFEFF/g));
  if (text.includes("\r\n")) expect(edited).not.toMatch(/[^\r]\n/);
  expect(restored).toBe(text);
});

test("a key that an alias shares is refused, and nothing is written", () => {
  const text = "memory: &shared\n  provider: honcho\nother: *shared\n";
  const hermes = hermesWith(text);
  expect(() => hermes.setUp()).toThrow(/memory\.provider cannot be changed/);
  expect(read(hermes.path)).toBe(text);
  expect(existsSync(recordPath(hermes.folder))).toBe(false);
});

test("a config that cannot be read is named by line, and never quoted", () => {
  const hermes = hermesWith("model: x\napi_key: sk-secret: [\n");
  expect(() => hermes.setUp()).toThrow(/^[^\n]*config\.yaml:2: not valid YAML(?!.*sk-secret)/s);
  writeFileSync(hermes.path, Buffer.from("# caf\xe9\n", "latin1"));
  expect(() => hermes.setUp()).toThrow("not UTF-8");
});

test("any config, however it is laid out, keeps its other settings and is restored byte for byte", () => {
  const word = fc.constantFrom("", "a", "no", "two words", "x: y # z", "one\ntwo\n");
  const section = (keys: Record<string, fc.Arbitrary<unknown>>) =>
    fc.option(fc.record({ before: word, ...keys, after: word }, { requiredKeys: [] }));
  const content = fc.record(
    {
      first: word,
      memory: section({ provider: fc.option(word) }),
      plugins: section({ enabled: fc.option(fc.array(word, { maxLength: 3 })) }),
      tool_output: section({ max_bytes: fc.integer({ min: 1, max: 100_000 }) }),
      last: word,
    },
    { requiredKeys: [] },
  );
  const style = fc.record({
    indent: fc.integer({ min: 1, max: 6 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom("any" as const, "flow" as const),
    nullStr: fc.constantFrom("", "~", "null"),
  });
  const folder = scratchFolder();
  const property = fc.property(content, style, fc.boolean(), fc.boolean(), (value, options, isCrlf, isTrimmed) => {
    const saved = stringify(value, { ...options, version: "1.1" }).replaceAll("\n", isCrlf ? "\r\n" : "\n");
    const text = isTrimmed ? saved.trimEnd() : saved;
    const { edited, restored } = thereAndBack(folder, text);
    const before = contentOf(text);
    expect(contentOf(edited)).toEqual({
      ...before,
      memory: { ...before.memory, provider: "keryx" },
      plugins: { ...before.plugins, enabled: [...(before.plugins?.enabled ?? []), "keryx"] },
      tool_output: {
        ...before.tool_output,
        max_bytes: 16_000_000,
        max_bytes_before_keryx: before.tool_output?.max_bytes ?? 50_000,
      },
    });
    expect(restored).toBe(text);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("a linked config stays linked, with its permissions", () => {
  const hermes = hermesWith();
  const target = write(join(scratchFolder(), "dotfiles.yaml"), "model: x\n");
  chmodSync(target, 0o640);
  symlinkSync(target, hermes.path);
  hermes.setUp();
  expect(lstatSync(hermes.path).isSymbolicLink()).toBe(true);
  expect(contentOf(read(target))).toMatchObject(WIRED);
  expect(statSync(target).mode & 0o777).toBe(0o640);
});

test("a repeated setup writes nothing", () => {
  const hermes = hermesWith("model: x\n");
  hermes.setUp();
  const times = () => [hermes.path, recordPath(hermes.folder)].map((path) => statSync(path).mtimeMs);
  const before = times();
  hermes.setUp();
  expect(times()).toEqual(before);
});

test("another provider stays unless it is to be replaced, and the plugin is enabled beside it", () => {
  const hermes = hermesWith("memory:\n  provider: honcho\n");
  const content = contentOf(hermes.setUp({ replaceProvider: false }));
  expect(content).toMatchObject({ ...WIRED, memory: { provider: "honcho" } });
});

test("a plugin that had been disabled is enabled, and disabled again at uninstall", () => {
  const hermes = hermesWith("plugins:\n  disabled: [keryx, other]\n");
  expect(contentOf(hermes.setUp()).plugins).toEqual({ enabled: ["keryx"], disabled: ["other"] });
  expect(contentOf(hermes.uninstall())).toEqual({ plugins: { disabled: ["other", "keryx"] } });
});

test.each([
  ["80_000", 16_000_000, 80_000],
  ["'80000'", 16_000_000, 80_000],
  ["0", 16_000_000, 50_000],
  ["20000000", 20_000_000, 20_000_000],
])("a limit of %s becomes %d, and %d is noted as the former one, however often setup runs", (given, limit, former) => {
  const hermes = hermesWith(`tool_output:\n  max_bytes: ${given}\n`);
  hermes.setUp();
  expect(contentOf(hermes.setUp()).tool_output).toEqual({ max_bytes: limit, max_bytes_before_keryx: former });
});

test("switching a half off undoes its edits alone", () => {
  const hermes = hermesWith("memory:\n  provider: honcho\n");
  hermes.setUp();
  expect(contentOf(hermes.setUp({ outputs: false }))).toEqual({ memory: WIRED.memory, plugins: WIRED.plugins });
  expect(contentOf(hermes.setUp({ memory: false }))).toMatchObject({ ...WIRED, memory: { provider: "honcho" } });
});

describe("uninstall", () => {
  test("leaves alone what the user has changed since", () => {
    const hermes = hermesWith("memory:\n  provider: honcho\n");
    hermes.setUp();
    hermes.edit("provider: keryx", "provider: mem0");
    hermes.edit("- keryx", "- keryx\n    - later");
    hermes.edit("16000000", "90000");
    expect(contentOf(hermes.uninstall())).toEqual({
      memory: { provider: "mem0" },
      plugins: { enabled: ["later"] },
      tool_output: { max_bytes: 90_000 },
    });
  });

  test("puts back the provider that was replaced last", () => {
    const hermes = hermesWith("memory:\n  provider: honcho\n");
    hermes.setUp();
    hermes.edit("provider: keryx", "provider: mem0");
    hermes.setUp();
    expect(hermes.uninstall()).toBe("memory:\n  provider: mem0\n");
  });

  test("works after Hermes has written the config anew", () => {
    const hermes = hermesWith("memory: {provider: honcho} # mine\n");
    write(hermes.path, stringify(contentOf(hermes.setUp()), { indentSeq: false }));
    expect(contentOf(hermes.uninstall())).toEqual({ memory: { provider: "honcho" } });
  });

  test("takes Keryx out of a cloned config, of which there is no record", () => {
    const clone = hermesWith(hermesWith("tool_output:\n  max_bytes: 70000\n").setUp());
    expect(clone.uninstall()).not.toContain("keryx");
    expect(new HermesConfig(clone.folder).get(["tool_output"])).toEqual({ max_bytes: 70_000 });
  });

  test("removes a config that setup made", () => {
    const hermes = hermesWith();
    hermes.setUp();
    expect(statSync(hermes.path).mode & 0o777).toBe(0o600);
    unwire(profileAt(hermes.folder));
    expect(existsSync(hermes.path)).toBe(false);
  });
});

test.each([
  ["# mine\n[server]\nport = 0", "# mine\n[server]\nport = 0\n\n[outputs]\nenabled = false\n"],
  ["[outputs] # o\r\ntools = []\r\n", "[outputs] # o\r\nenabled = false\r\ntools = []\r\n"],
  [
    "[embedding]\nenabled = true\n[outputs]\n  enabled=true # on\n",
    "[embedding]\nenabled = true\n[outputs]\n  enabled = false # on\n",
  ],
  ["outputs.enabled = true\n", "outputs.enabled = false\n"],
])("a setting is written into %j, and the rest stays", (before, after) => {
  const home = homeAt(scratchFolder());
  write(home.config, before);
  writeSetting(home, "outputs", "enabled", false);
  expect(read(home.config)).toBe(after);
});
