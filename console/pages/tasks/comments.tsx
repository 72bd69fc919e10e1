import { Pencil, X } from "lucide-react";
import type { ReactNode } from "react";
import { visible } from "../../../src/base/wording.ts";
import type { LineComment, Task } from "../../../src/control/tasks/schemas.ts";
import { Button, Field, Form } from "../../ui/form.tsx";
import { useStored } from "./stored.ts";

export type Place = Omit<LineComment, "text">;

export const isAt = (place: Place, other: Place): boolean =>
  place.path === other.path && place.line === other.line && place.side === other.side;

export const lineName = ({ line, side }: Place): string => `${side === "old" ? "removed " : ""}line ${line}`;

interface Comments {
  comments: LineComment[];
  /** Those that were written on an earlier commit, whose lines may since have moved. They cannot be sent. */
  outdated: LineComment[];
  save(comments: LineComment[]): void;
}

/** The comments on a task's diff that have not been sent. They are kept in the browser. */
export function useComments({ id, workspace }: Task): Comments {
  const [draft, store] = useStored<{ commit: string | undefined; comments: LineComment[] }>(`keryx.comments.${id}`);
  const held = draft?.comments ?? [];
  const isCurrent = draft?.commit === workspace?.commit;
  return {
    comments: isCurrent ? held : [],
    outdated: isCurrent ? [] : held,
    save: (comments) => store(comments.length > 0 ? { commit: workspace?.commit, comments } : undefined),
  };
}

export function CommentList({ comments }: { comments: LineComment[] }): ReactNode {
  if (comments.length === 0) return null;
  return (
    <ul className="comments" aria-label="Comments on lines">
      {comments.map((comment) => (
        <li key={`${comment.path} ${lineName(comment)}`}>
          <span className="mono muted">{`${visible(comment.path)}, ${lineName(comment)}`}</span>
          <p className="plain" dir="auto">
            {comment.text}
          </p>
        </li>
      ))}
    </ul>
  );
}

interface CommentProps {
  place: Place;
  text: string | undefined;
  isEditing: boolean;
  onEdit(): void;
  /** Blank text removes the comment. */
  onSave(text: string): void;
}

/** What stands under a line of the diff. */
export function Comment({ place, text = "", isEditing, onEdit, onSave }: CommentProps): ReactNode {
  if (isEditing)
    return (
      <Form className="comment stack" onSubmit={(fields) => onSave(fields.text ?? "")}>
        <Field
          label={`Comment on ${lineName(place)}`}
          name="text"
          rows={2}
          maxLength={10_000}
          defaultValue={text}
          autoFocus
        />
        <div className="actions end">
          <Button onClick={() => onSave(text)}>Cancel</Button>
          <Button type="submit" look="primary">
            Save comment
          </Button>
        </div>
      </Form>
    );
  return (
    <div className="comment saved">
      <p className="plain" dir="auto">
        {text}
      </p>
      <Button look="quiet" icon={Pencil} aria-label={`Edit the comment on ${lineName(place)}`} onClick={onEdit} />
      <Button
        look="quiet"
        icon={X}
        aria-label={`Delete the comment on ${lineName(place)}`}
        onClick={() => onSave("")}
      />
    </div>
  );
}
