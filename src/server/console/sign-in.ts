import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { z } from "zod";
import { hashOfSecret, newSecret } from "../../base/credentials.ts";
import { KeryxError } from "../../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import { DAY_MS } from "../../base/time.ts";
import { LOOPBACK_HOST } from "../../http/host-header.ts";
import { PASS_HEADER, SIGN_IN_PATH } from "./protocol.ts";

const CODE_MS = 10 * 60_000;
const PASS_MS = 30 * DAY_MS;

/** A code, or the pass that it is spent for. It is good at one origin alone, and only its hash is kept. */
const passSchema = z.object({ hash: z.string(), origin: z.url(), expires: z.number() });
type Pass = z.infer<typeof passSchema>;

const savedSchema = z.object({
  port: z.int().min(1).max(65_535).optional(),
  hermes_home: z.string().optional(),
  codes: z.array(passSchema).default([]),
  /** The passes of the browsers that are signed in. */
  sessions: z.array(passSchema).default([]),
});
type Saved = z.infer<typeof savedSchema>;

const unexpired = (passes: Pass[]): Pass[] => passes.filter(({ expires }) => expires > Date.now());
const passFor = (secret: string, passes: Pass[]): Pass | undefined =>
  unexpired(passes).find(({ hash }) => hash === hashOfSecret(secret));

function newPass(origin: string, lifeMs: number): { secret: string; pass: Pass } {
  const secret = newSecret();
  return { secret, pass: { hash: hashOfSecret(secret), origin, expires: Date.now() + lifeMs } };
}

/** Who may use the console from a browser. It outlives the server, so that an open page finds the next one. */
export class SignIn {
  readonly #path: string;
  #saved: Saved;
  #signingOut = new AbortController();

  constructor(dataFolder: string) {
    this.#path = join(dataFolder, "console.json");
    try {
      this.#saved = savedSchema.parse(JSON.parse(readTextIfPresent(this.#path) ?? "{}"));
    } catch {
      // All that is lost is that browsers must sign in again.
      log("warn", "console_sessions_reset", { path: this.#path });
      this.#saved = savedSchema.parse({});
    }
  }

  /** The port at which browsers last found the server. */
  get port(): number | undefined {
    return this.#saved.port;
  }

  /** The Hermes home for which the console was last opened. */
  get hermesHome(): string | undefined {
    return this.#saved.hermes_home;
  }

  /** Aborts at the next sign-out, which is when the streams that browsers hold must end. */
  get signedOut(): AbortSignal {
    setMaxListeners(0, this.#signingOut.signal);
    return this.#signingOut.signal;
  }

  /** An address that signs one browser in. `origin` is where that browser reaches the server's `port`. */
  invite(origin: string, port: number, hermesHome = this.hermesHome): { url: string; expires: number } {
    const { secret, pass } = newPass(origin, CODE_MS);
    this.#save({ port, hermes_home: hermesHome, codes: [...this.#saved.codes, pass] });
    return { url: `${origin}${SIGN_IN_PATH}#${secret}`, expires: pass.expires };
  }

  /** Spends a code. Gives the secret of its pass, or nothing if the code is no good. */
  redeem(code: string): string | undefined {
    const { codes, sessions } = this.#saved;
    const spent = passFor(code, codes);
    if (!spent) return undefined;
    const { secret, pass } = newPass(spent.origin, PASS_MS);
    this.#save({ codes: codes.filter((each) => each !== spent), sessions: [...sessions, pass] });
    return secret;
  }

  /** Voids every pass and every code. Returns how many browsers were signed in. */
  signOut(): number {
    const { length } = unexpired(this.#saved.sessions);
    this.#save({ codes: [], sessions: [] });
    this.#signingOut.abort();
    this.#signingOut = new AbortController();
    return length;
  }

  /** Throws unless a request names this machine, or an address for which someone was invited. */
  requireKnownHost({ headers: { host = "" } }: IncomingMessage): void {
    const passes = unexpired([...this.#saved.codes, ...this.#saved.sessions]);
    if (LOOPBACK_HOST.test(host) || passes.some(({ origin }) => new URL(origin).host === host)) return;
    throw new KeryxError("forbidden", "Keryx does not know this address. Run `keryx console --url ADDRESS`.");
  }

  /** Whether a signed-in browser sent the request. Throws if it did so for a page other than the console. */
  admits(request: IncomingMessage): boolean {
    const { origin, [PASS_HEADER]: sent, "sec-websocket-protocol": offered = "" } = request.headers;
    const secret = String(sent ?? offered);
    const pass = secret && passFor(secret, this.#saved.sessions);
    if (!pass) return false;
    this.requireKnownHost(request);
    // Browsers name the origin on every write and WebSocket, but not on a read from the same origin.
    if (origin === undefined || origin === pass.origin) return true;
    throw new KeryxError("forbidden", `Only the console at ${pass.origin} may use this sign-in.`);
  }

  #save(changes: Partial<Saved>): void {
    const next = { ...this.#saved, ...changes };
    const saved = { ...next, codes: unexpired(next.codes), sessions: unexpired(next.sessions) };
    replaceFile(this.#path, `${JSON.stringify(saved)}\n`);
    this.#saved = saved;
  }
}
