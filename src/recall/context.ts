import { wordsOf } from "../text/words.ts";
import type { Pool } from "./candidates.ts";
import type { Evidence, Matches } from "./evidence.ts";
import { postingOf, type Usage } from "./lexicon.ts";
import { rarityOf } from "./terms.ts";

/** The first words of this many leaders are looked for in their threads. */
const ECHOED_LEADERS = 3;
const ECHOED_CHARS = 200;
const ECHOING_MEMBERS = 16;
const NEARBY_MESSAGES = 4;

/** Adds what a candidate gains from the others. `all` is in rough order. */
export function addContext(all: Evidence[], pool: Pool, matches: Matches, shares: number[]): void {
  for (const evidence of all) evidence.thread.members.push(evidence);
  addNovelty(all, matches, shares);
  if (!pool.meaning) for (const leader of all.slice(0, ECHOED_LEADERS)) addEchoes(leader, pool);
  for (const evidence of all) {
    for (const other of evidence.thread.members) {
      const distance = Math.abs(other.entry.position - evidence.entry.position);
      if (distance === 0 || distance > NEARBY_MESSAGES) continue;
      evidence.nearby = Math.max(evidence.nearby, other.rough ** 2 * (1.1 - 0.1 * distance));
    }
  }
}

function addNovelty(all: Evidence[], matches: Matches, shares: number[]): void {
  const { strengths } = matches;
  const leader = matches.start(all[0]?.entry);
  for (const evidence of all) {
    const start = matches.start(evidence.entry);
    for (let term = 0; term < shares.length; term++) {
      const worth = (shares[term] ?? 0) * (strengths[start + term] ?? 0);
      if (worth === 0) continue;
      if (strengths[leader + term] === 0) evidence.complement += worth;
      if (!isUsedEarlier(evidence, term, matches)) evidence.introduces += worth;
    }
  }
}

function isUsedEarlier({ entry, thread }: Evidence, term: number, matches: Matches): boolean {
  for (const other of thread.members) {
    if (other.entry.position < entry.position && matches.strengths[matches.start(other.entry) + term]) return true;
  }
  return false;
}

function addEchoes(leader: Evidence, { corpus, terms }: Pool): void {
  if (leader.thread.members.length < 2) return;
  const usages = new Set<Usage | undefined>();
  for (const word of wordsOf(leader.entry.record.text.slice(0, ECHOED_CHARS))) usages.add(corpus.lexicon.get(word));
  for (const { forms } of terms) for (const { usage } of forms) usages.delete(usage);
  const echoed = [...usages].flatMap((usage) =>
    usage && usage.size > 1 ? { usage, worth: rarityOf(usage.size, corpus.size) ** 2 } : [],
  );
  for (const other of leader.thread.members.slice(0, ECHOING_MEMBERS)) {
    if (other === leader) continue;
    let shared = 0;
    for (const { usage, worth } of echoed) if (postingOf(usage, other.entry.slot) !== 0) shared += worth;
    const likeness = (8 * shared) / Math.sqrt((other.entry.length + 3) * (usages.size + 3));
    other.echo = Math.max(other.echo, leader.rough ** 2 * Math.min(1, likeness));
  }
}
