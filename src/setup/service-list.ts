// Read by the command line's start-up path, so it imports nothing.

export interface Service {
  /** Its table in `config.toml`. */
  table: string;
  label: string;
  /** What it is for, and what it is sent. */
  purpose: string;
  hasModel?: boolean;
  /** Offered as its address. */
  usualUrl?: string;
}

/** In place of a language model's address: the model that Hermes uses. */
export const HERMES_MODEL = "hermes";

/** What setup can connect Keryx to, by the name of its flag. */
export const SERVICES = {
  everos: {
    table: "providers.everos",
    label: "EverOS",
    purpose: "a second memory, which is sent your new conversations",
    usualUrl: "http://127.0.0.1:8000",
  },
  mindgraph: {
    table: "providers.mindgraph",
    label: "MindGraph",
    purpose: "a hosted knowledge graph, which is sent your new conversations",
    usualUrl: "https://api.mindgraph.cloud",
  },
  llm: {
    table: "llm",
    label: "A language model",
    purpose: "better notes and summaries; it is sent everyone's new conversations",
    hasModel: true,
    usualUrl: HERMES_MODEL,
  },
  embedding: {
    table: "embedding",
    label: "An embedding endpoint",
    purpose: "in place of the built-in model; it is sent all that is stored",
    hasModel: true,
  },
  rerank: {
    table: "rerank",
    label: "A reranking endpoint",
    purpose: "orders what is recalled; it is sent each question and its matches",
    hasModel: true,
  },
} satisfies Record<string, Service>;

export type ServiceName = keyof typeof SERVICES;

export const SERVICE_LIST = Object.entries(SERVICES) as [ServiceName, Service][];
