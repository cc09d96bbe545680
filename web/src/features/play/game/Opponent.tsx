// The ways to keep in touch with an opponent: their profile, and following them.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../../domain/game/source";
import type { GameView } from "../../../domain/game/view";
import { answerOf, api } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import { t } from "../../../platform/language/catalogue";
import { useAction } from "../../../ui/widgets/action";
import { Icon } from "../../../ui/widgets/Icon";
import { NotSent } from "./NotSent";

/** In the menu, since the name beside the board is no link while the game is live. */
export function OpponentLink({ opponent }: { opponent: Player }): VNode {
  return (
    <a class="option" href={opponent.profile}>
      <Icon name="person" />
      {t().opponent.profile}
    </a>
  );
}

export function FollowOpponent({ view, name }: { view: GameView; name: string }): VNode | null {
  const params = { path: { name } };
  const contact = useLoad(() => answerOf(api.GET("/players/{name}/contact", { params }))).data;
  const [changed, setChanged] = useState<boolean>();
  const action = useAction();
  const words = t().opponent;
  // The button does not wait for the contact, since following twice does no harm.
  const following = changed ?? contact?.following ?? false;
  if (contact?.blocked) return null;

  async function toggle(): Promise<void> {
    const route = "/me/following/{name}";
    await answerOf(following ? api.DELETE(route, { params }) : api.PUT(route, { params }));
    setChanged(!following);
    view.say(following ? words.unfollowed : words.followed);
  }

  return (
    <>
      <button
        type="button"
        class={`option ${following ? "following" : ""}`}
        onClick={() => action.run(toggle)}
      >
        <Icon name="heart" />
        {following ? words.following : words.follow}
      </button>
      <NotSent view={view} failure={action.failure} unwanted={words.unwanted} />
    </>
  );
}
