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
  const forget = useAction("/v1/forget", () => {
    onDone();
    // Views that are not on show would bring the text back for a moment.
    setTimeout(() => queries.removeQueries({ type: "inactive" }));
    toast(`The ${noun} is forgotten.`);
  });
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
          <p>It is erased for good, with whatever was drawn from it.</p>
        </FormDialog>
      )}
    </>
  );
}
