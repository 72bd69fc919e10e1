import { BookOpen, Bot, type LucideIcon, StickyNote, User, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Item } from "../../../src/memory/schemas.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { capitalized } from "../../ui/format.ts";
import { Badge, Marked } from "../../ui/text.tsx";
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

export const labelOf = ({ kind, role, name, type }: Item): string =>
  kind === "message" ? (name ?? capitalized(role ?? kind)) : capitalized(type ?? kind);

export const itemHref = ({ id, owner }: Item): string => addressOf("/memory", { owner, item: id });

/** The start of a text, or the part around its first match if that comes later. */
function excerpt(text: string, pattern: RegExp | undefined): string {
  const match = pattern ? text.search(pattern) : 0;
  const start = match > 100 ? text.indexOf(" ", match - 60) + 1 : 0;
  return start > 0 && start <= match ? `…${text.slice(start, start + EXCERPT_CHARS)}` : text.slice(0, EXCERPT_CHARS);
}

interface RowProps {
  item: Item;
  /** By default, the item opens beside the present view. */
  href?: string;
  pattern?: RegExp;
  children?: ReactNode;
}

export function ItemRow({ item, href, pattern, children }: RowProps): ReactNode {
  const { params, hrefWith } = useAddress();
  const Icon = item.role === "assistant" ? Bot : ICONS[item.kind];
  return (
    <Link href={href ?? hrefWith({ item: item.id })} className="row" aria-current={params.item === item.id}>
      <Icon className={item.kind === "message" ? undefined : "accent"} />
      <span className="row-main">
        <span className={item.state ? "clamp muted" : "clamp"}>
          <Marked pattern={pattern}>
            {excerpt(item.subject ? item.text.replace(/\n+/, " — ") : item.text, pattern)}
          </Marked>
        </span>
        <span className="meta">
          <span>{labelOf(item)}</span>
          <Time at={item.at} />
          {item.state && <Badge>{capitalized(item.state)}</Badge>}
        </span>
        {children}
      </span>
    </Link>
  );
}

export function ItemList({ items, pattern }: { items: Item[]; pattern?: RegExp }): ReactNode {
  return (
    <div className="list">
      {items.map((item) => (
        <ItemRow key={item.id} item={item} pattern={pattern} />
      ))}
    </div>
  );
}
