import { SquareKanban } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/queries.ts";
import { Body, Empty, Loaded, Page, Section } from "../../ui/page.tsx";
import { Badge } from "../../ui/text.tsx";
import { ItemRow, itemHref } from "../memory/items.tsx";
import { NothingStored } from "../memory/search.tsx";
import { TaskRow } from "../tasks/status.tsx";
import { Attention } from "./attention.tsx";
import { Savings } from "./savings.tsx";

function Running(): ReactNode {
  return (
    <Loaded query={useApi("/v1/tasks/list", { status: "running", limit: 8 })}>
      {({ tasks }) =>
        tasks.length === 0 ? (
          <Empty icon={SquareKanban} title="No task is running">
            Plan some work with the <Link href="/chat">manager</Link>, or add a task to the{" "}
            <Link href="/board">board</Link>.
          </Empty>
        ) : (
          <div className="list">
            {tasks.map((task) => (
              <TaskRow key={task.id} task={task} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function Latest(): ReactNode {
  return (
    <Loaded query={useApi("/v1/list", { limit: 7 }, { poll: true })}>
      {({ results }) =>
        results.length === 0 ? (
          <NothingStored />
        ) : (
          <div className="list">
            {results.map((item) => (
              <ItemRow key={item.id} item={item} href={itemHref(item)} />
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

export function HomePage(): ReactNode {
  const isPaused = useApi("/v1/status").data?.paused_since;
  return (
    <Page title="Home" actions={isPaused && <Badge tone="busy">Memory is paused</Badge>}>
      <Body wide>
        <div className="columns">
          <div className="sections">
            <Section title="Needs you">
              <Attention />
            </Section>
            <Section title="Running" aside={<Link href="/board">Board</Link>}>
              <Running />
            </Section>
          </div>
          <div className="sections">
            <Section title="Context saved" aside={<Link href="/outputs">Outputs</Link>}>
              <Savings />
            </Section>
            <Section title="Latest memories" aside={<Link href="/memory">Search</Link>}>
              <Latest />
            </Section>
          </div>
        </div>
      </Body>
    </Page>
  );
}
