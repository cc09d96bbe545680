// Whose home this is, and their stars and badges, which lead to their journey.

import { featText } from "virtual:text/feat";
import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chosenFace } from "../../domain/player/face/chosen";
import { FacePicker } from "../../domain/player/face/FacePicker";
import { memberName } from "../../domain/player/member-name";
import { badgeCount, starCount } from "../../domain/player/progress/feats";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { player } from "../../platform/storage/roster";
import { Face } from "../../ui/faces/Face";
import { Icon } from "../../ui/widgets/Icon";
import { BadgeArt, Star } from "../zen/public/Stars";

export function Welcome(): VNode {
  const [picking, setPicking] = useState(false);
  const words = ladderText().home;
  const name = memberName(player.value);
  const [stars, badges] = [starCount.value, badgeCount.value];
  return (
    <div class="welcome">
      <button
        type="button"
        aria-label={words.changeFace}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        <Face face={chosenFace.value} side="soldiers" />
        <Icon name="pencil" />
      </button>
      <h1>{name ? <bdi translate={false}>{name}</bdi> : words.welcome}</h1>
      <a
        class="button small"
        href={addresses.journey}
        aria-label={featText().journey.link({ stars, badges })}
      >
        <Star /> {t().number(stars)} <BadgeArt badge="first-win" /> {t().number(badges)}
        <Icon name="next" />
      </a>
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </div>
  );
}
