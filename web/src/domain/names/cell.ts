// One pupil's entry in a list: the name, without the numbers and marks around it.

import { headingOf, PHONE_LABEL, ROLL_LABEL } from "./words";

export interface Cell {
  /** Empty if there is no letter. */
  name: string;
  /** The roll number, or else the number of the line, in the digits that it was written in. */
  roll?: string | undefined;
  /** Whether it began with a number or a bullet. */
  isMarked: boolean;
}

/** Seven digits are more than any roll number has. This takes dates too. */
const LONG_NUMBER = "\\+?\\(?\\p{Nd}(?:[ ()./–-]{0,2}\\p{Nd}){6,}\\)?";
/** A short number before a space is the roll, unless it begins as a phone's does. */
const ROLL_BEFORE_PHONE = /(^| )([1-9১-৯१-९]\p{Nd}{0,2}) (?=[+0০०]|\p{Nd}{10})/u;
const CONTACT = new RegExp(`(?:${PHONE_LABEL})?${LONG_NUMBER}|[\\w.+-]{1,64}@[\\w.-]+`, "giu");
const LABELLED_ROLL = new RegExp(`${ROLL_LABEL}(\\p{Nd}+)\\)?`, "iu");
const BULLET = /^(?:[^\p{L}\p{Nd}("'“‘]+|\(?[a-zক-ঙक-ङ]\) )/u;
const FIRST_NUMBER = /^\(?(\p{Nd}+)(?:\.0\b)?/u;
const LAST_NUMBER = /[ ([#:=–—-](\p{Nd}+)(?:\.0)?[)\]]?$/u;
/** `৷` is no full stop, but is often typed for one. A dot at the end may be an initial's. */
const EDGES = /^[^\p{L}\p{Nd}("“]+|[^\p{L}\p{M}\p{Nd}.)"”\u200c\u200d]+$/gu;

/** Takes out what cannot be seen, but for the joiners that shape Bengali and Hindi letters. */
export function visible(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/([\u0900-\u09ff][\u200c\u200d])|[^\P{Cc}\t\n]|\p{Cf}|\ufe0f|\u20e3/gu, "$1")
    .replace(/\p{Zs}/gu, " ")
    .normalize();
}

export const tidy = (text: string): string => visible(text).replace(/\s+/g, " ").trim();

export const hasPhone = (text: string): boolean => new RegExp(LONG_NUMBER, "u").test(text);

export const withoutContacts = (text: string): string => tidy(text.replace(CONTACT, " "));

export function readCell(text: string): Cell {
  let rest = withoutContacts(tidy(text).replace(ROLL_BEFORE_PHONE, "$1$2, "));
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest);
    rest = rest.replace(pattern, " ").trim();
    return found ? (found[1] ?? found[0]) : undefined;
  };
  const trim = (): void => {
    rest = tidy(rest.replace(/\( *\)/g, "").replace(EDGES, ""));
  };

  const labelled = take(LABELLED_ROLL);
  const bullet = take(BULLET);
  const first = take(FIRST_NUMBER);
  trim();
  const second = first && take(FIRST_NUMBER);
  trim();
  // The number in `Mita (class 6)` is not her roll.
  const last = /\([^)]*\p{L}[^)]*\)$/u.test(rest) ? undefined : take(LAST_NUMBER);
  const [label = "", ...after] = rest.split(/[:ঃ]/);
  if (after.length > 0 && headingOf(label) === "name") rest = rest.slice(label.length + 1);
  trim();
  const name = rest.replace(/^["“]([^"“”]*)["”]$/, "$1").replace(/([^ .]{4})\.$/, "$1");
  return {
    name: /\p{L}/u.test(name) ? name : "",
    roll: labelled ?? last ?? second ?? first,
    isMarked: Boolean(bullet ?? first),
  };
}
