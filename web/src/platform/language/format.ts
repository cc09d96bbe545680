// Numbers, plurals, times and dates as a language writes them.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Formats {
  number(value: number): string;
  /** With its sign, and a true minus. A bare zero would run into the number before it. */
  signed(value: number): string;
  /** The form that suits `count`, with the count in place of `#`. */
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

export function formatsFor(locale: string): Formats {
  const plain = lazily(() => new Intl.NumberFormat(locale, { useGrouping: false }));
  const padded = lazily(() => new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 }));
  const withSign = lazily(() => new Intl.NumberFormat(locale, { signDisplay: "exceptZero" }));
  const plurals = lazily(() => new Intl.PluralRules(locale));
  const number = (value: number): string => plain().format(value);
  return {
    number,
    signed: (value) => (value ? withSign().format(value).replace("-", "−") : `±${number(0)}`),
    plural: (count, forms) =>
      (forms[plurals().select(count)] ?? forms.other).replace("#", number(count)),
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
