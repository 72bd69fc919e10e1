import { CircleAlert, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Empty } from "../ui/page.tsx";

export const LostBanner = (): ReactNode => (
  <p className="lost">
    <WifiOff />
    <span>
      The connection to Keryx is lost. Run <code>keryx console</code> where it is installed to start it again, and this
      page will catch up by itself.
    </span>
  </p>
);

/**
 * Stands in for a page whose script could not be fetched, because the server is away or Keryx has been updated. A
 * browser never asks again for a module that failed, so the console reloads once the server is back.
 */
export function NotShown({ isLost }: { isLost: boolean }): ReactNode {
  const wasLost = useRef(false);
  useEffect(() => {
    if (wasLost.current && !isLost) location.reload();
    wasLost.current = isLost;
  }, [isLost]);
  return (
    <Empty icon={CircleAlert} title="This page could not be shown">
      {isLost ? "It will open as soon as Keryx is back." : <a href={location.href}>Reload it</a>}
    </Empty>
  );
}
