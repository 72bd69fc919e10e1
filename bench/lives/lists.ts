// Reads the two lists of loose examples in this folder. README.md has their format.
import { readFileSync } from "node:fs";
import { packageFile } from "../../src/base/paths.ts";

export interface Listed {
  text: string;
  /** The words of the heading that it stands under. */
  tags: string[];
}

export function readList(name: "sentences" | "changes"): Listed[] {
  let tags: string[] = [];
  return readFileSync(packageFile(`bench/lives/${name}.txt`), "utf8")
    .split(/\r?\n/)
    .flatMap((text) => {
      if (text.startsWith("#")) tags = text.match(/\w+/g) ?? [];
      return text === "" || text.startsWith("#") ? [] : { text, tags };
    });
}
