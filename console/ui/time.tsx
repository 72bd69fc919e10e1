import { type ReactNode, useEffect, useState } from "react";
import { fullTime, timeAgo } from "./format.ts";

/** The present time, drawn again at this interval. */
export function useNow(everyMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

export function Time({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={fullTime(Date.parse(at))}>
      {timeAgo(Date.parse(at), useNow(60_000))}
    </time>
  );
}
