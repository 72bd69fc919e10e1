/** `1,204`. Spares loading the locale data that `toLocaleString` needs. */
export const numeral = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 line`, `1,204 lines`. */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${numeral(count)} ${count === 1 ? noun : plural}`;

/** As one word of a command that the user may paste into a shell. */
export const shellWord = (text: string): string =>
  /^[\w.:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** A section of Markdown, or nothing if it would be empty. A list becomes bullets. */
export function section(heading: string, body: string | string[] | undefined): string {
  const text = Array.isArray(body) ? body.map((item) => `- ${item}`).join("\n") : body;
  return text ? `## ${heading}\n\n${text}` : "";
}

/** An agent's text with its lines kept. What could drive the terminal, or hide part of a command, is spelled out. */
export const visible = (text: string): string =>
  text.replace(
    /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
