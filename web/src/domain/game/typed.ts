// Reads the points of a move as a person types or dictates them.

import type { Point } from "../../platform/geometry";

const BENGALI_ZERO = 0x09e6;
const DEVANAGARI_ZERO = 0x0966;

/** The points that `text` names, whatever marks stand between them, or null if it holds more. */
export function typedPoints(text: string): Point[] | null {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - BENGALI_ZERO))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO))
    .replace(/to|[x×−\s\p{P}]/gu, "");
  return /^([a-e][1-9])+$/.test(plain) ? (plain.match(/../g) as Point[]) : null;
}
