import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { onTestFinished } from "vitest";

type Values = Record<string, string | number | null>;

export const LONG_AGO = 1_700_000_000;

/** Writes a `state.db` with those of Hermes's columns that Keryx reads. The slow tests read ones that Hermes wrote. */
export function stateDb(hermesHome: string) {
  const database = new DatabaseSync(join(hermesHome, "state.db"));
  onTestFinished(() => database.close());
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
    CREATE TABLE sessions (id TEXT PRIMARY KEY, source, user_id, session_key, chat_id, chat_type, thread_id, origin_json,
      model_config, system_prompt, parent_session_id, started_at, ended_at, end_reason, handoff_state, cwd);
    CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content TEXT, tool_calls, tool_name, timestamp,
      active DEFAULT 1, compacted DEFAULT 0, api_content);
    CREATE INDEX by_session ON messages (session_id, timestamp)`);
  let clock = LONG_AGO;

  function insert(table: string, values: Values) {
    const names = Object.keys(values);
    // As bytes, so that a NUL does not end the text.
    const slots = Object.values(values).map((value) => (typeof value === "string" ? "CAST(? AS TEXT)" : "?"));
    const bound = Object.values(values).map((value) => (typeof value === "string" ? Buffer.from(value) : value));
    database.prepare(`INSERT INTO ${table} (${names}) VALUES (${slots})`).run(...bound);
  }

  /** Plain texts alternate between the user and the assistant. */
  function add(session: string, messages: (string | Values)[]) {
    for (const [index, message] of messages.entries()) {
      const values = typeof message === "string" ? { content: message } : message;
      insert("messages", {
        session_id: session,
        role: index % 2 ? "assistant" : "user",
        timestamp: ++clock,
        ...values,
      });
    }
  }

  function session(id: string, values: Values, messages: (string | Values)[]) {
    insert("sessions", { id, source: "cli", started_at: ++clock, ...values });
    add(id, messages);
  }

  return { session, add, database };
}
