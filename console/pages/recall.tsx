import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Outcome, Reason, Why } from "../../src/recall/types.ts";
import type { ApiOutput } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { addressOf, useAddress } from "../ui/address.ts";
import { SearchBox } from "../ui/form.tsx";
import { Body, Empty, Loaded, Page, Section } from "../ui/page.tsx";
import { Split } from "../ui/split.tsx";
import { Badge } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { ItemPanel } from "./memory/item.tsx";
import { ItemRow } from "./memory/items.tsx";
import { OwnerSelect } from "./memory/owner.tsx";

type Explanation = Pick<ApiOutput<"/v1/recall/preview">, "verdict" | "candidates">;

const REASONS: Record<Reason, string> = {
  words: "Shares words",
  meaning: "Close in meaning",
  neighbours: "Next to a match",
  conversation: "Its conversation matches",
  date: "From the time asked about",
  speaker: "By the person named",
  latest: "The newest on the subject",
  first_hand: "Said first hand",
  note: "Kept as a note",
  replaces: "Replaces a match",
};

const LEFT_OUT: Record<Exclude<Outcome, "shown">, string> = {
  sent: "Hermes has it already",
  repeat: "Repeats another",
  weak: "Too far behind the best",
  no_room: "No room left",
  gated: "Not relevant enough",
};

const NOTHING_SENT: Record<Why["verdict"], string> = {
  small_talk: "Nothing: the prompt is small talk.",
  irrelevant: "Nothing stored bears on the prompt.",
  recalled: "Nothing: Hermes had the matches already, or they have since been forgotten.",
};

const NO_PROMPT = "The prompt is not stored: it is a task's, still being answered, or forgotten.";

const sentOf = ({ candidates }: Explanation): Explanation["candidates"] =>
  candidates.filter(({ outcome }) => outcome === "shown");

function Candidates({ candidates }: Pick<Explanation, "candidates">): ReactNode {
  return (
    <div className="list">
      {candidates.map(({ item, score, outcome, reasons }) => (
        <ItemRow key={item.id} item={item}>
          <span className="actions reasons">
            <progress aria-label="Score" title={`Score ${score.toFixed(2)}`} value={score} />
            {outcome !== "shown" && <Badge tone="busy">{LEFT_OUT[outcome]}</Badge>}
            {reasons.map((reason) => (
              <Badge key={reason} tone={outcome === "shown" ? "accent" : "neutral"}>
                {REASONS[reason]}
              </Badge>
            ))}
          </span>
        </ItemRow>
      ))}
    </div>
  );
}

function Explained({ title, explanation }: { title: string; explanation: Explanation }): ReactNode {
  const sent = sentOf(explanation);
  const missed = explanation.candidates.filter((candidate) => !sent.includes(candidate));
  return (
    <>
      <Section title={title}>
        {sent.length > 0 ? (
          <Candidates candidates={sent} />
        ) : (
          <p className="card muted">{NOTHING_SENT[explanation.verdict]}</p>
        )}
      </Section>
      {missed.length > 0 && (
        <Section title="Near misses">
          <Candidates candidates={missed} />
        </Section>
      )}
    </>
  );
}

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
  const { prompt, at, conversation } = recall;
  return (
    <>
      <div className="message own">
        <span className="meta">
          <Time at={at} />
          {conversation && (
            <Link href={addressOf("/memory/conversations", { owner, conversation })}>Open the conversation</Link>
          )}
        </span>
        <p className="plain lead">{prompt ?? NO_PROMPT}</p>
      </div>
      <Explained title="Sent to Hermes" explanation={recall} />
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
                      <span className={recall.prompt ? "clamp" : "muted"}>{recall.prompt ?? "Prompt not stored"}</span>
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
