import { anyOf } from "./patterns.ts";

export const LANGUAGES =
  `english spanish french german italian portuguese dutch swedish norwegian danish finnish polish czech russian
    ukrainian turkish greek arabic hebrew hindi chinese|mandarin japanese korean vietnamese indonesian thai`.split(
    /\s+/,
  );

/** Matters on which one answer excludes the others. Each answer is a pattern over `plain` text. */
const MATTERS: Record<string, string[]> = {
  units: [
    "metric|si units|kilomet(?:er|re)s?|km|(?:centi)?met(?:er|re)s|kilo(?:gram)?s|kg|grams|lit(?:er|re)s",
    "imperial|(?:us )?customary|miles|feet|inches|lbs|ounces|cups|gallons",
  ],
  temperature: ["celsius|centigrade", "fahrenheit", "kelvin"],
  clock: ["24[- ]?h(?:our|r)?|military time", "12[- ]?h(?:our|r)?|am/pm"],
  date: ["iso(?: 8601)?|yyyy-mm-dd", "dd/mm(?:/yyyy)?|day first", "mm/dd(?:/yyyy)?|month first"],
  zone: ["utc|gmt", "local time", "[ce]e?st|cet|eastern time", "p[sd]t|pacific time"],
  weekday: ["mondays?", "tuesdays?", "wednesdays?", "thursdays?", "fridays?", "saturdays?", "sundays?"],
  hour: ["mornings?", "afternoons?", "evenings?"],
  citations: ["apa", "mla", "chicago(?= style)", "harvard(?= style)", "ieee"],
  currency: ["euros?|eur", "dollars?|usd", "pounds|sterling|gbp", "yen|jpy", "rupees?|inr", "francs?|chf"],
  spelling: [
    "(?:british|uk)(?: english)?",
    "american(?: english)?|us english|us(?= spelling)",
    "australian(?: english)?",
  ],
  language: LANGUAGES,
  length: [
    "short(?:er)?|brief(?:ly)?|concise(?:ly)?|terse|succinct",
    "long(?:er)?|detail(?:ed)?|verbose|thorough(?:ly)?|in[- ]depth",
  ],
  tone: ["formal(?:ly)?|professional", "informal(?:ly)?|casual(?:ly)?"],
  layout: ["bullet(?:ed|s)?(?: points?| lists?)?", "prose|paragraphs", "numbered lists?", "tables?"],
  markup: ["markdown", "plain text", "html"],
  data: ["json", "ya?ml", "toml", "xml", "csv"],
  theme: ["dark (?:mode|theme)", "light (?:mode|theme)"],
  indent: ["tabs?", "spaces"],
  quotes: ["single quotes", "double quotes"],
  naming: ["camel[ _]?case", "snake[ _]?case", "kebab[ -]?case", "pascal[ _]?case"],
  code: [
    "python",
    "typescript",
    "javascript",
    "rust",
    "golang|(?<=\\b(?:in|use) )go",
    "java",
    "kotlin",
    "ruby",
    "php",
    "swift",
  ],
  packages: ["npm", "pnpm", "yarn", "bun"],
  environments: ["pip", "uv", "poetry", "conda"],
  runner: ["jest", "vitest", "mocha"],
  pythonRunner: ["pytest", "unittest"],
  editor: ["(?:neo)?vim", "emacs", "vs ?code", "nano"],
  shell: ["bash", "zsh", "powershell"],
  database: ["postgres(?:ql)?", "mysql", "sqlite", "mongo(?:db)?"],
  framework: ["react", "vue", "svelte", "angular"],
  drink: ["tea", "coffee"],
  seat: ["window(?= seat)", "aisle"],
  diet: ["vegan", "vegetarian", "pesc[ae]tarian"],
};

/** The matters that each repository settles for itself. */
export const CODE_MATTERS = [
  "indent",
  "quotes",
  "naming",
  "packages",
  "environments",
  "runner",
  "pythonRunner",
  "database",
  "framework",
];

const PATTERNS = Object.entries(MATTERS).map(
  ([matter, answers]) =>
    [matter, new RegExp(`\\b${anyOf(answers.map((answer) => `(${answer})`).join(", "))}\\b`, "g")] as const,
);

/** The answers that a text names, as terms of the form `matter=number`, and the text without them. */
export function takeChoices(text: string): { choices: string[]; rest: string } {
  const choices: string[] = [];
  const rest = PATTERNS.reduce(
    (left, [matter, form]) =>
      left.replace(form, (_, ...groups) => {
        choices.push(`${matter}=${groups.findIndex((group) => group !== undefined)}`);
        return "";
      }),
    text,
  );
  return { choices, rest };
}

/** The matter that a term answers, if it is a choice. */
export const matterOf = (term: string): string | undefined => (term.includes("=") ? term.split("=")[0] : undefined);
