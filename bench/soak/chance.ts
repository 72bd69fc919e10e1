export const below = (limit: number): number => Math.floor(Math.random() * limit);

export const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;
