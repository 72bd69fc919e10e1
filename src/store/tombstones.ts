import { sentencesIn, withoutSpans } from "../text/repeats.ts";
import { contentHash, ROLES, sentenceDigest, type Tombstone } from "./records.ts";

/** One tombstone that says all that two for the same text say. A forget outranks an edit by hand. */
function merged(held: Tombstone, next: Tombstone): Tombstone {
  const byHand = held.byHand && next.byHand;
  const at = byHand && Math.max(held.at ?? 0, next.at ?? 0);
  const spans = new Map([...(held.cut ?? []), ...(next.cut ?? [])].map((span) => [String(span), span]));
  const [covers, turn] = [held.covers ?? next.covers, held.turn ?? next.turn];
  const sentences = [...new Set([held, next].flatMap(({ said }) => said?.sentences ?? []))];
  const sources = (held.said ?? next.said)?.sources;
  const said = sources && { sources, sentences };
  return {
    ...{ id: held.id, hash: held.hash },
    ...(byHand && { byHand }),
    ...(at && { at }),
    ...(covers && { covers }),
    ...(spans.size > 0 && { cut: [...spans.values()] }),
    ...(turn && { turn }),
    ...(said && { said }),
  };
}

const weightOf = (tombstone: Tombstone | undefined): number =>
  tombstone ? 1 + (tombstone.cut?.length ?? 0) + (tombstone.turn ? 1 : 0) + (tombstone.said ? 1 : 0) : 0;

/** An owner's tombstones, one for each text that a record has had. */
export class Tombstones {
  readonly byId = new Map<string, Tombstone[]>();
  /** Rises with each new tombstone, and with each cut or turn that one gains. It is the same on every server. */
  revision = 0;
  readonly #byHash = new Map<string, string[]>();

  idsWith(hash: string): readonly string[] {
    return this.#byHash.get(hash) ?? [];
  }

  find({ id, hash }: Pick<Tombstone, "id" | "hash">): Tombstone | undefined {
    return this.byId.get(id)?.find((held) => held.hash === hash);
  }

  /** Whether Keryx was told to forget this record, as opposed to finding it deleted from a file. */
  isForbidden(id: string): boolean {
    return this.byId.get(id)?.some((tombstone) => !tombstone.byHand) ?? false;
  }

  /** Whether a statement with this text has a tombstone, or, given a conversation, a message of it. */
  holdsText(text: string, conversation: string | undefined): boolean {
    const contents =
      conversation === undefined
        ? [{ kind: "note", text } as const]
        : ROLES.map((role) => ({ kind: "message", conversation, role, text }) as const);
    return contents.some((content) => this.#byHash.has(contentHash(content)));
  }

  /** Any version of a record's text, less the sentences that were cut from the record. */
  withoutForgotten(id: string, text: string): string {
    const digests = (this.byId.get(id) ?? []).flatMap(({ cut, said }) => (cut && said?.sentences) || []);
    const spans = sentencesIn(text).flatMap((each) => (digests.includes(sentenceDigest(each.text)) ? [each.span] : []));
    return spans.length > 0 ? withoutSpans(text, spans) : text;
  }

  /** Those that say something new. */
  unheld(tombstones: Tombstone[]): Tombstone[] {
    return tombstones.filter((tombstone) => {
      const held = this.find(tombstone);
      return !held || JSON.stringify(merged(held, tombstone)) !== JSON.stringify(merged(held, held));
    });
  }

  hold(tombstone: Tombstone): void {
    const held = this.find(tombstone);
    const others = (this.byId.get(tombstone.id) ?? []).filter((each) => each !== held);
    const whole = held ? merged(held, tombstone) : tombstone;
    this.revision += weightOf(whole) - weightOf(held);
    // The ids stay in the order of their latest tombstones.
    this.byId.delete(tombstone.id);
    // A spread would leave room for 16 more, in each of lists that are kept for good.
    this.byId.set(tombstone.id, others.concat(whole));
    const ids = this.#byHash.get(tombstone.hash) ?? [];
    if (!ids.includes(tombstone.id)) this.#byHash.set(tombstone.hash, ids.concat(tombstone.id));
  }
}
