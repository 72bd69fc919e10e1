import { Compass, KeyRound } from "lucide-react";
import { lazy, type ReactNode, useCallback, useState } from "react";
import { Route, Switch, useLocation } from "wouter";
import type { Approval } from "../../src/control/schemas.ts";
import { hasCode } from "../api/client.ts";
import { useLiveUpdates } from "../api/live.ts";
import { useApi } from "../api/queries.ts";
import { HomePage } from "../pages/home/home.tsx";
import { ForgetDialogs } from "../pages/memory/forget.tsx";
import { MemoryPage } from "../pages/memory/memory.tsx";
import { ApprovalsPage } from "../pages/runs/approvals.tsx";
import { Boundary } from "../ui/boundary.tsx";
import { Empty, Loading, Page } from "../ui/page.tsx";
import { Toaster } from "../ui/toast.tsx";
import { Jump } from "./jump.tsx";
import { useShortcuts } from "./keys.ts";
import { LostBanner, NotShown } from "./lost.tsx";
import { Navigation } from "./navigation.tsx";
import { useNotifications } from "./notifications.ts";
import { useScrollMemory } from "./scroll.ts";

const PAGES = {
  "/": HomePage,
  "/approvals": ApprovalsPage,
  "/memory/:view?": MemoryPage,
  "/recall": lazy(() => import("../pages/recall/recall.tsx")),
  "/outputs": lazy(() => import("../pages/outputs/list.tsx")),
  "/outputs/:handle": lazy(() => import("../pages/outputs/output.tsx")),
  "/chat/:conversation?": lazy(() => import("../pages/runs/chat.tsx")),
  "/board": lazy(() => import("../pages/tasks/board.tsx")),
  "/tasks/:id": lazy(() => import("../pages/tasks/task.tsx")),
  "/timeline": lazy(() => import("../pages/timeline/timeline.tsx")),
  "/terminal": lazy(() => import("../pages/terminal.tsx")),
  "/settings": lazy(() => import("../pages/settings/settings.tsx")),
};

function Console({ approvals }: { approvals: Approval[] }): ReactNode {
  const [path] = useLocation();
  const [isJumping, setJumping] = useState(false);
  const jump = useCallback(() => setJumping(true), []);
  const isLost = useLiveUpdates();
  useShortcuts(jump);
  useScrollMemory(path);
  useNotifications(approvals);
  return (
    <div className="console">
      <Navigation waiting={approvals.length} onJump={jump} />
      <main>
        <div role="status">{isLost && <LostBanner />}</div>
        <Boundary key={path} loading={<Loading />} failed={<NotShown isLost={isLost} />}>
          <Switch>
            {Object.entries(PAGES).map(([pattern, Shown]) => (
              <Route key={pattern} path={pattern}>
                <Shown />
              </Route>
            ))}
            <Page title="Not found">
              <Empty icon={Compass} title="There is no page at this address" />
            </Page>
          </Switch>
        </Boundary>
      </main>
      {isJumping && <Jump onClose={() => setJumping(false)} />}
      <Toaster />
    </div>
  );
}

export function App(): ReactNode {
  const { data, error, isFetched } = useApi("/v1/approvals");
  if (!isFetched) return null;
  if (!hasCode(error, "unauthorized") && !hasCode(error, "forbidden"))
    return (
      <ForgetDialogs>
        <Console approvals={data?.approvals ?? []} />
      </ForgetDialogs>
    );
  return (
    <main className="signed-out">
      <h1>Keryx</h1>
      <Empty icon={KeyRound} title="This browser is not signed in">
        Run <code>keryx console</code> where Keryx is installed, and open the address that it prints. Each address works
        once, within 10 minutes.
      </Empty>
    </main>
  );
}
