// The settings for what is stored about a player: taking a copy, and deleting it.

import { settingsText } from "virtual:text/settings";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteAccount } from "../../domain/player/account";
import { apiAddress } from "../../platform/api/client";
import { t } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Icon } from "../../ui/widgets/Icon";
import { Section } from "./Section";

export function Download(): VNode {
  const words = settingsText().data;
  return (
    <Section words={words}>
      <a class="button" href={apiAddress("/me/data")} download>
        <Icon name="download" />
        {words.submit}
      </a>
    </Section>
  );
}

export function Removal({ hasPassword }: { hasPassword: boolean }): VNode {
  const words = settingsText().remove;
  const action = useAction();
  const [asked, setAsked] = useState<Values>();

  function remove(): void {
    setAsked(undefined);
    void action.run(() => deleteAccount(asked?.password));
  }

  return (
    <Section words={words}>
      <Form
        action={action}
        submit={words.submit}
        tone="danger"
        onSubmit={async (values) => setAsked(values)}
      >
        {hasPassword && <Field name="password" label={t().account.password} />}
      </Form>
      {asked && <Confirm words={words.confirm} onYes={remove} onNo={() => setAsked(undefined)} />}
    </Section>
  );
}
