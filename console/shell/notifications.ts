import { useEffect, useRef, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Approval } from "../../src/control/schemas.ts";
import { toast } from "../ui/toast.tsx";

const CHOICE = "notify";

const isOn = (): boolean => localStorage.getItem(CHOICE) !== null && window.Notification?.permission === "granted";

/** Whether this browser announces requests for approval, and the switch for that. */
export function useNotificationSwitch(): [boolean, () => Promise<void>] {
  const [isShownOn, setShownOn] = useState(isOn);
  async function toggle(): Promise<void> {
    if (isShownOn) localStorage.removeItem(CHOICE);
    else if ((await window.Notification?.requestPermission()) === "granted") localStorage.setItem(CHOICE, "on");
    else toast("This browser does not allow notifications from the console.");
    setShownOn(isOn());
  }
  return [isShownOn, toggle];
}

/** A notification may show on a locked screen, so it leaves the command out. */
function announce({ id, reason }: Approval): void {
  try {
    new Notification("Hermes asks for approval", { body: reason, tag: id }).onclick = () => {
      window.focus();
      navigate("/approvals");
    };
  } catch {
    // Phones allow notifications only from a service worker. The count in the title still shows.
  }
}

/** Announces each request that arrives while the page is not being looked at. */
export function useNotifications(approvals: Approval[]): void {
  const seen = useRef(new Set<string>());
  useEffect(() => {
    if (isOn() && !document.hasFocus()) approvals.filter(({ id }) => !seen.current.has(id)).forEach(announce);
    seen.current = new Set(approvals.map(({ id }) => id));
  }, [approvals]);
}
