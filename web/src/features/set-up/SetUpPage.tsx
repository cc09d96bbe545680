// The page that the program opens: at first to make its operator, and later for a classroom's QR code.

import { setupText } from "virtual:text/setup";
import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me, meKnown } from "../../domain/player/session";
import { reachableLink } from "../../domain/site/reachable";
import { listenTo } from "../../platform/device/events";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Alert, Spinner, Unheard } from "../../ui/widgets/Notice";
import { codeFrom, RecoveryCode } from "../account/public/ways-in";
import { Card } from "./Card";
import { Claim } from "./Claim";
import { NetworkChoice, useNetwork } from "./public/Network";
import { ScanThis } from "./ScanThis";

export async function loadSetUpPage(): Promise<typeof SetUpPage> {
  await Promise.all([setupText.load(), sharingText.load()]);
  return SetUpPage;
}

function SetUpPage(): VNode {
  const isOperator = me.value?.staff === "operator";
  const [secret, code] = [useSecret(isOperator), codeFrom("signUp")];
  useTitle(setupText().title);
  if (!meKnown.value) return <Unheard />;
  if (!isOperator) return secret ? <Claim key={secret} secret={secret} /> : <WithoutLink />;
  if (!code) return <Ready />;
  return (
    <Card title={sharingText().code.title}>
      <RecoveryCode code={code} />
    </Card>
  );
}

/** It stays in the address until it is used, so that a reload does not lose it. */
function useSecret(isUsed: boolean): string {
  const read = (): string => location.hash.slice(1);
  const [secret, setSecret] = useState(read);
  useEffect(() => listenTo([window, "hashchange", () => setSecret(read())]), []);
  useEffect(() => {
    if (!isUsed || !secret) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    setSecret("");
  }, [isUsed, secret]);
  return secret;
}

function Ready(): VNode {
  const [words, network] = [setupText(), useNetwork()];
  const { state, failure } = network;
  if (!state) return failure ? <Alert failure={failure} /> : <Spinner />;
  const isAsking = state.classroom === null && state.on_this_computer;
  return (
    <Card title={isAsking ? words.title : words.ready} wide>
      {!state.public && <NetworkChoice {...network} state={state} />}
      {!isAsking && (
        <div class="buttons">
          <a class="button primary" href={state.classroom ? addresses.classes : addresses.front}>
            {state.classroom ? words.next.classes : words.next.play}
          </a>
          <a class="button" href={addresses.teachers}>
            {words.next.guide}
          </a>
          <a class="button" href={addresses.operator}>
            {t().site.operator}
          </a>
        </div>
      )}
    </Card>
  );
}

/** At the server's own machine, a teacher who is signed out still gets the morning's QR code. */
function WithoutLink(): VNode {
  const words = setupText();
  const isOpen = reachableLink(addresses.front).hostname !== location.hostname;
  return (
    <Card title={isOpen ? words.ready : words.title} wide={isOpen}>
      {isOpen ? <ScanThis /> : <p class="muted">{words.noLink}</p>}
      {me.value?.guest !== false && (
        <a class="button" href={addresses.signIn}>
          {words.signInToChange}
        </a>
      )}
    </Card>
  );
}
