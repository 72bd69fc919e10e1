// What the reader had done in a view, kept for this tab so that Back and a reload bring them to the same spot.

/** These parameters open a panel beside a view, and leave the view as it is. */
const PANEL_PARAMS = ["item", "event"];

function keyOf(name: string): string {
  const params = new URLSearchParams(location.search);
  for (const param of PANEL_PARAMS) params.delete(param);
  return `${name} ${location.pathname}?${params}`;
}

export const keepForView = (name: string, value: unknown): void =>
  sessionStorage.setItem(keyOf(name), JSON.stringify(value));

export const keptForView = <T>(name: string): T | undefined =>
  JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
