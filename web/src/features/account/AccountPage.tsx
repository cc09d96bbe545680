// The ways into an account: signing up, signing in, and recovering it with its code.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { enterAccount, recover, signIn, signUp } from "../../domain/player/account";
import { recoveryCode } from "../../domain/player/recovery-code";
import { returnAddress } from "../../domain/player/return";
import { me } from "../../domain/player/session";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { isPupil, listed } from "../../platform/storage/roster";
import { Redirect } from "../../ui/route";
import { useAction } from "../../ui/widgets/action";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { SmallPrint } from "../../ui/widgets/SmallPrint";
import { obstacleTo, Whose } from "./players/Whose";
import { codeFrom, NewCodeForm, RecoveryCode } from "./RecoveryCode";

type Mode = "signUp" | "signIn" | "recover";

export function AccountPage({ mode }: { mode: Mode }): VNode {
  const [{ account }, { waysIn, code: codeWords }] = [t(), sharingText()];
  const words = waysIn[mode];
  const isNew = mode === "signUp";
  const button = mode === "signUp" ? account.create : waysIn[mode].submit;
  const action = useAction();
  const code = codeFrom(mode);
  const signedIn = me.value?.guest === false && !me.value.pupil;
  const owed = signedIn && mode !== "signIn" && recoveryCode.value.is === "owed";
  const obstacle = action.busy ? null : obstacleTo(isNew);
  // An account that is listed on the device has said already whether it stays.
  const isShared = listed.value.length > 1 && !givenName();
  const [stays, setStays] = useState(false);
  useTitle(code ? codeWords.title : words.title);

  function submit({ name, code, password, newPassword }: Values): Promise<void> {
    return enterAccount(isShared ? stays : undefined, () => {
      if (mode === "signIn") return signIn({ name, password });
      return isNew ? signUp({ name, password: newPassword }) : recover(name, code, newPassword);
    });
  }

  // While a request is under way, a code may yet have to be shown.
  if (me.value && signedIn && !code && !owed && !action.busy) {
    return <Redirect to={returnAddress(me.value.name)} />;
  }

  return (
    <div class="column account">
      <div class="card">
        <i class={`token ${isNew ? "soldiers" : "t3rminators"}`} />
        <h1>{code ? codeWords.title : words.title}</h1>
        {code ? (
          <RecoveryCode code={code} />
        ) : owed && !action.busy && !action.failure ? (
          <NewCodeForm occasion={mode} />
        ) : obstacle ? (
          <Whose obstacle={obstacle} />
        ) : (
          <Form action={action} submit={button} onSubmit={submit}>
            <p class="muted">{words.text}</p>
            {me.value?.guest && (
              <p class="for-guest">{waysIn[isNew ? "signUp" : "signIn"].guest}</p>
            )}
            {isPupil() && <p class="for-guest">{sharingText().released}</p>}
            <Fields mode={mode} />
            {isShared && (
              <label class="stay">
                <input type="checkbox" checked={stays} onChange={() => setStays(!stays)} />
                {sharingText().stay}
              </label>
            )}
          </Form>
        )}
      </div>
      {!code && (
        <p class="other-ways">
          <a href={mode === "signIn" ? addresses.signUp : addresses.signIn}>{words.other}</a>
          {mode === "signIn" && <a href={addresses.recover}>{waysIn.forgot}</a>}
          {mode === "signIn" && <a href={addresses.card}>{t().site.card}</a>}
        </p>
      )}
      {isNew && !code && <SmallPrint />}
    </div>
  );
}

function givenName(): string | undefined {
  return new URLSearchParams(query.value).get("name") ?? undefined;
}

function Fields({ mode }: { mode: Mode }): VNode {
  const words = t().account;
  const isNew = mode === "signUp";
  return (
    <>
      <Field
        name="name"
        given={givenName()}
        label={words.name}
        rule={isNew ? sharingText().waysIn.nameRule : undefined}
      />
      {mode === "recover" && <Field name="code" label={sharingText().code.label} />}
      {mode === "signIn" ? (
        <Field name="password" label={words.password} />
      ) : (
        <Field
          name="newPassword"
          label={isNew ? words.password : words.newPassword}
          rule={words.passwordRule}
        />
      )}
    </>
  );
}
