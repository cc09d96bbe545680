// A friend who has said yes and waits for the host: one sentence, and a puzzle to solve meanwhile.

import { inviteText } from "virtual:text/invite";
import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { Rivals } from "../../../domain/activity/Rivals";
import { dispatch } from "../../../domain/activity/store";
import type { Failure } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { Alert } from "../../../ui/widgets/Notice";

/** If the puzzles cannot be fetched, the wait goes on without them. */
export function Waiting({ name, failure }: { name: string; failure: Failure | null }): VNode {
  const { data } = useLoad(() =>
    puzzleText.alongside(import("../../puzzles/public/PuzzleMeanwhile")),
  );
  const bar = (
    <div class="waiting-bar">
      <Rivals calling />
      <h1>{(data ? inviteText().puzzleUntil : inviteText().friend.waiting)({ name })}</h1>
      <button
        type="button"
        class="button small"
        onClick={() => dispatch({ type: "accept", invitation: null })}
      >
        {t().lobby.cancel}
      </button>
      <Alert failure={failure} />
    </div>
  );
  return data ? <data.PuzzleMeanwhile bar={bar} /> : <div class="column invite">{bar}</div>;
}
