// A finished game as a picture or as an animation, with its link, its record and its embedding.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { EmbedCode } from "../../../domain/share/EmbedCode";
import { SIZE } from "../../../domain/share/poster";
import { Sending } from "../../../domain/share/Sending";
import { reachableLink } from "../../../domain/site/reachable";
import { t } from "../../../platform/language/catalogue";
import { useAction } from "../../../ui/widgets/action";
import { Choice } from "../../../ui/widgets/Choice";
import { Icon } from "../../../ui/widgets/Icon";
import { Alert } from "../../../ui/widgets/Notice";
import { CLIP_SIZE, clipOf } from "./clip";
import { makePicture } from "./picture";
import { storyOf } from "./story";
import "./share-game.css";

const FORMS = ["picture", "animation"] as const;

export function ShareGame(props: { view: GameView; download?(): Promise<void> }): VNode {
  const { view, download } = props;
  const words = shareText();
  const story = useMemo(() => storyOf(view), []);
  const { history, given } = view.source;
  const clip = useMemo(() => clipOf(history.value, given.value, view.seat.value), []);
  const [form, setForm] = useState<(typeof FORMS)[number]>("picture");
  const saving = useAction();
  const sent = { message: story.message, link: reachableLink(story.address).href };

  return (
    <>
      {clip && (
        <Choice legend={words.form} kind="forms" values={FORMS} value={form} onChange={setForm}>
          {(one) => words[one].name}
        </Choice>
      )}
      {clip && form === "animation" ? (
        <Sending
          key={form}
          make={async (canvas, stop) =>
            (await import("./animation")).makeAnimation(canvas, clip, story, stop)
          }
          size={CLIP_SIZE}
          {...words.animation}
          {...sent}
        />
      ) : (
        <Sending
          key={form}
          make={(canvas) => makePicture(canvas, story)}
          size={SIZE}
          {...words.picture}
          {...sent}
        />
      )}
      <div class="lesser-ways">
        {download && (
          <button type="button" onClick={() => saving.run(download)}>
            <Icon name="download" />
            {t().result.download}
          </button>
        )}
        <Alert failure={saving.failure} />
        <EmbedCode address={story.address} />
      </div>
    </>
  );
}
