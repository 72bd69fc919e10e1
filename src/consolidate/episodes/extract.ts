import { type Episode, type Message, statementId } from "../../store/records.ts";
import { head, sentencesOf } from "../../text/cut.ts";
import { oneLine, shorten } from "../lines.ts";
import { drawnFrom } from "../sources.ts";
import { topicTermsOf } from "../terms.ts";

const SUBJECT_CHARS = 90;
const SENTENCE_CHARS = 200;
const SUMMARY_CHARS = 500;
/** How much of each message is read. People put their point first, and so do replies. */
const READ_CHARS = { user: 600, assistant: 240 };

/** A sentence of a reply with fewer terms is a pleasantry. */
const MIN_REPLY_TERMS = 3;

interface Sentence {
  speaker: string;
  isUser: boolean;
  text: string;
  terms: Set<string>;
}

function sentencesIn({ role, name, text }: Message): Sentence[] {
  if (role !== "user" && role !== "assistant") return [];
  const all = sentencesOf(head(text, READ_CHARS[role]));
  const whole = text.length > READ_CHARS[role] && all.length > 1 ? all.slice(0, -1) : all;
  return whole.map((sentence) => ({
    speaker: oneLine(name ?? (role === "user" ? "User" : "Assistant")),
    isUser: role === "user",
    text: shorten(oneLine(sentence), SENTENCE_CHARS),
    terms: topicTermsOf(sentence),
  }));
}

/** A subject line, then the sentences that best cover the stretch, in order and each with its speaker. */
function extractOf(messages: Message[]): string {
  const sentences = messages.flatMap(sentencesIn);
  const uses = new Map<string, number>();
  for (const { terms } of sentences) for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  const worth = ({ terms, isUser }: Sentence): number =>
    ([...terms].reduce((sum, term) => sum + (uses.get(term) ?? 0), 0) / Math.sqrt(terms.size + 4)) * (isUser ? 2 : 1);

  const chosen = new Set<Sentence>();
  for (let room = SUMMARY_CHARS; ; ) {
    const fitting = sentences.filter(
      ({ text, speaker, terms, isUser }) =>
        text.length + speaker.length < room && terms.size >= (isUser ? 1 : MIN_REPLY_TERMS),
    );
    const best = fitting.reduce<Sentence | undefined>(
      (top, next) => (worth(next) > (top ? worth(top) : 0) ? next : top),
      undefined,
    );
    if (!best) break;
    chosen.add(best);
    room -= best.text.length + best.speaker.length + ": \n".length;
    for (const term of best.terms) uses.delete(term);
  }
  const opening = sentences.find(({ isUser, terms }) => isUser && terms.size >= 2) ?? [...chosen][0] ?? sentences[0];
  const lines = sentences.filter((sentence) => chosen.has(sentence)).map(({ speaker, text }) => `${speaker}: ${text}`);
  return `${shorten(opening?.text || "A conversation", SUBJECT_CHARS)}\n\n${lines.join("\n")}`.trim();
}

export function extractEpisode(messages: Message[]): Episode {
  const { owner, at, project } = messages.at(-1) as Message;
  const id = statementId("episode", owner, ...messages.map((message) => message.id));
  const text = extractOf(messages);
  return {
    kind: "episode",
    id,
    owner,
    text,
    at,
    origin: "extract",
    ...drawnFrom(messages),
    ...(project && { project }),
  };
}
