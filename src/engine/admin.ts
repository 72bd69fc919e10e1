import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { briefly } from "../base/pace.ts";
import { llmStatusSchema } from "../consolidate/schemas.ts";
import type { Parcel } from "../memory/export.ts";
import { type Imported, type ImportOptions, importParcel } from "../memory/import.ts";
import type { Link } from "../memory/people.ts";
import { allProblems, storeAndRecall } from "../memory/self-test.ts";
import { EMBEDDER_STATES } from "../models/types.ts";
import { providerStatusSchema } from "../providers/outside/providers.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import { problemSchema } from "../store/schemas.ts";
import type { Problem } from "../store/store.ts";
import type { Core } from "./core.ts";
import type { Engine } from "./engine.ts";
import type { Pause } from "./pauses.ts";
import { beyondMemory, covers } from "./rights.ts";
import { spoolStatusSchema } from "./spool.ts";

export const statusSchema = z.object({
  remote: z.string().optional().describe("The server that keeps the memory, if not this one."),
  embedder: z.enum(EMBEDDER_STATES),
  reason: z.string().optional().describe("Why the embedder is not ready."),
  model: z.string().optional(),
  download: z.object({ receivedBytes: z.number(), totalBytes: z.number() }).optional(),
  pending: z.number().describe("Records without vectors yet."),
  records: z.number().describe("How many the default owner has."),
  last_capture: z.iso.datetime().optional().describe("The time of the latest message of any owner in use."),
  paused_since: z.iso.datetime().optional(),
  spool: spoolStatusSchema,
  unread: z.number().describe("Conversations with messages not yet read for notes and episodes."),
  llm: llmStatusSchema.optional().describe("Absent unless a language model is set up."),
  providers: z.array(providerStatusSchema).describe("Those that are set up besides the local memory."),
  problems: z.array(problemSchema).describe("Files that cannot be read, of the owners in use."),
});

export type Status = z.infer<typeof statusSchema>;

/** How long a flush waits for the language model and the other providers, which then go on in the background. */
const FLUSH_WAIT_MS = 3000;

/** The engine's work on the memory as a whole. A limited caller is told only of their own owners. */
export class Admin {
  constructor(
    private readonly engine: Engine,
    private readonly core: Core,
  ) {}

  async owners(): Promise<{ owners: string[]; links: Link[]; pauses: Pause[] }> {
    const { memory, remote, pauses } = this.core;
    if (remote) return { ...(await remote.owners()), pauses: pauses.all };
    await this.engine.refresh();
    const owners = (await memory.owners()).filter((owner) => this.#reaches(owner));
    return { owners, links: this.#links(), pauses: this.engine.rights === "all" ? pauses.all : [] };
  }

  /** Lets `account` share the memory of `owner`, or with no owner parts it again. Resolves to the links. */
  link(account: string, owner?: string): Promise<Link[]> {
    return this.engine.writing([account, owner ?? account], async ({ memory: { people }, consolidator }) => {
      if (owner !== undefined) await this.#refuseMisspelt(owner);
      await (owner === undefined ? people.unlink(account) : people.link(account, owner));
      consolidator.copies.clear();
      return this.#links();
    });
  }

  /** Resolves to when the current pause began, if there is one. */
  async setPaused(isPaused: boolean): Promise<string | undefined> {
    const { pauses } = this.#whole();
    await (isPaused ? pauses.pause() : pauses.resume());
    return pauses.since;
  }

  /** Merges in part of an export. */
  async import(parcel: Parcel | undefined, pauses: Pause[] | undefined, options: ImportOptions): Promise<Imported> {
    if (pauses && !options.dry_run) await this.#whole().pauses.merge(pauses);
    if (!parcel) return { stored: 0 };
    return this.engine.writing(
      parcel.owner,
      ({ memory }) => this.core.remote?.import(parcel, options) ?? importParcel(memory, parcel, options),
    );
  }

  /** Takes in all that waits in the spool, as far as it can be, and reports on what is left. */
  async drain(): Promise<Status["spool"]> {
    const { spool } = this.#whole();
    await spool.drain();
    return spool.status();
  }

  /** Drains the spool, and ends the open episodes. */
  async flush(): Promise<Status["spool"]> {
    const { consolidator, providers, remote } = this.core;
    const spool = await this.drain();
    await consolidator.flush();
    await briefly(Promise.all([consolidator.llm?.idle(), providers.flush()]), FLUSH_WAIT_MS);
    await remote?.flush();
    return spool;
  }

  /** How many calls wait in the spool. */
  get spooled(): number {
    return this.core.spool.status().waiting;
  }

  async status(): Promise<Status> {
    const { memory, consolidator, providers, vectors, pauses, spool, remote } = this.#whole();
    const records = await memory.people.use(DEFAULT_OWNER, (person) => person.size);
    const { loaded } = memory.people;
    const latest = loaded.reduce((at, person) => Math.max(at, person.latestMessageAt), 0);
    return {
      ...vectors.status(),
      records,
      last_capture: latest > 0 ? new Date(latest).toISOString() : undefined,
      paused_since: pauses.since,
      spool: spool.status(),
      unread: consolidator.unread,
      llm: consolidator.llm?.status(),
      providers: providers.status(),
      problems: [...loaded, consolidator].flatMap(({ problems }) => problems),
      ...(await remote?.status()),
    };
  }

  /** Stores, finds and erases a test message. Resolves to the files, of any owner, that cannot be read. */
  async check(): Promise<Problem[]> {
    const { memory, consolidator, remote } = this.#whole();
    await (remote?.check() ?? storeAndRecall(memory));
    return remote ? [] : [...(await allProblems(memory)), ...consolidator.problems];
  }

  /** Has the server that keeps the memory answer a call in this one's place. */
  async forward(path: string, body: object, isSpooled: boolean): Promise<unknown> {
    const { remote, spool } = this.#whole();
    if (!isSpooled) await spool.drainBriefly();
    return remote?.forward(path, body);
  }

  /** A link may name a new owner, but one that differs from a known owner only in case or spaces is a slip. */
  async #refuseMisspelt(owner: string): Promise<void> {
    const linked = this.#links().flatMap((link) => [link.owner, link.account]);
    const known = [DEFAULT_OWNER, ...linked, ...(await this.core.memory.owners())].filter((name) =>
      this.#reaches(name),
    );
    const meant = known.find((name) => name.toLowerCase() === owner.trim().toLowerCase());
    if (meant !== undefined && !known.includes(owner))
      throw new KeryxError("not_found", `There is no owner "${owner}". Did you mean "${meant}"?`);
  }

  #whole(): Core {
    const { rights } = this.engine;
    if (rights !== "all") throw beyondMemory(rights);
    return this.core;
  }

  #reaches(owner: string): boolean {
    return this.engine.rights === "all" || covers(this.engine.rights, owner);
  }

  #links(): Link[] {
    return this.core.memory.people.links.filter(({ account, owner }) => this.#reaches(account) && this.#reaches(owner));
  }
}
