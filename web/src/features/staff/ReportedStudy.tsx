// The text of a reported study, as it was when it was reported.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { Sheet } from "../../ui/widgets/Sheet";

interface ReportedStudyProps {
  id: string;
  onRemove(): void;
}

export function ReportedStudy({ id, onRemove }: ReportedStudyProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const words = operatorText().study;

  function remove(): void {
    setOpen(false);
    onRemove();
  }

  return (
    <div>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {words.read}
      </button>
      {isOpen && (
        <Sheet title={words.title} onClose={() => setOpen(false)}>
          <Text id={id} onRemove={remove} />
        </Sheet>
      )}
    </div>
  );
}

function Text({ id, onRemove }: ReportedStudyProps): VNode {
  const params = { path: { id } };
  const { data, failure } = useLoad(() =>
    answerOf(api.GET("/moderation/studies/{id}", { params })),
  );
  const words = operatorText();
  if (!data) return failure ? <Alert failure={failure} /> : <Spinner />;
  return (
    <div class="panel reported-study">
      <b translate={false}>{data.title}</b>
      <textarea readOnly rows={12} aria-label={words.study.title} value={data.record} />
      {data.removed ? (
        <p>{words.study.removed}</p>
      ) : (
        <button type="button" class="button small" onClick={onRemove}>
          {words.actions["remove-study"]}
        </button>
      )}
    </div>
  );
}
