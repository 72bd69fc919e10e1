import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Store } from "../store/store.ts";

/** Links and pauses guard privacy, so a damaged copy stops the server rather than be ignored. */
function checked<T>(name: string, schema: z.ZodType<T>, value: unknown): T | undefined {
  const result = schema.optional().safeParse(value);
  if (result.success) return result.data;
  throw new KeryxError("conflict", `The memory's ${name} are damaged: ${z.prettifyError(result.error)}`);
}

export async function readState<T>(store: Store, name: string, schema: z.ZodType<T>): Promise<T | undefined> {
  return checked(name, schema, await store.readState(name));
}

/** `edit` gets the value as it is stored, so that no other server's change is lost. */
export function updateState<T>(
  store: Store,
  name: string,
  schema: z.ZodType<T>,
  edit: (value: T | undefined) => T,
): Promise<T> {
  return store.updateState(name, (value) => edit(checked(name, schema, value)));
}
