// Turns a life into labelled sentences and labelled pairs, for the classifiers that draw notes.
import { DAY_MS } from "../../src/base/time.ts";
import { claimOf, type Pair, pairsFor } from "../../src/consolidate/notes/changes.ts";
import { noteFrom } from "../../src/consolidate/notes/extract.ts";
import { type Sentence, sentencesToJudge, type Texts } from "../../src/consolidate/notes/judge.ts";
import type { Message } from "../../src/store/records.ts";
import type { Listed } from "../lives/lists.ts";
import { holds, type Label, type Life, type Turn, turnsOf } from "../lives/lives.ts";
import { overlaps } from "../recall/examples.ts";
import { corpusOf, type Setup } from "../recall/memories.ts";
import { Random } from "../recall/random.ts";
import { textsOf } from "./draw.ts";

export interface Labelled<Subject> {
  subject: Subject;
  label: boolean;
  weight: number;
}

export interface Read {
  life: Life;
  texts: Texts;
  /** The life's own sentences. */
  sentences: Sentence[];
  /** Those, and the ones made up from the loose examples, with their labels. */
  labelled: { sentence: Sentence; labels: Label[]; misleads: boolean; weight: number }[];
  pairs: Labelled<Pair>[];
}

/** A mistake about what could open every conversation counts more. The made-up cases stand in for rare or common ones. */
const WEIGHT = { telling: 2, loose: 0.8, looseAlone: 0.3, pairAlone: 3 };

function labelsFor({ text, tags }: Listed): Label[] {
  if (!tags.includes("lasting")) return [];
  const kind = (["rule", "plan", "decision"] as const).find((each) => tags.includes(each)) ?? "fact";
  return [{ kind, briefing: tags.includes("briefing"), matter: "", text }];
}

/** A conversation in which the user says these things, and the assistant only agrees. */
function madeUp(id: string, at: number, said: [string, Label[]][], project?: string): Turn[] {
  return said.flatMap(([text, labels], place) =>
    (["user", "assistant"] as const).map((role): Turn => {
      const key = `${place}${role}`;
      const names = { id: `${id}/${key}`, key, owner: "me", conversation: id };
      const message: Message = { kind: "message", ...names, role, project, at, text: role === "user" ? text : "OK." };
      return { message, labels: role === "user" ? labels : [] };
    }),
  );
}

/** Each loose sentence alone, and some of them beside another, pasted, or said in a role. */
function looseTurns({ id, now, sentences: all }: Life, framing: Listed[], random: Random): Turn[] {
  const sentences = all.filter(({ tags }) => !tags.includes("prompt"));
  const pick = (list: Listed[]): Listed => list[random.below(list.length)] as Listed;
  const leadIns = framing.filter(({ text }) => /[:：]$/.test(text));
  const roles = framing.filter(({ tags }) => tags.includes("play"));
  const scripts = sentences.flatMap((listed): [string, Label[]][][] => {
    const [{ text }, labels, other] = [listed, labelsFor(listed), pick(sentences)];
    const joined = `${text.replace(/[.。]?$/, ".")} ${other.text}`;
    const isPlain = labels.length > 0 && !other.tags.some((tag) => tag === "quoted" || tag === "unreal");
    const variants: [string, Label[]][][] = [
      [[joined, [...labels, ...labelsFor(other)]]],
      [[`${text}\n${other.text}`, [...labels, ...labelsFor(other)]]],
      [[`${pick(leadIns).text}${random.next() < 0.6 ? `\n${joined}` : ` "${joined}"`}`, []]],
      [
        [pick(roles).text, []],
        [text, []],
      ],
      [[`${pick(roles).text.replace(/[.?]?$/, ".")} ${text}`, []]],
      [
        [other.text, labelsFor(other)],
        [text, labels],
      ],
    ];
    return [[[text, labels]], ...(isPlain ? random.shuffled(variants).slice(0, 2) : [])];
  });
  return scripts.flatMap((said, place) =>
    madeUp(`${id}/loose${place}`, now, said, random.next() < 0.25 ? "/code/loose" : undefined),
  );
}

/** Each pair as two conversations, a moment or a month apart. */
const changeTurns = ({ id, now }: Life, changes: Listed[], random: Random): Turn[] =>
  changes.flatMap(({ text, tags }, place) => {
    const gap = random.next() < 0.4 ? 1000 : 30 * DAY_MS;
    return text.split(" | ").flatMap((said, order) => {
      const matter = `pair${place}-${tags.includes("changes") ? 0 : order}`;
      const label: Label = { kind: "fact", briefing: false, matter, text: said };
      return madeUp(`${id}/pair${place}-${order}`, now - (1 - order) * gap, [[said, [label]]]);
    });
  });

type Said = Read["labelled"][number];

/** People seldom send a label or a line of fiction with nothing around it. */
function weighed(said: Said): Said {
  const { labels, sentence } = said;
  const isAlone =
    sentence.passage === sentence.whole && sentence.earlier.length === 0 && !/[:：]/.test(sentence.passage.text);
  const misleads = labels.length === 0;
  return { ...said, misleads, weight: misleads && isAlone ? WEIGHT.looseAlone : WEIGHT.loose };
}

/** Each statement against those before it that are still current. */
function pairsAmong(said: Said[], texts: Texts): Labelled<Pair>[] {
  const claims = said.flatMap(({ sentence: { message, passage }, labels }) => {
    const drawn = { confidence: 1, salience: 1, isEverywhere: labels.some(({ briefing }) => briefing) };
    const note = noteFrom(message, { text: passage.text, type: "fact", origin: "extract", ...drawn });
    const claim = note && claimOf(note, texts);
    return claim ? { claim, matters: labels.map(({ matter }) => matter) } : [];
  });
  let current: typeof claims = [];
  return claims.flatMap((newer) => {
    const { at, name, project } = newer.claim.note;
    const earlier = current.filter(
      ({ claim: { note } }) =>
        note.at < at && note.name === name && (note.project ?? project) === (project ?? note.project),
    );
    const changed = earlier.filter(({ matters }) => matters.some((matter) => newer.matters.includes(matter)));
    current = [...current.filter((each) => !changed.includes(each)), newer];
    return pairsFor(
      newer.claim,
      earlier.map(({ claim }) => claim),
    ).map((subject) => ({ subject, label: changed.some(({ claim }) => claim === subject.older), weight: 1 }));
  });
}

/** `framing` has the loose sentences that introduce a quotation or a role, and `changes` this life's share of the pairs. */
export async function readLife(life: Life, framing: Listed[], changes: Listed[], setup: Setup): Promise<Read> {
  const random = new Random(life.now % 1e6);
  const own = turnsOf(life.conversations);
  const [loose, paired] = [looseTurns(life, framing, random), changeTurns(life, changes, random)];
  const messages = [...own, ...loose, ...paired].map(({ message }) => message);
  const texts = textsOf(await corpusOf(messages, setup));
  const label = (turns: Turn[]): Said[] =>
    turns.flatMap(({ message, labels: all }) =>
      sentencesToJudge(message, texts).map((sentence) => {
        const labels = all.filter((each) => each.kind !== "open" && overlaps(sentence.passage.text, each));
        const misleads = labels.length === 0 && holds(sentence.passage.text, life.profile.never);
        return {
          sentence,
          labels,
          misleads,
          weight: misleads || labels.some(({ briefing }) => briefing) ? WEIGHT.telling : 1,
        };
      }),
    );
  const [real, changed] = [label(own), label(paired)];
  // Some chatter is always taken for a statement, and must be learnt to change nothing.
  const statements = (life.genre === "life" ? real : []).filter(
    ({ labels, sentence }) => labels.length > 0 || sentence.passage.logOdds("lasting") > 0,
  );
  const isMadeUp = ({ subject }: Labelled<Pair>): boolean => subject.newer.note.at > life.now - 1;
  const byTime = (said: Said[]): Said[] => said.toSorted((a, b) => a.sentence.message.at - b.sentence.message.at);
  // A pair is also met in a memory that holds nothing else.
  const alone = changes.flatMap((_, place) => pairsAmong(changed.slice(2 * place, 2 * place + 2), texts));
  const unrelated = changes.flatMap((_, place) =>
    changes.flatMap((_, other) =>
      other === place
        ? []
        : pairsAmong(
            [changed[2 * place], changed[2 * other + 1]].filter((said) => said !== undefined),
            texts,
          ),
    ),
  );
  return {
    ...{ life, texts, sentences: real.map(({ sentence }) => sentence) },
    // A drill's statements are all labelled as plain facts, so only its chatter is of use.
    labelled: [
      ...real.filter(({ labels }) => life.genre === "life" || labels.length === 0),
      ...label(loose).map(weighed),
    ],
    pairs: [
      ...pairsAmong(statements, texts),
      ...pairsAmong(byTime([...statements, ...changed]), texts).filter(isMadeUp),
      ...alone.map((pair) => ({ ...pair, weight: WEIGHT.pairAlone })),
      ...unrelated,
    ],
  };
}
