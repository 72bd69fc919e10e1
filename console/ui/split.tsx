import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";

/**
 * A list, with the chosen entry in a panel beside it. On a phone the panel takes the list's place. When the panel
 * closes, the focus goes back to the link that opened it.
 */
export function Split({ panel, children }: { panel: ReactNode; children: ReactNode }): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement>(null);
  const isOpen = Boolean(panel);
  useEffect(() => {
    if (!isOpen) return;
    return () => {
      if (document.activeElement !== document.body) return;
      const target = opener.current?.isConnected ? opener.current : list.current?.querySelector<HTMLElement>(".scroll");
      target?.focus({ preventScroll: true });
    };
  }, [isOpen]);
  return (
    <div className="split">
      <div
        ref={list}
        className="split-list"
        onClickCapture={({ target }) => {
          opener.current = (target as Element).closest("a") ?? opener.current;
        }}
      >
        {children}
      </div>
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
