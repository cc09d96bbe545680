// What the organiser does to the whole tournament.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import type { Followed } from "./followed";
import { BreakChoice, RoundsChoice } from "./Schedule";

type Schedule = { rounds?: number; break_seconds?: number; paused?: boolean };

export function Controls(followed: Followed): VNode {
  const { tournament, change } = followed;
  const { paused, rounds_started: started, break_seconds: breakSeconds } = tournament;
  const [action, words] = [useAction(), tournamentText().organiser];
  const reschedule = (body: Schedule): Promise<void> =>
    action.run(() =>
      change((params) => answerOf(api.POST("/tournaments/{id}/schedule", { params, body }))),
    );
  const body = { round: started + 1, countdown: true };
  const start = (): Promise<void> =>
    change((params) => answerOf(api.POST("/tournaments/{id}/rounds", { params, body })));
  const isBlocked = tournament.games_in_progress > 0 || action.busy;
  const isDue = tournament.next_round_ms !== null || tournament.short_of_players;
  const canPause = paused || isDue || (breakSeconds !== null && started > 0);

  return (
    <section class="card panel" aria-label={words.title}>
      <div class="buttons">
        {started < tournament.planned_rounds && (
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
        <summary>{words.more}</summary>
        <div class="panel">
          {tournament.system === "swiss" && (
            <RoundsChoice
              // With no more rounds than are over, it would end without asking.
              fewest={tournament.games_in_progress > 0 ? started : started + 1}
              value={tournament.planned_rounds}
              onChange={(rounds) => reschedule({ rounds })}
            />
          )}
          <BreakChoice
            value={breakSeconds ?? 0}
            onChange={(seconds) => reschedule({ break_seconds: seconds })}
          />
          {started > 0 ? <End {...followed} /> : <Delete id={tournament.id} />}
        </div>
      </details>
    </section>
  );
}

function End({ change }: Followed): VNode {
  const end = (): Promise<void> =>
    change((params) => answerOf(api.POST("/tournaments/{id}/end", { params })));
  return <Final words={tournamentText().organiser.end} work={end} />;
}

export function Delete({ id }: { id: string }): VNode {
  async function remove(): Promise<void> {
    await answerOf(api.DELETE("/tournaments/{id}", { params: { path: { id } } }));
    go(addresses.tournaments, "replaceState");
  }
  return <Final words={tournamentText().organiser.delete} work={remove} />;
}

interface FinalProps {
  words: { title: string; text: string; yes: string; no: string };
  work(): Promise<void>;
}

/** A button for what cannot be undone, which asks first. */
function Final({ words, work }: FinalProps): VNode {
  const [asking, setAsking] = useState(false);
  const action = useAction();
  function agree(): void {
    setAsking(false);
    void action.run(work);
  }
  return (
    <>
      <button type="button" class="button danger small" onClick={() => setAsking(true)}>
        {words.yes}
      </button>
      <Alert failure={action.failure} />
      {asking && <Confirm words={words} onYes={agree} onNo={() => setAsking(false)} />}
    </>
  );
}
