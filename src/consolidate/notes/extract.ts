import { isGroup } from "../../memory/audience.ts";
import { type Message, type Note, noteId } from "../../store/records.ts";
import { drawnFrom } from "../sources.ts";
import type { Verdict } from "./judge.ts";

/** The chances from which a sentence becomes a note, and from which one that was said in a project holds everywhere. */
const LEAST = { lasting: 0.3, meant: 0.5, everywhere: 0.8 };
/** A project's own ways come after the person's. */
const PRACTICE_SALIENCE = 0.7;

/**
 * The power to which its chances are raised in a note's salience. A wrong line in every conversation costs more than a
 * missing one, which recall may still find. By words alone, few chances are high enough for that much caution.
 */
const CAUTION = { hybrid: 2, words: 1 };

/** Coarse, so that machines whose arithmetic differs in the last digits write the same files. */
const rounded = (chance: number): number => Math.round(10 * chance) / 10;

type Drawn = Pick<Note, "text" | "type" | "origin"> & { confidence: number; salience: number; isEverywhere: boolean };

/** A note drawn from what a person said. Undefined in a group where nobody knows who spoke. */
export function noteFrom(message: Message, { text, type, origin, ...drawn }: Drawn): Note | undefined {
  const { owner, name, at, project } = message;
  if (isGroup(owner) && !name) return undefined;
  return {
    ...{ kind: "note", id: noteId(owner, message.id, text), owner, text, at, origin },
    ...{ confidence: rounded(drawn.confidence), salience: rounded(drawn.salience) },
    // Where several people speak, nobody makes rules for the rest.
    type: name && type === "rule" ? "preference" : type,
    ...drawnFrom([message]),
    ...(name && { name }),
    ...(project && !drawn.isEverywhere && { project }),
  };
}

/** The note that a sentence makes, word for word, if it is worth one. */
export function extractOf(message: Message, verdict: Verdict): Note | undefined {
  const { text, type, lasting, meant, briefing, practice, mode } = verdict;
  if (lasting < LEAST.lasting || meant < LEAST.meant) return undefined;
  const isEverywhere = !message.project || briefing >= LEAST.everywhere;
  const salience = (lasting * meant) ** CAUTION[mode] * (isEverywhere ? briefing : PRACTICE_SALIENCE * practice);
  return noteFrom(message, { text, type, origin: "extract", confidence: lasting, salience, isEverywhere });
}
