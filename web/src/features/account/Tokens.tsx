// The tokens with which a program plays as the player: making, listing and revoking them.

import { settingsText } from "virtual:text/settings";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { components } from "../../platform/api/schema";
import { t } from "../../platform/language/catalogue";
import { Asked } from "../../ui/widgets/Asked";
import { useAction } from "../../ui/widgets/action";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Alert } from "../../ui/widgets/Notice";
import { ShownOnce } from "../../ui/widgets/ShownOnce";
import { codeFrom } from "./RecoveryCode";

type Token = components["schemas"]["Token"];

export function Tokens(): VNode {
  const words = settingsText().tokens;
  const action = useAction();
  const [made, setMade] = useState<Token & { token: string }>();
  const [organise, setOrganise] = useState(false);
  const list = useLoad(() => answerOf(api.GET("/me/tokens")));
  // The rows stay while the list is read again.
  const tokens = useRef<Token[]>([]);
  tokens.current = list.data?.tokens ?? tokens.current;

  // A new password revokes every token.
  const passwordCode = codeFrom("password");
  useEffect(() => {
    if (!passwordCode) return;
    setMade(undefined);
    list.retry();
  }, [passwordCode]);

  // If the answer is lost the token may exist all the same, so the list is read either way.
  async function make({ tokenName: name, password }: Values): Promise<void> {
    const body = { name, organise, password };
    setMade(await answerOf(api.POST("/me/tokens", { body })).finally(list.retry));
    setOrganise(false);
  }

  async function revoke({ id }: Token): Promise<void> {
    await answerOf(api.DELETE("/me/tokens/{id}", { params: { path: { id } } })).finally(list.retry);
    if (id === made?.id) setMade(undefined);
  }

  return (
    <section class="card">
      <h2>{words.title}</h2>
      <p class="muted">{words.text}</p>
      {made ? (
        <ShownOnce words={words.made} secret={made.token} onKept={() => setMade(undefined)} />
      ) : (
        <Form action={action} submit={words.submit} onSubmit={make}>
          <Field name="tokenName" label={words.name} rule={words.nameRule} />
          <label class="tick">
            <input type="checkbox" checked={organise} onChange={() => setOrganise(!organise)} />
            {words.organise}
          </label>
          <Field name="password" label={t().account.password} />
        </Form>
      )}
      {!action.failure && <Alert failure={list.failure} />}
      {tokens.current.length > 0 && (
        <ul class="api-tokens">
          {tokens.current.map((token) => (
            <Row key={token.id} token={token} onRevoke={() => revoke(token)} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({ token, onRevoke }: { token: Token; onRevoke(): Promise<void> }): VNode {
  const words = settingsText().tokens;
  return (
    <li>
      <p>
        <b translate={false} dir="auto">
          {token.name}
        </b>
        <small class="muted">{words.madeOn({ day: new Date(token.created_at) })}</small>
        {token.organise && <small class="muted">{words.organises}</small>}
      </p>
      <Asked
        look="danger"
        words={words.confirm}
        label={words.revokeNamed({ name: token.name })}
        send={onRevoke}
      />
    </li>
  );
}
