import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { hermesPrograms } from "../../../scripts/python-environment.ts";
import { packageFile } from "../../../src/base/paths.ts";
import { installPlugin, PLUGIN_NAME } from "../../../src/hosts/hermes/plugin-files.ts";
import type { Timed } from "../../measure.ts";
import type { Site } from "../site.ts";

export interface Answer extends Timed<string> {
  /** The processor time of Hermes's process alone. */
  cpuMs: number;
}

export interface Hermes {
  /** Runs the function of that name in `hermes.py`. */
  call(step: string, ...args: unknown[]): Promise<Answer>;
  close(): Promise<unknown>;
}

/** This checkout's plugin, set to run the Keryx that is being timed, as Hermes's own loaders load it. */
export async function openHermes(site: Site): Promise<Hermes> {
  await site.client();
  installPlugin(site.folder, { command: [process.execPath, site.program], dataFolder: site.home.root });
  writeFileSync(join(site.folder, "config.yaml"), `plugins: {enabled: [${PLUGIN_NAME}]}\n`);
  const python = execa(join(await hermesPrograms(), "python"), [packageFile("bench/suite/interfaces/hermes.py")], {
    // Nobody is there to approve a forget.
    env: { ...site.env, HERMES_YOLO_MODE: "1" },
    cwd: site.project,
    buffer: false,
    stderr: "inherit",
  });
  const lines = python[Symbol.asyncIterator]();
  return site.keep({
    async call(step: string, ...args: unknown[]): Promise<Answer> {
      python.stdin.write(`${JSON.stringify([step, ...args])}\n`);
      const { fault, ...answer } = JSON.parse((await lines.next()).value);
      if (fault) throw new Error(`${step}: ${fault}`);
      return answer;
    },
    close(): Promise<unknown> {
      python.stdin.end();
      return python.catch(() => {});
    },
  });
}
