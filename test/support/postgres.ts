import { randomBytes } from "node:crypto";
import { chownSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import pg from "pg";
import { withApt } from "../../scripts/apt.ts";
import { freePort } from "./ports.ts";
import { makeFolder, removeFolder } from "./scratch.ts";

const isRoot = process.getuid?.() === 0;

function findPrograms() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((version) => join(debian, version, "bin")), ...process.env.PATH!.split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

/** Installs a Debian package, where that can be done. */
export const installPackage = (name: string) => withApt(`apt-get install -y ${name}`);

async function programs() {
  if (!findPrograms()) await installPackage("postgresql");
  const found = findPrograms();
  if (!found) throw new Error("Install PostgreSQL 14 or later, and put its initdb on PATH.");
  return found;
}

export async function sql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A real PostgreSQL of its own on loopback, installed first if need be. The caller closes it, or stops it to keep it. */
export async function startPostgres(folder = makeFolder()) {
  const bin = await programs();
  // PostgreSQL refuses to run as root.
  const idOf = async (flag: string) => Number((await execa("id", [flag, "nobody"])).stdout);
  const user = isRoot ? { uid: await idOf("-u"), gid: await idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execa(join(bin, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  const port = await freePort();
  const urlOf = (name: string) => `postgres://keryx@127.0.0.1:${port}/${name}`;
  const options = `-p ${port} -h 127.0.0.1 -k ''`;
  const start = async () => void (await run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", options));
  /** As abruptly as a crash: the next start has to recover. */
  const crash = async () => void (await run("pg_ctl", "stop", "-w", "-m", "immediate"));
  if (!existsSync(join(folder, "data")))
    await run("initdb", "-U", "keryx", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  await start();
  return {
    start,
    crash,
    stop: async () => void (await run("pg_ctl", "stop", "-w")),
    urlOf,
    /** Resolves to the URL of a new, empty database. */
    async newDatabase(clauses = "") {
      const name = `test_${randomBytes(6).toString("hex")}`;
      await sql(urlOf("postgres"), `CREATE DATABASE ${name} ${clauses}`);
      return urlOf(name);
    },
    async close() {
      await crash().finally(() => removeFolder(folder));
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** The part of a `config.toml` that names a database. */
export const onDatabase = (url: string) => `[server]\ndatabase_url = "${url}"\n`;
