// The visitor's face, on a button that leads to the picker.

import type { VNode } from "preact";
import { me } from "../account/session";
import { t } from "../i18n/catalogue";
import { chosenFace } from "./chosen";
import { Face } from "./Face";

export function FaceButton(props: { class: string; onClick(): void }): VNode | null {
  // All bots wear the same face.
  if (me.value?.computer) return null;
  return (
    <button type="button" aria-haspopup="dialog" {...props}>
      <Face face={chosenFace.value} />
      {t().faces.choose}
    </button>
  );
}
