// The choice of the rounds and of the break, which an organiser makes at first and may change later.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";

const MOST_ROUNDS = 20;
const BREAKS = [0, 15, 30, 60, 120, 300, 600];

interface NumberChoice {
  value: number;
  onChange(value: number): void;
}

/** With `fewest` at 0, that stands for as many as suit the field. */
export function RoundsChoice({ fewest, ...choice }: NumberChoice & { fewest: number }): VNode {
  const words = tournamentText();
  const values = Array.from({ length: MOST_ROUNDS + 1 - fewest }, (_, index) => fewest + index);
  const word = (count: number): string => (count ? words.rounds({ count }) : words.form.suggested);
  return <Select label={words.form.rounds} values={values} word={word} {...choice} />;
}

export function BreakChoice(choice: NumberChoice): VNode {
  const { next, onWord, afterBreak } = tournamentText().form;
  const values = [...new Set([...BREAKS, choice.value])].sort((one, other) => one - other);
  const word = (seconds: number): string =>
    seconds ? afterBreak({ length: t().duration(seconds * 1000) }) : onWord;
  return <Select label={next} values={values} word={word} {...choice} />;
}

interface SelectProps extends NumberChoice {
  label: string;
  values: number[];
  word(value: number): string;
}

function Select({ label, values, word, value, onChange }: SelectProps): VNode {
  return (
    <label class="select">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {values.map((one) => (
          <option key={one} value={one}>
            {word(one)}
          </option>
        ))}
      </select>
    </label>
  );
}
