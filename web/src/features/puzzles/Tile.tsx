// A way into some puzzles, on the puzzles' page.

import type { VNode } from "preact";
import "./tile.css";

interface TileProps {
  /** Left out while there is no puzzle to open. */
  address: string | undefined;
  title: string;
  details: readonly string[];
}

export function Tile({ address, title, details }: TileProps): VNode {
  const Frame = address ? "a" : "div";
  return (
    <Frame class="card puzzle-tile" href={address}>
      <b>{title}</b>
      {details.map((detail) => (
        <span key={detail} class="muted">
          {` ${detail}`}
        </span>
      ))}
    </Frame>
  );
}
