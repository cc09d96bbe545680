// Making the account a bot, which is for good.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { becomeBot } from "../../account/account";
import { me } from "../../account/session";
import { settingsText } from "../../i18n/settings-text";
import { useAction } from "../../widgets/action";
import { Confirm } from "../../widgets/Confirm";
import { Alert } from "../../widgets/Notice";

export function BotAccount(): VNode {
  const words = settingsText().bot;
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const { name = "", computer } = me.value ?? {};

  function convert(): void {
    setAsking(false);
    void action.run(becomeBot);
  }

  return (
    <section class="card">
      <h2>{words.title}</h2>
      <p class="muted">{words.text}</p>
      <p class={computer ? "done" : "muted"} aria-live="polite">
        {computer ? words.done : words.condition}
      </p>
      <Alert failure={action.failure} />
      {!computer && (
        <button
          type="button"
          class="button danger"
          disabled={action.busy}
          onClick={() => setAsking(true)}
        >
          {words.submit}
        </button>
      )}
      {asking && (
        <Confirm
          words={{ ...words.confirm, title: words.ask(name) }}
          onYes={convert}
          onNo={() => setAsking(false)}
        />
      )}
    </section>
  );
}
