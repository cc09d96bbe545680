// The course of the opening's traps. In each lesson the learner springs one, and then steps round it.

import { finalPosition, START } from "../../platform/rules/rules";
import {
  EMPTY_CORNER,
  FAR_EMPTY_CORNER,
  FISH_HOOK,
  GIFT,
  MOUSETRAP,
  mirrorMove,
  OPEN_DOOR,
  SNAKE,
  type Trap,
} from "../study/public/traps";
import { exchange } from "./exchange";
import { type Exercise, exercise, type Lesson } from "./exercise";

/** The learner takes the punishment up at `first`, and plays it as far as its winning capture. */
function spring(name: Exercise["name"], trap: Trap, first: string, turns = 3): Exercise {
  const { approach, mistake, punishment } = trap;
  const from = punishment.indexOf(first);
  const prelude = [...approach, mistake, ...punishment.slice(0, from)];
  return exercise(name, START, punishment.slice(from, from + turns).join(" "), { prelude });
}

/** Any of the book's `safe` moves is right, and the trap closes on whoever makes its mistake. */
function avoid(name: Exercise["name"], trap: Trap, safe: string): Exercise {
  const [line = "", ...others] = safe.split(" ");
  return exercise(name, START, line, {
    prelude: trap.approach,
    alternatives: others.map((move) => [move]),
    punish: (position) => punishmentOf(trap, position) ?? exchange(position),
  });
}

/** On a board that is the same in the mirror, the mistake can be made on either wing. */
function punishmentOf(
  { approach, mistake, punishment }: Trap,
  position: string,
): string[] | undefined {
  const turned = [(move: string) => move, mirrorMove].find(
    (turn) => finalPosition({ start: START, moves: [...approach, mistake].map(turn) }) === position,
  );
  return turned && punishment.map(turned);
}

export const TRAP_LESSONS: readonly Lesson[] = [
  {
    name: "gift",
    exercises: [
      spring("giftSprung", GIFT, "c5xa5", 1),
      avoid("giftAvoided", GIFT, "b6-a5 b6-c6 d6-e5 d6-c6"),
    ],
  },
  {
    name: "empty-corner",
    exercises: [
      {
        ...spring("cornerSprung", EMPTY_CORNER, "b6-c5"),
        alternatives: [["d6-d5", "d4xd6", "e7xc5xa3"]],
      },
      avoid("cornerAvoided", FAR_EMPTY_CORNER, "b6-c5 d6-c5 d6-d5 d6-e5"),
    ],
  },
  {
    name: "fish-hook",
    exercises: [
      spring("hookSprung", FISH_HOOK, "a6-a5"),
      avoid("hookAvoided", FISH_HOOK, "b4-a5 b4-c5 c4-c5 d4-c5 d4-e5"),
    ],
  },
  {
    name: "open-door",
    exercises: [
      spring("doorSprung", OPEN_DOOR, "e6-e5"),
      avoid("doorAvoided", OPEN_DOOR, "b3xb5 a3xc5"),
    ],
  },
  {
    name: "snake",
    exercises: [
      spring("snakeSprung", SNAKE, "a6-a5"),
      avoid("snakeAvoided", SNAKE, "d4-c3 d4-e5 b4-c3 b4-a5"),
    ],
  },
  {
    name: "mousetrap",
    exercises: [
      spring("mouseSprung", MOUSETRAP, "c5-c6"),
      avoid("mouseAvoided", MOUSETRAP, "d6-c6 a6-a5"),
    ],
  },
];
