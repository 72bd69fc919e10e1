/** An agent's text with its lines kept. What could drive the terminal, or hide part of a command, is spelled out. */
export const visible = (text: string): string =>
  text.replace(
    /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );

export const indented = (text: string): string => visible(text).replace(/^/gm, "    ");
