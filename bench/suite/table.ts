export type Interface = "Hermes" | "Hook" | "CLI" | "MCP" | "HTTP" | "Console" | "In process";

export interface Figure {
  feature: string;
  through: Interface;
  value: number;
  /** Milliseconds by default. */
  unit?: string | undefined;
  /** The most that it may be. */
  target?: number | undefined;
}

export const isMissed = ({ value, target }: Figure): boolean => target !== undefined && !(value <= target);

const numerals = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function cellOf(figure: Figure | undefined): string {
  if (!figure) return "";
  const { value, unit = "ms", target } = figure;
  const verdict =
    target === undefined ? "" : ` (${isMissed(figure) ? "**over**" : "within"} ${numerals.format(target)})`;
  return `${numerals.format(value)} ${unit}${verdict}`;
}

/** Markdown, with a row for each figure of the usual size. */
export function tableOf(usual: Figure[], tenfold: Figure[]): string {
  const rows = usual.map((figure) => {
    const { feature, through, value } = figure;
    const large = tenfold.find((other) => other.feature === feature && other.through === through);
    return [feature, through, cellOf(figure), cellOf(large), large ? (large.value / value).toFixed(1) : ""];
  });
  return [["Feature", "Interface", "Usual size", "Ten times", "Ratio"], ["---", "---", "--:", "--:", "--:"], ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
