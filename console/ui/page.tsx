import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { ChevronLeft, CircleAlert, type LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import { hasCode } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { Prose } from "./text.tsx";

interface PageProps {
  title: string;
  /** The page above this one. */
  parent?: { href: string; title: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, actions, children }: PageProps): ReactNode {
  const waiting = useApi("/v1/approvals").data?.approvals.length;
  return (
    <>
      <title>{`${waiting ? `(${waiting}) ` : ""}${title} · Keryx`}</title>
      <header className="page-head">
        {parent && (
          <Link href={parent.href} className="icon-button" aria-label={`Back to ${parent.title}`}>
            <ChevronLeft />
          </Link>
        )}
        <h1>{title}</h1>
        {actions && <div className="actions">{actions}</div>}
      </header>
      {children}
    </>
  );
}

/** The part of a page that scrolls. It takes the focus, so that keys can scroll it. */
export function Body({ wide, children }: { wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="scroll" tabIndex={0}>
      <div className={wide ? "content wide" : "content"}>{children}</div>
    </div>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div className="section-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Tabs({
  label = "Views",
  tabs,
}: {
  label?: string;
  tabs: { href: string; title: string; isCurrent: boolean }[];
}): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ href, title, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent && "page"}>
          {title}
        </Link>
      ))}
    </nav>
  );
}

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Notice({ children }: { children: string }): ReactNode {
  return (
    <p className="notice">
      <CircleAlert />
      <Prose>{children}</Prose>
    </p>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null };
  children: (data: Data) => ReactNode;
}

/** A query's data, or its fault. What was read stays on show while the server is away. */
export function Loaded<Data>({ query: { data, error }, children }: LoadedProps<Data>): ReactNode {
  if (error && !(data && hasCode(error, "unavailable"))) return <Notice>{error.message}</Notice>;
  return data === undefined ? <Loading /> : children(data);
}

export const Loading = (): ReactNode => (
  <p className="loading" aria-busy>
    Loading…
  </p>
);

export function More({
  query,
  children = "Show more",
}: {
  query: UseInfiniteQueryResult<unknown>;
  children?: string;
}): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <button
      type="button"
      className="button quiet more"
      disabled={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      {children}
    </button>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, value]) =>
          Boolean(value) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
