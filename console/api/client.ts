import { type ErrorCode, KeryxError } from "../../src/base/errors.ts";
import type { ApiInput, ApiOutput, ApiPath } from "../../src/client/client.ts";
import { capitalized } from "../ui/format.ts";
import { passHeader } from "./sign-in.ts";

export type { ApiInput, ApiOutput, ApiPath };

export const hasCode = (error: unknown, code: ErrorCode): boolean => error instanceof KeryxError && error.code === code;

/** The server names a refused field by its path, as in `checks.0: must not be empty`. This makes a sentence of each. */
const asSentences = (faults: string): string =>
  faults.replace(/(?:^|(?<=; ))([a-z][\w.]*): ([a-z].*?)\.?(?:$|(?=; ))/g, (_, path: string, fault: string) => {
    const field = path.replace(/\.(\d+)/g, (_, index) => `, line ${Number(index) + 1},`).replace(/[._]/g, " ");
    return `${capitalized(field)} ${fault}`;
  });

/** Calls the API as the signed-in operator: a POST with `input`, and a GET without. */
export async function call<Path extends ApiPath>(
  path: Path,
  input?: ApiInput<Path>,
  signal?: AbortSignal,
): Promise<ApiOutput<Path>> {
  const headers = { ...passHeader(), "content-type": "application/json" };
  const post = { method: "POST", body: JSON.stringify(input) };
  const [isDone, answer] = await fetch(path, { signal, headers, ...(input && post) })
    .then(async (response) => [response.ok, await response.json()])
    .catch((cause) => {
      throw new KeryxError("unavailable", "Keryx is not answering.", { cause });
    });
  if (isDone) return answer;
  const { code = "unavailable", message = "Keryx is not answering." } = answer.error ?? {};
  throw new KeryxError(code, code === "invalid_input" || code === "too_large" ? asSentences(message) : message);
}
