import type { ReactNode } from "react";
import { useApi } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Body, Loaded, Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { ItemRow } from "./items.tsx";

/** What every conversation is told, what lies ahead, and which values have changed. */
export function Briefing(): ReactNode {
  const { owner } = useAddress().params;
  return (
    <Body>
      <Loaded query={useApi("/v1/briefing", { owner })}>
        {({ opening, upcoming, values }) => (
          <>
            <Section title="Every conversation starts with">
              {opening ? (
                <pre>{opening}</pre>
              ) : (
                <p className="muted">Nothing yet. It fills as you tell Hermes about yourself.</p>
              )}
            </Section>
            <Section title="Coming up">
              {upcoming.length === 0 && <p className="muted">No plan with a date lies ahead.</p>}
              <div className="list">
                {upcoming.map(({ item, date }) => (
                  <ItemRow key={item.id} item={item}>
                    <span className="actions">
                      <Badge tone="accent">{date}</Badge>
                    </span>
                  </ItemRow>
                ))}
              </div>
            </Section>
            <Section title="Current values, and what they replaced">
              {values.length === 0 && <p className="muted">Nothing has changed yet.</p>}
              {values.map(({ current, earlier }) => (
                <div key={current.id} className="list">
                  <ItemRow item={current} />
                  {earlier.map((item) => (
                    <ItemRow key={item.id} item={item}>
                      {!item.state && (
                        <span className="actions">
                          <Badge>May have changed</Badge>
                        </span>
                      )}
                    </ItemRow>
                  ))}
                </div>
              ))}
            </Section>
          </>
        )}
      </Loaded>
    </Body>
  );
}
