// Numbers, plurals, times and dates as a language writes them.

import { LANGUAGES, type Language } from "./languages";

/** By plural category, or by an exact count such as `=0`. */
type Forms = Partial<Record<string, string>> & { other: string };

export interface Formats {
  number(value: number): string;
  /** A row of digits that is no number, and so keeps its leading zeros. */
  digits(row: string): string;
  /** With its sign, and a true minus. A bare zero would run into the number before it. */
  signed(value: number): string;
  /** The form that suits `count`. */
  plural(count: number, forms: Forms): string;
  /** Minutes and seconds, rounded up so that 0:00 means that the time has gone. */
  duration(ms: number): string;
  date(date: Date): string;
  /** A moment within the coming week, in the reader's time zone. */
  weekdayAndTime(date: Date): string;
}

/** Making the first formatter loads a locale's data, which would hold up the first screen. */
function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function formatsFor(language: Language): Formats {
  const { locale } = LANGUAGES[language];
  const plain = lazily(() => new Intl.NumberFormat(locale, { useGrouping: false }));
  const padded = lazily(() => new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 }));
  const withSign = lazily(() => new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }));
  const plurals = lazily(() => new Intl.PluralRules(locale));
  const number = (value: number): string => plain().format(value);
  return {
    number,
    digits: (row) => [...row].map((digit) => number(Number(digit))).join(""),
    signed: (value) => (value ? withSign().format(value).replace("-", "−") : `±${number(0)}`),
    plural: (count, forms) => forms[`=${count}`] ?? forms[plurals().select(count)] ?? forms.other,
    duration(ms) {
      const seconds = Math.ceil(ms / 1000);
      return `${number(Math.floor(seconds / 60))}:${padded().format(seconds % 60)}`;
    },
    date: (date) => date.toLocaleDateString(locale, { dateStyle: "medium" }),
    weekdayAndTime: (date) =>
      date.toLocaleString(locale, {
        weekday: "long",
        hour: "numeric",
        minute: "numeric",
        hourCycle: "h23",
      }),
  };
}
