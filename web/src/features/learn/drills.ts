// The ending drills. A test holds that the Soldiers can win each against best defence.

import type { LessonText } from "virtual:text/lesson";

export interface Drill {
  /** It is in the drill's address and in players' storage, so it never changes. */
  name: keyof LessonText["topics"];
  /** The position, with the Soldiers to move. */
  start: string;
}

export const DRILLS: readonly Drill[] = [
  { name: "drill-three-one", start: "3/3/2T2/5/5/1SSS1/5/3/3 s 0" },
  { name: "drill-corner", start: "3/3/1T3/5/2S2/2S2/5/3/3 s 0" },
  { name: "drill-triangle", start: "1T1/3/2S2/5/5/5/5/3/3 s 0" },
  { name: "drill-three-two", start: "3/3/T3T/5/2S2/1S1S1/5/3/3 s 0" },
  { name: "drill-hunt", start: "3/3/2T2/5/5/1S1S1/5/3/3 s 0" },
];
