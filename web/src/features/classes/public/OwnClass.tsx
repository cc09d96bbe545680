// A pupil's class, on their home. Nobody else fetches its code.

import { lazy } from "../../../ui/route";

export const OwnClass = lazy(async () => (await import("../pupil/ClassCard")).loadClassCard());
