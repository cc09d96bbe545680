// A face or a board that badges earn: its picture, and its name.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import type { Reward } from "../../../domain/player/rewards";
import { t } from "../../../platform/language/catalogue";
import kantha from "../../../ui/art/boards/kantha.svg";
import river from "../../../ui/art/boards/river.svg";
import { Face } from "../../../ui/faces/Face";
import "../stars.css";

const BOARDS = { kantha, river };

function isBoard(reward: Reward): reward is keyof typeof BOARDS {
  return reward in BOARDS;
}

export function RewardArt({ reward }: { reward: Reward }): VNode {
  if (!isBoard(reward)) return <Face face={reward} />;
  return <img class="board-art" src={BOARDS[reward]} alt="" />;
}

export function wordReward(reward: Reward): string {
  const words = featText().rewards;
  return isBoard(reward) ? words.board({ name: t().boards[reward] }) : words.face;
}
