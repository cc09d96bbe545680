// The API's types for classes, and its limits on them.

import type { components } from "../../platform/api/schema";

type Schemas = components["schemas"];

export type Class = Schemas["Class"];
export type Pupil = Class["pupils"][number];
export type Work = Class["work"][number];
export type OwnClass = Schemas["OwnClass"];

export const MOST = { classes: 20, pupils: 100, teachers: 4, work: 50, puzzles: 100 } as const;
