import { type ReactNode, useId } from "react";
import { Button, Form } from "./form.tsx";

/** Closing it before it leaves the page gives the focus back to where it was. */
function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, className, children }: DialogProps & { className?: string }): ReactNode {
  const id = useId();
  return (
    <dialog ref={showModal} className={className} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  submit: string;
  isDangerous?: boolean;
  isPending: boolean;
  onSubmit(fields: Record<string, string>): void;
}

export function FormDialog({
  title,
  onClose,
  submit,
  isDangerous,
  isPending,
  onSubmit,
  children,
}: FormDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form className="stack" onSubmit={(fields) => isPending || onSubmit(fields)}>
        {children}
        <div className="actions end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look={isDangerous ? "danger" : "primary"} disabled={isPending}>
            {submit}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
