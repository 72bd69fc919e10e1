import { type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { Button, Form, holdsTyping } from "./form.tsx";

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

/** Open for as long as it is rendered. With `keepsTyping`, Esc does not close it once its form has been typed in. */
export function Dialog({
  title,
  onClose,
  className,
  keepsTyping,
  children,
}: DialogProps & { className?: string; keepsTyping?: boolean }): ReactNode {
  const id = useId();
  const [wasKept, setKept] = useState(false);
  function keep(event: SyntheticEvent<HTMLDialogElement>): void {
    if (!keepsTyping || !holdsTyping(event.currentTarget)) return;
    event.preventDefault();
    setKept(true);
  }
  return (
    <dialog
      ref={showModal}
      className={className}
      aria-labelledby={id}
      onClose={onClose}
      // Browsers let a page refuse only one `cancel` in a row, so the key is stopped before it becomes one.
      onKeyDown={(event) => event.key === "Escape" && keep(event)}
      onCancel={keep}
    >
      <h2 id={id}>{title}</h2>
      {children}
      {wasKept && (
        <p className="caption kept" role="status">
          What you typed is not saved yet. Choose Cancel to discard it.
        </p>
      )}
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
    <Dialog title={title} onClose={onClose} keepsTyping>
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
