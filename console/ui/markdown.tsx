import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

function ExternalLink({ href = "", children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Loading an image would tell its host whatever a model had put in the address, so it becomes a link. */
const COMPONENTS: Components = {
  a: ExternalLink,
  img: ({ src, alt }) => <ExternalLink href={src}>[{alt || "image"}]</ExternalLink>,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  p: ({ children }) => <p dir="auto">{children}</p>,
  ul: ({ children }) => <ul dir="auto">{children}</ul>,
  ol: ({ children, start }) => (
    <ol dir="auto" start={start}>
      {children}
    </ol>
  ),
  h1: "h3",
  h2: "h3",
};

/** HTML in the text is shown as it was written. */
export default function RenderedMarkdown({ children }: { children: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
      {children}
    </ReactMarkdown>
  );
}
