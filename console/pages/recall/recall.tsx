import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ApiOutput } from "../../api/client.ts";
import { useApi } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { SearchBox } from "../../ui/form.tsx";
import { counted } from "../../ui/format.ts";
import { Body, Empty, Loaded, Notice, Page, Section } from "../../ui/page.tsx";
import { Split } from "../../ui/split.tsx";
import { Badge } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { ItemPanel } from "../memory/item.tsx";
import { OwnerSelect } from "../memory/owner.tsx";
import { Explained, QuoteRow, sentOf } from "./explained.tsx";

const NO_PROMPT = "The prompt is not stored: it is a task's, still being answered, or forgotten.";

function Preview({ query }: { query: string }): ReactNode {
  const { owner } = useAddress().params;
  return (
    <Loaded query={useApi("/v1/recall/preview", { owner, query }, { steady: true })}>
      {(preview) => (
        <>
          <Explained title="A new conversation would get" explanation={preview} />
          {preview.text && (
            <Section title="Added to the turn, word for word">
              <pre>{preview.text}</pre>
            </Section>
          )}
          {preview.opening && (
            <Section title="In the system prompt, whatever is asked">
              <pre>{preview.opening}</pre>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}

function Turn({ recall }: { recall: ApiOutput<"/v1/recall/recent">["recalls"][number] }): ReactNode {
  const { owner } = useAddress().params;
  const { prompt, at, conversation, opening, gone } = recall;
  return (
    <>
      <div className="message own">
        <span className="meta">
          <Time at={at} />
          {conversation && (
            <Link href={addressOf("/memory/conversations", { owner, conversation })}>Open the conversation</Link>
          )}
        </span>
        <p className="plain lead" dir="auto">
          {prompt ?? NO_PROMPT}
        </p>
      </div>
      {gone > 0 && (
        <Notice>{`${counted(gone, "record")} that Hermes got for this turn ${gone > 1 ? "are" : "is"} no longer in memory, and not shown.`}</Notice>
      )}
      <Explained title="Sent to Hermes" explanation={recall} />
      {opening.length > 0 && (
        <Section title="The opening, in the system prompt">
          <div className="list">
            {opening.map((quote) => (
              <QuoteRow key={quote.item.id} quote={quote} />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

function Recent(): ReactNode {
  const { params, hrefWith } = useAddress();
  return (
    <Loaded query={useApi("/v1/recall/recent", { owner: params.owner }, { poll: true })}>
      {({ recalls }) => {
        const chosen = recalls.find(({ id }) => id === params.turn);
        if (chosen) return <Turn recall={chosen} />;
        if (recalls.length === 0)
          return (
            <Empty icon={Lightbulb} title="No recent turns">
              Talk to Hermes, and each turn shows here with what was recalled for it. Or type a prompt above.
            </Empty>
          );
        return (
          <Section title="Recent turns">
            <div className="list">
              {recalls.map((recall) => {
                const { length } = sentOf(recall);
                return (
                  <Link key={recall.id} href={hrefWith({ turn: recall.id })} className="row">
                    <span className="row-main">
                      <span className={recall.prompt ? "clamp" : "muted"} dir="auto">
                        {recall.prompt ?? "Prompt not stored"}
                      </span>
                      <span className="meta">
                        <Time at={recall.at} />
                      </span>
                    </span>
                    <Badge tone={length > 0 ? "accent" : "neutral"}>{length || "Nothing"} recalled</Badge>
                  </Link>
                );
              })}
            </div>
          </Section>
        );
      }}
    </Loaded>
  );
}

export default function RecallPage(): ReactNode {
  const { params, adjust } = useAddress();
  const { q, item, turn, owner } = params;
  const parent = turn ? { href: addressOf("/recall", { owner }), title: "recent turns" } : undefined;
  return (
    <Page title="Why did it recall that?" parent={parent} actions={<OwnerSelect />}>
      <Split panel={item && <ItemPanel key={item} id={item} />}>
        <div className="toolbar">
          <SearchBox
            label="Try a prompt: what would Hermes get?"
            value={q}
            onChange={(text) => adjust({ q: text, turn: undefined })}
          />
        </div>
        <Body>{q?.trim() ? <Preview query={q} /> : <Recent />}</Body>
      </Split>
    </Page>
  );
}
