// Requests, valid and invalid, that EverOS and Keryx must answer alike. Each is a path and, unless it is a GET, a body.
import { MARCH, ran, said } from "./support.ts";

export const BEES = "I keep bees near Tromsø.";

export type Request = [path: string, body?: unknown];

const to =
  (route: string, base: object) =>
  (change: object = {}): Request => [`/api/v1/${route}`, { ...base, ...change }];

const turn = [said("ingrid", BEES), said("agent", "Winters must be hard on the hives.", MARCH + 1000)];
const add = to("memory/add", { session_id: "other", messages: turn, defer_extraction: true });
const addMessage = (change: object) => add({ messages: [{ ...turn[0], ...change }] });
const flush = to("memory/flush", { session_id: "hives" });
const get = to("memory/get", { user_id: "ingrid", memory_type: "episode" });
const trigger = to("ome/trigger", { name: "reflect_episodes", force: true });
export const search = to("memory/search", { user_id: "ingrid", query: "keep bees near Tromsø" });
const asAgent = { user_id: null, agent_id: "agent" };

/** EverOS draws a profile from the episodes that it has indexed when the next arrives, so this user has two. */
export const profiled = { user_id: "solveig", method: "keyword" };
export const episodeFor = (session_id: string): Request[] => [
  add({ session_id, messages: [said("solveig", BEES), turn[1]] }),
  flush({ session_id }),
];

export const WRITES: Request[] = [
  ["/health"],
  search(),
  get(),
  get({ memory_type: "profile" }),
  flush(),
  add({ session_id: "hives", defer_extraction: false }),
  search({ filters: { session_id: "hives" } }),
  search({ filters: { session_id: { eq: "hives" } }, user_id: "nobody" }),
  flush({ project_id: "elsewhere" }),
  flush({ unknown: true }),
  flush(),
  ...episodeFor("first"),
];

const FILTERS = [
  {},
  { AND: [], OR: [{}] },
  { session_id: null },
  { session_id: "hives" },
  { session_id: "none" },
  { session_id: { ne: "hives" } },
  { session_id: { in: ["hives", "none"] } },
  { session_id: { gt: "a", lt: "z" } },
  { sender_id: "agent" },
  { sender_id: { in: ["oddvar"] } },
  { parent_type: "memcell" },
  { parent_id: "none" },
  { timestamp: { gte: MARCH, lt: MARCH + 60_000 } },
  { timestamp: { gt: MARCH / 1000 + 60 } },
  { timestamp: { gte: "2026-03-02", lte: "2026-03-02T12:01:00+02:00" } },
  { timestamp: { lt: "2026-03-02T09:00:00" } },
  { OR: [{}, { session_id: "none" }] },
  { OR: [{ session_id: "none" }, { AND: [{ sender_id: "ingrid" }, { timestamp: { gt: 0 } }] }] },
  { OR: [{ session_id: "hives" }], sender_id: "oddvar" },
  "hives",
  [],
  { AND: {} },
  { OR: ["hives"] },
  { colour: "red" },
  JSON.parse('{"__proto__": "red"}'),
  { app_id: "default" },
  { AND: [{ owner_id: "oddvar" }] },
  { session_id: 5 },
  { session_id: ["hives"] },
  { session_id: {} },
  { session_id: { like: "h%" } },
  { session_id: { in: [] } },
  { session_id: { in: "hives" } },
  { session_id: { eq: null } },
  { sender_id: { ne: "agent" } },
  { timestamp: "last week" },
  { timestamp: { gt: true } },
  { timestamp: { gt: -5 } },
];

export const READS: Request[] = [
  ["/api/v2/memory/search", search()[1]],
  ...["keyword", "vector", "hybrid", "fuzzy"].map((method) => search({ method })),
  ...[1, 100, "5", 0, -2, 101, 1.5, "many", null].map((top_k) => search({ top_k })),
  ...[0, 1.1, -0.1, "near"].flatMap((value) => [search({ radius: value }), search({ min_score: value })]),
  ...[true, "true", 1, "no", 2, "perhaps", null].map((include_profile) =>
    search({ ...profiled, query: "submarine", include_profile }),
  ),
  ...["", 5, null, undefined].map((query) => search({ query })),
  ...["", 5, null, "oddvar", "../ingrid"].map((user_id) => search({ user_id })),
  ...["elsewhere", "", "a/b", null].map((app_id) => search({ app_id })),
  search({ method: "keyword", query: "submarine" }),
  search({ agent_id: "agent" }),
  search({ ...asAgent, method: "keyword", include_profile: true }),
  search({ limit: 5 }),
  search({ limit: 5, method: "fuzzy", top_k: "many" }),
  ...FILTERS.flatMap((filters) => [get({ filters }), search({ filters, method: "keyword" })]),

  ...["episode", "profile", "agent_case", "agent_skill", "foresight", undefined].flatMap((memory_type) => [
    get({ memory_type, user_id: "solveig", page_size: 1, filters: { session_id: "first" } }),
    get({ memory_type, ...asAgent }),
  ]),
  ...[2, 0, "1"].map((page) => get({ page })),
  ...[100, 101, 0].map((page_size) => get({ page_size })),
  get({ sort_by: "updated_at", sort_order: "asc" }),
  get({ sort_by: "score" }),
  get({ sort_order: "up" }),
  get({ user_id: null }),
  get({ query: "bees" }),

  ...["", "x".repeat(129), "🐝".repeat(128), "a/b c", 5, undefined].map((session_id) => add({ session_id })),
  ...["", ".", "..", "a/b", "default_app", "a.b@c+d-e", null].map((app_id) => add({ app_id })),
  add({ project_id: "default_project" }),
  ...[[], Array(501).fill(turn[0]), "hello", ["hello"], undefined].map((messages) => add({ messages })),
  ...["", "..", "in grid", "x".repeat(129), undefined].map((sender_id) => addMessage({ sender_id })),
  ...["system", "tool", undefined].map((role) => addMessage({ role })),
  ...[0, -1, 1.5, "soon", `${MARCH}`, MARCH / 1000, undefined].map((timestamp) => addMessage({ timestamp })),
  ...["", [], [{ type: "text", text: "Hello" }], [{ type: "text" }], null, 5, undefined].map((content) =>
    addMessage({ content }),
  ),
  addMessage({ content: [{ type: "video" }] }),
  addMessage({ content: [{ type: "image", name: "hive.png" }] }),
  addMessage({ content: [{ type: "text", text: "Hello", colour: "red" }] }),
  addMessage({ sender_name: "Ingrid", colour: "red" }),
  addMessage({ tool_calls: [{ id: "a", function: { name: "terminal", arguments: {} } }] }),
  add({ session_id: "tools", messages: ran("a", "ls") }),
  search({ method: "keyword", filters: { session_id: "tools" } }),
  add({ session_id: "queued", async_mode: true }),
  ...episodeFor("first"),
  flush({ session_id: "" }),
  flush({ app_id: ".." }),

  trigger(),
  trigger({ name: "daydream" }),
  trigger({ name: undefined }),
  ["/api/v2/tasks?session_id=none"],
  ["/api/v2/tasks?status=lost"],
  ["/api/v2/tasks/none"],
  ...["", "{", "[]", "null"].map((body): Request => ["/api/v1/memory/add", body]),
  ["/api/v1/memory/add"],
  ["/api/v3/memory/add", {}],
  ["/api/v1/memory/list", {}],
];
