// Which of the modules that several pages share are sent together.
//
// Left alone, the bundler makes a file for each set of pages that share a module. Many of those are
// smaller than their own headers, and each costs a slow connection a turn.

import type { Rolldown } from "vite";

/** The start of each module's path in `src`. A group also takes what it imports, if none above has. */
const GROUPS = {
  parts: [
    "api/loading.",
    "ladder/record.",
    "ladder/results.",
    "ladder/suggestion.",
    "lobby/Rivals.",
    "reports/ReportButton.",
    "task/stored.",
    "widgets/Confirm.",
  ],
  "board-screen": [
    "game/Announcer.",
    "game/MoveList.",
    "game/clock.",
    "game/commentary.",
    "game/drag.",
    "game/entry.",
    "game/move-list.",
    "game/playback.",
    "layout/FullHeight.",
    "layout/full-height.",
    "layout/size.",
    "lobby/SearchSign.",
  ],
};

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    // This comes first, so that no other group draws its imports out of the first script.
    { name: "index", tags: ["$initial"] },
    ...Object.entries(GROUPS).map(([name, starts]) => ({
      name,
      test: (id: string) => starts.some((start) => id.includes(`/src/${start}`)),
    })),
  ],
};
