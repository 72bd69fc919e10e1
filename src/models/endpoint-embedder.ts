import { z } from "zod";
import { cutText, type Embedder, type LoadOptions } from "./embedder.ts";
import { type Endpoint, EndpointError, postJson } from "./endpoint.ts";
import { isSameModel, ModelChangedError, signatureOf } from "./signature.ts";
import { hasDirection, normalize } from "./vector-math.ts";

/** Long enough for a local server to load its model. */
const TIMEOUT_MS = 60_000;
/** The text whose vector identifies the model. */
const PROBE = "hello";
/** With the probe that makes 32, which is the most that some servers take. */
const BATCH_SIZE = 31;
/** Statuses by which an endpoint may refuse a text, or the size of a batch. */
const REFUSALS = new Set([400, 413, 422, 500]);
const SHORTEST_CUT = 100;

const isRefusal = (error: unknown): boolean => error instanceof EndpointError && REFUSALS.has(error.status ?? 0);

/** A model can overflow on one text. Its server then writes null for each number, or zeros, or nothing. */
const vector = z
  .array(z.number().nullable())
  .transform((values) => Float32Array.from(values, (value) => value ?? Number.NaN))
  .transform((values) => (hasDirection(values) ? normalize(values) : undefined));

const answer = z.object({ data: z.array(z.object({ index: z.int().optional(), embedding: vector })) });

/** Connects to an OpenAI-compatible `/embeddings` endpoint, and checks that it answers. */
export async function loadEndpointEmbedder(endpoint: Endpoint, { signal }: LoadOptions): Promise<Embedder> {
  const calls = new Set<AbortController>();
  const abortAll = (): void => {
    for (const call of calls) call.abort();
  };

  async function post(input: string[]): Promise<(Float32Array | undefined)[]> {
    const call = new AbortController();
    const timer = setTimeout(() => call.abort(), TIMEOUT_MS);
    calls.add(call);
    try {
      const body = { model: endpoint.model, input };
      const { data } = await postJson(endpoint, { path: "/embeddings", body, answer, signal: call.signal });
      if (data.length !== input.length) {
        throw new EndpointError(`The endpoint gave ${data.length} vectors for ${input.length} texts.`);
      }
      return data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
    } finally {
      clearTimeout(timer);
      calls.delete(call);
    }
  }

  /** Each request ends with the probe, so that no vector is used without knowing which model gave it. */
  async function postWithProbe(texts: string[]): Promise<{ vectors: (Float32Array | undefined)[]; signature: string }> {
    const vectors = await post([...texts, PROBE]).catch(async (error) => {
      if (texts.length !== 1 || !isRefusal(error)) throw error;
      // Some endpoints take only one text at a time.
      return [...(await post(texts)), ...(await post([PROBE]))];
    });
    const probe = vectors.pop();
    if (!probe) throw new EndpointError("The endpoint gives empty vectors. Check that model names an embedding model.");
    return { vectors, signature: signatureOf(probe) };
  }

  /** Narrows a refusal down to the text at fault, so that one text cannot hold up the rest. */
  async function embed(texts: string[]): Promise<(Float32Array | undefined)[]> {
    try {
      const answered = await postWithProbe(texts);
      if (isSameModel(answered.signature, signature)) return answered.vectors;
      throw new ModelChangedError("The endpoint has changed its model, so everything will be embedded again.");
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
    // This throws if the endpoint refuses everything.
    await postWithProbe([]);
    const half = Math.ceil(texts.length / 2);
    if (texts.length > 1) return [...(await embed(texts.slice(0, half))), ...(await embed(texts.slice(half)))];
    const [text = ""] = texts;
    return text.length > SHORTEST_CUT ? embed([text.slice(0, text.length / 2).toWellFormed()]) : [undefined];
  }

  signal.addEventListener("abort", abortAll);
  const { signature } = await postWithProbe([]).finally(() => signal.removeEventListener("abort", abortAll));
  return {
    signature,
    batchSize: BATCH_SIZE,
    embedQuery: async (text) => (await embed([cutText(text)]))[0],
    embedPassages: (passages) => embed(passages.map(cutText)),
    close: async () => abortAll(),
  };
}
