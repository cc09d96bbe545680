// Which of the modules that several pages share are sent together.
//
// Left alone, the bundler makes a file for each set of pages that share a module. Many of those are
// smaller than their own headers, and each costs a slow connection a turn.

import type { Rolldown } from "vite";

/** The start of each module's path in `src`. A group also takes what it imports, if none above has. */
const GROUPS = {
  parts: [
    "platform/api/loading.",
    "platform/storage/stored.",
    "ui/widgets/Confirm.",
    "domain/activity/Rivals.",
    "domain/player/progress/ladder.",
    "domain/reports/ReportButton.",
    "domain/zen/results.",
    "domain/zen/suggestion.",
    "domain/activity/DeviceClock.",
    "domain/game/awards.",
    "domain/game/preferences.",
    "domain/player/ThemeChoice.",
    "features/zen/public/Stars.",
    "domain/player/rewards.",
    "features/zen/public/RewardArt.",
    "platform/navigation/history-state.",
    "platform/navigation/link.",
    "ui/faces/Portrait.",
    "ui/widgets/AllComputers.",
    "ui/widgets/Choice.",
    "ui/widgets/SideChoice.",
    "domain/zen/next-game.",
  ],
  progress: ["domain/player/progress/"],
  "game-on-device": [
    "features/study/public/address.",
    "features/zen/public/AllLevels.",
    "platform/engine/tables.",
    "platform/rules/download.",
    "platform/rules/records.",
  ],
  "board-screen": [
    "ui/layout/size.",
    "domain/activity/SearchSign.",
    "domain/game/Announcer.",
    "domain/game/FullHeight.",
    "domain/game/MoveList.",
    "domain/game/clock.",
    "domain/game/commentary.",
    "domain/game/drag.",
    "domain/game/entry.",
    "domain/game/full-height.",
    "domain/game/move-list.",
    "domain/game/playback.",
    "ui/board/Burst.",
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
