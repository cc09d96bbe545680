// The result card's ways to go on against Zen: the same level again, or the one that now suits.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ladder } from "../../../domain/player/progress/ladder";
import { offerAfter } from "../../../domain/zen/suggestion";
import type { Zen } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { Face } from "../../../ui/faces/Face";
import { LevelName } from "../../../ui/widgets/PlayerName";
import { AgainButton } from "./Rematch";
import "./play-on.css";

interface PlayOnProps {
  /** The game's id in the record. */
  id: string;
  level: Zen;
  onPlay(level: Zen): void;
}

export function PlayOn({ id, level, onPlay }: PlayOnProps): VNode {
  // News from another device must not change the buttons under a finger.
  const [offer] = useState(() => offerAfter(ladder.current.peek(), id));
  return (
    <>
      {offer && (
        <button
          type="button"
          class="button primary level-offer"
          onClick={() => onPlay(offer.level)}
        >
          <Face level={offer.level} />
          <span>
            <small>{t().lobby.zen[offer.is]}</small> <LevelName level={offer.level} />
          </span>
        </button>
      )}
      <AgainButton minor={offer !== null} onClick={() => onPlay(level)} />
    </>
  );
}
