import { z } from "zod";
import { jsonAs } from "../../base/json.ts";
import { type Message, NOTE_TYPES, type Note } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { oneLine, shorten } from "../lines.ts";
import { isRequest } from "../notes/english/rules.ts";
import { readSentence } from "../notes/english/sentence.ts";
import { noteFrom } from "../notes/extract.ts";
import { supportFor } from "../notes/support.ts";
import { shareIn, termsOf } from "../terms.ts";

const line = z.string().transform((text) => maskSecrets(oneLine(text)));
const numbers = z.array(z.coerce.number().catch(0));

const noteSchema = z.object({
  type: z.enum(NOTE_TYPES),
  text: line.pipe(z.string().min(1).max(300)),
  sources: numbers,
  replaces: numbers.catch([]),
  confidence: z.number().min(0).max(1).catch(0.8),
});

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

export interface Proposal {
  note: Note;
  /** The message, and the sentence of it, that bear the note out. */
  message: Message;
  sentence: string;
  replaces: Note[];
}

/** The reply's notes that the messages they cite bear out. */
export function supportedNotes(reply: Reply, messages: Message[], earlier: Note[]): Proposal[] {
  return (reply.notes ?? []).slice(0, MAX_NOTES).flatMap((given) => {
    const { data } = noteSchema.safeParse(given);
    if (!data) return [];
    for (const message of [...new Set(data.sources)].flatMap((number) => messages[number - 1] ?? [])) {
      const sentence = supportFor(data.text, message);
      if (sentence === undefined || (isRequest(sentence) && readSentence(sentence).length === 0)) continue;
      const note = noteFrom(
        message,
        { text: data.text, type: data.type, confidence: data.confidence, origin: "llm" },
        sentence,
      );
      if (note)
        return { note, message, sentence, replaces: data.replaces.flatMap((number) => earlier[number - 1] ?? []) };
    }
    return [];
  });
}
