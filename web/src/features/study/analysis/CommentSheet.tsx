// Writes the comment on a move, and gives it a mark. Each key that is typed is kept at once.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../../ui/widgets/Sheet";
import { wordFault } from "../public/fault-wording";
import type { Explorer } from "./explorer";
import { JUDGEMENTS, judged, signsOf } from "./marks";

export function CommentSheet(props: { explorer: Explorer; onClose(): void }): VNode {
  const { explorer, onClose } = props;
  const { move, marks, preface, comment } = explorer.branch.value;
  // Text that the record has no room for stays in its field.
  const [text, setText] = useState({ preface, comment });
  const [hasPreface] = useState(preface !== "");
  const field = useRef<HTMLTextAreaElement>(null);
  const notice = explorer.notice.value;
  const words = studyText().notes;

  function type(change: Partial<typeof text>): void {
    setText({ ...text, ...change });
    explorer.type({ ...text, ...change });
  }

  useEffect(() => field.current?.focus(), []);

  return (
    <Sheet title={move ? words.on({ move }) : words.atStart} onClose={onClose}>
      <div class="comment-form">
        {hasPreface && (
          <textarea
            rows={2}
            dir="auto"
            aria-label={words.preface}
            placeholder={words.preface}
            value={text.preface}
            onInput={({ currentTarget }) => type({ preface: currentTarget.value })}
          />
        )}
        <textarea
          ref={field}
          rows={4}
          dir="auto"
          aria-label={words.comment}
          value={text.comment}
          onInput={({ currentTarget }) => type({ comment: currentTarget.value })}
        />
        {notice && notice !== "deleted" && (
          <p class="alert" role="alert">
            {wordFault(notice)}
          </p>
        )}
        {move && (
          <div>
            {JUDGEMENTS.map((mark) => (
              <button
                key={mark}
                type="button"
                class="button small"
                title={words.marks[mark]}
                aria-label={words.marks[mark]}
                aria-pressed={marks.includes(mark)}
                onClick={() => explorer.annotate({ marks: judged(marks, mark) })}
              >
                {signsOf([mark])}
              </button>
            ))}
          </div>
        )}
        <button type="button" class="button small primary" onClick={onClose}>
          {studyText().analysis.done}
        </button>
      </div>
    </Sheet>
  );
}
