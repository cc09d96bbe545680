// Who is in the room, in a tournament on real boards: one tap for each pupil.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api, type Failure, failureOf } from "../../platform/api/client";
import type { Standing } from "../../platform/api/types";
import { Alert } from "../../ui/widgets/Notice";
import { PlayerName } from "../../ui/widgets/PlayerName";
import type { Followed } from "./followed";
import { named } from "./wording";

/** Before the first round it lists everybody. Later it lists those who have been away since the last. */
export function Attendance({ tournament, change }: Followed): VNode | null {
  const [failure, setFailure] = useState<Failure>();
  // Whoever is ticked keeps their line, so that the next tap does not land on somebody else.
  const [ticked, setTicked] = useState<number[]>([]);
  const [words, isFirst] = [tournamentText().attendance, tournament.rounds_started === 0];
  const lines = tournament.standings.filter(
    ({ status, number }) =>
      status === "absent" || (status === "playing" && (isFirst || ticked.includes(number))),
  );
  if (lines.length === 0) return null;

  function toggle({ number, status }: Standing): void {
    const body = { number, status: status === "absent" ? "playing" : "absent" } as const;
    setFailure(undefined);
    setTicked([...ticked, number]);
    change((params) => answerOf(api.POST("/tournaments/{id}/statuses", { params, body }))).catch(
      (error: unknown) => setFailure(failureOf(error)),
    );
  }
  return (
    <fieldset class="attendance">
      <legend>{isFirst ? words.first : words.later}</legend>
      {lines
        .sort((one, other) => one.number - other.number)
        .map((line) => (
          <label key={line.number}>
            <input
              type="checkbox"
              checked={line.status === "playing"}
              onClick={(event) => {
                // The tick shows what the server has.
                event.preventDefault();
                toggle(line);
              }}
            />
            <PlayerName {...named(line.name)} />
          </label>
        ))}
      <Alert failure={failure} />
    </fieldset>
  );
}
