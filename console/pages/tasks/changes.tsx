import { FileDiff } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { type ChangeData, Decoration, Diff, getChangeKey, Hunk, markEdits, tokenize } from "react-diff-view";
import { visible } from "../../../src/base/wording.ts";
import type { Task, Diff as TaskDiff } from "../../../src/control/tasks/schemas.ts";
import { useApi } from "../../api/queries.ts";
import { counted } from "../../ui/format.ts";
import { Empty, Loaded, Notice } from "../../ui/page.tsx";
import { Comment, CommentList, isAt, lineName, type Place, useComments } from "./comments.tsx";
import { type ChangedFile, changedFiles, pathOf } from "./patch.ts";

/** Files start folded once this many lines are on show. */
const OPEN_LINES = 1500;

const linesOf = ({ hunks }: ChangedFile): number => hunks.reduce((sum, { changes }) => sum + changes.length, 0);

const placeOf = (path: string, change: ChangeData): Place => ({
  path,
  line: change.type === "normal" ? change.newLineNumber : change.lineNumber,
  side: change.type === "delete" ? "old" : "new",
});

interface FileProps {
  task: Task;
  file: ChangedFile;
  path: string;
}

/** A line's number is the button that comments on it. */
function Lines({ task, file, path }: FileProps): ReactNode {
  const { type, hunks } = file;
  const { comments, save } = useComments(task);
  const [editing, setEditing] = useState<string[]>([]);
  const buttons = useRef(new Map<string, HTMLElement | null>());
  const startEditing = (key: string): void => setEditing([...editing, key]);
  const tokens = useMemo(
    () => (linesOf(file) > OPEN_LINES ? undefined : tokenize(file.hunks, { enhancers: [markEdits(file.hunks)] })),
    [file],
  );
  if (hunks.length === 0) return <p className="caption">No lines to show.</p>;
  const widgets = hunks
    .flatMap(({ changes }) => changes)
    .flatMap((change) => {
      const [key, place] = [getChangeKey(change), placeOf(path, change)];
      const text = comments.find((comment) => isAt(place, comment))?.text;
      const isEditing = editing.includes(key);
      function onSave(typed: string): void {
        save([
          ...comments.filter((other) => !isAt(place, other)),
          ...(typed.trim() ? [{ ...place, text: typed }] : []),
        ]);
        setEditing(editing.filter((other) => other !== key));
        buttons.current.get(key)?.focus();
      }
      const props = { place, text, isEditing, onSave, onEdit: () => startEditing(key) };
      return text || isEditing ? [[key, <Comment key={key} {...props} />]] : [];
    });
  return (
    <Diff
      viewType="unified"
      diffType={type}
      hunks={hunks}
      tokens={tokens}
      widgets={Object.fromEntries(widgets)}
      renderGutter={({ change, side, renderDefault }) => {
        const [key, place] = [getChangeKey(change), placeOf(path, change)];
        if (side !== place.side || !task.actions.revise.allowed) return renderDefault();
        return (
          <button
            ref={(button) => void buttons.current.set(key, button)}
            type="button"
            className="line-number"
            aria-label={`Add a comment on ${lineName(place)}`}
            onClick={() => startEditing(key)}
          >
            {place.line}
          </button>
        );
      }}
    >
      {() =>
        hunks.flatMap((hunk) => [
          <Decoration key={`head ${hunk.content}`}>{hunk.content}</Decoration>,
          <Hunk key={hunk.content} hunk={hunk} />,
        ])
      }
    </Diff>
  );
}

function File({ startsOpen, ...props }: FileProps & { startsOpen: boolean }): ReactNode {
  const { file } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  const count = (kind: string): number =>
    file.hunks.flatMap(({ changes }) => changes).filter((change) => change.type === kind).length;
  return (
    <details className="file" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="mono">{visible(props.path)}</span> <span className="good">+{count("insert")}</span>{" "}
        <span className="bad">−{count("delete")}</span> <span className="muted">{file.notes.join(", ")}</span>
      </summary>
      {isOpen && <Lines {...props} />}
    </details>
  );
}

function Files({ task, diff: { patch, files, truncated } }: { task: Task; diff: TaskDiff }): ReactNode {
  const { outdated } = useComments(task);
  const parsed = useMemo(() => changedFiles(patch), [patch]);
  if (files.length === 0) return <Empty icon={FileDiff} title="No file was changed" />;
  let lines = 0;
  return (
    <div className="stack">
      <p className="caption">
        {counted(files.length, "file")} changed.
        {task.actions.revise.allowed && " Choose a line's number to comment on it."}
      </p>
      {outdated.length > 0 && (
        <Notice>The work has changed since you wrote these comments, so they will not be sent.</Notice>
      )}
      <CommentList comments={outdated} />
      {truncated && <Notice>The diff is too large to show whole. Read the rest on the task's branch.</Notice>}
      {parsed.map((file) => {
        lines += linesOf(file);
        return (
          <File
            key={`${file.type} ${file.name}`}
            task={task}
            file={file}
            path={pathOf(file)}
            startsOpen={lines <= OPEN_LINES}
          />
        );
      })}
      {truncated && (
        <pre>{visible(files.map(({ path, added, removed }) => `${path}  +${added} −${removed}`).join("\n"))}</pre>
      )}
    </div>
  );
}

export default function Changes({ task }: { task: Task }): ReactNode {
  return (
    <Loaded query={useApi("/v1/tasks/diff", { id: task.id })}>{(diff) => <Files task={task} diff={diff} />}</Loaded>
  );
}
