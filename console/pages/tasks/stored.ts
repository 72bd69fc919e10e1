import { useMemo, useSyncExternalStore } from "react";

function subscribe(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

/** A value that outlasts a reload, and that every component and tab sees alike. Storing undefined removes it. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const text = useSyncExternalStore(subscribe, () => localStorage.getItem(key));
  function store(value: Value | undefined): void {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent("storage", { key }));
  }
  return [useMemo(() => (text === null ? undefined : JSON.parse(text)), [text]), store];
}
