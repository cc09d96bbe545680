// Offers the position on the board as a game against any of Zen's levels.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ladder } from "../../../domain/player/progress/ladder";
import { leadingLevels, suggestedLevel } from "../../../domain/zen/suggestion";
import type { Zen } from "../../../platform/api/types";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { inspect } from "../../../platform/rules/rules";
import { AllComputers } from "../../../ui/widgets/AllComputers";
import { LevelName } from "../../../ui/widgets/PlayerName";
import { AllLevels } from "../../zen/public/AllLevels";
import { engineAllowed } from "../fair-play";
import { lineOf } from "../public/address";
import { Tool } from "../StudyFrame";
import type { Explorer } from "./explorer";
import { Popup } from "./Popup";

export function PlayOut({ explorer }: { explorer: Explorer }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const side = inspect(explorer.position.value).turn;
  const words = studyText().analysis;
  const levels = leadingLevels(suggestedLevel(ladder.current.value));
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
        <p>{words.youPlay[side]}</p>
        <AllComputers rows={levels} />
        <div class="levels-offered">
          {levels.map((level) => (
            <a key={level} class="button primary" href={addressOf(level)}>
              <LevelName level={level} />
            </a>
          ))}
        </div>
        <AllLevels onChoose={(level) => go(addressOf(level))} />
      </Popup>
    </>
  );
}
