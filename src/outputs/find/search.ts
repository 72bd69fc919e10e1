import { KeryxError } from "../../base/errors.ts";
import { counted, numeral } from "../../base/wording.ts";
import { plainText } from "../text/clean.ts";
import { clip } from "../text/clip.ts";
import { Rows } from "../text/rows.ts";
import { excerpt, hitChars, type Source } from "./excerpt.ts";
import { termsOf } from "./query.ts";
import { type Finding, type Hit, rank } from "./rank.ts";

export interface SearchedOutput {
  handle: string;
  label: string;
  text: string;
}

export interface SearchReply {
  text: string;
  /** Matching lines, on all pages. Each piece of a very long line counts as one. */
  total: number;
  pages: number;
}

export const REPLY_CHARS = 2000;

/** The share of a page that goes to matching lines. The rest is for the records around them. */
const HIT_SHARE = 0.42;

/** Searches `outputs` for an identifier, keywords or a question. Among equal matches, earlier outputs come first. */
export function searchOutputs(
  outputs: SearchedOutput[],
  query: string,
  { page = 1, maxChars = REPLY_CHARS }: { page?: number; maxChars?: number } = {},
): SearchReply {
  const terms = termsOf(query);
  if (terms.length === 0)
    throw new KeryxError("invalid_input", "The query is empty. Give a name, keywords or a question.");
  if (!Number.isInteger(page) || page < 1)
    throw new KeryxError("invalid_input", `Pages count from 1, so there is no page ${page}.`);
  const sources = outputs.map(({ handle, label, text }) => ({
    title: outputs.length > 1 ? `[${handle}] ${clip(label.replace(/\s+/g, " "), 60)}` : "",
    rows: new Rows(plainText(text)),
  }));
  const { findings, hits, total } = rank(
    sources.map(({ rows }) => rows),
    terms,
  );
  const pages = paginate(sources, hits, maxChars * HIT_SHARE);
  const reply = (text: string): SearchReply => ({
    text: clip(text, maxChars).toWellFormed(),
    total,
    pages: pages.length,
  });
  if (total === 0)
    return reply(`Nothing matches "${clip(query.trim(), 120)}" in ${counted(outputs.length, "stored output")}.`);

  const shown = pages[page - 1];
  const matches = counted(total, "matching line");
  if (!shown) return reply(`${matches} on ${counted(pages.length, "page")}; there is no page ${page}.`);
  const reach = hits.length < total ? ` (the best ${numeral(hits.length)})` : "";
  const paging = pages.length > 1 ? `, best first; page ${page} of ${pages.length}${reach}` : "";
  const head = `${caveats(findings)}${matches}${paging}.\n`;
  return reply(head + excerpt(sources, shown, findings, maxChars - head.length));
}

/** Says which of the words that were asked for are absent, so that a near match is never taken for the real thing. */
function caveats(findings: Finding[]): string {
  const names = (match: Finding["match"]): string => {
    const listed = findings.filter((each) => each.match === match && each.term.weight === 1);
    const telling = match === "none" ? listed.filter(({ term }) => term.isExact || term.text.length > 2) : listed;
    return clip(telling.map(({ term }) => `"${term.text}"`).join(", "), 120);
  };
  const [near, absent] = [names("near"), names("none")];
  return (near && `No exact match for ${near}: near matches are shown. `) + (absent && `Not found: ${absent}. `);
}

function paginate(sources: Source[], hits: Hit[], pageChars: number): Hit[][] {
  const pages: Hit[][] = [];
  let room = 0;
  for (const hit of hits) {
    const source = sources[hit.source] as Source;
    const page = pages.at(-1);
    const chars = hitChars(source, hit.row);
    const title = source.title.length + 1;
    const cost = chars + (page?.some((other) => other.source === hit.source) ? 0 : title);
    const isFarWeaker = (page?.length ?? 0) >= 4 && hit.score < (page?.[0]?.score ?? 0) / 4;
    if (page && cost <= room && !isFarWeaker) {
      page.push(hit);
      room -= cost;
    } else {
      pages.push([hit]);
      room = pageChars - chars - title;
    }
  }
  return pages;
}
