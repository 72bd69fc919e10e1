/**
 * Gathers calls into rounds, of which one runs at a time. A call joins only a round that has not begun,
 * so its answer is never older than the call.
 */
export function inRounds<Item, Result>(run: (items: Item[]) => Promise<Result>): (item: Item) => Promise<Result> {
  let next: { items: Item[]; result: Promise<Result> } | undefined;
  let latest: Promise<unknown> = Promise.resolve();
  return (item) => {
    if (!next) {
      const items: Item[] = [];
      const result = latest.then(() => {
        next = undefined;
        return run(items);
      });
      latest = result.catch(() => {});
      next = { items, result };
    }
    next.items.push(item);
    return next.result;
  };
}
