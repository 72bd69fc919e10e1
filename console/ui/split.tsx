import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

/** A list, with the chosen entry in a panel beside it. On a phone the panel takes the list's place. */
export function Split({ panel, children }: { panel: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="split">
      <div className="split-list">{children}</div>
      {panel}
    </div>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus();

export function Panel({
  title,
  closeHref,
  children,
}: {
  title: string;
  closeHref: string;
  children: ReactNode;
}): ReactNode {
  return (
    <aside className="panel" aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        <Link href={closeHref} className="icon-button" aria-label="Close" data-escape>
          <X />
        </Link>
      </div>
      <div ref={focus} className="scroll panel-body" tabIndex={0}>
        {children}
      </div>
    </aside>
  );
}
