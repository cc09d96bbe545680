// Whether a pupil has solved the puzzles that their teacher has set.

import { useEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import { solved } from "./puzzles";
import { puzzlesWith } from "./selection";
import type { Theme } from "./themes";

export type Work = Pick<
  components["schemas"]["OwnClass"]["work"][number],
  "kind" | "subject" | "count"
>;

/** `version` is that of a pupil's class. With no class or no answer, no work is known of. */
export function useSetWork(version: number | undefined): Work[] {
  const [work, setWork] = useState<Work[]>([]);
  useEffect(() => {
    if (version === undefined) return;
    answerOf(api.GET("/me/class")).then(
      (own) => setWork(own.work),
      () => undefined,
    );
  }, [version]);
  return work;
}

/** False if none of the theme are set. */
export function isWorkDone(work: Work[], theme: Theme): boolean {
  const set = work.filter(({ kind, subject }) => kind === "puzzles" && subject === theme);
  if (set.length === 0) return false;
  const done = puzzlesWith(theme).filter(({ id }) => solved.has(id)).length;
  return set.every(({ count }) => done >= count);
}
