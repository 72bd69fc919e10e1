import { statSync } from "node:fs";
import { onTestFinished, expect, test, vi } from "vitest";
import { filesHolding, filesUnder } from "../support/scratch.ts";
import { openMachine } from "./machine.ts";

/** While it is set, a write under its folder fails if the folder would then hold more than its size. */
const disk = vi.hoisted(() => ({ admit: (_path: unknown, _bytes: number) => {} }));

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const limited = (write: (...args: any[]) => void) => (path: unknown, data: string | Buffer, options: unknown) => {
    disk.admit(path, Buffer.byteLength(data));
    write(path, data, options);
  };
  return { ...fs, writeFileSync: limited(fs.writeFileSync), appendFileSync: limited(fs.appendFileSync) };
});

const usedBy = (folder: string) => filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);

function fillUp(folder: string) {
  const size = usedBy(folder);
  disk.admit = (_, bytes) => {
    if (usedBy(folder) + bytes > size) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  onTestFinished(() => void (disk.admit = () => {}));
}

test("forgets work on a full disk, one after another, even in a file that is larger than the reserve", async () => {
  const machine = await openMachine();
  await machine.say("long", "My cat is called Miso.");
  await machine.say("long", "The surprise is a kayak.");
  await machine.say("long", "Lorem ipsum dolor. ".repeat(20_000));
  await machine.say("short", "I live in Lisbon.");
  fillUp(machine.home.root);
  await expect(machine.say("long", "No room for this. ".repeat(100))).rejects.toThrow(/space/);
  for (const text of ["Miso", "kayak", "Lisbon"]) {
    fillUp(machine.home.root);
    await machine.client.call("/v1/forget", { ids: [(await machine.find(text, "message")).id] });
    expect(filesHolding(machine.home.root, text)).toEqual([]);
  }
  expect(await machine.text()).toContain("Lorem");
});
