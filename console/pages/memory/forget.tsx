import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ApiInput } from "../../api/client.ts";
import { queries, useAction } from "../../api/queries.ts";
import { FormDialog } from "../../ui/dialog.tsx";
import { Button } from "../../ui/form.tsx";
import { toast } from "../../ui/toast.tsx";

interface ForgetProps {
  noun: string;
  what: ApiInput<"/v1/forget">;
  onDone(): void;
}

export function Forget({ noun, what, onDone }: ForgetProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  function finish(): void {
    onDone();
    // Views that are not on show would bring the text back for a moment.
    setTimeout(() => queries.removeQueries({ type: "inactive" }));
    toast(`The ${noun} is forgotten.`);
  }
  const forget = useAction("/v1/forget", finish);
  return (
    <>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        Forget
      </Button>
      {isAsking && (
        <FormDialog
          title={`Forget this ${noun}?`}
          submit="Forget"
          isDangerous
          isPending={forget.isPending}
          onClose={() => setAsking(false)}
          onSubmit={() => forget.mutate(what)}
        >
          <p>Keryx erases it for good, with whatever was drawn from it.</p>
          <p className="muted">
            Hermes keeps its own history, which <code>hermes sessions delete</code> erases.
          </p>
        </FormDialog>
      )}
    </>
  );
}
