// A puzzle's number in its list, with a tick once it is solved.

import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { Icon } from "../../ui/widgets/Icon";

interface PuzzlePlaceProps {
  place: number;
  count: number;
  solved: boolean;
}

export function PuzzlePlace({ place, count, solved }: PuzzlePlaceProps): VNode {
  return (
    <span class="puzzle-place">
      {solved && (
        <span role="img" aria-label={t().task.done}>
          <Icon name="check" />
        </span>
      )}
      {puzzleText().place({ place, count })}
    </span>
  );
}
