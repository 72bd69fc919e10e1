import { Brain, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Item } from "../../../src/memory/schemas.ts";
import { usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { SearchBox, Select } from "../../ui/form.tsx";
import { counted, midnight } from "../../ui/format.ts";
import { Body, Empty, Loaded, More, Section } from "../../ui/page.tsx";
import { ItemList, KINDS } from "./items.tsx";

const PAGE = 30;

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
    from: midnight(params.from),
    to: midnight(params.to, 1),
  };
  const input = { owner, limit: PAGE, ...filters };
  const latest = usePages("/v1/list", input, ({ next }) => (next ? { cursor: next } : undefined), {
    enabled: !query,
    steady: true,
    poll: true,
  });
  const found = usePages(
    "/v1/find",
    { ...input, query },
    ({ total }, read) => (read * PAGE < total ? { offset: read * PAGE } : undefined),
    { enabled: query !== "", steady: true },
  );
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
            {({ pages }) => {
              const { total = 0, has_more, related = [] } = pages[0] ?? {};
              const count = `${has_more ? "More than " : ""}${counted(total, "match", "matches")}`;
              return (
                <div className="sections" aria-busy={found.isPlaceholderData}>
                  {total > 0 && (
                    <div>
                      <p className="caption">{total > 1 ? `${count}, best first` : count}</p>
                      <ItemList items={pages.flatMap(({ matches }) => matches)} />
                      <More query={found} />
                    </div>
                  )}
                  {related.length > 0 && (
                    <Section title={total > 0 ? "Related" : "Nothing has all those words. These are related"}>
                      <ItemList items={related} />
                    </Section>
                  )}
                  {total + related.length === 0 && nothing}
                </div>
              );
            }}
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
