import { randomBytes } from "node:crypto";
import { z } from "zod";
import { hashOfSecret, newSecret, SECRET_PREFIX } from "../base/credentials.ts";
import { KeryxError } from "../base/errors.ts";
import { type Grant, type Token, tokenSchema } from "../engine/rights.ts";
import { readState, updateState } from "../memory/state.ts";
import type { Store } from "../store/store.ts";

const STATE = "tokens";
const MINUTE_MS = 60_000;

const storedSchema = z.array(tokenSchema.extend({ hash: z.string() }));
type Stored = z.output<typeof storedSchema>;

export class RateLimited extends KeryxError {
  constructor(
    { per_minute }: Token,
    readonly waitSeconds: number,
  ) {
    super("rate_limited", `This token may make ${per_minute} requests a minute. Try again in ${waitSeconds} s.`);
  }
}

/** The tokens that are handed out to others. They are kept in the store, so every server on it honours them. */
export class Tokens {
  #byHash: Map<string, Token> | undefined;
  #ids = new Set<string>();
  /** By token id, when its allowance will be whole again. */
  readonly #restedAt = new Map<string, number>();

  constructor(private readonly store: Store) {
    store.watch(STATE, async () => void (await this.#read()));
  }

  async list(): Promise<Token[]> {
    return [...(await this.#current()).values()];
  }

  async find(secret: string): Promise<Token | undefined> {
    return secret.startsWith(SECRET_PREFIX) ? (await this.#current()).get(hashOfSecret(secret)) : undefined;
  }

  /** Throws if a token that was found has since been seen to be revoked. */
  confirm({ id }: Token): void {
    if (!this.#ids.has(id)) throw new KeryxError("unauthorized", "The token has been revoked.");
  }

  async create(grant: Grant): Promise<Token & { token: string }> {
    if (grant.owners.length + grant.prefixes.length === 0 && !grant.metrics)
      throw new KeryxError("invalid_input", "Say what the token may reach: an owner, a prefix, or the metrics.");
    const secret = newSecret();
    const token = { id: randomBytes(4).toString("hex"), ...grant, created: new Date().toISOString() };
    await this.#update((all) => [...all, { ...token, hash: hashOfSecret(secret) }]);
    return { ...token, token: secret };
  }

  revoke(id: string): Promise<void> {
    return this.#update((all) => {
      if (!all.some((token) => token.id === id))
        throw new KeryxError("not_found", "No token has that id. `keryx token list` shows them.");
      return all.filter((token) => token.id !== id);
    });
  }

  /** Counts a request, or throws. A minute's allowance may be spent at once, and comes back evenly. */
  spend(token: Token): void {
    const now = performance.now();
    const debtMs = Math.max((this.#restedAt.get(token.id) ?? 0) - now, 0) + MINUTE_MS / token.per_minute;
    if (debtMs > MINUTE_MS) throw new RateLimited(token, Math.ceil((debtMs - MINUTE_MS) / 1000));
    this.#restedAt.set(token.id, now + debtMs);
  }

  async #current(): Promise<Map<string, Token>> {
    const { sharing } = this.store;
    if (!sharing) return this.#byHash ?? this.#read();
    await sharing.look();
    return this.#byHash ?? new Map();
  }

  async #read(): Promise<Map<string, Token>> {
    const stored = (await readState(this.store, STATE, storedSchema)) ?? [];
    this.#byHash = new Map(stored.map(({ hash, ...token }) => [hash, token]));
    this.#ids = new Set(stored.map(({ id }) => id));
    return this.#byHash;
  }

  async #update(edit: (all: Stored) => Stored): Promise<void> {
    await updateState(this.store, STATE, storedSchema, (all = []) => edit(all));
    // In a shared store only the watcher reads, so that an older list can never replace a newer one.
    if (!this.store.sharing) await this.#read();
  }
}
