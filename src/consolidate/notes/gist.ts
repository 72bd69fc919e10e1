import type { Note } from "../../store/records.ts";
import { isSubset, termsOf, without } from "../terms.ts";
import { matterOf, takeChoices } from "./english/choices.ts";
import { CORRECTION, withoutLeadIn, withoutMarkers } from "./english/markers.ts";
import { pattern, plain } from "./english/patterns.ts";
import { isWithdrawal } from "./english/rules.ts";
import { OUTCOME } from "./english/statements.ts";

/** What a statement is for and against, without the words that only make it a statement. */
export interface Gist {
  wanted: Set<string>;
  unwanted: Set<string>;
  /** Both of those. */
  terms: Set<string>;
  /** Those that are capitalised, and so name something. */
  names: Set<string>;
  /** Something that has one value at a time, such as where the person lives. */
  slot: string | undefined;
  /** It presents itself as a change. */
  corrects: boolean;
  /** It presents itself as one more. */
  adds: boolean;
  withdraws: boolean;
  /** It reports a goal as reached or given up. */
  concludes: boolean;
  /** It is about the assistant's replies, which is what a rule is about unless it says otherwise. */
  ofReplies: boolean;
}

/** A longer note is a document, which has no one gist. */
export const MAX_STATEMENT_CHARS = 500;

const FRAME = termsOf(`always never ever please actually instead rather longer anymore now really strongly
  absolutely use give show provide include add put keep make write express display report present stick switch go
  back default want need like love enjoy prefer preference favor favour dislike hate avoid stop quit cannot stand
  refuse aversion let let's starting sure remember forget ignore drop cancel rule instruction said change mind
  second thought scratch ok okay feel free unit measurement system format style tone spelling language mode time
  everything thing anything indent indentation answer reply response respond speak talk user day eat drink goal aim
  plan decide whether finally finish complete ran achieve gave given abandon done repo repository project codebase`);

const AGAINST = pattern`\b(?:not|never|no|cannot|stop|quit|avoid\w*|dislikes?|hates?|detest|despise|loathe|refuses?
  |aversion|allergic|without|instead of|rather than|over|skip|omit)\b`;
const CLAUSE = pattern`[,;.]\s|\b(?:but|and(?= (?:i|always|never|do|prefer|avoid)\b))\b
  |(?=\b(?:instead of|rather than|without)\b)|(?<=\bprefer\b.*)(?=\bover\b)`;
const REASON = /\b(?:because|due to|since|as i)\b.*/;

const SLOTS: [RegExp, string?][] = [
  [/\b(?:call|address|refer to) me\b(?! (?:back|at|on|when\w*|if|in|first|before|after|about)\b)/, "form of address"],
  [/\bi (?:\w+ ){0,2}(?:live at|moved to \d)|\bmy (?:new |current )?(?:home )?address is/, "address"],
  [/\bi (?:\w+ ){0,2}(?:live in|based in|living in|moved to|relocated to)\b/, "home"],
  [/\bi (?:\w+ )?work (?:at|for)\b/, "employer"],
  [/\bi (?:\w+ )?work as\b/, "job"],
  [/\bi am (?:\w+ )?\d+ years old/, "age"],
  [
    pattern`\bmy (?:new |current )?(
      (?:favou?rite|preferred) (?:\w+ ){0,2}?\w+|(?:\w+ )?(?:name|time ?zone|birthday|pronouns|address|job
  |employer)) (?:is|are)\b(?<!'s name is)`,
  ],
  [/\b(sign (?:off )?(?:\w+ ){0,3}?)(?:as|with)\b/],
];

function slotOf(text: string): string | undefined {
  for (const [form, name] of SLOTS) {
    const found = form.exec(text);
    if (found && !AGAINST.test(text.slice(0, found.index + found[0].length)))
      return name ?? found[1]?.replace("favou", "favo");
  }
  return undefined;
}

export function readGist(statement: string): Gist {
  const text = plain(statement);
  const [wanted, unwanted] = [new Set<string>(), new Set<string>()];
  const adds = /(?<!^)\balso\b|\b(?:too|as well)\W*$/.test(text);
  let isAgainst = false;
  for (const clause of withoutMarkers(text.replace(REASON, "")).split(CLAUSE)) {
    // A bare item of a list takes the side of the one before it.
    const isItem = !/\b(?:i|always|please|use|prefer)\b/.test(clause) && clause.trim().split(" ").length <= 2;
    isAgainst = AGAINST.test(clause.replace(/(?<!^)\bover\b/, "")) || (isAgainst && isItem && unwanted.size > 0);
    const { choices, rest } = takeChoices(clause.replace(/\b(?:no|any) longer\b/, ""));
    for (const term of [...choices, ...without(termsOf(rest), FRAME)]) (isAgainst ? unwanted : wanted).add(term);
  }
  return {
    wanted,
    unwanted,
    terms: new Set([...wanted, ...unwanted]),
    names: termsOf(statement.match(/(?<=\w )\p{Lu}\S*/gu)?.join(" ") ?? ""),
    slot: slotOf(text),
    corrects: CORRECTION.test(text) && !adds && !text.startsWith("also"),
    adds,
    withdraws: isWithdrawal(text),
    concludes: OUTCOME.test(withoutLeadIn(text)),
    ofReplies: /\b(?:answer|repl[yi]|respon[ds]|speak|talk)/.test(text),
  };
}

const gists = new WeakMap<Note, Gist>();

export function gistOf(note: Note): Gist {
  const gist = gists.get(note) ?? readGist(note.text);
  gists.set(note, gist);
  return gist;
}

/** Two notes with none of these in common have nothing to do with each other. */
export const topicsOf = ({ terms, names, slot }: Gist): string[] => [
  ...Array.from(terms, (term) => matterOf(term) ?? term),
  ...(names.size > 0 && isSubset(terms, names) ? ["a name alone"] : []),
  ...(slot ? [`slot ${slot}`] : []),
];
