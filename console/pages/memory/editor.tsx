import type { ReactNode } from "react";
import { Button, Field, Form } from "../../ui/form.tsx";

interface EditorProps {
  label: string;
  hint?: string;
  text: string;
  isPending: boolean;
  onSave(text: string): void;
  onCancel(): void;
}

export function Editor({ label, hint, text, isPending, onSave, onCancel }: EditorProps): ReactNode {
  return (
    <Form className="stack" onSubmit={(fields) => onSave(fields.text ?? "")}>
      <Field label={label} hint={hint} name="text" rows={6} defaultValue={text} autoFocus />
      <div className="actions">
        <Button type="submit" look="primary" disabled={isPending}>
          Save
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Form>
  );
}
