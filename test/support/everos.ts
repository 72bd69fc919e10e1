import { once } from "node:events";
import { appendFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { execa } from "execa";
import { vi } from "vitest";
import { pythonEnvironment } from "../../scripts/python-environment.ts";
import { userCacheDir } from "../../src/base/paths.ts";
import { freePort } from "./ports.ts";
import { makeFolder, removeFolder } from "./scratch.ts";

/** An interpreter on the path, or else conda-forge's, put in the user's cache. */
async function python312() {
  for (const name of ["python3.12", "python3.13"]) {
    if (!(await execa(name, ["-c", "import ensurepip"], { reject: false })).failed) return name;
  }
  const prefix = join(userCacheDir(), "python", "conda-3.12");
  rmSync(prefix, { recursive: true, force: true });
  await execa("micromamba", ["create", "-yq", "-p", prefix, "-c", "conda-forge", "python=3.12"]).catch((cause) => {
    throw new Error("EverOS needs Python 3.12. Put `python3.12` or `micromamba` on the path.", { cause });
  });
  return join(prefix, "bin", "python");
}

/** `everos`, with a tokenizer of single bytes in place of the table that it would download. */
const LAUNCHER = `
import tiktoken, everalgo._tokenize as tokenize
ranks = {bytes([value]): value for value in range(256)}
tokenize._tokenizer_cache = tiktoken.Encoding("bytes", pat_str=r"[\\s\\S]", mergeable_ranks=ranks, special_tokens={})
from everos.entrypoints.cli.main import app
app()
`;

const DIMENSIONS = 1024;

/** Texts are near when they share words. */
function embed(text: string) {
  const vector = new Array<number>(DIMENSIONS).fill(0);
  for (const word of text.toLowerCase().match(/\p{L}{4,}/gu) ?? ["blank"]) vector[crc32(word) % DIMENSIONS] = 1;
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

/** The real EverOS server in a scratch folder, with scripted models behind it. */
export class Everos {
  /** Its `HOME`. The memory files lie under `.everos`. */
  readonly folder = makeFolder();
  /** All that its language model was asked. */
  readonly prompts: string[] = [];
  /** What the model can extract: each of these that a prompt holds becomes a fact of the episode and the profile. */
  readonly facts: string[] = [];
  /** A prompt that holds a clue gets its reply, in place of the usual one. */
  readonly replies: [clue: string, reply: object][] = [];
  url = "";
  /** Ends the server, and leaves its folder. */
  stop: () => Promise<unknown> = async () => {};
  private readonly models = createServer(async (request, response) => {
    const answer = this.answer(request.url ?? "", await json(request));
    response.writeHead(answer ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(answer ?? {}));
  });

  /** The caller closes it. The first use on a machine installs it. */
  static async start({ foresights = false } = {}) {
    const python = join(await pythonEnvironment("everos", ["--no-compile", "everos==1.5.1"], python312), "python");
    const everos = new Everos();
    await everos.launch(python, foresights).catch(async (error) => {
      await everos.close();
      throw error;
    });
    return everos;
  }

  /** Posts to `/api/v1/memory/<route>`. */
  async post(route: string, body: object): Promise<{ status: number; body: any }> {
    const response = await fetch(`${this.url}/api/v1/memory/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  async close() {
    await this.stop();
    this.models.close().closeAllConnections();
    removeFolder(this.folder);
  }

  private async launch(python: string, foresights: boolean) {
    await once(this.models.listen(0, "127.0.0.1"), "listening");
    const models = `http://127.0.0.1:${(this.models.address() as AddressInfo).port}/v1`;
    const env: Record<string, string> = { HOME: this.folder, PATH: process.env.PATH ?? "", LANG: "C.UTF-8" };
    for (const kind of ["LLM", "EMBEDDING", "RERANK", "MULTIMODAL"]) {
      env[`EVEROS_${kind}__BASE_URL`] = models;
      env[`EVEROS_${kind}__API_KEY`] = "scripted";
    }
    const options = { env, extendEnv: false, cwd: this.folder, stdin: "ignore", all: true } as const;
    await execa(python, ["-c", LAUNCHER, "init"], options);
    if (foresights)
      appendFileSync(join(this.folder, ".everos", "ome.toml"), "\n[strategies.extract_foresight]\nenabled = true\n");
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    const server = execa(python, ["-c", LAUNCHER, "server", "start", "--port", `${port}`], {
      ...options,
      reject: false,
    });
    this.stop = () => {
      server.kill("SIGKILL");
      return server;
    };
    const isUp = () => fetch(`${this.url}/health`).then(Boolean, () => server.exitCode !== null);
    await vi.waitUntil(isUp, { timeout: 240_000, interval: 100 });
    if (server.exitCode !== null) throw new Error(`EverOS did not start:\n${(await server).all}`);
  }

  private answer(path: string, body: any) {
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    if (path.endsWith("/embeddings")) {
      const data = [body.input].flat().map((text, index) => ({ object: "embedding", index, embedding: embed(text) }));
      return { object: "list", model: body.model, data, usage };
    }
    if (!path.endsWith("/chat/completions")) return undefined;
    const prompt = body.messages.map(({ content }: any) => content).join("\n");
    this.prompts.push(prompt);
    const message = { role: "assistant", content: JSON.stringify(this.extract(prompt)) };
    const choices = [{ index: 0, message, finish_reason: "stop" }];
    return { id: "scripted", object: "chat.completion", created: 0, model: body.model, choices, usage };
  }

  /** Answers in the form that the prompt names. */
  private extract(prompt: string) {
    const scripted = this.replies.find(([clue]) => prompt.includes(clue));
    if (scripted) return scripted[1];
    const facts = this.facts.filter((fact) => prompt.includes(fact));
    const text = facts.join(" ") || "Small talk.";
    if (prompt.includes("should_wait")) return { reasoning: "One topic.", boundaries: [], should_wait: false };
    if (prompt.includes("atomic_fact")) return { atomic_facts: { time: "2027-01-04", atomic_fact: [text] } };
    if (prompt.includes("explicit_info")) {
      const known = facts.map((description) => ({ category: "Life", description, evidence: description }));
      return { explicit_info: known, implicit_traits: [], operations: [] };
    }
    if (prompt.includes("foresight")) return { foresights: [] };
    return { title: "A conversation", content: text, summary: text };
  }
}
