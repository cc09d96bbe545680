// What is wrong with a record or a position, as a sentence.

import { type StudyText, studyText } from "virtual:text/study";
import type { Side } from "../../../platform/geometry";
import type { Fault, ParsedLine } from "../../../platform/rules/calls";

type Faults = Omit<StudyText["faults"], "too-many-pieces">;
type Sentence = string | ((values: object) => string);

/** The placeholder for each of a fault's facts, in the order in which the rules give them. */
const PLACEHOLDERS: {
  [Code in keyof Faults]: Faults[Code] extends (values: infer Values) => string
    ? (keyof Values)[]
    : [];
} = {
  encoding: [],
  "word-too-long": ["most"],
  "comment-too-long": ["most"],
  "too-deep": ["most"],
  "too-many-moves": ["most"],
  "too-many-notes": ["most"],
  misplaced: [],
  unclosed: ["bracket"],
  "tag-shape": [],
  "tag-too-long": ["most"],
  "too-many-tags": ["most"],
  "tag-repeated": ["name"],
  "not-a-move": ["word"],
  ambiguous: ["move", "count", "some"],
  "game-over": ["move"],
  "no-piece": ["move", "point"],
  "wrong-side": ["move", "point"],
  "must-capture": ["move"],
  "no-line": ["move", "from", "to"],
  "no-jump": ["move", "from", "to"],
  occupied: ["move", "point"],
  "no-enemy": ["move", "point"],
  "must-continue": ["move", "point"],
  "position-parts": [],
  "rank-count": ["count"],
  "rank-length": ["rank", "points"],
  "position-character": ["character"],
  "position-turn": [],
  "quiet-turns": [],
  other: ["cause"],
};

const isWorded = (code: string): code is keyof Faults => code in PLACEHOLDERS;

export function wordFault({ code, facts }: Fault): string {
  const words = studyText().faults;
  if (code === "too-many-pieces") {
    const [side, count] = facts as [Side, number];
    return words[code][side]({ count });
  }
  if (!isWorded(code)) return words.other({ cause: code });
  const sentence = words[code] as Sentence;
  if (typeof sentence === "string") return sentence;
  const values = facts.map((fact) => (Array.isArray(fact) ? fact.join(", ") : fact));
  return sentence(Object.fromEntries(PLACEHOLDERS[code].map((name, at) => [name, values[at]])));
}

/** The fault of a record, with its line. */
export function wordAtLine(fault: Fault): string {
  return studyText().records.atLine({ line: fault.at, cause: wordFault(fault) });
}

/** The fault of an address, with where in it that is. */
export function wordDamage(fault: NonNullable<ParsedLine["fault"]>): string {
  const [words, cause] = [studyText(), wordFault(fault)];
  return fault.at ? words.atTurn({ turn: fault.at, cause }) : words.inPosition({ cause });
}
