// A level as it is shown wherever one is chosen: its face, its name, how it plays, and the wins.

import type { VNode } from "preact";
import type { Zen } from "../api/types";
import { Face } from "../faces/Face";
import { t } from "../i18n/catalogue";
import { ladderText } from "../i18n/ladder-text";
import { Icon } from "../widgets/Icon";
import { LevelName } from "../widgets/PlayerName";
import { ladder, winsAt } from "./record";
import "./ladder.css";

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
