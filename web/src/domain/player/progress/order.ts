// Putting changes from several devices in one order, though their clocks may disagree.

/** The time for a change that must come after those at these times, whatever the clock says. */
export function timeAfter(...earlier: number[]): number {
  return Math.max(Date.now(), ...earlier.map((at) => at + 1));
}

/** Sorts the earliest first. A tie goes by the contents, so that every device breaks it alike. */
export function byTime(one: { at: number }, other: { at: number }): number {
  return one.at - other.at || (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1);
}
