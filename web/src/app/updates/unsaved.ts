// What a reload would lose.

import { unsentMove } from "../../domain/activity/store";
import { addresses } from "../../platform/navigation/addresses";
import { parameterOf, path } from "../../platform/navigation/router";
import { canStore, recall } from "../../platform/storage/storage";

/** Whether the page holds something of the player's that is stored nowhere. */
export function holdsWork(): boolean {
  const { lesson, puzzle, analysis, local } = addresses;
  const fields = document.querySelectorAll<HTMLInputElement>(
    "input:read-write, textarea:read-write",
  );
  return Boolean(
    document.querySelector("dialog[open], .shown-once") ||
      [...fields].some(({ value, defaultValue }) => value !== defaultValue) ||
      parameterOf(lesson) ||
      parameterOf(puzzle) ||
      // These are stored, unless the browser forbids that.
      ((path.value === local || path.value === analysis) && !canStore()) ||
      (unsentMove.value && !recall("unsent-move")),
  );
}
