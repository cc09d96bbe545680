// Calls a player to their tournaments from any page. It is fetched once they have joined one.

import { tournamentText } from "virtual:text/tournament";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dispatch, isPlaying, meHeardAt } from "../../domain/activity/store";
import { me, refreshMe } from "../../domain/player/session";
import { siteNotice } from "../../domain/site/SiteNotice";
import type { Participation } from "../../platform/api/types";
import { playSound } from "../../platform/device/sounds";
import { keepAwake } from "../../platform/device/wake-lock";
import { t, wordFailure } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { parameterOf, path } from "../../platform/navigation/router";
import { useAction } from "../../ui/widgets/action";
import { IconButton } from "../../ui/widgets/Icon";
import { useTicks } from "../../ui/widgets/ticks";
import { join } from "./requests";
import { titleOf } from "./wording";
import "./summons.css";

/** The last seconds before a round fill the screen. */
const LOUD_MS = 5000;
/** The count for a round that came unannounced. Its clock is running, so it is short. */
const SHORT_COUNT_MS = 2000;
/** A count that ends with no game is put away, as when the server is out of reach. */
const OVERDUE_MS = 4000;
/** Longer than a round and its break. After that, the tournament goes on another day. */
const AWAKE_MS = 60 * 60_000;

/** The games that this tab has been called to. A player who then leaves one is left alone. */
const summoned = signal<readonly string[]>([]);
/** When the latest countdown ended, by `performance.now()`. */
let countedAt = Number.NEGATIVE_INFINITY;

export async function withText(): Promise<{
  Summons: typeof Summons;
  Reminders: typeof Reminders;
}> {
  await tournamentText.load();
  return { Summons, Reminders };
}

function timeLeft({ next_round_ms: ms }: Participation): number {
  // No round starts during a planned stop, so its count would be false.
  if (ms === null || siteNotice.value.stopping) return Number.POSITIVE_INFINITY;
  return meHeardAt.value + ms - performance.now();
}

/** The room's screen stays as it is, even if its organiser plays. */
function mine(): Participation[] {
  return parameterOf(addresses.projector) ? [] : (me.value?.tournaments ?? []);
}

function Summons(): VNode | null {
  const playing = mine().find(({ game }) => game && !summoned.value.includes(game));
  const coming = mine().filter((one) => one.next_round_ms !== null && !one.absent);
  useTicks(coming.length > 0);
  useAwakeBetweenRounds();
  if (playing?.game) return <ToBoard key={playing.game} tournament={playing} game={playing.game} />;

  const next = coming.find((one) => timeLeft(one) <= LOUD_MS && timeLeft(one) > -OVERDUE_MS);
  if (!next || isPlaying.value) return null;
  countedAt = performance.now();
  const text = tournamentText().status.startsIn({ round: next.rounds_started + 1 });
  return <Count tournament={next} text={text} ms={timeLeft(next)} />;
}

/** A phone that sleeps would miss the next round, whichever page it shows. */
function useAwakeBetweenRounds(): void {
  const running = mine().filter((one) => one.rounds_started > 0 && !one.absent);
  const stage = running.map(({ id, rounds_started: round, game }) => [id, round, game]).join();
  useEffect(() => {
    if (!stage) return;
    const letSleep = keepAwake();
    const timer = setTimeout(letSleep, AWAKE_MS);
    return () => {
      clearTimeout(timer);
      letSleep();
    };
  }, [stage]);
}

function ToBoard({ tournament, game }: { tournament: Participation; game: string }): VNode | null {
  const [due] = useState(() => {
    const isExpected = performance.now() - countedAt < OVERDUE_MS;
    return (
      performance.now() + (isExpected || path.value === addresses.game(game) ? 0 : SHORT_COUNT_MS)
    );
  });
  useTicks(true);
  useEffect(() => {
    const timer = setTimeout(() => {
      summoned.value = [...summoned.value, game];
      if (path.value !== addresses.game(game)) dispatch({ type: "game-begun", id: game });
    }, due - performance.now());
    return () => clearTimeout(timer);
  }, []);
  const left = due - performance.now();
  if (left <= 0) return null;
  return <Count tournament={tournament} text={tournamentText().summons.toBoard} ms={left} />;
}

function Count({
  tournament,
  text,
  ms,
}: {
  tournament: Participation;
  text: string;
  ms: number;
}): VNode {
  useEffect(() => playSound("called"), []);
  return (
    <div class="card summons">
      <p role="alert">
        <bdi translate={false}>{titleOf(tournament)}</bdi> <span>{text}</span>
      </p>
      <b role="timer" translate={false}>
        {t().number(Math.max(1, Math.ceil(ms / 1000)))}
      </b>
    </div>
  );
}

function Reminders(): VNode {
  const elsewhere = mine().filter(({ id }) => path.value !== addresses.tournament(id));
  return (
    <>
      {!isPlaying.value &&
        elsewhere.map((one) => (
          <Reminder key={`${one.id} ${one.rounds_started} ${one.absent}`} tournament={one} />
        ))}
    </>
  );
}

/** Tells of a round that is coming, or that the player is being left out. */
function Reminder({ tournament }: { tournament: Participation }): VNode | null {
  const { id, absent, rounds_started: started } = tournament;
  const [dismissed, setDismissed] = useState(false);
  const [action, words, left] = [useAction(), tournamentText(), timeLeft(tournament)];
  useTicks(Number.isFinite(left) && !dismissed);
  if (dismissed || !(absent || (Number.isFinite(left) && left > LOUD_MS))) return null;
  const comeBack = (): Promise<void> => join({ path: { id }, query: { rows: 0 } }).then(refreshMe);
  return (
    <div class="toast reminder">
      {absent ? (
        <>
          <p>
            {words.summons.absent({ name: titleOf(tournament) })}{" "}
            {action.failure && <b role="alert">{wordFailure(action.failure)}</b>}
          </p>
          <button type="button" class="button primary small" onClick={() => action.run(comeBack)}>
            {words.you.back}
          </button>
        </>
      ) : (
        <>
          <p>
            {words.status.startsIn({ round: started + 1 })}{" "}
            <b role="timer" aria-live="off" translate={false}>
              {t().duration(left)}
            </b>
          </p>
          <a class="button primary small" href={addresses.tournament(id)}>
            {words.summons.open}
          </a>
        </>
      )}
      <IconButton icon="close" label={t().site.close} onClick={() => setDismissed(true)} />
    </div>
  );
}
