import { lazy, memo, type ReactNode } from "react";
import { escapeRegExp } from "../../src/base/regexp.ts";
import { Boundary } from "./boundary.tsx";

export type Tone = "neutral" | "accent" | "good" | "busy" | "bad";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Splits at a pattern with one group, and wraps what the group caught. */
function wrapped(text: string, pattern: RegExp, Tag: "code" | "mark"): ReactNode[] {
  return text.split(pattern).map((piece, place) => (place % 2 ? <Tag key={place}>{piece}</Tag> : piece));
}

/** One of the server's messages, in which commands stand between backticks. */
export const Prose = ({ children }: { children: string }): ReactNode => (
  <span>{wrapped(children, /`([^`]+)`/, "code")}</span>
);

export const patternFor = (phrases: string[]): RegExp | undefined =>
  phrases.length > 0 ? new RegExp(`(${phrases.map(escapeRegExp).join("|")})`, "i") : undefined;

export const Marked = ({ pattern, children }: { pattern: RegExp | undefined; children: string }): ReactNode =>
  pattern ? wrapped(children, pattern, "mark") : children;

const Rendered = lazy(() => import("./markdown.tsx"));

/** Parsing more than this, or quotes and lists nested this deep, would hold the page up. */
const MAX_MARKDOWN_CHARS = 50_000;
const TOO_DEEP = /^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t])){50}/m;

export const Markdown = memo(({ children }: { children: string }): ReactNode => {
  const plain = (
    <p className="plain" dir="auto">
      {children}
    </p>
  );
  return (
    <div className="markdown">
      {children.length > MAX_MARKDOWN_CHARS || TOO_DEEP.test(children) ? (
        plain
      ) : (
        <Boundary loading={plain} failed={plain}>
          <Rendered>{children}</Rendered>
        </Boundary>
      )}
    </div>
  );
});
