import { createHash } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import { endpointChat } from "../../src/models/chat.ts";
import { createReranker } from "../../src/models/reranker.ts";
import { embeddingSettings, rerankSettings } from "../../src/models/settings.ts";
import { scratchFolder } from "../support/scratch.ts";
import { collect, dot, embedAll, open, record, serve, unpack, until } from "./support.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Answers last first, as an endpoint may. */
const embeddings = (input: string[], padding: number[] = []) => ({
  data: input.map((text, index) => ({ index, embedding: [127, text.length % 127, ...padding] })).reverse(),
});

describe("an embedding endpoint", () => {
  test("gets the key, the model and the prefixes", async () => {
    const calls: unknown[] = [];
    const { url } = await serve((request, body) => {
      calls.push([request.url, request.headers.authorization, body]);
      return embeddings(body.input);
    });
    vi.stubEnv("MY_KEY", "sk-secret\n");
    const prefixes = { query_prefix: "q: ", passage_prefix: "p: " };
    const vectors = open({ base_url: `${url}/v1/`, model: "small", api_key_env: "MY_KEY", ...prefixes });
    const { received } = await embedAll(vectors, [record("a", "a", { priority: 1 }), record("bbb")]);
    await vectors.embedQuery("why", 50_000);

    expect([...received.get("a")![0]!.values]).toEqual([127, 4]);
    expect([...received.get("bbb")![0]!.values]).toEqual([127, 6]);
    expect(calls.slice(1)).toEqual([
      ["/v1/embeddings", "Bearer sk-secret", { model: "small", input: ["p: a", "p: bbb", "hello"] }],
      ["/v1/embeddings", "Bearer sk-secret", { model: "small", input: ["q: why", "hello"] }],
    ]);
  });

  test("that fails in mid-backlog shows in status, and is tried again unasked", async () => {
    let isDown = true;
    const { url } = await serve((_, body) => (isDown && body.input.includes("a") ? 503 : embeddings(body.input)));
    const vectors = open({ base_url: url, model: "small" });
    const { feed, received, done } = collect(vectors);
    feed.want([record("a")]);
    const status = await until(() => [vectors.status()].find(({ embedder }) => embedder === "failed"));
    expect(status).toMatchObject({ reason: expect.stringContaining("answered 503"), pending: 1 });
    isDown = false;

    await done();
    expect([...received.keys()]).toEqual(["a"]);
    expect(vectors.status().embedder).toBe("ready");
  });

  test("that is down is left alone while nothing needs it", async () => {
    let calls = 0;
    const { url } = await serve(() => {
      calls++;
      return 503;
    });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    const vectors = open({ base_url: url, model: "small" });
    expect(await vectors.embedQuery("why", 50_000)).toBeUndefined();
    const requests = vi.spyOn(globalThis, "fetch");
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect(requests).not.toHaveBeenCalled();
    await vectors.embedQuery("why", 50_000);
    expect(requests).toHaveBeenCalledOnce();
    vi.useRealTimers();
    await until(() => calls === 2);
  });

  test("that hangs holds a query no longer than its limit, and does not hold up closing", async () => {
    const { url } = await serve((_, body) => (body.input[0] === "hello" ? embeddings(body.input) : undefined));
    const vectors = open({ base_url: url, model: "small" });
    await until(() => vectors.status().embedder === "ready");
    expect(await vectors.embedQuery("why", 20)).toBeUndefined();
    await vectors.close();
  });

  test("that refuses one text still embeds the others", async () => {
    const refused = (text: string) => text.includes("banned") || text.length > 200;
    const { url } = await serve((_, body) => (body.input.some(refused) ? 400 : embeddings(body.input)));
    const vectors = open({ base_url: url, model: "small" });
    const { received } = await embedAll(vectors, [record("a"), record("banned"), record("long", "x".repeat(900))]);
    expect(["a", "banned", "long"].map((id) => received.get(id)!.length)).toEqual([1, 0, 1]);
    expect(vectors.status().embedder).toBe("ready");
  });

  test.each([[[0, 0]], [[null, null]], [[]]])(
    "that gives one text the vector %j still embeds the others",
    async (odd) => {
      let isBroken = false;
      const { url } = await serve((_, body) => ({
        data: body.input.map((text: string) => ({ embedding: isBroken || text === "odd" ? odd : [1, 2] })),
      }));
      const vectors = open({ base_url: url, model: "small" });
      const { feed, received } = await embedAll(vectors, [record("a"), record("odd")]);
      expect(["a", "odd"].map((id) => received.get(id)!.length)).toEqual([1, 0]);

      isBroken = true;
      feed.want([record("b")]);
      await until(() => vectors.status().embedder === "failed");
      expect(vectors.status()).toMatchObject({ reason: expect.stringContaining("empty vectors"), pending: 1 });
    },
  );

  test("that asks for a pause is given it", async () => {
    const calls: number[] = [];
    const { url } = await serve((_, body, response) => {
      if (calls.push(Date.now()) > 1) return embeddings(body.input);
      response.setHeader("retry-after", "1");
      return 429;
    });
    await embedAll(open({ base_url: url, model: "small" }), [record("a")]);
    expect(calls[1]! - calls[0]!).toBeGreaterThanOrEqual(1000);
  });

  test("that takes one text at a time embeds them all", async () => {
    const { url } = await serve((_, body) => (body.input.length > 1 ? 400 : embeddings(body.input)));
    const { received } = await embedAll(open({ base_url: url, model: "small" }), [record("a"), record("bb")]);
    expect([...received.values()].map(([vector]) => vector!.values[1]).sort()).toEqual([1, 2]);
  });

  /** An endpoint whose model can be changed. Its answers vary a little from call to call, as a GPU's do. */
  async function changeableEndpoint() {
    const model = { name: "old", size: 64 };
    const noise = (seed: string) =>
      [...createHash("shake256", { outputLength: model.size }).update(seed).digest()].map((n) => n - 127.5);
    const embedded: string[] = [];
    const { url } = await serve((_, body) => ({
      data: body.input.map((text: string) => {
        const jitter = noise(`${embedded.push(text)}`);
        return { embedding: noise(model.name + text).map((value, i) => value + jitter[i]! / 20) };
      }),
    }));
    const cacheDir = scratchFolder();
    return { model, embedded, start: () => open({ base_url: url, model: "small" }, cacheDir) };
  }

  describe.each([64, 96])("that swaps its model for one with %i values", (size) => {
    test("has everything embedded again while the server runs, and only once", async () => {
      const { model, embedded, start } = await changeableEndpoint();
      const vectors = start();
      const { received } = await embedAll(vectors, [record("a"), record("b")]);
      Object.assign(model, { name: "new", size });
      expect(await vectors.embedQuery("why", 50_000)).toBeUndefined();
      await until(() => embedded.lastIndexOf("b") > embedded.indexOf("why") && received.get("b")!.length > 0);
      expect(dot((await vectors.embedQuery("a", 50_000))!, unpack(received.get("a")![0]!))).toBeGreaterThan(0.99);
      await vectors.close();

      const restarted = start();
      const { feed } = await embedAll(restarted, [record("a"), record("b")]);
      await until(() => restarted.status().embedder === "ready");
      expect([feed.pending, embedded.filter((text) => text === "b").length]).toEqual([0, 2]);
    });

    test.each(["before", "after"])(
      "between runs has a memory embedded again that opens %s the first call",
      async (when) => {
        const { model, start } = await changeableEndpoint();
        const first = start();
        await embedAll(first, [record("a")]);
        await first.close();
        Object.assign(model, { name: "new", size });

        const vectors = start();
        const { feed, received, done } = collect(vectors);
        if (when === "before") feed.want([record("a")]);
        const query = (await vectors.embedQuery("a", 50_000))!;
        if (when === "after") feed.want([record("a")]);
        await done();
        expect(dot(query, unpack(received.get("a")![0]!))).toBeGreaterThan(0.99);
      },
    );
  });

  test.each([
    [{ api_key: "sk-secret" }, "Check api_key"],
    [{ api_key: "sk-secret\nmore" }, "cannot carry"],
    [{ api_key_env: "sk_secret" }, "is not set"],
  ])("never has its key logged or shown: %o", async (key, reason) => {
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const { url } = await serve(
      (request, _, response) => void response.writeHead(401).end(request.headers.authorization),
    );
    const vectors = open({ base_url: `${url}/?key=sk-secret`, model: "small", ...key });
    await until(() => vectors.status().embedder === "failed");
    expect(JSON.stringify(stderr.mock.calls)).toContain(reason);
    expect(JSON.stringify([stderr.mock.calls, vectors.status()])).not.toContain("secret");
  });
});

describe("a chat endpoint", () => {
  async function replyTo(answer: object) {
    const chat = endpointChat({ base_url: (await serve(() => answer)).url, model: "m" });
    return chat.complete({ messages: [], maxTokens: 10, signal: AbortSignal.timeout(50_000) });
  }

  test("may answer in parts, with its thoughts among them, and count no tokens", async () => {
    const thoughts = { type: "thinking", thinking: [{ type: "text", text: "Hm." }] };
    const content = [{ type: "text", text: "Hel" }, thoughts, { type: "text", text: "lo." }];
    const reply = await replyTo({ choices: [{ message: { content } }], usage: { total_tokens: null } });
    expect(reply).toEqual({ text: "Hello.", tokens: undefined });
  });

  test("may report a failure in the body of a success", async () => {
    await expect(replyTo({ error: { code: 429, message: "Slow down" } })).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining("rate limit"),
    });
  });
});

describe("the reranker", () => {
  const reranker = (base_url: string) => createReranker(rerankSettings.parse({ base_url, model: "big" }))!;

  test("is absent unless configured", () => {
    expect(createReranker(rerankSettings.parse({}))).toBeUndefined();
  });

  test.each(["/v1", "/v1/rerank"])("gives scores in the documents' order, with base %s", async (base) => {
    const calls: unknown[] = [];
    const { url } = await serve((request, body) => {
      calls.push([request.url, body]);
      return { results: [1, 0].map((index) => ({ index, relevance_score: index / 2 })) };
    });
    expect(await reranker(url + base)("why", ["a", "b"], 50_000)).toEqual([0, 0.5]);
    expect(calls).toEqual([["/v1/rerank", { model: "big", query: "why", documents: ["a", "b"], top_n: 2 }]]);
  });

  test.each([
    ["an error", 500],
    ["a web page", Buffer.from("<html>")],
    ["another form", { scores: [1, 2] }],
    ["too few scores", { results: [{ index: 0, relevance_score: 1 }] }],
    ["silence", undefined],
  ])("gives nothing on %s", async (_, answer) => {
    const { url } = await serve(() => answer);
    expect(await reranker(url)("why", ["a", "b"], 300.5)).toBeUndefined();
  });
});

test.each([
  [embeddingSettings, { base_url: "http://localhost/v1" }, "model"],
  [embeddingSettings, { base_url: "localhost:11434", model: "m" }, "base_url"],
  [embeddingSettings, { base_url: "http://me:secret@localhost", model: "m" }, "base_url"],
  [embeddingSettings, { model: "./my-model" }, "model"],
  [embeddingSettings, { model: "nomic-embed-text" }, "model"],
  [embeddingSettings, { api_key: "a", api_key_env: "B" }, "api_key_env"],
  [rerankSettings, { model: "big" }, "base_url"],
])("a mistake in the settings is named by its key: %#", (schema, settings, key) => {
  expect(schema.safeParse(settings).error?.issues.map((issue) => issue.path)).toEqual([[key]]);
});
