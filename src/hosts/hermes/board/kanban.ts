import type { Dashboard } from "../api/dashboard.ts";

/** As Hermes gives it. */
export interface Card {
  id: string;
  title: string;
  body: string | null;
  priority: number;
  status: string;
  assignee: string | null;
  idempotency_key?: string | null;
  workspace_kind?: string;
  workspace_path?: string | null;
  block_recurrences?: number;
  /** In seconds since 1970. */
  completed_at?: number | null;
}

/**
 * Holds the cards that Keryx runs. Hermes's dispatcher starts only cards that are assigned to a profile, and no profile
 * can have this name. Leaving them unassigned would not do: `kanban.default_assignee` claims those.
 */
export const KERYX_ASSIGNEE = "keryx:supervised";

/** One of Hermes's boards, through its dashboard. */
export class Kanban {
  constructor(
    private readonly dashboard: Pick<Dashboard, "request">,
    private readonly board: string,
  ) {}

  /** Archived cards too. */
  async cards(): Promise<Card[]> {
    const { columns } = await this.#request<{ columns: { tasks: Card[] }[] }>("GET", "/board?include_archived=true");
    return columns.flatMap(({ tasks }) => tasks);
  }

  get(id: string): Promise<Card> {
    return this.#card("GET", `/tasks/${encodeURIComponent(id)}`);
  }

  create(fields: object): Promise<Card> {
    return this.#card("POST", "/tasks", fields);
  }

  change(id: string, fields: object): Promise<Card> {
    return this.#card("PATCH", `/tasks/${encodeURIComponent(id)}`, fields);
  }

  async #card(method: string, path: string, body?: object): Promise<Card> {
    return (await this.#request<{ task: Card }>(method, path, body)).task;
  }

  /** The board is always named, or else switching boards in Hermes would look like the loss of every card. */
  #request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const query = `${path.includes("?") ? "&" : "?"}board=${encodeURIComponent(this.board)}`;
    return this.dashboard.request<Answer>(method, `/api/plugins/kanban${path}${query}`, body);
  }
}
