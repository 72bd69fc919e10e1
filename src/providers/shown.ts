import { digest } from "../base/hash.ts";
import type { View } from "../memory/windows.ts";
import { type Part, renderPart } from "./pack.ts";

const statementsOf = (part: Part): string[] => ("statements" in part ? part.statements : []);

/** What a conversation has been told by providers other than the local one. Hosts replay it, so once is enough. */
export class Shown {
  /** By provider, its session context. */
  readonly opening = new Map<string, string[]>();
  #inPrompt: string[] = [];
  /** By the digest of a turn's part, its statements. */
  readonly #inTurns = new Map<string, string[]>();

  /** All that the model still has. A host that can see its history says which parts are left in it. */
  statements(view?: View): Set<string> {
    const parts = view ? view.blocks.map((block) => this.#inTurns.get(block) ?? []) : [...this.#inTurns.values()];
    return new Set([...this.#inPrompt, ...parts.flat()]);
  }

  opened(parts: Part[]): void {
    this.#inPrompt = parts.flatMap(statementsOf);
  }

  sent(parts: Part[]): void {
    for (const part of parts) {
      if (statementsOf(part).length > 0) this.#inTurns.set(digest(renderPart(part)), statementsOf(part));
    }
  }

  clear(): void {
    this.opening.clear();
    this.#inTurns.clear();
  }
}
