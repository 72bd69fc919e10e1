import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { KeryxError, messageOf } from "../../../base/errors.ts";
import { jsonIn } from "../../../base/json.ts";
import { log } from "../../../base/log.ts";
import { API_PLATFORM, type Caller } from "../caller.ts";
import { holdsSummary } from "../notices.ts";
import type { HermesMessage } from "../speech.ts";

export interface Session {
  /** As its memory provider would have been told. */
  caller: Caller;
  /** Epoch milliseconds. */
  startedAt: number;
  ended: boolean;
  /** Whether `/handoff` moved it from the command line to a chat. */
  handedOff: boolean;
  /** Whether it has been open at the command line or in the TUI, wherever it began. */
  openedLocally: boolean;
  /** When `/resume` at the command line left it for another conversation, which Hermes does not record. */
  leftForAnotherAt: number | undefined;
  /** The conversation whose messages it starts with a copy of, after a `/branch` or a compaction. */
  copiedFrom: string | undefined;
}

export interface Row extends HermesMessage {
  id: number;
  /** Epoch milliseconds. */
  at: number;
  state: "active" | "compacted" | "undone";
  callsTools: boolean;
  /** Whether a messaging platform delivered it. Undefined where the release does not record that of every message. */
  isDelivered?: boolean | undefined;
}

type Columns = Record<string, string | number | null | undefined>;

/** How long a command that a person runs waits for a lock that Hermes holds. */
export const PATIENT_MS = 5000;

/** Hermes stores a list of parts as JSON behind this. */
const PARTS_PREFIX = "\0json:";

/** In the model settings of a conversation that `/branch` made. */
const BRANCH_KEY = '"_branched_from"';

/** The reasons for which the command line, and no messaging platform, ends a conversation. */
const LOCAL_ENDINGS = ["cli_close", "new_session", "resumed_other", "branched"];

/** The kinds of message that Hermes itself writes in a person's or the model's place. */
const SYNTHETIC_KINDS = ["hidden", "auto_continue", "model_switch", "process_complete", "async_delegation_complete"];

/** Columns that older releases of Hermes lack read as null. */
const SESSION_COLUMNS = [
  ...["id", "source", "user_id", "session_key", "chat_id", "chat_type", "thread_id", "origin_json"],
  ...["model_config", "parent_session_id", "started_at", "ended_at", "end_reason", "handoff_state", "cwd"],
];

const textIn = (value: Columns[string]): string | undefined => (value ? String(value) : undefined);

/** Only details are kept as JSON, and the conversation is worth having without them. */
const parsed = (json: Columns[string]): unknown => jsonIn(String(json));

function textOfParts(content: unknown): string {
  if (Array.isArray(content)) return content.map(textOfParts).filter(Boolean).join("\n");
  if (typeof content === "object" && content !== null) return textOfParts((content as { text?: unknown }).text);
  return typeof content === "string" ? content : "";
}

/** Hermes's own files only refine what Keryx does, so a turn goes on without them. */
export const carryOn = (error: unknown): undefined =>
  void log("warn", "hermes_files_skipped", { reason: messageOf(error) });

/** Hermes's `state.db`, opened read-only. */
export class StateDb {
  private constructor(
    private readonly database: DatabaseSyncInstance,
    readonly hermesHome: string,
  ) {}

  /** Undefined if Hermes has had no conversation yet. `waitMs` is how long a read may wait for Hermes's own lock. */
  static open(hermesHome: string, waitMs: number): StateDb | undefined {
    const path = join(hermesHome, "state.db");
    if (!existsSync(path)) return undefined;
    return StateDb.explained(
      path,
      () => new StateDb(new DatabaseSync(path, { readOnly: true, timeout: waitMs }), hermesHome),
    );
  }

  /** Opens it for one piece of reading. */
  static read<T>(hermesHome: string, waitMs: number, read: (history: StateDb) => T): T | undefined {
    const history = StateDb.open(hermesHome, waitMs);
    try {
      return history && read(history);
    } finally {
      history?.close();
    }
  }

  /** As `read`, but a database that cannot be read counts as none. */
  static consult<T>(hermesHome: string, waitMs: number, read: (history: StateDb) => T): T | undefined {
    try {
      return StateDb.read(hermesHome, waitMs, read);
    } catch (error) {
      return carryOn(error);
    }
  }

  private static explained<T>(path: string, read: () => T): T {
    try {
      return read();
    } catch (cause) {
      throw new KeryxError("invalid_input", `Hermes's history in ${path} cannot be read: ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  close(): void {
    this.database.close();
  }

  /** Oldest first. */
  sessions(): Session[] {
    const present = this.columnsOf("sessions");
    if (present.size === 0) return [];
    const columns = SESSION_COLUMNS.filter((column) => present.has(column)).join(", ");
    const rows = new Map(this.all(`SELECT ${columns} FROM sessions ORDER BY started_at`).map((row) => [row.id, row]));
    const sessions = new Map<Columns[string], Session>();
    for (const row of rows.values()) {
      const parent = rows.get(row.parent_session_id);
      const continues = parent?.end_reason === "compression" || String(row.model_config).includes(BRANCH_KEY);
      // Hermes does not always note again who is speaking when it gives a conversation a new id.
      const inherited = continues && parent?.source === row.source && !row.chat_id && sessions.get(parent?.id)?.caller;
      sessions.set(row.id, {
        caller: inherited ? { ...inherited, session: String(row.id) } : this.callerIn(row),
        startedAt: Number(row.started_at) * 1000,
        ended: Boolean(row.ended_at),
        handedOff: row.handoff_state === "completed",
        // Only those two record a folder. `/resume` and a sandboxed terminal do not, and show in how it ended.
        openedLocally:
          Boolean(row.cwd) ||
          row.handoff_state === "completed" ||
          (row.source !== API_PLATFORM && LOCAL_ENDINGS.includes(String(row.end_reason))),
        leftForAnotherAt: row.end_reason === "resumed_other" ? Number(row.ended_at) * 1000 : undefined,
        copiedFrom: continues ? textIn(parent?.id) : undefined,
      });
    }
    return [...sessions.values()];
  }

  /** What the user and the assistant said, in the order in which it was stored. */
  rows(session: string): Row[] {
    const present = this.columnsOf("messages");
    const details = ["active", "compacted", "display_kind", "platform_message_id"].filter((column) =>
      present.has(column),
    );
    // As bytes, because the driver would end a text at its first NUL.
    const query = `SELECT id, role, CAST(content AS BLOB) AS bytes, ${["timestamp", ...details].join(", ")},
        coalesce(tool_calls, '') NOT IN ('', '[]') AS calls
      FROM messages WHERE session_id = ? AND role IN ('user', 'assistant') ORDER BY id`;
    const decoder = new TextDecoder();
    return this.all<Columns & { bytes: Uint8Array | null }>(query, session).map((row) => {
      const content = row.bytes ? decoder.decode(row.bytes) : "";
      const text = content.startsWith(PARTS_PREFIX) ? textOfParts(parsed(content.slice(PARTS_PREFIX.length))) : content;
      return {
        id: Number(row.id),
        role: row.role === "user" ? "user" : "assistant",
        text: SYNTHETIC_KINDS.includes(String(row.display_kind)) && !holdsSummary(text) ? "" : text,
        at: Math.round(Number(row.timestamp) * 1000),
        state: row.active !== 0 ? "active" : row.compacted ? "compacted" : "undone",
        callsTools: Boolean(row.calls),
        // Both came with the same release.
        isDelivered: present.has("display_kind") ? Boolean(row.platform_message_id) : undefined,
      };
    });
  }

  /** Those with undone or compacted messages, among a conversation and the last few of the same chat. */
  shortenedSessions({ session, gateway_session_key }: Caller): string[] {
    const query = `SELECT id FROM (
        SELECT ? AS id UNION SELECT * FROM (SELECT id FROM sessions WHERE session_key = ? ORDER BY started_at DESC LIMIT 3)
      ) AS recent WHERE EXISTS (SELECT 1 FROM messages WHERE session_id = recent.id AND active = 0)`;
    return this.all(query, session, gateway_session_key ?? null).map(({ id }) => String(id));
  }

  /** The conversation that `/branch` made this one from, and when. */
  branchOf(session: string): { parent: string; at: number } | undefined {
    const query = `SELECT parent_session_id AS parent, started_at * 1000 AS at FROM sessions
      WHERE id = ? AND parent_session_id IS NOT NULL AND instr(model_config, '${BRANCH_KEY}')`;
    return this.all<{ parent: string; at: number }>(query, session)[0];
  }

  systemPrompt(session: string): string | undefined {
    return textIn(this.all(`SELECT text FROM (${this.systemPrompts()}) WHERE session = ?`, session)[0]?.text);
  }

  /** What Keryx has given the model, which Hermes stores: the opening context, recall, and results of its tools. */
  *recalledTexts(): Generator<{ session: string; text: string }> {
    const query = `SELECT session_id AS session, coalesce(api_content, content, '') AS text FROM messages
      WHERE api_content IS NOT NULL OR tool_name GLOB 'keryx_*'
      UNION ALL SELECT * FROM (${this.systemPrompts()}) WHERE text IS NOT NULL`;
    yield* this.database.prepare(query).iterate() as Iterable<{ session: string; text: string }>;
  }

  /** A query of each session's system prompt. Later releases keep prompts in a table of their own. */
  private systemPrompts(): string {
    if (this.columnsOf("system_prompts").size === 0) return "SELECT id AS session, system_prompt AS text FROM sessions";
    return `SELECT id AS session, coalesce(prompt, system_prompt) AS text
      FROM sessions LEFT JOIN system_prompts ON hash = system_prompt_hash`;
  }

  private columnsOf(table: string): Set<Columns[string]> {
    return new Set(this.all("SELECT name FROM pragma_table_info(?)", table).map(({ name }) => name));
  }

  private callerIn(row: Columns): Caller {
    const origin = (parsed(row.origin_json) ?? {}) as Columns;
    return {
      hermes_home: this.hermesHome,
      session: String(row.id),
      platform: String(row.source),
      user_id: textIn(row.user_id ?? origin.user_id),
      user_name: textIn(origin.user_name),
      chat_id: textIn(row.chat_id ?? origin.chat_id),
      chat_type: textIn(row.chat_type ?? origin.chat_type),
      thread_id: textIn(row.thread_id ?? origin.thread_id),
      gateway_session_key: textIn(row.session_key),
      folder: textIn(row.cwd),
    };
  }

  all<T = Columns>(query: string, ...values: (string | null)[]): T[] {
    return StateDb.explained(
      join(this.hermesHome, "state.db"),
      () => this.database.prepare(query).all(...values) as T[],
    );
  }
}
