// What a game has just earned, as one row for its result card.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { type Award, latestAward } from "../../../domain/game/awards";
import type { GameView } from "../../../domain/game/view";
import { badgesAmong, STARS } from "../../../domain/player/progress/feats";
import { useLoad } from "../../../platform/api/loading";
import { addresses } from "../../../platform/navigation/addresses";
import { RewardArt, wordReward } from "./RewardArt";
import { BadgeArt, Star } from "./Stars";
import "../earned.css";

/** What fits a small phone's card beside three stars. The journey's page has the rest. */
const MOST_PICTURES = 4;
const MOST_REWARDS = 2;

export function Earned({ view }: { view: GameView }): VNode | null {
  const award = latestAward.value;
  return award?.history === view.source.history ? <Row {...award} /> : null;
}

function Row({ feats, rewards: allRewards }: Award): VNode {
  // Most games earn nothing, and need not fetch the text. Its room is kept meanwhile.
  useLoad(featText.load);
  if (!featText.isLoaded()) return <div class="earned" />;
  const words = featText();
  const stars = STARS.filter((star) => feats.some((feat) => feat.endsWith(`/${star}`)));
  const badges = badgesAmong(new Set(feats));
  const rewards = allRewards.slice(0, MOST_REWARDS);
  const [only] = badges;
  const said = [
    stars.length > 0 && words.earned.stars({ count: stars.length }),
    badges.length > 1
      ? words.earned.badges({ count: badges.length })
      : only && words.badges[only].name,
    ...new Set(rewards.map(wordReward)),
  ];
  return (
    <a class="earned" href={addresses.journey}>
      <span class="earned-pictures">
        {stars.length > 0 && (
          <span class="stars">
            {stars.map((star) => (
              <Star key={star} />
            ))}
          </span>
        )}
        {badges.slice(rewards.length - MOST_PICTURES).map((badge) => (
          <BadgeArt key={badge} badge={badge} />
        ))}
        {rewards.map((reward) => (
          <RewardArt key={reward} reward={reward} />
        ))}
      </span>
      <b>{said.filter(Boolean).join(" · ")}</b>
    </a>
  );
}
