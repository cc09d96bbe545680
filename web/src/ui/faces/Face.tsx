// A player's picture, one `em` square. It is decoration, so a name must stand beside it.

import type { VNode } from "preact";
import { type Portrayed, pictureOf } from "./art";
import "./face.css";

export function Face(props: Portrayed & { class?: string }): VNode {
  return <img class={`face ${props.class ?? ""}`} loading="lazy" src={pictureOf(props)} alt="" />;
}
