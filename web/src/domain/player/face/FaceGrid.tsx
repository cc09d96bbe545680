// The faces to choose from, as radio buttons. A choice holds as soon as it is made.

import { type FaceText, faceText } from "virtual:text/face";
import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { Face } from "../../../ui/faces/Face";
import { Icon } from "../../../ui/widgets/Icon";
import { chooseFace, chosenFace } from "./chosen";
import "./face-grid.css";

export async function loadFaceGrid(): Promise<typeof FaceGrid> {
  await faceText.load();
  return FaceGrid;
}

function FaceGrid({ onDone }: { onDone(): void }): VNode {
  const words = faceText();
  const faces = Object.keys(words.names) as (keyof FaceText["names"])[];
  return (
    <>
      <div class="face-grid" role="radiogroup" aria-label={t().faces.choose}>
        {faces.map((face) => (
          <label key={face} title={words.names[face]}>
            <input
              type="radio"
              name="face"
              aria-label={words.names[face]}
              checked={chosenFace.value === face}
              onChange={() => chooseFace(face)}
            />
            <Face face={face} />
            {chosenFace.value === face && (
              <i>
                <Icon name="check" />
              </i>
            )}
          </label>
        ))}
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
