export const DAY_MS = 86_400_000;

/** The longest that a timer can wait. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** As `toISOString`, but with the digits of local time, and no zone. */
export const localIsoString = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, -1);
