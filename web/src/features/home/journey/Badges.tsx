// Every badge with the feat that earns it, and the faces and boards that badges earn.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FacePicker } from "../../../domain/player/face/FacePicker";
import { BADGES, badgeCount, feats } from "../../../domain/player/progress/feats";
import { REWARDS, type Reward, rewardsFor } from "../../../domain/player/rewards";
import { wordPrice } from "../../../domain/player/wording";
import { t } from "../../../platform/language/catalogue";
import { Icon } from "../../../ui/widgets/Icon";
import { RewardArt, wordReward } from "../../zen/public/RewardArt";
import { BadgeArt } from "../../zen/public/Stars";
import "./badges.css";

export function Badges(): VNode {
  const words = featText();
  const earned = BADGES.filter((badge) => feats.value.has(badge));
  const rest = BADGES.filter((badge) => !earned.includes(badge));
  return (
    <section class="collection badges">
      <h2>
        {words.journey.badges}{" "}
        <small>{words.journey.outOf({ count: badgeCount.value, all: BADGES.length })}</small>
      </h2>
      <p class="muted">{words.journey.counted}</p>
      <ul>
        {[...earned, ...rest].map((badge) => (
          <li key={badge} class={`card ${earned.includes(badge) ? "got" : ""}`}>
            <BadgeArt badge={badge} />
            <b>{words.badges[badge].name}</b> <small>{words.badges[badge].how}</small>
            {earned.includes(badge) && <Got />}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Rewards(): VNode {
  const [picking, setPicking] = useState(false);
  const earned = rewardsFor(feats.value);
  return (
    <section class="collection rewards">
      <h2>{featText().journey.rewards}</h2>
      <ul>
        {(Object.keys(REWARDS) as Reward[]).map((reward) => (
          <li key={reward} class={earned.includes(reward) ? "got" : ""}>
            <RewardArt reward={reward} />
            <span class="unseen">{wordReward(reward)}</span> <small>{wordPrice(reward)}</small>
            {earned.includes(reward) && <Got />}
          </li>
        ))}
      </ul>
      <button
        type="button"
        class="button small"
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        {t().faces.choose}
      </button>
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </section>
  );
}

/** A tick, so that it is not told by colour alone. */
function Got(): VNode {
  return (
    <i>
      <Icon name="check" />
      <span class="unseen"> {featText().got}</span>
    </i>
  );
}
