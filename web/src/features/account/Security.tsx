// The settings that keep an account safe: its password, its recovery code, and signing out.

import { settingsText } from "virtual:text/settings";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { changePassword, signOutEverywhere } from "../../domain/player/account";
import { recoveryCode } from "../../domain/player/recovery-code";
import { me } from "../../domain/player/session";
import { t } from "../../platform/language/catalogue";
import { recall, recallForTab } from "../../platform/storage/storage";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Alert } from "../../ui/widgets/Notice";
import { codeFrom, NewCodeForm, RecoveryCode } from "./RecoveryCode";
import { Section } from "./Section";

export function Password(): VNode {
  const { account } = t();
  const words = settingsText().password;
  const action = useAction();
  const code = codeFrom("password");
  const change = ({ password, newPassword }: Values): Promise<void> =>
    changePassword(password, newPassword);

  return (
    <Section words={words} open={Boolean(code)}>
      <p class="done" role="status">
        {code && words.done}
      </p>
      {code ? (
        <RecoveryCode code={code} />
      ) : (
        <Form action={action} submit={words.submit} onSubmit={change}>
          {/* Tells a password manager whose password is changing. */}
          <input hidden autocomplete="username" defaultValue={me.value?.name} />
          <Field name="password" label={words.current} />
          <Field name="newPassword" label={account.newPassword} rule={account.passwordRule} />
        </Form>
      )}
    </Section>
  );
}

export function NewCode(): VNode {
  const code = codeFrom("renewal");
  return (
    <Section words={settingsText().code} open={Boolean(code) || recoveryCode.value.is === "owed"}>
      {code ? <RecoveryCode code={code} /> : <NewCodeForm occasion="renewal" />}
    </Section>
  );
}

export function Everywhere(): VNode {
  const words = settingsText().everywhere;
  return (
    <Section words={words}>
      <SignOut label={words.submit} send={signOutEverywhere} />
    </Section>
  );
}

/** Asks first if a clock would go on running, or something would be erased. */
export function SignOut({ label, send }: { label: string; send(): Promise<void> }): VNode {
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const { duringGame, unsent } = settingsText();
  const isHolding = Boolean(recall("drafts") || recallForTab("new-cards"));
  const text = [runningGame.value && duringGame.text, isHolding && unsent.text].filter(Boolean);
  const { title } = runningGame.value ? duringGame : unsent;

  function leave(): void {
    setAsking(false);
    void action.run(send);
  }

  return (
    <>
      <Alert failure={action.failure} />
      <button
        type="button"
        class="button"
        disabled={action.busy}
        onClick={() => (text.length > 0 ? setAsking(true) : leave())}
      >
        {label}
      </button>
      {asking && (
        <Confirm
          words={{ ...duringGame, title, text: text.join(" ") }}
          onYes={leave}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
