// Offers the position on the board as a game against either Zen.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ZEN_NAMES } from "../../../game/saved-game";
import { t } from "../../../i18n/catalogue";
import { inspect } from "../../../rules/rules";
import { addresses } from "../../../shell/addresses";
import { PlayerName } from "../../../widgets/PlayerName";
import { lineOf } from "../address";
import { engineAllowed } from "../fair-play";
import { Tool } from "../StudyFrame";
import type { Explorer } from "./explorer";
import { Popup } from "./Popup";

const OPPONENTS = ["zen-calm", "zen-master"] as const;

export function PlayOut({ explorer }: { explorer: Explorer }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const side = inspect(explorer.position.value).turn;
  const words = t().analysis;
  return (
    <>
      <Tool
        icon="play"
        text={words.play}
        // Zen's replies would be engine help too.
        disabled={explorer.outcome.value !== null || !engineAllowed.value}
        onClick={() => dialog.current?.showModal()}
      />
      <Popup dialog={dialog} title={words.playOut} close={words.cancel}>
        <p>{words.youPlay(side)}</p>
        {OPPONENTS.map((opponent) => (
          <a
            key={opponent}
            class="button primary"
            href={addresses.newLocal({ opponent, side, ...lineOf(explorer.shown.value) })}
          >
            <PlayerName name={ZEN_NAMES[opponent]} computer />
          </a>
        ))}
      </Popup>
    </>
  );
}
