// A move being entered, a point at a time.

import { computed, createModel, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../platform/geometry";
import { inspect } from "../../platform/rules/rules";
import type { Ways } from "../../ui/board/scene";
import { pathDragged } from "./drag";
import { frameAlong } from "./frames";

/** Why a touch did nothing. */
export type Hint = "must-capture" | "must-continue" | "no-way" | "not-yours";

/**
 * `position` is null whenever the player may not move, and any change to it drops what was entered.
 * `onMove` hears only of whole, legal moves.
 */
export const Entry = createModel(
  (position: ReadonlySignal<string | null>, onMove: (move: string) => void) => {
    const nothing = { position: null as string | null, path: [] as readonly Point[] };
    const entered = signal(nothing);
    const hint = signal<Hint | null>(null);
    const nudges = signal(0);

    const path = computed(() =>
      entered.value.position === position.value ? entered.value.path : [],
    );
    const options = computed(() =>
      position.value === null ? null : inspect(position.value, path.value),
    );
    const inChain = computed(() => path.value.length > 1);

    function enter(points: readonly Point[]): void {
      hint.value = null;
      nudges.value = 0;
      if (position.value === null || points.length === 0) {
        entered.value = nothing;
        return;
      }
      const { move } = inspect(position.value, points);
      entered.value = move ? nothing : { position: position.value, path: points };
      if (move) onMove(move);
    }

    function refuse(why: Hint): void {
      if (!inChain.value) entered.value = nothing;
      hint.value = why;
      nudges.value++;
    }

    const firstWays = computed((): Ways => {
      const text = position.value;
      if (text === null) return { capture: false, from: {} };
      const { next, mustCapture } = inspect(text);
      const from = Object.fromEntries(next.map((point) => [point, inspect(text, [point]).next]));
      return { capture: mustCapture, from };
    });

    /** The pieces that have a capture open, each with a point that its first jump can land on. */
    const firstJumps = computed((): [Point, Point][] => {
      const { capture, from } = firstWays.value;
      if (!capture || path.value.length > 0) return [];
      return Object.entries(from).flatMap(([point, landings]) =>
        landings.map((to): [Point, Point] => [point as Point, to]),
      );
    });

    function tap(point: Point): void {
      if (position.value === null) return;
      const { next: movable, mustCapture, pieces, turn } = inspect(position.value);
      const [jump, rival] = firstJumps.value.filter(([, to]) => to === point);
      if (options.value?.next.includes(point)) enter([...path.value, point]);
      else if (inChain.value) refuse("must-continue");
      else if (point === path.value[0]) enter([]);
      else if (movable.includes(point)) enter([point]);
      else if (jump && !rival) enter(jump);
      else if (mustCapture) refuse("must-capture");
      else if (pieces[point]) refuse(pieces[point] === turn ? "no-way" : "not-yours");
      else enter([]);
    }

    const selected = computed(() => path.value.at(-1));

    /** Picks a piece up, or says why not. False if there is nothing to do at that point. */
    function lift(point: Point): boolean {
      const another = Boolean(options.value?.pieces[point]) && point !== selected.value;
      if (another) tap(point);
      return another;
    }

    /** Enters a whole path at once, or the rest of the chain in hand. False if it is no legal one. */
    function follow(points: readonly Point[]): boolean {
      const text = position.value;
      if (text === null) return false;
      const rest = points[0] === selected.value ? points.slice(1) : points;
      const legal = (whole: readonly Point[]): boolean =>
        whole.every((point, done) => inspect(text, whole.slice(0, done)).next.includes(point));
      const found = [[...path.value, ...rest], points].find(legal);
      if (found) enter(found);
      return found !== undefined;
    }

    function drop(from: Point, to: Point, passed: readonly Point[] = []): void {
      const inHand = from === selected.value;
      const dragged =
        inHand && position.value !== null && pathDragged(position.value, path.value, passed, to);
      if (dragged) enter(dragged);
      // A slide that stays on an empty point is a clumsy tap.
      else if (!options.value?.pieces[to] && (inHand || from === to)) tap(to);
    }

    effect(() => {
      position.value;
      entered.value = nothing;
      hint.value = null;
      nudges.value = 0;
    });

    return {
      path,
      selected,
      inChain,
      /** The board partway through a chain, or else null. */
      frame: computed(() =>
        inChain.value && position.value !== null ? frameAlong(position.value, path.value) : null,
      ),
      hint,
      nudges,
      mustCapture: computed(() => options.value?.mustCapture ?? false),
      lit: computed((): readonly Point[] =>
        selected.value ? (options.value?.next ?? []) : [...new Set(firstJumps.value.flat())],
      ),
      ways: computed(
        (): Ways =>
          inChain.value && selected.value
            ? { capture: true, from: { [selected.value]: options.value?.next } }
            : firstWays.value,
      ),
      tap,
      press: lift,
      lift,
      follow,
      drop,
      backOut: (): void => enter([]),
    };
  },
);
