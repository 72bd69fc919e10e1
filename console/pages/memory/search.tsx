import { Brain, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Item } from "../../../src/memory/schemas.ts";
import { useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { SearchBox, Select } from "../../ui/form.tsx";
import { counted } from "../../ui/format.ts";
import { Body, Empty, Loaded, More } from "../../ui/page.tsx";
import { patternFor } from "../../ui/text.tsx";
import { ItemList, KINDS } from "./items.tsx";

const PAGE = 30;

/** The start of a day in the browser's zone, or of one that follows it. */
function midnight(day: string | undefined, daysLater: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  // A year that is half typed is not yet a filter.
  return date.getFullYear() >= 1000 ? date.toISOString() : undefined;
}

export const NothingStored = (): ReactNode => (
  <Empty icon={Brain} title="Nothing is stored yet">
    Talk to Hermes, and what is said appears here. If it does not, run <code>keryx setup</code>.
  </Empty>
);

export function Search(): ReactNode {
  const { params, adjust } = useAddress();
  const { owner, kind, q = "" } = params;
  const query = q.trim();
  const filters = {
    kinds: kind ? [kind as Item["kind"]] : undefined,
    from: midnight(params.from, 0),
    to: midnight(params.to, 1),
  };
  const input = { owner, limit: PAGE, ...filters };
  const latest = usePages("/v1/list", input, ({ next }) => (next ? { cursor: next } : undefined), {
    enabled: !query,
    steady: true,
    poll: true,
  });
  const found = useApi("/v1/search", { ...input, query }, { enabled: query !== "", steady: true });
  const nothing =
    query || Object.values(filters).some(Boolean) ? (
      <Empty icon={SearchX} title="Nothing matches" />
    ) : (
      <NothingStored />
    );
  const day = (name: "from" | "to", label: string): ReactNode => (
    <label className="inline">
      {label}
      <input
        type="date"
        max="9997-12-31"
        value={params[name] ?? ""}
        onChange={({ target }) => adjust({ [name]: target.value })}
      />
    </label>
  );

  return (
    <>
      <div className="toolbar">
        <SearchBox label="Search memory" value={q} onChange={(text) => adjust({ q: text })} />
        <Select
          label="Kind"
          value={kind}
          options={{ "": "All kinds", ...KINDS }}
          onChange={(value) => adjust({ kind: value })}
        />
        {day("from", "From")}
        {day("to", "To")}
      </div>
      <Body>
        {query && (found.data || found.error) ? (
          <Loaded query={found}>
            {({ results, relevant }) =>
              results.length === 0 ? (
                nothing
              ) : (
                <div aria-busy={found.isPlaceholderData}>
                  <p className="caption">
                    {relevant ? "Best matches first" : "No close match. These are the nearest."}
                  </p>
                  <ItemList items={results} pattern={patternFor(query.match(/[\p{L}\p{N}]{4,}/gu) ?? [])} />
                </div>
              )
            }
          </Loaded>
        ) : (
          <Loaded query={latest}>
            {({ pages }) =>
              !pages[0]?.total ? (
                nothing
              ) : (
                <div aria-busy={query !== ""}>
                  <p className="caption">{counted(pages[0].total, "record")}, newest first</p>
                  <ItemList items={pages.flatMap(({ results }) => results)} />
                  <More query={latest} />
                </div>
              )
            }
          </Loaded>
        )}
      </Body>
    </>
  );
}
