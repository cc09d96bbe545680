// Numbers, plurals, times and dates as a language writes them.

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Formats {
  number(value: number): string;
  /** With its sign, and a true minus. A bare zero would run into the number before it. */
  signed(value: number): string;
  /** The form that suits `count`, with the count in place of `#`. */
  plural(count: number, forms: Forms): string;
  /** Minutes and seconds, rounded up so that 0:00 means that the time has gone. */
  duration(ms: number): string;
  date(date: Date): string;
}

export function formatsFor(locale: string): Formats {
  const plain = new Intl.NumberFormat(locale, { useGrouping: false });
  const padded = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
  const withSign = new Intl.NumberFormat(locale, { signDisplay: "exceptZero" });
  const plurals = new Intl.PluralRules(locale);
  return {
    number: (value) => plain.format(value),
    signed: (value) => (value ? withSign.format(value).replace("-", "−") : `±${plain.format(0)}`),
    plural: (count, forms) =>
      (forms[plurals.select(count)] ?? forms.other).replace("#", plain.format(count)),
    duration(ms) {
      const seconds = Math.ceil(ms / 1000);
      return `${plain.format(Math.floor(seconds / 60))}:${padded.format(seconds % 60)}`;
    },
    date: (date) => date.toLocaleDateString(locale, { dateStyle: "medium" }),
  };
}
