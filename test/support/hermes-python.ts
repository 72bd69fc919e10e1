import { createInterface } from "node:readline";
import { packageFile } from "../../src/base/paths.ts";
import type { Hermes } from "./hermes.ts";

/** A template tag that runs Python and resolves to its last expression. Each `${value}` arrives as data. */
export type Python = (code: TemplateStringsArray, ...values: unknown[]) => Promise<any>;

/** A lasting interpreter in Hermes's environment, for driving Hermes's own classes. It ends when Hermes is closed. */
export function startPython(hermes: Hermes, env: Record<string, string> = {}): Python {
  const child = hermes.spawn("python", [packageFile("test/support/hermes_repl.py")], {
    stdin: "pipe",
    reject: false,
    env,
  });
  const lines = createInterface(child.stdout!)[Symbol.asyncIterator]();
  hermes.onClose(async () => {
    child.kill("SIGKILL");
    await child;
  });
  return async (parts, ...values) => {
    const data = values.map((value) => `__import__("json").loads(${JSON.stringify(JSON.stringify(value))})`);
    const code = String.raw(parts, ...data);
    const indent = /^\n( *)/.exec(code)?.[1] ?? "";
    child.stdin!.write(`${JSON.stringify(code.replaceAll(`\n${indent}`, "\n").trim())}\n`);
    const line = await lines.next();
    if (line.done) throw new Error(`Python ended:\n${(await child).stderr}`);
    const { value, error } = JSON.parse(line.value);
    if (error) throw new Error(error);
    return value;
  };
}
