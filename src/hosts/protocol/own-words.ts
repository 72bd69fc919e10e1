import { assistantWords, userWords } from "../hermes/notices.ts";

/** What TencentDB's clients put into a user's message from their memory. A tag that is never closed is ordinary text. */
function withoutRecall(text: string): string {
  const inside = new Set<string>();
  const pieces = text.split(/(<\/?(?:relevant-memories|user-persona|user-core|scene-navigation)>)/);
  const kept = pieces.filter((piece, index) => {
    if (index % 2 === 0) return inside.size === 0;
    if (piece.startsWith("</")) inside.delete(piece.slice(2));
    else inside.add(piece.slice(1));
    return false;
  });
  return inside.size > 0 ? text : kept.join("");
}

/**
 * The speaker's own part of a message that an agent handed to EverOS or TencentDB. Their clients pass on recalled
 * memories, skill bodies and Hermes's notices, which would otherwise be stored as the user's words.
 */
export const ownWords = (role: "user" | "assistant", text: string): string =>
  role === "user" ? userWords(withoutRecall(text)) : assistantWords(text);
