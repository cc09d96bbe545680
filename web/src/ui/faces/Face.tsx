// A player's picture, one `em` square. It is decoration, so a name must stand beside it.

import type { VNode } from "preact";
import { type Portrayed, pictureOf } from "./art";
import "./face.css";

export function Face(props: Portrayed): VNode {
  return <img class="face" loading="lazy" src={pictureOf(props)} alt="" />;
}
