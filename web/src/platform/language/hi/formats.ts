// Numbers, plurals and dates in Hindi.

import { formatsFor } from "../format";

export const { number, signed, plural, duration, date, weekdayAndTime } = formatsFor("hi");

/** The bare noun, since it reads well both alone and before a postposition. */
export const turns = (count: number): string => plural(count, { other: "# चाल" });
