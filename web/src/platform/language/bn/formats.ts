// Numbers, plurals and dates in Bengali, which has digits of its own.

import { formatsFor } from "../format";

export const { number, signed, plural, duration, date, weekdayAndTime } =
  formatsFor("bn-u-nu-beng");

export const turns = (count: number): string => plural(count, { other: "# চাল" });
