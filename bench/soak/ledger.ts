const TAG = /zq\d+x/g;

export const tagsIn = (text: string): string[] => text.match(TAG) ?? [];

/** Every text that is sent carries a tag of its own, by which it is known in any answer or file. */
export class Ledger {
  issued = 0;
  /** In the order in which their forgetting was acknowledged. */
  readonly forgotten = new Map<string, number>();

  newTag(): string {
    return `zq${++this.issued}x`;
  }

  forget(text: string): void {
    for (const tag of tagsIn(text)) if (!this.forgotten.has(tag)) this.forgotten.set(tag, this.forgotten.size);
  }

  /** Rejects if the answer holds anything that had been forgotten when it was asked for. */
  async withoutForgotten<T>(ask: () => Promise<T> | T, place: string): Promise<T> {
    const before = this.forgotten.size;
    const answer = await ask();
    const back = tagsIn(JSON.stringify(answer)).filter((tag) => (this.forgotten.get(tag) ?? before) < before);
    if (back.length > 0) throw new Error(`Forgotten, and yet in ${place}: ${[...new Set(back)].join(" ")}`);
    return answer;
  }
}

/** How the texts that were found differ from those expected; empty if they do not. */
export function difference(expected: string[], found: string[]): string {
  const extra = [...found];
  const lost = expected.filter((text) => !extra.includes(text) || !extra.splice(extra.indexOf(text), 1));
  return lost.length + extra.length === 0 ? "" : JSON.stringify({ lost, extra });
}
