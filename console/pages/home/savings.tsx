import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { KIND_NAMES, shareOfViews } from "../../../src/outputs/report.ts";
import type { SavingsReport } from "../../../src/outputs/savings.ts";
import { useApi } from "../../api/queries.ts";
import { compact, counted, numeral, shortDay } from "../../ui/format.ts";
import { Empty, Loaded } from "../../ui/page.tsx";

const DAYS = 30;

/** Oldest first, each at its local midnight. */
function lastDays(): number[] {
  const now = new Date();
  return Array.from({ length: DAYS }, (_, index) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - DAYS + index).getTime(),
  );
}

function ReadBacks({ kinds }: Pick<SavingsReport, "kinds">): ReactNode {
  return (
    <table className="figures">
      <caption className="caption">
        Reading a view back, or running its command again, counts against the saving.
      </caption>
      <thead>
        <tr>
          {["Kind of output", "Whole", "Shortened", "Read back", "Run again"].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {kinds.map(({ kind, whole, shortened, read, rerun }) => (
          <tr key={kind}>
            <th scope="row">{KIND_NAMES[kind]}</th>
            <td>{numeral(whole)}</td>
            <td>{numeral(shortened)}</td>
            <td>{shareOfViews(read, shortened)}</td>
            <td>{shareOfViews(rerun, shortened)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Savings(): ReactNode {
  return (
    <Loaded query={useApi("/v1/outputs/stats", undefined, { poll: true })}>
      {({ total, days, kinds }) => {
        if (total.shortened === 0)
          return (
            <Empty icon={FileText} title="No large output yet">
              When a tool prints a lot, Hermes gets a short view of it, and the saving shows here.
            </Empty>
          );
        const savedOn = new Map(days.map(({ day, saved_chars }) => [Date.parse(`${day}T00:00`), saved_chars]));
        const bars = lastDays().map((day) => ({ day, chars: savedOn.get(day) ?? 0 }));
        const tallest = Math.max(1, ...bars.map(({ chars }) => Math.abs(chars)));
        const recent = bars.reduce((sum, { chars }) => sum + chars, 0);
        return (
          <div className="card stack">
            <p>
              <span className="figure">{compact(total.saved_chars)}</span>{" "}
              <span className="muted">characters in all, from {counted(total.shortened, "output")}</span>
            </p>
            <div
              className="chart"
              role="img"
              aria-label={`${numeral(recent)} characters saved in the last ${DAYS} days`}
            >
              {bars.map(({ day, chars }) => (
                <span
                  key={day}
                  className={chars < 0 ? "loss" : chars > 0 ? "gain" : undefined}
                  title={`${shortDay(day)}: ${numeral(chars)}`}
                  style={{ height: `${(100 * Math.abs(chars)) / tallest}%` }}
                />
              ))}
            </div>
            <p className="meta spread">
              <span>{shortDay(bars[0]?.day ?? 0)}</span>
              <span>Today</span>
            </p>
            {kinds.length > 0 && <ReadBacks kinds={kinds} />}
          </div>
        );
      }}
    </Loaded>
  );
}
