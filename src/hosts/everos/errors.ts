import type { ErrorCode, KeryxError } from "../../base/errors.ts";

/** A fault as EverOS reports it. */
export class EverosError extends Error {
  constructor(
    readonly status: 401 | 403 | 404 | 409 | 413 | 415 | 422 | 500 | 503,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const COUNTERPARTS: Partial<Record<ErrorCode, [EverosError["status"], string]>> = {
  invalid_input: [422, "INVALID_INPUT"],
  unauthorized: [401, "BAD_REQUEST"],
  forbidden: [403, "BAD_REQUEST"],
  not_found: [404, "NOT_FOUND"],
  conflict: [409, "CONFLICT"],
  too_large: [413, "PAYLOAD_TOO_LARGE"],
  invalid_config: [500, "CONFIGURATION_ERROR"],
  unavailable: [503, "EXTERNAL_SERVICE_UNAVAILABLE"],
  disk_full: [503, "EXTERNAL_SERVICE_UNAVAILABLE"],
};

export const toEverosError = ({ code, message }: KeryxError): EverosError =>
  new EverosError(...(COUNTERPARTS[code] ?? [500, "INTERNAL_ERROR"]), message);
