// The analysis board's state: the tree, the place in it, the edits, and the engine's view.

import { batch, computed, createModel, signal } from "@preact/signals";
import { Entry } from "../../../domain/game/entry";
import { positionAt } from "../../../domain/game/frames";
import { Playback } from "../../../domain/game/playback";
import { analyse } from "../../../platform/engine/analyse";
import { EngineJob } from "../../../platform/engine/job";
import type { Analysis, Fault } from "../../../platform/rules/calls";
import { type ReadRecord, writeParts } from "../../../platform/rules/records";
import { replay } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";
import { type Studied, studiedOf } from "../public/studied";
import type { Place } from "./places";
import * as trees from "./tree";
import { type Branch, branchAt, changed, movesOf, type Path, toEnd } from "./tree";

export interface Opening extends Place {
  engineOn: boolean;
  /** In somebody else's study, the book could give away an answer as the engine could. */
  bookNeedsEngine?: boolean;
}

const MOST_UNDONE = 100;

export const Explorer = createModel((given: ReadRecord, opening: Opening) => {
  const { start, players, result, moves: givenMoves } = studiedOf(given.game);
  const tree = signal(trees.treeOf(given.parts));
  const record = signal(writeParts(given.text, given.parts).record ?? given.text);
  const path = signal(trees.find(tree.value, opening.moves));
  const branch = computed(() => branchAt(tree.value, path.value));
  /** Before each edit. Typing in one comment is a single edit, which `typedAt` tells. */
  const past = signal<readonly { tree: Branch; path: Path; typedAt?: Path }[]>([]);
  /** What the latest edit needs said, until the next step. */
  const notice = signal<Fault | "deleted" | null>(null);

  // As text, these stay the same through an edit of the notes, which then disturbs no search.
  const line = computed(() => movesOf(tree.value, toEnd(tree.value, path.value)).join(" "));
  const lineShown = computed(() => movesOf(tree.value, path.value).join(" "));
  const split = (moves: string): string[] => (moves ? moves.split(" ") : []);

  const history = computed(() => {
    const moves = split(line.value);
    return { moves, ...replay(moves, start) };
  });
  const playback = new Playback(history);
  playback.show(path.value.length);
  playback.skip();

  const shown = computed(() => ({ start, moves: split(lineShown.value) }));
  const position = computed(() => positionAt(history.value, playback.turn.value));
  const outcome = computed(() => (playback.inPast.value ? null : history.value.outcome));

  function show(to: Path): void {
    batch(() => {
      notice.value = null;
      path.value = to;
      playback.show(to.length);
    });
  }

  /** False if the record would pass a limit. */
  function put(next: Branch, to: Path): boolean {
    const written = writeParts(given.text, trees.partsOf(next));
    batch(() => {
      if (written.record !== null) {
        [tree.value, record.value] = [next, written.record];
        show(to);
      }
      notice.value = written.fault;
    });
    return written.record !== null;
  }

  function edit(next: Branch, to: Path = path.value, isTyped = false): void {
    const before = { tree: tree.value, path: path.value, ...(isTyped && { typedAt: to }) };
    const goesOn = isTyped && past.value.at(-1)?.typedAt === to;
    if (put(next, to) && !goesOn) past.value = [...past.value, before].slice(-MOST_UNDONE);
  }

  function play(move: string): void {
    const { next } = branch.value;
    const known = next.findIndex((one) => one.move === move);
    if (known >= 0) show([...path.value, known]);
    else {
      const grown = changed(tree.value, path.value, { next: [...next, trees.branchOf(move)] });
      edit(grown, [...path.value, next.length]);
    }
  }

  const entry = new Entry(
    computed(() => (playback.settled.value && !outcome.value ? position.value : null)),
    (move) => {
      play(move);
      playback.skip();
    },
  );

  const engineOn = signal(opening.engineOn);
  const bottom = signal(opening.bottom);
  const analysis = signal<Analysis | null>(null);
  const job = new EngineJob((stop) => {
    analysis.value = null;
    if (!engineOn.value || !engineAllowed.value || outcome.value) return undefined;
    return analyse(shown.value, (found) => (analysis.value = found), stop);
  });

  return {
    tree,
    /** The tree as text. */
    record,
    path,
    branch,
    notice,
    /** The line on the board. It has the given game's result for as long as it is that game. */
    game: computed((): Studied => {
      const isGiven = line.value === givenMoves.join(" ");
      return { start, moves: history.value.moves, players, result: isGiven ? result : null };
    }),
    history,
    playback,
    /** The game up to the position on the board. */
    shown,
    position,
    outcome,
    entry,
    bottom,
    place: computed((): Place => ({ moves: shown.value.moves, bottom: bottom.value })),
    engineOn,
    showsBook: computed(() => engineOn.value || !opening.bookNeedsEngine),
    showsBest: signal(true),
    analysis,
    job,
    frame: computed(() => entry.frame.value ?? playback.frame.value),
    canUndo: computed(() => past.value.length > 0),
    show,
    play,
    annotate(notes: Partial<Pick<Branch, "marks" | "shapes">>): void {
      edit(changed(tree.value, path.value, notes));
    },
    type(text: Partial<Pick<Branch, "preface" | "comment">>): void {
      edit(changed(tree.value, path.value, text), path.value, true);
    },
    promote(): void {
      if (trees.lastFork(path.value) >= 0) edit(...trees.promoted(tree.value, path.value));
    },
    remove(): void {
      if (path.value.length === 0) return;
      edit(trees.pruned(tree.value, path.value), path.value.slice(0, -1));
      notice.value ??= "deleted";
    },
    undo(): void {
      const before = past.value.at(-1);
      if (before && put(before.tree, before.path)) past.value = past.value.slice(0, -1);
    },
  };
});

export type Explorer = InstanceType<typeof Explorer>;
