import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Prose } from "./text.tsx";

const SHOWN_MS = 10_000;
const channel = new EventTarget();

/** Shows a passing message, in place of any other. */
export const toast = (message: string): void =>
  void channel.dispatchEvent(new CustomEvent("toast", { detail: { message } }));

export function Toaster(): ReactNode {
  const [shown, setShown] = useState<{ message: string }>();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const show = (event: Event): void => setShown((event as CustomEvent).detail);
    channel.addEventListener("toast", show);
    return () => channel.removeEventListener("toast", show);
  }, []);
  useEffect(() => {
    // As a popover it rises above an open dialog.
    box.current?.togglePopover(false);
    if (!shown) return;
    box.current?.togglePopover(true);
    const timer = setTimeout(() => setShown(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div ref={box} popover="manual" role="alert" className="toast">
      <Prose>{shown?.message ?? ""}</Prose>
      <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => setShown(undefined)}>
        <X />
      </button>
    </div>
  );
}
