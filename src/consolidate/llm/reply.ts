import { z } from "zod";
import { jsonAs } from "../../base/json.ts";
import { type Message, NOTE_TYPES } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { oneLine, shorten } from "../lines.ts";
import { shareIn, termsOf } from "../terms.ts";

const [MAX_CUES, CUE_CHARS] = [3, 120];

const line = z.string().transform((text) => maskSecrets(oneLine(text)));
const numbers = z.array(z.coerce.number().catch(0));

const noteSchema = z.object({
  type: z.enum(NOTE_TYPES),
  text: line.pipe(z.string().min(1).max(300)),
  sources: numbers,
  replaces: numbers.catch([]),
  briefing: z.boolean().optional().catch(undefined),
  cues: z
    .array(line)
    .catch([])
    .transform((cues) => cues.filter((cue) => cue !== "" && cue.length <= CUE_CHARS).slice(0, MAX_CUES)),
});

export type ProposedNote = z.infer<typeof noteSchema>;

const replySchema = z.object({
  subject: line.pipe(z.string().min(1)),
  summary: line.pipe(z.string().min(1)),
  notes: z.array(z.unknown()).nullish(),
});

export type Reply = z.infer<typeof replySchema>;

/** A summary in another language, or of something else, has fewer of its terms in the messages than this. */
const GROUNDED_SHARE = 0.3;
const MAX_NOTES = 20;
const SUBJECT_CHARS = 120;
const SUMMARY_CHARS = 1200;

/** Undefined unless the text holds a whole reply. Models wrap it in thoughts, fences and pleasantries. */
export function parseReply(text: string): Reply | undefined {
  const answer = text.split("</think>").at(-1) ?? "";
  return jsonAs(replySchema, answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
}

/** The episode's new text, if it is about these messages and in their language. */
export function groundedText({ subject, summary }: Reply, messages: Message[]): string | undefined {
  const said = termsOf(messages.map(({ text }) => text.slice(0, 4000)).join("\n"));
  if (shareIn(termsOf(`${subject}\n${summary}`), said) < GROUNDED_SHARE) return undefined;
  return `${shorten(subject, SUBJECT_CHARS)}\n\n${shorten(summary, SUMMARY_CHARS)}`;
}

/** Those of the reply's notes that have the form that was asked for. */
export const notesIn = ({ notes }: Reply): ProposedNote[] =>
  (notes ?? []).slice(0, MAX_NOTES).flatMap((given) => noteSchema.safeParse(given).data ?? []);
