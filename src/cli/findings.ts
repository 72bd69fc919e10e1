import { styleText } from "node:util";
import type { Finding } from "../hosts/check.ts";
import { oneLine } from "./render.ts";

const MARKS = { ok: ["✓", "green"], note: ["·", "dim"], warning: ["!", "yellow"], fault: ["✗", "red"] } as const;

/** A line for each finding, with its fix beneath. Nothing is cut, since paths and commands get copied. */
export function renderFindings(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ check }) => check.length));
  const isColoured = process.stdout.isTTY && process.stdout.hasColors();
  const rows = findings.map(({ check, status, message, fix }) => {
    const [mark, colour] = MARKS[status];
    const lines = [...message.split("\n"), ...(fix ? [`→ ${fix}`] : [])].map(oneLine);
    const text = lines.join(`\n${" ".repeat(width + 4)}`);
    return `${isColoured ? styleText(colour, mark) : mark} ${check.padEnd(width)}  ${text}`;
  });
  return rows.join("\n");
}
