import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ApiInput } from "../../api/client.ts";
import { usePages } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { counted, folderName, fullDay, midnight, numeral } from "../../ui/format.ts";
import { Body, Empty, Loaded, More, Section, Tabs } from "../../ui/page.tsx";
import { Markdown } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { Forget } from "./forget.tsx";
import { ItemList, labelOf } from "./items.tsx";
import { NothingStored } from "./search.tsx";

const PAGE = 50;

const titleOf = (day: string): string => fullDay(Date.parse(`${day}T12:00`));

const useRecords = (input: ApiInput<"/v1/list"> & object): ReturnType<typeof usePages<"/v1/list">> =>
  usePages("/v1/list", { ...input, limit: PAGE }, ({ next }) => (next ? { cursor: next } : undefined), { poll: true });

function Messages({ query }: { query: ReturnType<typeof useRecords> }): ReactNode {
  const { hrefWith } = useAddress();
  return (
    <div className="section">
      <More query={query}>Show earlier messages</More>
      {query.data?.pages[0]?.total === 0 && <Empty icon={MessagesSquare} title="No messages are stored here" />}
      <Loaded query={query}>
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
                  <p className="plain" dir="auto">
                    {message.text}
                  </p>
                )}
              </article>
            ))
        }
      </Loaded>
    </div>
  );
}

/** A conversation's messages, or those of one day of it. What was drawn from them has a tab of its own. */
function Conversation({ conversation }: { conversation: string }): ReactNode {
  const { params, hrefWith, go } = useAddress();
  const { owner, day, show } = params;
  const from = midnight(day);
  const input = { owner, conversation, from, to: midnight(day, 1) };
  const messages = useRecords({ ...input, kinds: ["message"] });
  const drawn = useRecords({ ...input, kinds: ["episode", "note", "case"] });
  const tabs = [
    { title: "Messages", list: messages, name: undefined },
    { title: "Episodes and notes", list: drawn, name: "notes" },
  ].map(({ title, list, name }) => ({
    title: list.data ? `${title} (${numeral(list.data.pages[0]?.total ?? 0)})` : title,
    href: hrefWith({ show: name }),
    isCurrent: show === name,
  }));
  const leave = (): void => go({ conversation: undefined, day: undefined, show: undefined, item: undefined });
  return (
    <>
      <div className="toolbar">
        <Tabs label="Parts of the conversation" tabs={tabs} />
        <Forget noun="conversation" what={{ owner, conversation }} onConfirm={leave} />
      </div>
      <Body key={show}>
        {day && from && (
          <p className="caption">
            This is {titleOf(day)} alone. <Link href={hrefWith({ day: undefined })}>Show the whole conversation</Link>
          </p>
        )}
        {show ? (
          <div>
            <Loaded query={drawn}>{({ pages }) => <ItemList items={pages.flatMap(({ results }) => results)} />}</Loaded>
            <More query={drawn} />
          </div>
        ) : (
          <Messages query={messages} />
        )}
      </Body>
    </>
  );
}

function ByDay(): ReactNode {
  const { owner } = useAddress().params;
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const list = usePages("/v1/conversations/days", { owner, time_zone, limit: PAGE }, ({ total }, read) =>
    read * PAGE < total ? { offset: read * PAGE } : undefined,
  );
  return (
    <Body>
      <Loaded query={list}>
        {({ pages }) => {
          const all = pages.flatMap(({ entries }) => entries);
          if (all.length === 0) return <NothingStored />;
          return [...new Set(all.map(({ day }) => day))].map((day) => (
            <Section key={day} title={titleOf(day)}>
              <div className="list">
                {all
                  .filter((entry) => entry.day === day)
                  .map(({ conversation, subject, messages, project, is_whole }) => (
                    <Link
                      key={conversation}
                      href={addressOf("/memory/conversations", {
                        owner,
                        conversation,
                        day: is_whole ? undefined : day,
                      })}
                      className="row"
                    >
                      <MessagesSquare />
                      <span className="row-main one-line" dir="auto">
                        {subject}
                      </span>
                      <span className="meta">
                        {project && <span>{folderName(project)}</span>}
                        <span>{counted(messages, "message")}</span>
                      </span>
                    </Link>
                  ))}
              </div>
            </Section>
          ));
        }}
      </Loaded>
      <More query={list} />
    </Body>
  );
}

export function Conversations(): ReactNode {
  const { conversation } = useAddress().params;
  return conversation ? <Conversation key={conversation} conversation={conversation} /> : <ByDay />;
}
