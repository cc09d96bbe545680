// The levels as stops on a way through Bengal, each with its stars. None is locked.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chosenFace } from "../../../domain/player/face/chosen";
import { starsAt } from "../../../domain/player/progress/feats";
import { nextGame } from "../../../domain/zen/next-game";
import { LEVELS, RECORD_NAMES } from "../../../platform/api/levels";
import type { Zen } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import land from "../../../ui/art/map/land.svg";
import { Face } from "../../../ui/faces/Face";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { LevelSheet } from "../LevelSheet";
import { Stars } from "./Stars";
import "../map.css";

/** The size of `land.svg`, and where each level stands on its way. */
const [WIDTH, HEIGHT] = [360, 300];
const STOPS: Record<Zen, [x: number, y: number]> = {
  "zen-chick": [52, 252],
  "zen-duck": [130, 254],
  "zen-rabbit": [214, 250],
  "zen-calm": [300, 232],
  "zen-deer": [302, 152],
  "zen-otter": [216, 154],
  "zen-fox": [126, 156],
  "zen-heron": [46, 156],
  "zen-elephant": [88, 76],
  "zen-tiger": [194, 72],
  "zen-master": [300, 50],
};

export function LevelMap(): VNode {
  const [opened, setOpened] = useState<Zen>();
  const here = nextGame().opponent;
  return (
    <section class="level-map" aria-label={featText().map.title}>
      <img src={land} alt="" width={WIDTH} height={HEIGHT} />
      <p class="badge">{t().allComputers}</p>
      <ol>
        {LEVELS.map((level) => (
          <Stop key={level} level={level} isHere={level === here} onOpen={() => setOpened(level)} />
        ))}
      </ol>
      {opened && <LevelSheet level={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

interface StopProps {
  level: Zen;
  isHere: boolean;
  onOpen(): void;
}

function Stop({ level, isHere, onOpen }: StopProps): VNode {
  const [x, y] = STOPS[level];
  const name = labelledName({ name: RECORD_NAMES[level], level, computer: true });
  const count = starsAt(level).length;
  return (
    <li style={{ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}>
      <button
        type="button"
        title={name}
        aria-label={featText().map.stop({ name, count })}
        aria-current={isHere ? "step" : undefined}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <Face level={level} />
        <Stars count={count} />
        {isHere && (
          <span class="map-pin">
            <Face face={chosenFace.value} side="soldiers" />
          </span>
        )}
      </button>
    </li>
  );
}
