import { navigate, useSearch } from "wouter/use-browser-location";

export type Params = Record<string, string | number | undefined>;

/** An address with these parameters. Empty ones are left out. */
export function addressOf(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

interface Address {
  params: Record<string, string | undefined>;
  /** This page's address, with changes. */
  hrefWith(changes: Params): string;
  /** Changes the view, as a step that the back button undoes. */
  go(changes: Params): void;
  /** Changes the view with no step in the history, as for a keystroke. */
  adjust(changes: Params): void;
}

/** A view keeps its state in its address, so that it can be linked to and reloaded. */
export function useAddress(): Address {
  const params = Object.fromEntries(new URLSearchParams(useSearch()));
  const hrefWith = (changes: Params): string => addressOf(location.pathname, { ...params, ...changes });
  return {
    params,
    hrefWith,
    go: (changes) => navigate(hrefWith(changes)),
    adjust: (changes) => navigate(hrefWith(changes), { replace: true }),
  };
}
