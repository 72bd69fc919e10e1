/** The waits between tries of something that keeps failing. Each is twice the one before, up to a limit. */
export interface Backoff {
  firstMs: number;
  longestMs: number;
}

/** The wait after this many failures in a row, counted from 1. */
export const backoffMs = ({ firstMs, longestMs }: Backoff, failures: number): number =>
  Math.min(firstMs * 2 ** (failures - 1), longestMs);
