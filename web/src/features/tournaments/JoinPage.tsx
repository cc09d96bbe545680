// Typing the code of an invitation or a tournament, or a pass to a place in one. A pass's QR code
// leads here too.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { becomeGuest, identify, refreshMe } from "../../domain/player/session";
import { answerOf, api, failureOf } from "../../platform/api/client";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { useAction } from "../../ui/widgets/action";
import { Field, Form } from "../../ui/widgets/Form";
import { setScanned } from "../account/public/scanned";

const INVITATION_DIGITS = 6;
const CARD_LETTERS = 12;

export function JoinPage({ id: code }: { id: string }): VNode {
  const { title } = tournamentText().code;
  useTitle(title);
  return (
    <div class="column account">
      <div class="card">
        <i class="token soldiers" />
        <h1>{title}</h1>
        <CodeForm given={code} />
      </div>
      <p class="other-ways">
        <a href={addresses.card}>{t().site.card}</a>
      </p>
    </div>
  );
}

export function CodeForm({ given }: { given?: string }): VNode {
  const [action, words] = [useAction(), tournamentText().code];
  async function follow(code: string): Promise<void> {
    if (code.match(/[\p{L}\p{Nd}]/gu)?.length === CARD_LETTERS) {
      go(addresses.card);
      return setScanned(code);
    }
    // A used pass leads nowhere, so the back button must not return to it.
    go(await addressOf(code), given ? "replaceState" : "pushState");
  }
  useEffect(() => void (given && action.run(() => follow(given))), []);
  return (
    <Form action={action} submit={words.submit} onSubmit={({ digits }) => follow(digits)}>
      <Field name="digits" label={words.label} rule={words.rule} given={given} />
    </Form>
  );
}

/** The kinds of code differ in length. The server reads the digits, of any of the site's scripts. */
async function addressOf(code: string): Promise<string> {
  if (code.match(/\p{Nd}/gu)?.length !== INVITATION_DIGITS) {
    return addresses.tournament(await tournamentOf(code));
  }
  const { id } = await answerOf(api.POST("/invitations/find", { body: { code } }));
  return addresses.invitation(id);
}

async function tournamentOf(code: string): Promise<string> {
  const enter = async (): Promise<string> =>
    (await answerOf(api.POST("/tournaments/codes", { body: { code } }))).tournament;
  await identify();
  try {
    return await enter();
  } catch (error) {
    // Only a pass needs somebody to give the place to.
    if (failureOf(error) !== "not-signed-in") throw error;
    await becomeGuest();
    return await enter();
  } finally {
    // If a pass's answer was lost, this still finds the place and its game.
    refreshMe().catch(() => undefined);
  }
}
