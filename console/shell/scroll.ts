// The window never scrolls, only frames inside it do, so the browser cannot restore the position by itself.
import { useEffect } from "react";
import { keepForView, keptForView } from "../ui/view-state.ts";

type Positions = Record<string, { top: number; left: number }>;

const FRAMES = ".scroll:not(.panel-body), .board, .column-cards, .task, .summary";
const READER_ACTS = ["wheel", "pointerdown", "keydown"];

/** The page's frames, by a name that stays the same from one visit to the next. */
function framesByName(): Map<string, Element> {
  const frames = [...document.querySelectorAll(FRAMES)];
  const nameOf = (frame: Element): string =>
    `${frame.className} ${frames.filter(({ className }) => className === frame.className).indexOf(frame)}`;
  return new Map(frames.map((frame) => [nameOf(frame), frame]));
}

/** A transcript that is read at its end should open at its end again, wherever that is by then. */
const isFollowing = (frame: Element): boolean =>
  frame.querySelector(".transcript") !== null && frame.scrollHeight - frame.scrollTop - frame.clientHeight < 2;

/** Scrolls each frame to where it was, as its content arrives, until it is there or the reader takes over. */
function restore(onDone: () => void, signal: AbortSignal): void {
  const wanted = new Map(Object.entries(keptForView<Positions>("scroll") ?? {}));
  function attempt(): void {
    for (const [name, frame] of framesByName()) {
      const position = wanted.get(name);
      if (!position) continue;
      frame.scrollTo(position);
      if (Math.hypot(frame.scrollTop - position.top, frame.scrollLeft - position.left) < 1) wanted.delete(name);
    }
    if (wanted.size === 0) onDone();
  }
  const observer = new MutationObserver(attempt);
  observer.observe(document.body, { childList: true, subtree: true });
  const frame = requestAnimationFrame(attempt);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  });
  for (const type of READER_ACTS) addEventListener(type, onDone, { signal, capture: true, passive: true });
}

function save(): void {
  const scrolled = [...framesByName()].filter(([, frame]) => frame.scrollTop + frame.scrollLeft && !isFollowing(frame));
  const positions = scrolled.map(([name, { scrollTop: top, scrollLeft: left }]) => [name, { top, left }]);
  keepForView("scroll", Object.fromEntries(positions));
}

/** Puts the reader back where they were after a reload, Back or Forward, and on returning to the page at `path`. */
export function useScrollMemory(path: string): void {
  useEffect(() => {
    const mounted = new AbortController();
    let restoring = new AbortController();
    function begin(): void {
      restoring.abort();
      restoring = new AbortController();
      restore(() => restoring.abort(), restoring.signal);
    }
    begin();
    const { signal } = mounted;
    addEventListener("popstate", begin, { signal });
    addEventListener("scroll", () => restoring.signal.aborted && save(), { signal, capture: true, passive: true });
    return () => {
      restoring.abort();
      mounted.abort();
    };
  }, [path]);
}
