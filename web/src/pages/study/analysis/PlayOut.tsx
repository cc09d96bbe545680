// Offers the position on the board as a game against any of Zen's levels.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Zen } from "../../../api/types";
import { t } from "../../../i18n/catalogue";
import { AllLevels } from "../../../ladder/AllLevels";
import { ladder } from "../../../ladder/record";
import { leadingLevels, suggestedLevel } from "../../../ladder/suggestion";
import { inspect } from "../../../rules/rules";
import { addresses } from "../../../shell/addresses";
import { go } from "../../../shell/router";
import { LevelName } from "../../../widgets/PlayerName";
import { lineOf } from "../address";
import { engineAllowed } from "../fair-play";
import { Tool } from "../StudyFrame";
import type { Explorer } from "./explorer";
import { Popup } from "./Popup";

export function PlayOut({ explorer }: { explorer: Explorer }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const side = inspect(explorer.position.value).turn;
  const words = t().analysis;
  const addressOf = (opponent: Zen): string =>
    addresses.newLocal({ opponent, side, ...lineOf(explorer.shown.value) });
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
        {leadingLevels(suggestedLevel(ladder.current.value)).map((level) => (
          <a key={level} class="button primary" href={addressOf(level)}>
            <LevelName level={level} />
          </a>
        ))}
        <AllLevels onChoose={(level) => go(addressOf(level))} />
      </Popup>
    </>
  );
}
