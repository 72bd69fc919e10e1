import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Database } from "../../src/control/database.ts";
import { scratchFolder } from "../support/scratch.ts";

const HOLDER = `
  const database = new (require("@photostructure/sqlite").DatabaseSync)(process.argv[1]);
  database.exec("CREATE TABLE kept (value); INSERT INTO kept VALUES (1); BEGIN EXCLUSIVE");
  console.log("held");
  setTimeout(() => database.close(), 200);`;

test("the database opens while an exiting process still holds it", async () => {
  const path = join(scratchFolder(), "control.db");
  const holder = spawn(process.execPath, ["-e", HOLDER, path], { stdio: ["ignore", "pipe", "inherit"] });
  await once(holder.stdout, "data");
  const database = new Database(path);
  expect(database.get("SELECT value FROM kept")).toEqual({ value: 1 });
  database.close();
});
