import type { ReactNode } from "react";
import type { Quote } from "../../../src/memory/explanation.ts";
import type { Outcome, Reason, Why } from "../../../src/recall/types.ts";
import type { ApiOutput } from "../../api/client.ts";
import { Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { ItemRow } from "../memory/items.tsx";

type Explanation = Pick<ApiOutput<"/v1/recall/preview">, "verdict" | "candidates">;
type Candidate = Explanation["candidates"][number];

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
  other_project: "A rule of another project",
  weak: "Too far behind the best",
  no_room: "No room left",
  gated: "Not relevant enough",
};

const NOTHING_SENT: Record<Why["verdict"], string> = {
  small_talk: "Nothing: the prompt is small talk.",
  irrelevant: "Nothing stored bears on the prompt.",
  recalled: "Nothing: Hermes had the matches already, or they have since been forgotten.",
};

const MAX_SHARED_WORDS = 4;

export const sentOf = ({ candidates }: Explanation): Candidate[] =>
  candidates.filter(({ outcome }) => outcome === "shown");

function titleOf(reason: Reason, { item, passage = item.text, highlights }: Quote): string {
  const shared = [...new Set(highlights.map((span) => passage.slice(...span).toLowerCase()))];
  if (reason !== "words" || shared.length === 0) return REASONS[reason];
  return `${REASONS.words}: ${shared.slice(0, MAX_SHARED_WORDS).join(", ")}`;
}

function Change({ quote: { item, passage, change } }: { quote: Quote }): ReactNode {
  if (!change) return null;
  if (change !== "edited")
    return <Badge tone="busy">{change === "reopened" ? "Reopened since" : `Since ${item.state}`}</Badge>;
  return (
    <span className="change">
      <Badge tone="busy">Edited since</Badge>
      {passage ? (
        <span className="clamp" dir="auto">
          <span className="muted">Now: </span>
          {item.text.slice(0, 400)}
        </span>
      ) : (
        <span className="muted">This is its text now. The words that were sent are no longer kept.</span>
      )}
    </span>
  );
}

export const QuoteRow = ({ quote, children }: { quote: Quote; children?: ReactNode }): ReactNode => (
  <ItemRow item={{ ...quote.item, highlights: quote.highlights }} passage={quote.passage}>
    <Change quote={quote} />
    {children}
  </ItemRow>
);

/** A reason that holds for every record tells none apart, so it is given once, above them. */
function Candidates({ candidates }: Pick<Explanation, "candidates">): ReactNode {
  const titles = candidates.map((candidate) => candidate.reasons.map((reason) => titleOf(reason, candidate)));
  const common = (titles[0] ?? []).filter((title) => titles.length > 1 && titles.every((all) => all.includes(title)));
  return (
    <>
      {common.length > 0 && <p className="caption">True of all these: {common.join(" · ")}</p>}
      <div className="list">
        {candidates.map((candidate, place) => {
          const { item, score, outcome } = candidate;
          return (
            <QuoteRow key={item.id} quote={candidate}>
              <span className="actions reasons">
                <progress aria-label="Score" value={score} />
                <span className="caption">{score.toFixed(2)}</span>
                {outcome !== "shown" && <Badge tone="busy">{LEFT_OUT[outcome]}</Badge>}
                {titles[place]
                  ?.filter((title) => !common.includes(title))
                  .map((title) => (
                    <Badge key={title} tone={outcome === "shown" ? "accent" : "neutral"}>
                      {title}
                    </Badge>
                  ))}
              </span>
            </QuoteRow>
          );
        })}
      </div>
    </>
  );
}

export function Explained({ title, explanation }: { title: string; explanation: Explanation }): ReactNode {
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
