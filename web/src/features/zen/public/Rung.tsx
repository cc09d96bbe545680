// A level as it is shown wherever one is chosen: its face, its name, how it plays, and the wins.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { ladder, winsAt } from "../../../domain/player/progress/ladder";
import type { Zen } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { LevelName } from "../../../ui/widgets/PlayerName";
import "../ladder.css";

export function Rung({ level, suggested }: { level: Zen; suggested?: boolean }): VNode {
  const words = ladderText();
  const wins = winsAt(ladder.current.value, level);
  return (
    <span class="rung">
      <Face level={level} />
      <span>
        <LevelName level={level} />{" "}
        <small>
          {suggested && <b>{words.suggested} · </b>}
          {words.lines[level]}
        </small>
      </span>{" "}
      {wins > 0 && (
        <b class="rung-wins" title={words.wins}>
          <Icon name="trophy" />
          <span class="unseen">{words.wins}</span> {t().number(wins)}
        </b>
      )}
    </span>
  );
}
