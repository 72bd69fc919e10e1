import { type ErrorCode, KeryxError } from "../../src/base/errors.ts";
import type { ApiInput, ApiOutput, ApiPath } from "../../src/client/client.ts";
import { sessionHeader } from "./session.ts";

export type { ApiInput, ApiOutput, ApiPath };

export const hasCode = (error: unknown, code: ErrorCode): boolean => error instanceof KeryxError && error.code === code;

/** Calls the API as the signed-in operator: a POST with `input`, and a GET without. */
export async function call<Path extends ApiPath>(
  path: Path,
  input?: ApiInput<Path>,
  signal?: AbortSignal,
): Promise<ApiOutput<Path>> {
  const headers = { ...sessionHeader(), "content-type": "application/json" };
  const post = { method: "POST", body: JSON.stringify(input) };
  const [isDone, answer] = await fetch(path, { signal, headers, ...(input && post) })
    .then(async (response) => [response.ok, await response.json()])
    .catch((cause) => {
      throw new KeryxError("unavailable", "Keryx is not answering.", { cause });
    });
  if (isDone) return answer;
  throw new KeryxError(answer.error?.code ?? "unavailable", answer.error?.message ?? "Keryx is not answering.");
}
