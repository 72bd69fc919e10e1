import { FileDiff } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Decoration, Diff, Hunk, markEdits, tokenize } from "react-diff-view";
import { visible } from "../../../src/cli/visible.ts";
import type { Diff as TaskDiff } from "../../../src/control/tasks/schemas.ts";
import { useApi } from "../../api/queries.ts";
import { counted } from "../../ui/format.ts";
import { Empty, Loaded, Notice } from "../../ui/page.tsx";
import { type ChangedFile, changedFiles } from "./patch.ts";

/** Files start folded once this many lines are on show. */
const OPEN_LINES = 1500;

const linesOf = ({ hunks }: ChangedFile): number => hunks.reduce((sum, { changes }) => sum + changes.length, 0);

function Lines({ file }: { file: ChangedFile }): ReactNode {
  const { type, hunks } = file;
  const tokens = useMemo(
    () => (linesOf(file) > OPEN_LINES ? undefined : tokenize(file.hunks, { enhancers: [markEdits(file.hunks)] })),
    [file],
  );
  if (hunks.length === 0) return <p className="caption">No lines to show.</p>;
  return (
    <Diff viewType="unified" diffType={type} hunks={hunks} tokens={tokens}>
      {() =>
        hunks.flatMap((hunk) => [
          <Decoration key={`head ${hunk.content}`}>{hunk.content}</Decoration>,
          <Hunk key={hunk.content} hunk={hunk} />,
        ])
      }
    </Diff>
  );
}

function File({ file, startsOpen }: { file: ChangedFile; startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const count = (kind: string): number =>
    file.hunks.flatMap(({ changes }) => changes).filter((change) => change.type === kind).length;
  return (
    <details className="file" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="mono">{file.name}</span> <span className="good">+{count("insert")}</span>{" "}
        <span className="bad">−{count("delete")}</span> <span className="muted">{file.notes.join(", ")}</span>
      </summary>
      {isOpen && <Lines file={file} />}
    </details>
  );
}

function Files({ diff: { patch, files, truncated } }: { diff: TaskDiff }): ReactNode {
  const parsed = useMemo(() => changedFiles(patch), [patch]);
  if (files.length === 0) return <Empty icon={FileDiff} title="No file was changed" />;
  let lines = 0;
  return (
    <div className="stack">
      <p className="caption">{counted(files.length, "file")} changed</p>
      {truncated && <Notice>The diff is too large to show whole. Read the rest on the task's branch.</Notice>}
      {parsed.map((file) => {
        lines += linesOf(file);
        return <File key={`${file.type} ${file.name}`} file={file} startsOpen={lines <= OPEN_LINES} />;
      })}
      {truncated && (
        <pre>{visible(files.map(({ path, added, removed }) => `${path}  +${added} −${removed}`).join("\n"))}</pre>
      )}
    </div>
  );
}

export default function Changes({ id }: { id: string }): ReactNode {
  return <Loaded query={useApi("/v1/tasks/diff", { id })}>{(diff) => <Files diff={diff} />}</Loaded>;
}
