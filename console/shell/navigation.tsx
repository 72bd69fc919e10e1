import { Menu } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { PLACES } from "./places.ts";

/** A sidebar, which on a phone is a tab bar. */
export function Navigation({ waiting, onJump }: { waiting: number; onJump(): void }): ReactNode {
  const [location] = useLocation();
  const current = `/${location.split("/")[1]}`.replace("/tasks", "/board");
  return (
    <nav className="navigation" aria-label="Main">
      <div className="brand">
        <img src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href} alt="" width={22} height={22} />
        Keryx
      </div>
      {PLACES.map(({ href, title, icon: Icon, isMain, heading }) => (
        <Fragment key={href}>
          {heading && <span className="heading">{heading}</span>}
          <Link href={href} className={isMain ? "place main" : "place"} aria-current={href === current && "page"}>
            <Icon />
            {title}
            {href === "/approvals" && waiting > 0 && <span className="count">{waiting}</span>}
          </Link>
        </Fragment>
      ))}
      <button type="button" className="place main jump-button" onClick={onJump}>
        <Menu />
        Go to
        <kbd>{navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}</kbd>
      </button>
    </nav>
  );
}
