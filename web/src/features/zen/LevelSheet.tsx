// One level: who it is, the three feats that earn its stars, and the button that plays it.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { choices } from "../../domain/activity/choices";
import { DeviceClock } from "../../domain/activity/DeviceClock";
import { runningGame } from "../../domain/activity/store";
import { STARS, starsAt } from "../../domain/player/progress/feats";
import { playZen } from "../../domain/zen/start";
import type { Zen } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { Icon } from "../../ui/widgets/Icon";
import { Sheet } from "../../ui/widgets/Sheet";
import { SideChoice } from "../../ui/widgets/SideChoice";
import { Rung } from "./public/Rung";
import { Star } from "./public/Stars";
import "./level-sheet.css";

export function LevelSheet({ level, onClose }: { level: Zen; onClose(): void }): VNode {
  const words = featText();
  const [earned, side] = [starsAt(level), choices.zenSide.value];
  return (
    <Sheet title={t().lobby.zen.level} onClose={onClose}>
      <Rung level={level} />
      <ul class="level-feats">
        {STARS.map((star) => (
          <li key={star}>
            <Star earned={earned.includes(star)} />
            {words.stars[star]}
            {earned.includes(star) && <span class="unseen"> {words.got}</span>}
          </li>
        ))}
      </ul>
      {/* Its clock would run out unseen. */}
      {runningGame.value ? (
        <p class="muted">{words.map.finishFirst}</p>
      ) : (
        <button
          type="button"
          class="button primary"
          onClick={() => playZen({ opponent: level, side })}
        >
          <Icon name="play" />
          {t().lobby.zen.start}
        </button>
      )}
      <details class="level-options">
        <summary>{words.map.options}</summary>
        <SideChoice value={side} onChange={(chosen) => (choices.zenSide.value = chosen)} />
        <DeviceClock name="zen" />
      </details>
    </Sheet>
  );
}
