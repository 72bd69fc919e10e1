// The parts of an output that are chosen by name: one file of a diff, or some fields of all records.
import { KeryxError } from "../../base/errors.ts";
import { plainText } from "../text/clean.ts";
import { clip, fitList } from "../text/clip.ts";
import { readDiff } from "../text/diff.ts";
import { jsonRecords, mainList, type Records, recordLine, tableRecords } from "../text/records.ts";
import { Rows } from "../text/rows.ts";
import { tableOf } from "../text/table.ts";

const listed = (names: string[]): string => fitList(names, names.length, 600);

/** A file's part of a diff. The end of its path is enough. In a history, each part follows its commit. */
export function fileOfDiff(text: string, name: string): string {
  const rows = new Rows(plainText(text));
  const { files, commits } = readDiff(rows);
  if (files.length === 0)
    throw new KeryxError("invalid_input", "This output is not a diff. Read it by line range instead.");
  const wanted = name.trim().replace(/^\.\//, "");
  const exact = files.filter(({ path }) => path === wanted);
  const chosen =
    exact.length > 0 ? exact : files.filter(({ path }) => path.endsWith(`/${wanted}`) || wanted.endsWith(`/${path}`));
  if (chosen.length === 0) {
    const paths = [...new Set(files.map(({ path }) => path))];
    throw new KeryxError("not_found", `The diff has no file "${clip(name, 80)}". It has ${listed(paths)}.`);
  }
  const commitOf = new Map(commits.flatMap((commit) => commit.files.map((file) => [file, commit])));
  return chosen
    .map((file) => {
      const commit = commitOf.get(file);
      const heading = commit ? `commit ${commit.id} ${commit.message[0] ?? ""}\n` : "";
      return heading + rows.text.slice(rows.start(file.row), rows.start(file.end));
    })
    .join("");
}

function recordsIn(text: string): Records | undefined {
  const list = mainList(text);
  if (list) return jsonRecords(text, list);
  const rows = new Rows(text);
  const table = tableOf(rows);
  return table && tableRecords(rows, table, Number.POSITIVE_INFINITY);
}

/** Some fields of all records, one record to a line. The name of a nested object stands for all that is in it. */
export function fieldsOfRecords(text: string, fields: string[]): { heading: string; lines: string } {
  const records = recordsIn(plainText(text));
  if (!records)
    throw new KeryxError(
      "invalid_input",
      "This output is not a table or a list of JSON records. Read it by line range or path instead.",
    );
  const { columns, cells } = records;
  const chosen = fields.flatMap((field) => {
    const wanted = field.trim().replaceAll("[]", "").toLowerCase();
    const found = columns.flatMap((name, index) =>
      `${name.replaceAll("[]", "").toLowerCase()}.`.startsWith(`${wanted}.`) ? index : [],
    );
    if (found.length > 0) return found;
    throw new KeryxError("not_found", `The records have no field "${clip(field, 80)}". They have ${listed(columns)}.`);
  });
  const lineOf = (record: (string | undefined)[]): string => `${recordLine(chosen.map((index) => record[index]))}\n`;
  return { heading: lineOf(columns), lines: cells.map(lineOf).join("") };
}
