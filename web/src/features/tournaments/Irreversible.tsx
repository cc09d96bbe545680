// A button for what cannot simply be undone, which asks first.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Alert } from "../../ui/widgets/Notice";

interface IrreversibleProps {
  words: { title: string; text: string; yes: string; no: string };
  work(): Promise<void>;
}

export function Irreversible({ words, work }: IrreversibleProps): VNode {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  function agree(): void {
    setAsking(false);
    void action.run(work);
  }
  return (
    <>
      <button type="button" class="button danger small" onClick={() => setAsking(true)}>
        {words.yes}
      </button>
      <Alert failure={action.failure} />
      {asking && <Confirm words={words} onYes={agree} onNo={() => setAsking(false)} />}
    </>
  );
}
