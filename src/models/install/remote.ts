import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import registryAuthToken from "registry-auth-token";
import { type buildConnector, EnvHttpProxyAgent, fetch, type Response } from "undici";
import { loadPackage } from "../../base/packages.ts";
import { rootCause } from "../endpoint.ts";
import type { RemoteFile } from "./catalog.ts";

const STALL_TIMEOUT_MS = 120_000;

interface NpmConfig {
  get(key: string): string | undefined;
}

const readNpmConfig = (): NpmConfig => loadPackage<() => { config: NpmConfig }>("@pnpm/npm-conf")().config;

interface RemoteOptions {
  url: string;
  authorization: string | undefined;
  /** What the user can do when it cannot be reached. */
  advice: string;
  tls?: buildConnector.BuildOptions;
}

/** A server to download from, reached through the proxy that npm's configuration or the environment names. */
export class Remote {
  readonly #base: URL;
  readonly #dispatcher: EnvHttpProxyAgent;
  readonly #headers: Record<string, string>;

  constructor(private readonly options: RemoteOptions) {
    const npm = readNpmConfig();
    const proxy = npm.get("https-proxy") || npm.get("proxy") || undefined;
    const noProxy = npm.get("noproxy")?.toString() || undefined;
    this.#dispatcher = new EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy,
      connect: options.tls,
      headersTimeout: STALL_TIMEOUT_MS,
      bodyTimeout: STALL_TIMEOUT_MS,
    });
    this.#base = new URL(options.url.replace(/\/*$/, "/"));
    // A login in the address moves to a header, which keeps it out of error messages.
    const login = this.#base.username && decodeURIComponent(`${this.#base.username}:${this.#base.password}`);
    const authorization = login ? `Basic ${Buffer.from(login).toString("base64")}` : options.authorization;
    this.#base.username = this.#base.password = "";
    this.#headers = authorization ? { authorization } : {};
  }

  /** Each page of a JSON answer. One that has another after it names that in its `Link` header. */
  async pages(path: string): Promise<unknown[]> {
    const response = await this.#get(path);
    const page = await response.json().catch((error) => Promise.reject(this.#failure(path, rootCause(error))));
    const next = /<[^>?]*(\?[^>]*)>; *rel="next"/.exec(response.headers.get("link") ?? "")?.[1];
    // Only its query is taken, since a mirror passes on the address of the hub itself.
    return next ? [page, ...(await this.pages(path.replace(/\?.*|$/, () => next)))] : [page];
  }

  /** Saves a file, and throws unless it has the expected size and checksum. */
  async download(file: RemoteFile, target: string, onBytes: (count: number) => void): Promise<void> {
    const { algorithm, hex } = file.checksum;
    const hash = algorithm === "git" ? createHash("sha1").update(`blob ${file.bytes}\0`) : createHash(algorithm);
    const chunks = this.#read(file.path);
    let received = 0;
    await mkdir(dirname(target), { recursive: true });
    await pipeline(async function* () {
      for await (const chunk of chunks) {
        hash.update(chunk);
        received += chunk.length;
        if (received > file.bytes) return;
        onBytes(chunk.length);
        yield chunk;
      }
    }, createWriteStream(target));
    if (hash.digest("hex") !== hex) throw this.#failure(file.path, "its checksum is wrong");
  }

  async #get(path: string): Promise<Response> {
    try {
      const response = await fetch(new URL(path, this.#base), { dispatcher: this.#dispatcher, headers: this.#headers });
      if (!response.ok) throw new Error(`the answer was ${response.status}`);
      return response;
    } catch (error) {
      throw this.#failure(path, rootCause(error));
    }
  }

  async *#read(path: string): AsyncGenerator<Uint8Array> {
    const { body } = await this.#get(path);
    try {
      yield* body ?? [];
    } catch (error) {
      throw this.#failure(path, rootCause(error));
    }
  }

  #failure(path: string, cause: string): Error {
    const url = new URL(path, this.#base);
    return new Error(`Could not download ${url} (${cause}). ${this.options.advice}, then run \`keryx setup\`.`);
  }
}

export function npmRegistry(): Remote {
  const npm = readNpmConfig();
  const url = npm.get("registry") as string;
  const login = registryAuthToken(url, { recursive: true });
  return new Remote({
    url,
    authorization: login && `${login.type} ${login.token}`,
    advice: "Check the network, HTTPS_PROXY and npm's registry setting",
    tls: { ca: npm.get("ca") ?? undefined, rejectUnauthorized: String(npm.get("strict-ssl")) !== "false" },
  });
}

/** `token` is for private and gated models. */
export function modelHub(token: string | undefined): Remote {
  return new Remote({
    url: process.env.HF_ENDPOINT || "https://huggingface.co",
    authorization: token && `Bearer ${token.trim()}`,
    advice:
      "Check the model's name, HF_TOKEN for a gated one, the network and HTTPS_PROXY, or set HF_ENDPOINT to a mirror",
  });
}
