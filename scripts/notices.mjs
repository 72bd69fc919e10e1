// The licences of the packages that a bundle holds, which must travel with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(folder: string) => string} */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/**
 * @param {string} folder The folder in which the bundles were made.
 * @param {import("esbuild").Metafile[]} bundles
 * @returns {string}
 */
export function noticesOf(folder, bundles) {
  const packages = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(packages)].sort().map((path) => noticeOf(join(folder, path)));
  return notices.join(`\n\n${"-".repeat(80)}\n\n`);
}
