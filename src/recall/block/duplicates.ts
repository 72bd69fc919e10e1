/** Longer texts are duplicates only when they are the same to the letter. */
const COMPARED_CHARS = 600;

/** Words and numbers as written, and the signs that change what they mean. */
const TOKEN = /[\p{L}\p{M}\p{N}]+(?:['.,:/-][\p{L}\p{N}]+)*|[\p{S}%#?]|-(?=\d)/gu;

/**
 * Equal for texts that have the same words in the same order, apart from case and punctuation. Any other word may be a
 * changed number, name or negation, so it keeps two texts apart.
 */
export function duplicateKey(text: string): string {
  if (text.length > COMPARED_CHARS) return text;
  return (text.replaceAll("’", "'").match(TOKEN) ?? []).join(" ").toLowerCase();
}
