// The visitor's face, on a button that leads to the picker.

import type { VNode } from "preact";
import { t } from "../i18n/catalogue";
import { chosenFace } from "./chosen";
import { Face } from "./Face";

export function FaceButton(props: { class: string; onClick(): void }): VNode {
  return (
    <button type="button" aria-haspopup="dialog" {...props}>
      <Face face={chosenFace.value} />
      {t().faces.choose}
    </button>
  );
}
