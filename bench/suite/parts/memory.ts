import { repeat, settle, timed } from "../../measure.ts";
import { conversationOf, fillHistory } from "../history.ts";
import type { Part, Site } from "../site.ts";

const OWN_COST_TURNS = 200;
const ADDED_ID = /Stored as|Saved as|"note"/;

export const recall: Part = async (site) => {
  const question = await site.once(fillHistory);
  await site.time(
    "Recall",
    {
      Hermes: () => site.hermes("recall", question()),
      HTTP: () => site.http("/v1/recall", { conversation: site.inputs.name(), query: question() }),
      Console: () => site.load(`/recall?q=${encodeURIComponent(question())}`, ".reasons"),
    },
    { shows: / in [A-Z]/ },
  );
};

export const search: Part = async (site) => {
  const question = await site.once(fillHistory);
  await site.time(
    "Search",
    {
      Hermes: () => site.hermes("memory_tool", "keryx_search", { query: question() }),
      CLI: () => site.cli("search", question()),
      MCP: () => site.mcp("keryx_search", { query: question() }),
      HTTP: () => site.http("/v1/search", { query: question() }),
    },
    { shows: / in [A-Z]/ },
  );
  await site.timeTyping("Search: a keystroke", "/memory", "a.row", question());
};

export const list: Part = async (site) => {
  await site.once(fillHistory);
  await site.time(
    "List the newest",
    {
      Hermes: () => site.hermes("memory_tool", "keryx_list", {}),
      CLI: () => site.cli("list"),
      MCP: () => site.mcp("keryx_list", {}),
      HTTP: () => site.http("/v1/list", {}),
      Console: () => site.load("/memory", "a.row"),
    },
    { shows: / in [A-Z]/ },
  );
  const { next: cursor } = (await site.http("/v1/list", { limit: 1000 })).result;
  await site.time("List a later page", { HTTP: () => site.http("/v1/list", { cursor }) }, { shows: /"next"/ });
  await site.time("List just after a capture", {
    async HTTP() {
      await site.http("/v1/messages", { conversation: "listed", messages: [said(site)] });
      return site.http("/v1/list", {});
    },
  });
  await site.time("List conversations", {
    CLI: () => site.cli("conversations"),
    HTTP: () => site.http("/v1/conversations", {}),
    Console: () => site.load("/memory/conversations", "a.row"),
  });
  const client = await site.client();
  await site.time("Status", {
    CLI: () => site.cli("status"),
    HTTP: () => timed(() => client.get("/v1/status")),
  });
};

const said = ({ inputs }: Site, text = inputs.fact().text): { id: string; role: "user"; text: string } => ({
  id: inputs.name() + inputs.name(),
  role: "user",
  text,
});

export const capture: Part = async (site) => {
  const question = await site.once(fillHistory);
  const text = (): string => site.inputs.fact().text;
  await site.time("Capture a turn", {
    Hermes: () => site.hermes("capture", text(), text()),
    HTTP: () => site.http("/v1/messages", { conversation: "live", messages: [said(site), said(site)] }),
  });

  const turns = await repeat(OWN_COST_TURNS, () => site.hermes("turn", question(), text()));
  const ownCosts = turns.map(({ cpuMs }) => cpuMs);
  site.spread("A turn: the plugin's own processor time", "Hermes", ownCosts, 3);

  const { pid } = await settle(await site.client());
  process.kill(pid, "SIGSTOP");
  try {
    const trials = { Hermes: () => site.hermes("unanswered_turn", question(), text()) };
    await site.time("A turn with a frozen server", trials, { rounds: 1, targets: { Hermes: 1500 } });
  } finally {
    process.kill(pid, "SIGCONT");
  }
  await site.hermes("begin");
  await site.http("/v1/flush", {});
};

export const notes: Part = async (site) => {
  await site.once(fillHistory);
  const text = (): string => site.inputs.fact().text;
  await site.time(
    "Add a note",
    {
      Hermes: () => site.hermes("memory_tool", "keryx_add", { content: text() }),
      CLI: () => site.cli("add", text()),
      MCP: () => site.mcp("keryx_add", { content: text() }),
      HTTP: () => site.http("/v1/notes", { text: text() }),
    },
    { shows: ADDED_ID },
  );
  await site.time("Add a preference, weighed against the rest", {
    HTTP: () => site.http("/v1/notes", { text: site.inputs.statement(), type: "preference" }),
  });
  const { id } = (await site.http("/v1/notes", { text: text() })).result;
  await site.time("Show a note", {
    CLI: () => site.cli("show", id),
    HTTP: () => site.http("/v1/show", { id }),
  });
  await site.time("Correct a note", {
    CLI: () => site.cli("edit", id, text()),
    HTTP: () => site.http("/v1/edit", { id, text: text() }),
  });
  const texts = Array.from({ length: 20 }, text);
  await site.time("Mirror a change to Hermes's own memory", {
    HTTP() {
      texts[site.inputs.below(texts.length)] = text();
      return site.http("/v1/agent/mirror", { origin: "MEMORY.md", texts, at: Date.now() });
    },
  });
};

export const forget: Part = async (site) => {
  await site.once(fillHistory);
  const { results } = (await site.http("/v1/list", { kinds: ["message"], limit: 1000 })).result;
  const id = (): string => results.splice(site.inputs.below(results.length), 1)[0]?.id ?? "";
  await site.time(
    "Forget a message",
    {
      Hermes: () => site.hermes("memory_tool", "keryx_forget", { ids: [id()] }),
      CLI: () => site.cli("forget", id()),
      MCP: () => site.mcp("keryx_forget", { ids: [id()] }),
      HTTP: () => site.http("/v1/forget", { ids: [id()] }),
      Console: async () => (await site.console()).confirm(`/memory?item=${id()}`, "Forget"),
    },
    { shows: /Forgot 1 |"forgotten":1\b/, rounds: 15 },
  );
  await site.time(
    "Forget a conversation",
    {
      async HTTP() {
        const { batch } = conversationOf(site.inputs);
        await site.http("/v1/messages", batch);
        await site.http("/v1/flush", {});
        return site.http("/v1/forget", { conversation: batch.conversation });
      },
    },
    { shows: /"forgotten":20\b/, rounds: 7 },
  );
};

export const consolidation: Part = async (site) => {
  await site.once(fillHistory);
  await site.time("Draw notes and an episode from a conversation", {
    async HTTP() {
      const messages = [said(site, site.inputs.statement()), said(site)];
      await site.http("/v1/messages", { conversation: site.inputs.name(), messages });
      return site.http("/v1/flush", {});
    },
  });
  await site.time(
    "Profile",
    {
      CLI: () => site.cli("profile"),
      HTTP: () => site.http("/v1/profile", {}),
      Console: () => site.load("/memory/profile", ".card"),
    },
    { shows: /prefer/ },
  );
  await site.time(
    "Opening context",
    {
      Hermes: () => site.hermes("begin"),
      CLI: () => site.cli("profile", "--opening"),
      HTTP: () => site.http("/v1/opening", {}),
    },
    { shows: /check the/ },
  );
  await site.time(
    "Reflect, as a dry run",
    { CLI: () => site.cli("reflect", "--dry-run"), HTTP: () => site.http("/v1/reflect", { dry_run: true }) },
    { rounds: 1 },
  );
};
