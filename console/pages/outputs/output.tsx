import { ChevronLeft, ChevronRight, ChevronsRight, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import { type ApiOutput, hasCode } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Button, Form, SearchBox } from "../../ui/form.tsx";
import { counted, numeral } from "../../ui/format.ts";
import { Empty, Loaded, Page } from "../../ui/page.tsx";
import { Badge, Marked, patternFor } from "../../ui/text.tsx";

/** How many rows lead up to one that was chosen. */
const ROWS_ABOVE = 8;

const wholeNumber = (text: string | undefined): number => Math.max(0, Number.parseInt(text ?? "", 10) || 0);

function Pager({ page: { rows, total, offset, page_size } }: { page: ApiOutput<"/v1/outputs/rows"> }): ReactNode {
  const address = useAddress();
  const go = (changes: { offset: number }): void => address.go({ ...changes, line: undefined, row: undefined });
  const isLast = offset + page_size >= total;
  return (
    <div className="actions">
      <span className="meta">
        {total > 0 && `${numeral(offset + 1)}–${numeral(offset + rows.length)} of ${numeral(total)}`}
      </span>
      <Button
        look="quiet"
        icon={ChevronLeft}
        aria-label="Previous page"
        disabled={offset === 0}
        onClick={() => go({ offset: Math.max(0, offset - page_size) })}
      />
      <Button
        look="quiet"
        icon={ChevronRight}
        aria-label="Next page"
        disabled={isLast}
        onClick={() => go({ offset: offset + page_size })}
      />
      <Button
        look="quiet"
        icon={ChevronsRight}
        aria-label="Last page"
        disabled={isLast}
        onClick={() => go({ offset: total - page_size })}
      />
    </div>
  );
}

const reveal = (line: HTMLElement | null): void => {
  line?.scrollIntoView({ block: "center" });
  line?.focus({ preventScroll: true });
};

function Original({ handle }: { handle: string }): ReactNode {
  const { params, adjust, go, hrefWith } = useAddress();
  const { q = "" } = params;
  const sought = { offset: wholeNumber(params.offset), line: wholeNumber(params.line) || undefined };
  const page = useApi("/v1/outputs/rows", { handle, containing: q, ...sought }, { steady: true });
  const pattern = patternFor(q ? [q] : []);
  // A very long line has many rows, so a match names its row too.
  const inContext = (row: number): string =>
    hrefWith({ q: undefined, offset: Math.max(0, row - ROWS_ABOVE), row: row + 1 });
  const shown = page.isPlaceholderData ? [] : (page.data?.rows ?? []);
  const chosen = sought.line
    ? (shown.find(({ line }) => line === sought.line) ?? shown.at(-1))
    : shown.find(({ row }) => row + 1 === wholeNumber(params.row));
  return (
    <section className="pane" aria-label="Original">
      <div className="toolbar">
        <SearchBox
          label="Find in the original"
          value={q}
          onChange={(text) => adjust({ q: text, offset: undefined, row: undefined, line: undefined })}
        />
        <Form
          onSubmit={({ line }, form) => {
            go({ q: undefined, offset: undefined, row: undefined, line });
            form.reset();
          }}
        >
          <input
            className="short"
            name="line"
            type="number"
            min={1}
            required
            aria-label="Go to line"
            placeholder="Go to line"
          />
        </Form>
        {page.data && <Pager page={page.data} />}
      </div>
      <div key={page.data?.offset} className="scroll lines" tabIndex={0} aria-busy={page.isPlaceholderData}>
        <Loaded query={page}>
          {({ rows }) =>
            rows.length === 0 ? (
              <Empty icon={SearchX} title="No line matches" />
            ) : (
              rows.map(({ row, line, text }) => (
                <div
                  key={row}
                  className="line"
                  {...(row === chosen?.row && { ref: reveal, className: "line chosen", tabIndex: -1 })}
                >
                  {q ? (
                    <Link href={inContext(row)} title="Show it in context">
                      {line}
                    </Link>
                  ) : (
                    <span>{line}</span>
                  )}
                  <span>
                    <Marked pattern={pattern}>{text}</Marked>
                  </span>
                </div>
              ))
            )
          }
        </Loaded>
      </div>
    </section>
  );
}

export default function OutputPage(): ReactNode {
  const { handle = "" } = useParams();
  const shown = useApi("/v1/outputs/show", { handle });
  const { label = handle, exit_code } = (!hasCode(shown.error, "not_found") && shown.data) || {};
  return (
    <Page
      title={label}
      parent={{ href: "/outputs", title: "outputs" }}
      actions={Boolean(exit_code) && <Badge tone="bad">Exit {exit_code}</Badge>}
    >
      <div className="panes">
        <Original handle={handle} />
        <section className="pane first-view" aria-label="First view">
          <div className="toolbar">
            <h2>What Hermes got</h2>
            {shown.data && (
              <span className="meta" title={counted(shown.data.lines, "line")}>
                {numeral(shown.data.view.length)} of {counted(shown.data.chars, "character")}
              </span>
            )}
          </div>
          <div className="scroll" tabIndex={0}>
            <Loaded query={shown}>{({ view }) => <pre>{view}</pre>}</Loaded>
          </div>
        </section>
      </div>
    </Page>
  );
}
