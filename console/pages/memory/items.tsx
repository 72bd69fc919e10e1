import { BookOpen, Bot, type LucideIcon, StickyNote, User, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Item } from "../../../src/memory/schemas.ts";
import { cutBefore } from "../../../src/text/cut.ts";
import type { Span } from "../../../src/text/repeats.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { capitalized } from "../../ui/format.ts";
import { Badge } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";

export type NoteType = NonNullable<Item["type"]>;

export const KINDS: Record<Item["kind"], string> = {
  message: "Messages",
  note: "Notes",
  episode: "Episodes",
  case: "Cases",
};

export const NOTE_TYPES: Record<NoteType, string> = {
  fact: "Fact",
  preference: "Preference",
  rule: "Rule",
  goal: "Goal",
  decision: "Decision",
  question: "Question",
  claim: "Claim",
};

const ICONS: Record<Item["kind"], LucideIcon> = { message: User, note: StickyNote, episode: BookOpen, case: Wrench };

const EXCERPT_CHARS = 400;
/** Little enough that the highlight is within the two lines that a phone shows. */
const LEAD_IN_CHARS = 20;

export const labelOf = ({ kind, role, name, type }: Item): string =>
  kind === "message" ? (name ?? capitalized(role ?? kind)) : capitalized(type ?? kind);

export const itemHref = ({ id, owner }: Item): string => addressOf("/memory", { owner, item: id });

interface ExcerptProps {
  text: string;
  highlights: Span[];
  /** Whether its first line is a subject, which a dash then parts from the rest. */
  hasSubject: boolean;
  isWhole: boolean;
}

/** The start of a text, or the part around its first highlight if that comes later, with the highlights marked. */
function Excerpt({ text, highlights, hasSubject, isWhole }: ExcerptProps): ReactNode {
  const first = highlights[0]?.[0] ?? 0;
  const start = isWhole || first <= 3 * LEAD_IN_CHARS ? 0 : cutBefore(text, first - LEAD_IN_CHARS);
  const end = isWhole ? text.length : cutBefore(text, start + EXCERPT_CHARS);
  const edges = [start, ...highlights.filter((span) => span[1] <= end).flat(), end];
  const pieces = edges.slice(1).map((edge, index) => {
    const piece = text.slice(edges[index], edge).replace(/\n+/g, hasSubject ? " — " : "$&");
    return index % 2 ? <mark key={edge}>{piece}</mark> : piece;
  });
  return [start > 0 && "…", ...pieces];
}

interface RowProps {
  item: Item & { highlights?: Span[] };
  /** By default, the item opens beside the present view. */
  href?: string;
  /** Shown in full, in place of an excerpt of the item. The highlights are then its own. */
  passage?: string | undefined;
  children?: ReactNode;
}

export function ItemRow({ item, href, passage, children }: RowProps): ReactNode {
  const { params, hrefWith } = useAddress();
  const Icon = item.role === "assistant" ? Bot : ICONS[item.kind];
  return (
    <Link href={href ?? hrefWith({ item: item.id })} className="row" aria-current={params.item === item.id}>
      <Icon className={item.kind === "message" ? undefined : "accent"} />
      <span className="row-main">
        <span className={`${passage ? "plain" : "clamp"} ${item.state ? "muted" : ""}`} dir="auto">
          <Excerpt
            text={passage ?? item.text}
            hasSubject={!passage && Boolean(item.subject)}
            highlights={item.highlights ?? []}
            isWhole={Boolean(passage)}
          />
        </span>
        <ItemMeta item={item} />
        {children}
      </span>
    </Link>
  );
}

export const ItemMeta = ({ item }: { item: Item }): ReactNode => (
  <span className="meta">
    <span>{labelOf(item)}</span>
    <Time at={item.at} />
    {item.state && <Badge>{capitalized(item.state)}</Badge>}
  </span>
);

export function ItemList({ items }: { items: RowProps["item"][] }): ReactNode {
  return (
    <div className="list">
      {items.map((item) => (
        <ItemRow key={item.id} item={item} />
      ))}
    </div>
  );
}
