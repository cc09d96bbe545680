// The faces to choose from, as radio buttons. A choice holds as soon as it is made.

import { type FaceText, faceText } from "virtual:text/face";
import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { feats } from "../progress/feats";
import { REWARDS, type Reward, rewardsFor } from "../rewards";
import { wordPrice } from "../wording";
import { chooseFace, chosenFace } from "./chosen";
import "./face-grid.css";

export async function loadFaceGrid(): Promise<typeof FaceGrid> {
  await featText.alongside(faceText.load());
  return FaceGrid;
}

function FaceGrid({ onDone }: { onDone(): void }): VNode {
  const words = faceText();
  const faces = Object.keys(words.names) as (keyof FaceText["names"])[];
  const earned = rewardsFor(feats.value);
  const unearned = (Object.keys(REWARDS) as Reward[]).filter((one) => !earned.includes(one));
  return (
    <>
      <div class="face-grid" role="radiogroup" aria-label={t().faces.choose}>
        {faces.map((face) => {
          // One that is worn was earned, though that progress may not have come here yet.
          const locked = unearned.find((one) => one === face && one !== chosenFace.value);
          const name = words.names[face];
          return (
            <label key={face} title={name}>
              <input
                type="radio"
                name="face"
                aria-label={locked ? `${name} (${wordPrice(locked)})` : name}
                checked={chosenFace.value === face}
                disabled={Boolean(locked)}
                onChange={() => chooseFace(face)}
              />
              <Face face={face} />
              {locked && <small>{wordPrice(locked)}</small>}
              {chosenFace.value === face && (
                <i>
                  <Icon name="check" />
                </i>
              )}
            </label>
          );
        })}
      </div>
      <div class="face-buttons">
        <button type="button" class="button small" onClick={() => chooseFace(null)}>
          {words.none}
        </button>
        <button type="button" class="button primary" onClick={onDone}>
          {words.done}
        </button>
      </div>
    </>
  );
}
