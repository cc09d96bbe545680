// Making the account a bot, which is for good.

import { settingsText } from "virtual:text/settings";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { becomeBot } from "../../domain/player/account";
import { me } from "../../domain/player/session";
import { t } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Field, Form, type Values } from "../../ui/widgets/Form";

export function BotAccount(): VNode {
  const words = settingsText().bot;
  const action = useAction();
  const [asked, setAsked] = useState<Values>();
  const { name = "", computer } = me.value ?? {};

  function convert({ password }: Values): void {
    setAsked(undefined);
    void action.run(() => becomeBot(password));
  }

  return (
    <section class="card">
      <h2>{words.title}</h2>
      <p class="muted">{words.text}</p>
      <p class={computer ? "done" : "muted"} aria-live="polite">
        {computer ? words.done : words.condition}
      </p>
      {!computer && (
        <Form
          action={action}
          submit={words.submit}
          tone="danger"
          onSubmit={async (values) => setAsked(values)}
        >
          <Field name="password" label={t().account.password} />
        </Form>
      )}
      {asked && (
        <Confirm
          words={{ ...words.confirm, title: words.ask({ name }) }}
          onYes={() => convert(asked)}
          onNo={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
