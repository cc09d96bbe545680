// What a reward takes, in words.

import { featText } from "virtual:text/feat";
import { REWARDS, type Reward } from "./rewards";

export function wordPrice(reward: Reward): string {
  const [needed, words] = [REWARDS[reward], featText()];
  return typeof needed === "number"
    ? words.earned.badges({ count: needed })
    : words.badges[needed].name;
}
