import { useEffect } from "react";
import { holdsTyping } from "../ui/form.tsx";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrow keys move through a list's rows, from one of them or from the box above them. */
function step(from: Element, by: number): boolean {
  if (!from.matches("a.row, input[type=search], .jump input")) return false;
  const rows = [...(from.closest("dialog, main")?.querySelectorAll<HTMLElement>("a.row") ?? [])];
  const next = rows[rows.indexOf(from as HTMLElement) + by];
  next?.focus();
  return next !== undefined;
}

/** Acts on a key, and says whether it did. */
function handle({ key, ctrlKey, metaKey, target }: KeyboardEvent, onJump: () => void): boolean {
  const from = target as Element;
  // Every key belongs to the TUI.
  if (from.closest(".xterm")) return false;
  if (key === "k" && (ctrlKey || metaKey)) {
    onJump();
    return true;
  }
  if (STEPS[key]) return step(from, STEPS[key]);
  if (from.closest("input, textarea, select, dialog")) return false;
  const selector = { "/": "input[type=search]", Escape: "[data-escape]" }[key];
  const control = selector && document.querySelector<HTMLElement>(selector);
  if (!control || holdsTyping(control.closest("aside"))) return false;
  control.focus();
  control.click();
  return true;
}

export function useShortcuts(onJump: () => void): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (handle(event, onJump)) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [onJump]);
}
