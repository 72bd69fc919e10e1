import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Store } from "../store/store.ts";

/** Links and pauses guard privacy, so a damaged copy stops the server rather than be ignored. */
export async function readState<T>(store: Store, name: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const result = schema.optional().safeParse(await store.readState(name));
  if (result.success) return result.data;
  throw new KeryxError("conflict", `The memory's ${name} are damaged: ${z.prettifyError(result.error)}`);
}
