import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi, usePages } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { counted, folderName, fullDay } from "../../ui/format.ts";
import { Body, Loaded, More, Section } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { Forget } from "./forget.tsx";
import { ItemList, labelOf } from "./items.tsx";
import { NothingStored } from "./search.tsx";

const PAGE = 50;

function Conversation({ conversation }: { conversation: string }): ReactNode {
  const { params, hrefWith, go } = useAddress();
  const input = { owner: params.owner, conversation };
  const drawn = useApi("/v1/list", { ...input, kinds: ["episode", "note", "case"], limit: 200 }).data?.results ?? [];
  const messages = usePages(
    "/v1/list",
    { ...input, kinds: ["message"], limit: PAGE },
    ({ next }) => (next ? { cursor: next } : undefined),
    { poll: true },
  );
  return (
    <>
      {drawn.length > 0 && (
        <Section title="Episodes and notes">
          <ItemList items={drawn.toReversed()} />
        </Section>
      )}
      <Section
        title="Messages"
        aside={
          <Forget noun="conversation" what={input} onDone={() => go({ conversation: undefined, item: undefined })} />
        }
      >
        <More query={messages}>Show earlier messages</More>
        <Loaded query={messages}>
          {({ pages }) =>
            pages
              .flatMap(({ results }) => results)
              .reverse()
              .map((message) => (
                <article key={message.id} className={message.role === "user" ? "message own" : "message"}>
                  <Link href={hrefWith({ item: message.id })} className="meta">
                    <strong>{labelOf(message)}</strong>
                    <Time at={message.at} />
                  </Link>
                  {message.role === "assistant" ? (
                    <Markdown>{message.text}</Markdown>
                  ) : (
                    <p className="plain">{message.text}</p>
                  )}
                </article>
              ))
          }
        </Loaded>
      </Section>
    </>
  );
}

function ByDay(): ReactNode {
  const { owner } = useAddress().params;
  const list = usePages("/v1/conversations", { owner, limit: PAGE }, ({ total }, read) =>
    read * PAGE < total ? { offset: read * PAGE } : undefined,
  );
  return (
    <Loaded query={list}>
      {({ pages }) => {
        const all = pages
          .flatMap(({ conversations }) => conversations)
          .map((each) => ({ ...each, day: fullDay(Date.parse(each.ended_at)) }));
        if (all.length === 0) return <NothingStored />;
        return (
          <>
            {[...new Set(all.map(({ day }) => day))].map((day) => (
              <Section key={day} title={day}>
                <div className="list">
                  {all
                    .filter((each) => each.day === day)
                    .map(({ id, subject, messages, project }) => (
                      <Link
                        key={id}
                        href={addressOf("/memory/conversations", { owner, conversation: id })}
                        className="row"
                      >
                        <MessagesSquare />
                        <span className="row-main one-line">{subject}</span>
                        <span className="meta">
                          {project && <span>{folderName(project)}</span>}
                          <span>{counted(messages, "message")}</span>
                        </span>
                      </Link>
                    ))}
                </div>
              </Section>
            ))}
            <More query={list} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Conversations(): ReactNode {
  const { conversation } = useAddress().params;
  return <Body key={conversation}>{conversation ? <Conversation conversation={conversation} /> : <ByDay />}</Body>;
}
