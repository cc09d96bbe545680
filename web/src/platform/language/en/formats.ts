// Numbers, plurals and dates in English.

import { formatsFor } from "../format";

export const { number, signed, plural, duration, date, weekdayAndTime } = formatsFor("en-GB");

export const turns = (count: number): string => plural(count, { one: "# turn", other: "# turns" });
