// The lobby: choose the minutes, then a person, a friend, Zen, or two players on one device.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { identify, lobby, me } from "../../account/session";
import { cancelling, dispatch, seeking } from "../../activity/store";
import { serverAway } from "../../api/connection";
import { CLOCKS, type Minutes } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { HouseRule } from "../../lobby/HouseRule";
import { Rivals } from "../../lobby/Rivals";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { Choice } from "./Choice";
import { FriendCard } from "./FriendCard";
import { Roundel, Row } from "./Row";
import { useRemembered } from "./remembered";
import { Unfinished } from "./Unfinished";
import { ZenCard } from "./ZenCard";
import "./lobby.css";

const OFFER_ZEN_MS = 5000;

export function LobbyPage(): VNode {
  const words = t().lobby;
  const sought = seeking.value;
  const [chosen, setChosen] = useRemembered("minutes", CLOCKS, 15);
  const [lonely, setLonely] = useState(false);
  const minutes = sought ?? chosen;
  useTitle(sought ? words.looking : t().site.play);

  useEffect(() => {
    setLonely(false);
    if (!sought) return;
    const timer = setTimeout(() => setLonely(true), OFFER_ZEN_MS);
    return () => clearTimeout(timer);
  }, [sought]);

  function choose(value: Minutes): void {
    setChosen(value);
    if (sought) dispatch({ type: "seek", terms: { minutes: value } });
  }

  return (
    <div class="column lobby">
      <h1 class="unseen">{t().site.play}</h1>
      <Unfinished />
      <Choice
        legend={words.minutes}
        kind="clocks"
        values={CLOCKS}
        value={minutes}
        onChange={choose}
        disabled={cancelling.value}
      >
        {(value) => <Clock minutes={value} />}
      </Choice>
      <PersonCard minutes={minutes} />
      {!sought && <FriendCard minutes={minutes} />}
      {(!sought || lonely) && <ZenCard minutes={minutes} offered={sought !== null} />}
      {!sought && (
        <div class="card way">
          <Row
            art={<Roundel icon="people" />}
            {...words.together}
            href={addresses.newLocal({ opponent: "person", minutes })}
          />
        </div>
      )}
      <HouseRule />
    </div>
  );
}

function Clock({ minutes }: { minutes: Minutes }): VNode {
  const queues = lobby.value?.waiting;
  const count = queues?.find((queue) => queue.minutes === minutes)?.count ?? 0;
  return (
    <>
      <b>{t().number(minutes)}</b>{" "}
      {seeking.value === minutes ? (
        <small>{t().lobby.onlyYou}</small>
      ) : (
        <small class={count ? "busy" : ""}>
          {queues ? t().lobby.waiting(count) : t().lobby.unit}
        </small>
      )}
    </>
  );
}

function PersonCard({ minutes }: { minutes: Minutes }): VNode {
  const action = useAction();
  const words = t().lobby;
  const sought = seeking.value;
  const terms = me.value?.guest === false ? words.personText : words.needsAccount;

  async function find(): Promise<void> {
    const visitor = await identify();
    if (visitor && !visitor.guest) dispatch({ type: "seek", terms: { minutes } });
    else go(addresses.signUp);
  }

  return (
    <div class={`card way ${serverAway.value ? "" : "first"}`} aria-live="polite">
      {sought ? (
        <Row art={<Rivals calling />} title={words.looking} text={words.lookingText(sought)} />
      ) : (
        <Row
          art={<Rivals />}
          title={words.find}
          text={serverAway.value ? words.needsNetwork : terms}
          disabled={serverAway.value || cancelling.value}
          onClick={() => action.run(find)}
        />
      )}
      <Alert failure={action.failure} />
      {sought && <Cancel onClick={() => dispatch({ type: "cancel-seek" })} />}
    </div>
  );
}

function Cancel({ onClick }: { onClick(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // It takes the place of the button that had the focus.
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      type="button"
      class="button cancel"
      disabled={cancelling.value}
      onClick={onClick}
    >
      {t().lobby.cancel}
    </button>
  );
}
