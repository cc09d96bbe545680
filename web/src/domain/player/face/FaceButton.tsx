// The visitor's face, on a button that leads to the picker.

import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { Face } from "../../../ui/faces/Face";
import { me } from "../session";
import { chosenFace } from "./chosen";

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
