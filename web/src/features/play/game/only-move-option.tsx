// The option that plays the only legal move: its work in a game, and its line in the game's menu.

import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { onlyMovePlays } from "../../../domain/game/preferences";
import type { GameView } from "../../../domain/game/view";
import { useLoad } from "../../../platform/api/loading";

export function useOnlyMove(view: GameView, fromTurn: number): void {
  useSignalEffect(() => {
    if (!onlyMovePlays.value || !view.playing.value) return;
    // If the code does not come, the player makes their own moves.
    const started = import("../../../domain/game/only-move").then(
      ({ playOnlyMoves }) => playOnlyMoves(view, fromTurn),
      () => undefined,
    );
    return () => void started.then((stop) => stop?.());
  });
}

/** Its room is kept while it is fetched, so that no other line moves from under a finger. */
export function OnlyMoveOption(): VNode {
  const { data } = useLoad(async () => (await import("./OnlyMoveToggle")).loadToggle());
  return data ? <data.Toggle /> : <span class="option" />;
}
