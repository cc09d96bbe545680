// Makes the holder of the secret link the operator, with a new account or one that exists.

import { setupText } from "virtual:text/setup";
import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { enterAccount, signIn, signUp } from "../../domain/player/account";
import { me, refreshMe } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { t } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { obstacleTo, Whose } from "../account/public/ways-in";
import { Card } from "./Card";

export function Claim({ secret }: { secret: string }): VNode {
  const [words, action] = [setupText(), useAction()];
  const [isNew, setIsNew] = useState(true);
  const body = { secret };
  // Nobody should make an account only to hear that the link is an old one.
  const checkLink = (): Promise<boolean> =>
    answerOf(api.POST("/set-up/check", { body })).then(() => true);
  const check = useLoad(checkLink);
  const signedIn = me.value?.guest === false ? me.value.name : undefined;
  const obstacle = signedIn || action.busy ? null : obstacleTo(isNew);

  async function submit({ name, password, newPassword }: Values): Promise<void> {
    if (!signedIn) {
      // The program may have been started again since the page was opened.
      await checkLink();
      await enterAccount(undefined, () =>
        isNew ? signUp({ name, password: newPassword }) : signIn({ name, password }),
      );
    }
    await answerOf(api.POST("/set-up", { body }));
    await refreshMe();
  }

  if (!check.data) {
    return (
      <Card title={words.title}>
        {check.failure ? <Alert failure={check.failure} /> : <Spinner />}
      </Card>
    );
  }
  return (
    <Card title={words.title}>
      {obstacle ? (
        <Whose obstacle={obstacle} />
      ) : (
        <Form action={action} submit={words.account.submit} onSubmit={submit}>
          {signedIn ? (
            <p>{words.account.signedIn({ name: signedIn })}</p>
          ) : (
            <Fields isNew={isNew} />
          )}
        </Form>
      )}
      {!signedIn && (
        <button type="button" class="button small" onClick={() => setIsNew(!isNew)}>
          {sharingText().waysIn[isNew ? "signUp" : "signIn"].other}
        </button>
      )}
    </Card>
  );
}

function Fields({ isNew }: { isNew: boolean }): VNode {
  const [words, { account }] = [setupText().account, t()];
  return (
    <>
      <p class="muted">{isNew ? words.text : words.signInText}</p>
      <Field name="name" label={account.name} />
      {isNew ? (
        <Field name="newPassword" label={account.password} rule={account.passwordRule} />
      ) : (
        <Field name="password" label={account.password} />
      )}
    </>
  );
}
