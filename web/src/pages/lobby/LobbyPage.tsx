// The lobby: choose the minutes, then a person, a friend, Zen, or two players on one device.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { identify, lobby, me, serverAway } from "../../account/session";
import type { Minutes } from "../../api/types";
import { recall, remember } from "../../device/storage";
import { t } from "../../i18n/catalogue";
import { HouseRule } from "../../lobby/HouseRule";
import { invite } from "../../lobby/invitation";
import { Rivals } from "../../lobby/Rivals";
import { cancelling, cancelSeek, seek, seeking } from "../../lobby/seek";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { type Action, useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { Choice } from "./Choice";
import { Roundel, Row } from "./Row";
import { Unfinished } from "./Unfinished";
import { ZenCard } from "./ZenCard";
import "./lobby.css";

const CLOCKS: readonly Minutes[] = [10, 15, 30, 60];
const OFFER_ZEN_MS = 5000;

export function LobbyPage(): VNode {
  const words = t().lobby;
  const sought = seeking.value;
  const [chosen, setChosen] = useState(
    () => CLOCKS.find((minutes) => String(minutes) === recall("minutes")) ?? 15,
  );
  const [lonely, setLonely] = useState(false);
  const action = useAction();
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
    remember("minutes", String(value));
    if (sought) void action.run(() => seek(value));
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
        disabled={action.busy || cancelling.value}
      >
        {(value) => <Clock minutes={value} />}
      </Choice>
      <PersonCard minutes={minutes} action={action} />
      {!sought && <FriendCard minutes={minutes} />}
      {(!sought || lonely) && <ZenCard minutes={minutes} offered={sought !== null} />}
      {!sought && (
        <div class="card way">
          <Row
            art={<Roundel icon="people" />}
            {...words.together}
            href={addresses.newLocal({ opponent: "person" })}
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

function PersonCard({ minutes, action }: { minutes: Minutes; action: Action }): VNode {
  const words = t().lobby;
  const sought = seeking.value;
  const terms = me.value?.guest === false ? words.personText : words.needsAccount;

  async function find(): Promise<void> {
    const visitor = await identify();
    if (visitor && !visitor.guest) await seek(minutes);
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
      {sought && <Cancel onClick={() => action.run(cancelSeek)} />}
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

function FriendCard({ minutes }: { minutes: Minutes }): VNode {
  const { friend, needsNetwork } = t().lobby;
  const action = useAction();
  const text = me.value?.invitation ? friend.openText : friend.text;
  return (
    <div class="card way">
      <Row
        art={<Roundel icon="share" />}
        title={me.value?.invitation ? friend.open : friend.title}
        text={serverAway.value ? needsNetwork : text}
        disabled={serverAway.value || action.busy}
        onClick={() => action.run(() => invite(minutes))}
      />
      <Alert failure={action.failure} />
    </div>
  );
}
