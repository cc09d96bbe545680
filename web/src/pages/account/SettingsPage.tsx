// What a player can do to their own account, a folded section for each.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { changePassword, deleteAccount, signOut, signOutEverywhere } from "../../account/account";
import { GuestNote } from "../../account/GuestNote";
import { recoveryCode } from "../../account/recovery-code";
import { me, meKnown } from "../../account/session";
import { runningGame } from "../../activity/store";
import { API_ROOT } from "../../api/client";
import { FaceButton } from "../../faces/FaceButton";
import { FacePicker } from "../../faces/FacePicker";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { Redirect } from "../../shell/route";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Confirm } from "../../widgets/Confirm";
import { Icon } from "../../widgets/Icon";
import { Alert, Spinner } from "../../widgets/Notice";
import { Field, Form, type Values } from "./Form";
import { codeFrom, NewCodeForm, RecoveryCode } from "./RecoveryCode";

export function SettingsPage(): VNode {
  const words = t().settings;
  useTitle(words.title);
  if (!meKnown.value) return <Spinner />;
  if (!me.value) return <Redirect to={addresses.signIn} />;
  const { guest } = me.value;

  return (
    <div class="column settings">
      <h1>{words.title}</h1>
      {guest && <GuestNote />}
      <OwnFace />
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
      {!guest && <SignOut label={t().account.signOut} send={signOut} />}
    </div>
  );
}

function OwnFace(): VNode {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <FaceButton class="card own-face" onClick={() => setPicking(true)} />
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </>
  );
}

interface SectionProps {
  words: { title: string; text: string };
  /** Whether it starts unfolded. */
  open?: boolean;
  children: ComponentChildren;
}

function Section({ words, open = false, children }: SectionProps): VNode {
  const [startsOpen] = useState(open);
  return (
    <details name="setting" open={startsOpen}>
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

function NewCode(): VNode {
  const code = codeFrom("renewal");
  return (
    <Section words={t().settings.code} open={Boolean(code) || recoveryCode.value.is === "owed"}>
      {code ? <RecoveryCode code={code} /> : <NewCodeForm occasion="renewal" />}
    </Section>
  );
}

function Everywhere(): VNode {
  const words = t().settings.everywhere;
  return (
    <Section words={words}>
      <SignOut label={words.submit} send={signOutEverywhere} />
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

/** Asks first if a game is running, since its clock would go on. */
function SignOut({ label, send }: { label: string; send(): Promise<void> }): VNode {
  const action = useAction();
  const [asking, setAsking] = useState(false);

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
        onClick={() => (runningGame.value ? setAsking(true) : leave())}
      >
        {label}
      </button>
      {asking && (
        <Confirm words={t().settings.duringGame} onYes={leave} onNo={() => setAsking(false)} />
      )}
    </>
  );
}
