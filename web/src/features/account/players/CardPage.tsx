// Signs a pupil in by their card, scanned or typed, and hands the device to them.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settleAbsent } from "../../../domain/player/absent";
import { dropEndedPupils, signInByCard } from "../../../domain/player/pupils";
import { meKnown } from "../../../domain/player/session";
import { addresses } from "../../../platform/navigation/addresses";
import { go, query } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import { listed, type Member } from "../../../platform/storage/roster";
import { OWNER } from "../../../platform/storage/storage";
import { useAction } from "../../../ui/widgets/action";
import { Field, Form } from "../../../ui/widgets/Form";
import { Unheard } from "../../../ui/widgets/Notice";
import { scanned, setScanned } from "../public/scanned";
import { giveFace } from "./faces";
import { Handover } from "./Handover";
import { PlayerTiles } from "./PlayerTiles";

export function CardPage(): VNode {
  useTitle(sharingText().card.title);
  // If the sign-in of this page's player has ended, the page is about to load again.
  return meKnown.value ? <CardForm /> : <Unheard />;
}

function CardForm(): VNode {
  const words = sharingText().card;
  const action = useAction();
  const [next, setNext] = useState<Member>();
  const [given, setGiven] = useState<string>();
  const hasEnded = new URLSearchParams(query.value).has("ended") && !given;

  async function enter(code: string): Promise<void> {
    const pupil = await signInByCard(code);
    setGiven(undefined);
    giveFace(pupil.key);
    if (pupil.key !== OWNER) return setNext(pupil);
    void settleAbsent();
    go(addresses.front, "replaceState");
  }

  useEffect(() => {
    // A pupil with a card in hand has no need of the tiles.
    if (!scanned.peek()) dropEndedPupils().then(settleAbsent, () => undefined);
  }, []);

  useEffect(() => {
    const code = scanned.value;
    if (!code || action.busy) return;
    setScanned(null);
    setGiven(code);
    setNext(undefined);
    void action.run(() => enter(code));
  }, [scanned.value, action.busy]);

  return (
    <div class="column account">
      <div class="card">
        <i class="token soldiers" />
        <h1>{words.title}</h1>
        {hasEnded && (
          <p class="for-guest" role="alert">
            {words.ended}
          </p>
        )}
        <Form action={action} submit={words.submit} onSubmit={({ code }) => enter(code)}>
          <p class="muted">{words.text}</p>
          <Field key={given} name="code" label={words.label} rule={words.rule} given={given} />
        </Form>
      </div>
      {listed.value.length > 1 && <PlayerTiles />}
      {next && <Handover next={next} onClose={() => setNext(undefined)} />}
    </div>
  );
}
