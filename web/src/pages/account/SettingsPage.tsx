// What a player can do to their own account, a folded section for each.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import {
  changePassword,
  deleteAccount,
  renewRecoveryCode,
  signOut,
  signOutEverywhere,
} from "../../account/account";
import { GuestNote } from "../../account/GuestNote";
import { me } from "../../account/session";
import { API_ROOT } from "../../api/client";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { Redirect } from "../../shell/route";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Confirm } from "../../widgets/Confirm";
import { Icon } from "../../widgets/Icon";
import { Alert, Spinner } from "../../widgets/Notice";
import { Field, Form, type Values } from "./Form";
import { RecoveryCode } from "./RecoveryCode";

export function SettingsPage(): VNode {
  const words = t().settings;
  useTitle(words.title);
  if (me.value === undefined) return <Spinner />;
  if (me.value === null) return <Redirect to={addresses.signIn} />;
  const { guest } = me.value;

  return (
    <div class="column settings">
      <h1>{words.title}</h1>
      {guest && <GuestNote />}
      <div class="card sections">
        {!guest && (
          <>
            <Password />
            <NewCode />
            <Everywhere />
          </>
        )}
        <Section words={words.data}>
          <a class="button" href={`${API_ROOT}/me/data`} download>
            <Icon name="download" />
            {words.data.submit}
          </a>
        </Section>
        <Removal guest={guest} />
      </div>
      {/* A guest could never come back. */}
      {!guest && <SignOut />}
    </div>
  );
}

interface SectionProps {
  words: { title: string; text: string };
  children: ComponentChildren;
}

function Section({ words, children }: SectionProps): VNode {
  return (
    <details name="setting">
      <summary>
        {words.title}
        <Icon name="next" />
      </summary>
      <div>
        <p class="muted">{words.text}</p>
        {children}
      </div>
    </details>
  );
}

function Password(): VNode {
  const { account, settings } = t();
  const words = settings.password;
  const action = useAction();
  const [code, setCode] = useState<string>();
  const change = async ({ password, newPassword }: Values): Promise<void> =>
    setCode(await changePassword(password, newPassword));

  return (
    <Section words={words}>
      <p class="done" role="status">
        {code && words.done}
      </p>
      {code ? (
        <RecoveryCode code={code} onDone={() => setCode(undefined)} />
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

function NewCode(): VNode {
  const words = t().settings.code;
  const action = useAction();
  const [code, setCode] = useState<string>();
  const renew = async ({ password }: Values): Promise<void> =>
    setCode(await renewRecoveryCode(password));
  return (
    <Section words={words}>
      {code ? (
        <RecoveryCode code={code} onDone={() => setCode(undefined)} />
      ) : (
        <Form action={action} submit={words.submit} onSubmit={renew}>
          <Field name="password" label={t().account.password} />
        </Form>
      )}
    </Section>
  );
}

function Everywhere(): VNode {
  const words = t().settings.everywhere;
  const action = useAction();
  return (
    <Section words={words}>
      <Form action={action} submit={words.submit} onSubmit={signOutEverywhere} />
    </Section>
  );
}

function Removal({ guest }: { guest: boolean }): VNode {
  const words = t().settings.remove;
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
        {!guest && <Field name="password" label={t().account.password} />}
      </Form>
      {asked && <Confirm words={words.confirm} onYes={remove} onNo={() => setAsked(undefined)} />}
    </Section>
  );
}

function SignOut(): VNode {
  const action = useAction();
  return (
    <>
      <Alert failure={action.failure} />
      <button
        type="button"
        class="button"
        disabled={action.busy}
        onClick={() => action.run(signOut)}
      >
        {t().account.signOut}
      </button>
    </>
  );
}
