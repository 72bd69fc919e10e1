import { ArrowUp, MessageSquare, Plus, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Link, Redirect, useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { Run } from "../../../src/control/schemas.ts";
import { useJournal } from "../../api/live.ts";
import { useAction, useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { followEnd } from "../../ui/follow-end.ts";
import { Button, Form } from "../../ui/form.tsx";
import { folderName } from "../../ui/format.ts";
import { Body, Empty, Loaded, More, Page, Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { Time } from "../../ui/time.tsx";
import { FolderField } from "../tasks/folder.tsx";
import { Transcript, Working } from "./transcript.tsx";

const TURNS = 20;

/** Enter sends, except on a touch screen, which has no Shift-Enter for a new line. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (
    event.key !== "Enter" ||
    event.shiftKey ||
    event.nativeEvent.isComposing ||
    matchMedia("(pointer: coarse)").matches
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.form?.requestSubmit();
}

function Composer({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="composer">
      <textarea
        name="message"
        dir="auto"
        aria-label="Message"
        placeholder="Describe what you want done"
        required
        onKeyDown={sendOnEnter}
      />
      {children}
    </div>
  );
}

const Send = ({ disabled }: { disabled: boolean }): ReactNode => (
  <Button type="submit" look="primary" icon={ArrowUp} disabled={disabled}>
    Send
  </Button>
);

function Turn({ run }: { run: string }): ReactNode {
  return <Loaded query={useJournal({ run })}>{(events) => <Transcript events={events} />}</Loaded>;
}

function Conversation({ conversation }: { conversation: string }): ReactNode {
  const turns = usePages("/v1/runs/list", { conversation, limit: TURNS }, ({ runs }) =>
    runs.length === TURNS ? { before: runs.at(-1)?.id } : undefined,
  );
  const [sent, setSent] = useState<Run>();
  const send = useAction("/v1/runs/continue", setSent);
  const stop = useAction("/v1/runs/stop");
  const listed = turns.data?.pages.flatMap(({ runs }) => runs).reverse() ?? [];
  const runs = sent && !listed.some(({ id }) => id === sent.id) ? [...listed, sent] : listed;
  const last = runs.at(-1);
  const isRunning = last?.status === "running";
  const isBusy = !last || isRunning || send.isPending;
  const actions = (
    <>
      {last && <Badge>{folderName(last.folder)}</Badge>}
      <Button icon={Plus} onClick={() => navigate("/chat")}>
        New chat
      </Button>
    </>
  );
  return (
    <Page title="Manager" parent={{ href: "/chat", title: "chats" }} actions={actions}>
      <Body>
        <div ref={followEnd} className="transcript">
          <More query={turns}>Show earlier turns</More>
          <Loaded query={turns}>
            {() =>
              last ? (
                runs.map(({ id }) => <Turn key={id} run={id} />)
              ) : (
                <Empty icon={MessageSquare} title="There is no such chat" />
              )
            }
          </Loaded>
          {(isRunning || send.isPending) && <Working>Thinking</Working>}
        </div>
      </Body>
      <Form
        className="content docked"
        onSubmit={({ message = "" }, form) =>
          isBusy || send.mutate({ id: last.id, message }, { onSuccess: () => form.reset() })
        }
      >
        <Composer>
          {isRunning ? (
            <Button icon={Square} disabled={stop.isPending} onClick={() => stop.mutate({ id: last.id })}>
              Stop
            </Button>
          ) : (
            <Send disabled={isBusy} />
          )}
        </Composer>
      </Form>
    </Page>
  );
}

function Start(): ReactNode {
  const start = useAction("/v1/runs/start", ({ conversation }) => navigate(`/chat/${conversation}`));
  const runs = useApi("/v1/runs/list", { role: "manager", limit: 200 }).data?.runs ?? [];
  // Each chat is placed by its latest run, and named by its earliest.
  const chats = [...new Map(runs.map((run) => [run.conversation, run])).values()];
  return (
    <Page title="Manager">
      <Body>
        <Section title="What should be done?">
          <p className="muted">
            The manager reads a project, plans with you and proposes tasks. It cannot change anything.
          </p>
          <Form
            className="stack"
            onSubmit={({ folder = "", message = "" }) =>
              start.isPending || start.mutate({ folder: folder.trim(), message })
            }
          >
            <FolderField />
            <Composer>
              <Send disabled={start.isPending} />
            </Composer>
          </Form>
          {start.isPending && <Working>Starting</Working>}
        </Section>
        {chats.length > 0 && (
          <Section title="Recent chats">
            <div className="list">
              {chats.map(({ conversation, input, folder, started_at }) => (
                <Link key={conversation} href={`/chat/${conversation}`} className="row">
                  <MessageSquare />
                  <span className="row-main one-line" dir="auto">
                    {input.slice(0, 200)}
                  </span>
                  <span className="meta">
                    <span>{folderName(folder)}</span>
                    <Time at={started_at} />
                  </span>
                </Link>
              ))}
            </div>
          </Section>
        )}
      </Body>
    </Page>
  );
}

function ToChatOf({ run }: { run: string }): ReactNode {
  return (
    <Loaded query={useApi("/v1/runs/get", { id: run })}>
      {({ conversation }) => <Redirect to={`/chat/${conversation}`} replace />}
    </Loaded>
  );
}

export default function ChatPage(): ReactNode {
  const { conversation } = useParams();
  const { run } = useAddress().params;
  if (conversation) return <Conversation conversation={conversation} />;
  return run ? <ToChatOf run={run} /> : <Start />;
}
