import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesHolding } from "../support/scratch.ts";
import { openMachine } from "./machine.ts";

/** As on a real disk, a write stores as much as there is room for, and then fails. */
const disk = vi.hoisted(() => ({ room: () => Number.POSITIVE_INFINITY }));

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const limited = (write: (...args: any[]) => void) => (path: unknown, data: string | Buffer, options: unknown) => {
    // Opening the file may empty it, which makes room.
    write(path, "", options);
    const [bytes, room] = [Buffer.from(data), disk.room()];
    write(path, bytes.subarray(0, room), options);
    if (bytes.length > room) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  return { ...fs, writeFileSync: limited(fs.writeFileSync), appendFileSync: limited(fs.appendFileSync) };
});

const usedBy = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);

function fillUp(folder: string) {
  const size = usedBy(folder);
  disk.room = () => Math.max(0, size - usedBy(folder));
  onTestFinished(() => {
    disk.room = () => Number.POSITIVE_INFINITY;
  });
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
