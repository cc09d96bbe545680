// A game with its variations, as a tree that is never changed in place.

import type { Part } from "../../../platform/rules/records";

/** A move and the position that it leads to. The root has no move. */
export interface Branch {
  move: string;
  /** By their numbers in PGN. */
  marks: readonly string[];
  /** What is said ahead of a variation's first move. */
  preface: string;
  comment: string;
  /** Such as `Gc4c5` for an arrow, and `Rc4` for a circle. */
  shapes: readonly string[];
  /** The first carries the line on, and the rest are variations. */
  next: readonly Branch[];
}

/** Which of `next` is taken at each turn. */
export type Path = readonly number[];

export function branchOf(move: string): Branch {
  return { move, marks: [], preface: "", comment: "", shapes: [], next: [] };
}

export function treeOf(parts: readonly Part[]): Branch {
  const root = branchOf("");
  let line = { before: root, latest: root, isNew: false, preface: "" };
  const outside: (typeof line)[] = [];
  const joined = (text: string, more: string): string => (text ? `${text}\n${more}` : more);
  for (const [kind, value] of parts) {
    const { latest } = line;
    if (kind === "move") {
      const branch = { ...branchOf(value), preface: line.preface };
      latest.next = [...latest.next, branch];
      line = { before: latest, latest: branch, isNew: false, preface: "" };
    } else if (kind === "open") {
      outside.push(line);
      line = { before: line.before, latest: line.before, isNew: true, preface: "" };
    } else if (kind === "close") line = outside.pop() ?? line;
    else if (kind === "mark") latest.marks = [...latest.marks, value];
    else if (kind === "shape") latest.shapes = [...latest.shapes, value];
    else if (line.isNew) line.preface = joined(line.preface, value);
    else latest.comment = joined(latest.comment, value);
  }
  return root;
}

/** It recurses only into variations, whose depth a record limits. */
export function partsOf(root: Branch): Part[] {
  const parts: Part[] = [];
  function add({ preface, move, marks, comment, shapes }: Branch): void {
    if (preface) parts.push(["comment", preface]);
    if (move) parts.push(["move", move]);
    for (const mark of marks) parts.push(["mark", mark]);
    if (comment) parts.push(["comment", comment]);
    for (const shape of shapes) parts.push(["shape", shape]);
  }
  function addLine(first: Branch): void {
    add(first);
    for (let [main, ...others] = first.next; main; [main, ...others] = main.next) {
      add(main);
      for (const other of others) {
        parts.push(["open", ""]);
        addLine(other);
        parts.push(["close", ""]);
      }
    }
  }
  addLine(root);
  return parts;
}

/** The root, and each branch on the path. */
export function along(root: Branch, path: Path): Branch[] {
  let at = root;
  return [root, ...path.map((index) => (at = at.next[index] as Branch))];
}

export function branchAt(root: Branch, path: Path): Branch {
  return path.reduce((at, index) => at.next[index] as Branch, root);
}

/** The path, carried on to the end of its line. */
export function toEnd(root: Branch, path: Path): Path {
  const whole = [...path];
  for (let at = branchAt(root, path).next[0]; at; at = at.next[0]) whole.push(0);
  return whole;
}

export function movesOf(root: Branch, path: Path): string[] {
  return along(root, path)
    .slice(1)
    .map(({ move }) => move);
}

/** The path of as many of the moves as the tree has. A record may give one move twice. */
export function find(root: Branch, moves: readonly string[]): Path {
  let found: { at: Branch; path: Path }[] = [{ at: root, path: [] }];
  for (const move of moves) {
    const deeper = found.flatMap(({ at, path }) =>
      at.next.flatMap((one, index) =>
        one.move === move ? { at: one, path: [...path, index] } : [],
      ),
    );
    if (deeper.length === 0) break;
    found = deeper;
  }
  return found[0]?.path ?? [];
}

export function changed(root: Branch, path: Path, change: Partial<Branch>): Branch {
  const branches = along(root, path);
  return path.reduceRight(
    (below, index, turn) => {
      const above = branches[turn] as Branch;
      return { ...above, next: above.next.map((one, at) => (at === index ? below : one)) };
    },
    { ...(branches[path.length] as Branch), ...change },
  );
}

/** How many moves come before the path's latest variation begins, or -1 on the main line. */
export function lastFork(path: Path): number {
  return path.map((index) => index > 0).lastIndexOf(true);
}

/** The path's latest variation changes places with the line that it left. */
export function promoted(root: Branch, path: Path): [Branch, Path] {
  const fork = lastFork(path);
  if (fork < 0) return [root, path];
  const { next } = branchAt(root, path.slice(0, fork));
  const chosen = next[path[fork] as number] as Branch;
  const order = [chosen, ...next.filter((one) => one !== chosen)];
  return [
    changed(root, path.slice(0, fork), { next: order }),
    path.map((index, turn) => (turn === fork ? 0 : index)),
  ];
}

/** Without the path's last move, and all that follows it. */
export function pruned(root: Branch, path: Path): Branch {
  const above = path.slice(0, -1);
  const next = branchAt(root, above).next.filter((_, index) => index !== path.at(-1));
  return changed(root, above, { next });
}

/** A shape that is there already goes, unless this gives it another colour. */
export function withShape(shapes: readonly string[], shape: string): string[] {
  const others = shapes.filter((one) => one.slice(1) !== shape.slice(1));
  return shapes.includes(shape) ? others : [...others, shape];
}
