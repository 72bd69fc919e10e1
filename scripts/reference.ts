// Writes docs/reference/ from the definitions that the program itself runs on. A test fails when it has drifted.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { z } from "zod";
import { packageFile } from "../src/base/paths.ts";
import { createProgram } from "../src/cli/program.ts";
import { configSchema } from "../src/config.ts";
import { PROPOSE_TOOL } from "../src/control/runs/roles.ts";
import { memoryTools } from "../src/engine/tools/memory.ts";
import { indexTool, readBackTools, reportTools } from "../src/engine/tools/outputs.ts";
import { executeTool } from "../src/mcp/execute.ts";
import { planTool } from "../src/plans/schemas.ts";
import type { ServerRoute } from "../src/server/route.ts";
import { routes } from "../src/server/routes/index.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const jsonSchema = (schema: z.ZodType): Schema => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const asSchema = (value: unknown): Schema => (typeof value === "object" && value !== null ? (value as Schema) : {});
const row = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
const table = (head: string[], rows: string[][]): string =>
  rows.length === 0 ? "" : [head, head.map(() => "---"), ...rows].map(row).join("\n");
const page = (title: string, ...parts: string[]): string =>
  `${[`# ${title}`, "<!-- Written by `npm run docs`. Edit the definitions in src/, not this page. -->", ...parts].filter(Boolean).join("\n\n")}\n`;

/** The schema without its null alternative, which only lets clients send null for an absent value. */
function withoutNull(schema: Schema): Schema {
  const choices = (schema.anyOf ?? []).filter(({ type }) => type !== "null");
  return choices.length === 1 ? { ...schema, anyOf: undefined, ...choices[0] } : schema;
}

function typeName(given: Schema): string {
  const schema = withoutNull(given);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices?.some(({ format }) => format === "date")) return "time";
  if (choices) return [...new Set(choices.map(typeName))].join(" or ");
  if (schema.enum || schema.const !== undefined)
    return (schema.enum ?? [schema.const]).map((value) => `\`${value}\``).join(", ");
  if (schema.type === "array") return `list of ${typeName(asSchema(schema.items))}`;
  return schema.format?.startsWith("date")
    ? "time"
    : [schema.type ?? "any"]
        .flat()
        .filter((type) => type !== "null")
        .join(" or ");
}

function fieldRows(schema: Schema, prefix = ""): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, value]) => {
    const field = withoutNull(asSchema(value));
    const isList = field.type === "array";
    const nested = fieldRows(isList ? asSchema(field.items) : field, `${prefix}${name}${isList ? "[]" : ""}.`);
    const fallback = field.default === undefined || nested.length > 0 ? "" : `\`${JSON.stringify(field.default)}\``;
    const own = [
      `\`${prefix}${name}\``,
      typeName(field),
      schema.required?.includes(name) ? "required" : fallback,
      field.description ?? "",
    ];
    return nested.length > 0 && !field.description && !isList ? nested : [own, ...nested];
  });
}

const fieldTable = (schema: Schema): string => table(["Field", "Type", "Default", "Meaning"], fieldRows(schema));

function commandSections(command: Command, name: string): string[] {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments
      .filter(({ description }) => description)
      .map((argument) => [`\`${argument.name()}\``, help.argumentDescription(argument)]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((option) => [`\`${option.flags}\``, help.optionDescription(option)]),
  ];
  const description = command
    .description()
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/(?<!\.)$/, ".");
  const visible = new Set(help.visibleCommands(command));
  return [
    `## \`${`${name} ${command.usage().replace(/\[options\] ?/, "")}`.trim()}\``,
    description,
    table(["Argument", "Meaning"], rows),
    ...command.commands
      .filter((child) => visible.has(child))
      .flatMap((child) => commandSections(child, `${name} ${child.name()}`)),
  ];
}

function routeSections({ method, path, summary, input, output }: ServerRoute): string[] {
  const fields = Object.keys(jsonSchema(output).properties ?? {}).map((name) => `\`${name}\``);
  return [
    `## \`${method} ${path}\``,
    summary,
    fieldTable(jsonSchema(input)),
    fields.length > 0 ? `Answers ${fields.join(", ")}.` : "",
  ];
}

const toolSections = ({ name, description }: { name: string; description: string }, input: Schema): string[] => [
  `## \`${name}\``,
  description,
  fieldTable(input),
];

export const referencePages = (): Record<string, string> => ({
  "cli.md": page("Commands", ...commandSections(createProgram(), "keryx")),
  "config.md": page(
    "Settings",
    "`config.toml` lies in the data folder, and every key is optional. The server reads it at start, so run `keryx stop` after a change.",
    ...Object.entries(jsonSchema(configSchema).properties ?? {}).flatMap(([name, value]) => {
      const section = asSchema(value);
      const isList = section.type === "array";
      return [
        `## \`${isList ? `[[${name}]]` : `[${name}]`}\``,
        section.description ?? "",
        fieldTable(isList ? asSchema(section.items) : section),
      ];
    }),
  ),
  "http.md": page(
    "HTTP API",
    "[The server](../server.md) explains tokens, errors and limits. `GET /v1/openapi.json` also gives the full shape of each answer.",
    ...(routes as readonly ServerRoute[]).flatMap(routeSections),
  ),
  "tools.md": page(
    "Tools for the model",
    "Only [MCP](../mcp.md) offers `ctx_stats`, `ctx_doctor` and `ctx_execute`. `jsdp` is for [plans](../plans.md), and `keryx_propose_tasks` for the [manager](../runs.md#roles).",
    ...[...memoryTools, ...readBackTools, indexTool, ...reportTools, executeTool, planTool].flatMap(
      ({ input, ...tool }) => toolSections(tool, jsonSchema(input)),
    ),
    ...toolSections(PROPOSE_TOOL, PROPOSE_TOOL.parameters as Schema),
  ),
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(packageFile("docs/reference"), { recursive: true });
  for (const [name, content] of Object.entries(referencePages()))
    writeFileSync(packageFile(`docs/reference/${name}`), content);
}
