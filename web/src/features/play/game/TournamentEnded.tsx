// Tells a player that their tournament has been ended while their game goes on.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { Sheet } from "../../../ui/widgets/Sheet";

/** Their clock is running, so it waits beside the board and covers nothing. */
export function TournamentEnded({ view }: { view: GameView }): VNode {
  const [open, setOpen] = useState(false);
  const { title, text } = tournamentText().ended;
  useEffect(() => view.say(`${title}. ${text}`), []);
  return (
    <>
      <button type="button" class="corner waiting" onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p>{text}</p>
        </Sheet>
      )}
    </>
  );
}

export function NotCounted(): VNode {
  return <p class="muted">{tournamentText().ended.text}</p>;
}
