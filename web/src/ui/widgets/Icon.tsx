// Line icons, each one path on a 24 by 24 grid.

import type { VNode } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const PATHS = {
  play: "M8 5v14l11-7z",
  add: "M12 5v14m-7-7h14",
  pause: "M9 6v12M15 6v12",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3 5m10-5h3q0 5-3 5m-5 4v5m-4 0h8",
  podium: "M9 20V6h6v14M3 20v-9h6m6 3h6v6H3",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20q1-5 7.5-5t7.5 5",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  sound: `${SPEAKER}M15.5 9q2 3 0 6m3-8.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  flag: "M6 21V4m0 1q3-2 6 0t7 0v9q-4 2-7 0t-6 0",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h0m0 6h0m0 6h0",
  first: "M6 6v12M18 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l6 6-6 6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18m0-18c0 9-9 9-9 18",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4.5V12l3 2",
  heart: "M12 20C1 13 3 5 8 5q2.5 0 4 2.5Q13.5 5 16 5c5 0 7 8-4 15",
  offline:
    "M4 4l16 16M3 9.5q2-1.7 4.5-2.5M12 6q5 0 9 3.5M6.5 13.5Q8.5 12 11 11.5m-1.5 5.5q2.5-1.7 5 0M12 20h0",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  share: "M12 15V4m-4 4l4-4 4 4M7 11H5v9h14v-9h-2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-4-4l4 4 4-4M5 20h14",
  upload: "M12 15V4M8 8l4-4 4 4M5 20h14",
  speech: "M4 5h16v11h-8l-5 4v-4H4z",
  eye: "M2.5 12q9.5-12 19 0-9.5 12-19 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  book: "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m0 4.5h0",
  bulb: "M9.5 17c0-3.5-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 8zm.5 3.5h4",
  lens: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L20 20",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 19q1-4 6.5-4t6.5 4M15.5 5.3a3.5 3.5 0 0 1 0 6.4m2.5 3.6q3 1 3.5 3.7",
  swords: "M4 4l14 14m-4 1l5-5m-1 4l2 2M20 4L6 18m-1-4l5 5m-4-1l-2 2",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 0q-8 9 0 18 8-9 0-18m-9 9h18",
  flip: "M8 20V5M4.5 8.5L8 5l3.5 3.5M16 4v15m-3.5-3.5L16 19l3.5-3.5",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9m0-5v5h-5",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM14 6.5l3.5 3.5",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  class?: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  /** Two quick taps count as two. */
  "data-repeatable"?: boolean;
}

export function IconButton({ icon, label, class: extra = "", ...rest }: IconButtonProps): VNode {
  return (
    <button type="button" class={`icon-button ${extra}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
