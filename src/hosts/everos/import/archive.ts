// EverOS's Markdown holds what its model wrote. What people said is only in its database.
import { z } from "zod";
import { digest } from "../../../base/hash.ts";
import { rowsOf } from "../../../importers/files/sqlite.ts";
import type { File } from "../../../importers/files/tree.ts";
import { type Finding, malformed, type Part, type Skipped, TOOL_USE, time } from "../../../importers/format.ts";
import { IMPORTED } from "../../../memory/capture.ts";
import { conversationOf } from "../../protocol/names.ts";
import { ownWords } from "../../protocol/own-words.ts";
import { everosKey, everosOwner, nameInCopy } from "../names.ts";

/** A "memcell" is the stretch of a session behind an episode. What awaits a flush is given the same shape, with no id. */
const STRETCHES = `
  SELECT memcell_id AS id, app_id AS app, project_id AS project, session_id AS session,
    json_extract(payload_json, '$.items') AS items
  FROM memcell
  UNION ALL
  SELECT NULL, app_id, project_id, session_id, json_group_array(json_object(
    'kind', iif(role = 'tool' OR json_array_length(tool_calls_json) > 0, 'tool', 'text'), 'id', message_id,
    'role', role, 'sender_id', sender_id, 'sender_name', sender_name, 'content', text,
    'timestamp', strftime('%Y-%m-%dT%H:%M:%fZ', timestamp)
  ) ORDER BY timestamp, message_id)
  FROM unprocessed_buffer GROUP BY app_id, project_id, session_id`;

const rowSchema = z.object({
  id: z.string().nullable(),
  app: z.string(),
  project: z.string(),
  session: z.string(),
  items: z.string().transform((json): unknown[] => JSON.parse(json)),
});

const toolSchema = z.object({ kind: z.string().startsWith("tool") });

const messageSchema = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  sender_id: z.string(),
  sender_name: z.string().nullish(),
  content: z.string(),
  timestamp: time.pipe(z.number()),
});

interface Said {
  place: string;
  key: string;
  role: "user" | "assistant";
  sender: string;
  name: string | undefined;
  text: string;
  at: number;
}

function saidIn(item: unknown, place: string): Said | Skipped {
  if (toolSchema.safeParse(item).success) return { place, reason: TOOL_USE };
  const { data, error } = messageSchema.safeParse(item);
  if (!data) return malformed(place, error);
  const { id, role, sender_id: sender, content, timestamp: at } = data;
  // An id is a time and a place in a batch, which two messages may share.
  const key = IMPORTED + everosKey(sender, digest(JSON.stringify([id, content])));
  return { place, key, role, sender, name: data.sender_name || undefined, text: ownWords(role, content), at };
}

/** The messages of an EverOS folder. Each user gets those behind their own episodes, and those not yet flushed. */
export class Archive {
  /** By a stretch's id, the keys of its messages and the users who have an episode of it. */
  readonly #stretches = new Map<string, { keys: string[]; users: Set<string> }>();
  #isReadable = true;

  constructor(private readonly files: File[]) {}

  /** Puts the reading of the messages after `parts`, whose episodes cover them, or Keryx would summarise them afresh. */
  around(parts: Part[]): Part[] {
    const [file] = this.files;
    return file ? [{ file, read: () => this.#survey() }, ...parts, { file, read: () => this.#messages() }] : parts;
  }

  /** Notes that a user has an episode of a stretch, and gives the keys of its messages. */
  claim(id: string, user: string): string[] {
    const stretch = this.#stretches.get(id);
    stretch?.users.add(user);
    return stretch?.keys ?? [];
  }

  async *#read(): AsyncGenerator<Omit<z.output<typeof rowSchema>, "items"> & { items: (Said | Skipped)[] }> {
    for await (const row of rowsOf(this.files, STRETCHES)) {
      const { items, ...stretch } = rowSchema.parse(row);
      yield { ...stretch, items: items.map((item, n) => saidIn(item, `${stretch.id ?? stretch.session}/${n + 1}`)) };
    }
  }

  async *#survey(): AsyncGenerator<Finding> {
    try {
      for await (const { id, items } of this.#read()) {
        if (id)
          this.#stretches.set(id, { keys: items.flatMap((item) => ("key" in item ? item.key : [])), users: new Set() });
      }
    } catch {
      this.#isReadable = false;
      yield { place: "", reason: "It cannot be read, so the episodes come without their messages" };
    }
  }

  async *#messages(): AsyncGenerator<Finding> {
    for await (const { id, session, items, ...scope } of this.#isReadable ? this.#read() : []) {
      const speakers = items.flatMap((item) => ("role" in item && item.role === "user" ? item.sender : []));
      const users = (id ? this.#stretches.get(id)?.users : new Set(speakers)) ?? new Set<string>();
      const conversation = conversationOf("everos", session);
      for (const item of items) {
        if ("reason" in item) yield item;
        // Deleting an episode from the Markdown is how a person makes EverOS forget.
        else if (users.size === 0) yield { place: item.place, reason: "It belongs to no user's episode" };
        else {
          const { place, key, role, text, at } = item;
          for (const user of users) {
            const message = { conversation, key, role, name: nameInCopy(user, item), text, at };
            yield { place, owner: everosOwner(scope, "user", user), records: [{ kind: "message", ...message }] };
          }
        }
      }
    }
  }
}
