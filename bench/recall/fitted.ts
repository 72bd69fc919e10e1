import { writeFileSync } from "node:fs";
import { execa } from "execa";
import { packageFile } from "../../src/base/paths.ts";

/** Writes a fitted value as a module under src/. */
export async function writeFitted(file: string, imports: string, declaration: string, value: unknown): Promise<void> {
  const path = packageFile(`src/${file}.ts`);
  const ignore =
    "// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted numbers may resemble any constant";
  const heading = ["// Written by `npm run refit`.", ...(imports ? [ignore, imports] : [])].join("\n");
  writeFileSync(path, `${heading}\n\nexport const ${declaration} = ${JSON.stringify(value)};\n`);
  await execa("biome", ["format", "--write", path], { preferLocal: true });
}
