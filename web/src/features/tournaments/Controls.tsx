// What the organiser does to the whole tournament.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api, failureOf } from "../../platform/api/client";
import { connection } from "../../platform/api/connection";
import type { Tournament } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { Asked } from "../../ui/widgets/Asked";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { Attendance } from "./Attendance";
import { countUnsent } from "./entering";
import type { Followed } from "./followed";
import { BreakChoice, RoundsChoice } from "./Schedule";

type Schedule = { rounds?: number; break_seconds?: number; paused?: boolean };

/** While names are being added, a round would start without them. */
export function Controls({ isAdding, ...followed }: Followed & { isAdding: boolean }): VNode {
  const { tournament, change } = followed;
  const { paused, rounds_started: started, break_seconds: breakSeconds } = tournament;
  const [action, words] = [useAction(), tournamentText().organiser];
  const [unpairable, setUnpairable] = useState(false);
  const isOnline = tournament.venue === "online";
  const reschedule = (body: Schedule): Promise<void> =>
    action.run(() =>
      change((params) => answerOf(api.POST("/tournaments/{id}/schedule", { params, body }))),
    );
  const end = (): Promise<void> =>
    change((params) => answerOf(api.POST("/tournaments/{id}/end", { params })));

  async function start(): Promise<void> {
    const body = { round: started + 1, countdown: isOnline, or_finish: false };
    try {
      await change((params) => answerOf(api.POST("/tournaments/{id}/rounds", { params, body })));
    } catch (error) {
      if (failureOf(error) !== "no-pairing") throw error;
      setUnpairable(true);
    }
  }
  function endUnpaired(): void {
    setUnpairable(false);
    void action.run(end);
  }
  // A round that began now would be paired by the slip, and not by the tap that mends it.
  const isBlocked =
    tournament.games_in_progress > 0 || countUnsent(tournament.id) > 0 || action.busy;
  const isDue = tournament.next_round_ms !== null || tournament.short_of_players;
  const canPause = paused || isDue || (breakSeconds !== null && started > 0);
  const hasMore = started < tournament.planned_rounds && !isAdding;

  return (
    <section class="card panel" aria-label={words.title}>
      <Unsent id={tournament.id} />
      {/* Online, the absent are told, and come back by themselves. */}
      {hasMore && !isOnline && <Attendance key={started} {...followed} />}
      {hasMore && <Warnings {...tournament} />}
      <div class="buttons">
        {hasMore && (
          <button
            type="button"
            class="button primary"
            aria-disabled={isBlocked}
            onClick={() => isBlocked || action.run(start)}
          >
            <Icon name="play" />
            {words.start({ round: started + 1 })}
          </button>
        )}
        {canPause && (
          <button type="button" class="button" onClick={() => reschedule({ paused: !paused })}>
            <Icon name={paused ? "again" : "pause"} />
            {paused ? words.resume : words.pause}
          </button>
        )}
      </div>
      <Alert failure={action.failure} />
      <details>
        <summary>{words.more[tournament.venue]}</summary>
        <div class="panel">
          {tournament.system === "swiss" && (
            <RoundsChoice
              // With no more rounds than are over, it would end without asking.
              fewest={tournament.games_in_progress > 0 ? started : started + 1}
              value={tournament.planned_rounds}
              onChange={(rounds) => reschedule({ rounds })}
            />
          )}
          {isOnline && (
            <BreakChoice
              value={breakSeconds ?? 0}
              onChange={(seconds) => reschedule({ break_seconds: seconds })}
            />
          )}
          {started > 0 ? (
            <Asked look="danger" words={words.end} send={end} />
          ) : (
            <Delete {...tournament} />
          )}
        </div>
      </details>
      {unpairable && (
        <Confirm
          words={{ ...words.unpairable, text: words.unpairable.text[tournament.system] }}
          onYes={endUnpaired}
          onNo={() => setUnpairable(false)}
        />
      )}
    </section>
  );
}

/** Only when the link is down: on a good one it would flash at every tap. */
function Unsent({ id }: { id: string }): VNode | null {
  const count = countUnsent(id);
  if (count === 0 || connection.value === "online") return null;
  return <p class="caution">{tournamentText().organiser.unsent({ count })}</p>;
}

/** What the organiser should know before they start a round. */
function Warnings(tournament: Tournament): VNode {
  const { system, venue, still_in: players, sure_rounds: sure } = tournament;
  const [words, missing] = [tournamentText().organiser, tournament.games_in_progress];
  const mayEndEarly = system === "swiss" && players > 1 && tournament.planned_rounds > sure;
  return (
    <>
      {mayEndEarly && <p class="caution">{words.unsure({ players, count: sure })}</p>}
      {venue === "boards" && missing > 0 && (
        <p class="muted">{words.missing({ count: missing })}</p>
      )}
    </>
  );
}

export function Delete({ id, class: schoolClass }: Tournament): VNode {
  async function remove(): Promise<void> {
    await answerOf(api.DELETE("/tournaments/{id}", { params: { path: { id } } }));
    go(schoolClass ? addresses.class(schoolClass) : addresses.tournaments, "replaceState");
  }
  return <Asked look="danger" words={tournamentText().organiser.delete} send={remove} />;
}
