// Stars and badges as pictures. They are decoration, so words must stand beside them.

import type { VNode } from "preact";
import { type Badge, STARS } from "../../../domain/player/progress/feats";
import noStar from "../../../ui/art/map/no-star.svg";
import star from "../../../ui/art/map/star.svg";
import "../stars.css";

const BADGE_FILES = import.meta.glob<string>("./*.svg", {
  base: "../../../ui/art/badges",
  eager: true,
  import: "default",
});

export function Star({ earned = true }: { earned?: boolean }): VNode {
  return <img class="star" src={earned ? star : noStar} alt="" />;
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars">
      {STARS.map((name, index) => (
        <Star key={name} earned={index < count} />
      ))}
    </span>
  );
}

export function BadgeArt({ badge }: { badge: Badge }): VNode {
  return <img class="badge-art" src={BADGE_FILES[`./${badge}.svg`]} alt="" />;
}
