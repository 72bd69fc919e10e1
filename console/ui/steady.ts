import { useEffect, useState } from "react";

/** Whether `value` has been the same for the last `ms`, counting from the first render. */
export function useSteady(value: string, ms: number): boolean {
  const [steady, setSteady] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSteady(value), ms);
    return () => {
      clearTimeout(timer);
      setSteady(undefined);
    };
  }, [value, ms]);
  return steady === value;
}
