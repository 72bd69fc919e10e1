/** Each kind of fault, with the HTTP status that reports it. */
export const ERROR_STATUS = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  wrong_folder: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  invalid_config: 500,
  unavailable: 503,
  disk_full: 507,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A fault whose message names its cause and, where there is one, the fix. Front ends show it as it is. */
export class KeryxError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The `code` of a system error, such as `ENOENT`. */
export const errnoOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function toKeryxError(cause: unknown): KeryxError {
  if (cause instanceof KeryxError) return cause;
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes(errnoOf(cause) ?? "")) {
    return new KeryxError("disk_full", `The disk is full, so nothing was stored: ${messageOf(cause)}`, { cause });
  }
  return new KeryxError("internal", messageOf(cause), { cause });
}
