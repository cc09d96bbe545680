// The lobby: choose the minutes, then look for a person or play Zen.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lobby } from "../../account/session";
import { fetchGame } from "../../api/client";
import { useLoad } from "../../api/loading";
import type { Me, Minutes } from "../../api/types";
import { recall, remember } from "../../device/storage";
import { seatOf } from "../../game/seat";
import { t } from "../../i18n/catalogue";
import { cancelling, cancelSeek, seek, seeking } from "../../lobby/seek";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { PlayerName } from "../../widgets/PlayerName";
import { Choice } from "./Choice";
import { ZenCard } from "./ZenCard";
import "./lobby.css";

const CLOCKS: readonly Minutes[] = [10, 15, 30, 60];
const OFFER_ZEN_MS = 5000;

export function LobbyPage({ me }: { me: Me }): VNode {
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
      {me.playing.map((id) => (
        <Unfinished key={id} id={id} name={me.name} />
      ))}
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
      <section class={`card opponent ${sought ? "seeking" : ""}`}>
        <div class="pair">
          <i class="token soldiers" />
          <i class="token t3rminators" />
        </div>
        <div aria-live="polite">
          <h2>{sought ? words.looking : words.person}</h2>
          <p class="muted">{sought ? words.lookingText(sought) : words.personText}</p>
        </div>
        <Alert failure={action.failure} />
        <button
          type="button"
          class={sought ? "button" : "button primary"}
          disabled={cancelling.value}
          onClick={() => action.run(sought ? cancelSeek : () => seek(minutes))}
        >
          {sought ? words.cancel : words.find}
        </button>
      </section>
      {(!sought || lonely) && <ZenCard minutes={minutes} offered={sought !== null} />}
    </div>
  );
}

function Clock({ minutes }: { minutes: Minutes }): VNode {
  const count = lobby.value?.waiting.find((queue) => queue.minutes === minutes)?.count ?? 0;
  return (
    <>
      <b>{t().number(minutes)}</b>{" "}
      {seeking.value === minutes ? (
        <small>{t().lobby.onlyYou}</small>
      ) : (
        <small class={count ? "busy" : ""}>{t().lobby.waiting(count)}</small>
      )}
    </>
  );
}

function Unfinished({ id, name }: { id: string; name: string }): VNode {
  const { data } = useLoad(() => fetchGame(id));
  const opponent = data?.[opponentOf(seatOf(data, name) ?? "soldiers")];
  return (
    <section class="card unfinished">
      <div>
        <h2>{t().lobby.unfinished}</h2>
        {opponent && <PlayerName name={opponent.name} computer={opponent.computer} />}
      </div>
      <a class="button primary small" href={addresses.game(id)}>
        {t().lobby.resume}
      </a>
    </section>
  );
}
