/** A message, as far as telling a repeat from a replay needs it. */
export interface Utterance {
  role: string;
  /** Equal for the same words from the same sender. */
  hash: string;
}

/**
 * Some clients send only what is new, so a second "yes" must be kept. Others send the whole conversation, or its end,
 * each turn and with new times. A batch is of that sort if it starts with all that was heard, or if it repeats an
 * exchange before its last turn.
 */
function isReplay(heard: string[], batch: Utterance[]): boolean {
  if (heard.length > 0 && batch.length > 1 && heard.every((hash, index) => batch[index]?.hash === hash)) return true;
  const pairs = new Set(heard.map((hash, index) => hash + heard[index + 1]));
  const lastTurn = batch.findLastIndex(({ role }) => role === "user");
  return batch.some(({ hash }, index) => index + 1 < lastTurn && pairs.has(hash + batch[index + 1]?.hash));
}

/** Those of a batch that only replay the hashes that were `heard` before it. */
export function replayedIn<T extends Utterance>(batch: T[], heard: string[]): T[] {
  if (!isReplay(heard, batch)) return [];
  let next = 0;
  return batch.filter(({ hash }) => {
    const place = heard.indexOf(hash, next);
    if (place >= 0) next = place + 1;
    return place >= 0;
  });
}
