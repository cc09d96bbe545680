// Who may challenge the player, and whether they show as online. A choice is saved as it is made.

import { settingsText } from "virtual:text/settings";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { components } from "../../platform/api/schema";
import { useAction } from "../../ui/widgets/action";
import { Choice } from "../../ui/widgets/Choice";
import { Alert, Spinner } from "../../ui/widgets/Notice";

type Choices = components["schemas"]["Privacy"];

const CHALLENGERS = ["anyone", "following", "nobody"] as const;
const VISIBILITIES = ["shown", "hidden"] as const;

export function Privacy(): VNode {
  const { data, failure } = useLoad(() => answerOf(api.GET("/me/privacy")));
  if (data) return <PrivacyForm first={data} />;
  return failure ? <Alert failure={failure} /> : <Spinner />;
}

function PrivacyForm({ first }: { first: Choices }): VNode {
  const words = settingsText().privacy;
  const action = useAction();
  const shown = useSignal(first);
  const saved = useSignal(first);

  /** One request at a time, so that the last choice is the one that stays. */
  async function save(): Promise<void> {
    try {
      while (saved.value !== shown.value) {
        const body = shown.value;
        await answerOf(api.PUT("/me/privacy", { body }));
        saved.value = body;
      }
    } finally {
      shown.value = saved.value;
    }
  }

  function change(part: Partial<Choices>): void {
    shown.value = { ...shown.value, ...part };
    void action.run(save);
  }

  return (
    <div class="privacy">
      <Choice
        legend={words.challenges}
        kind="challengers"
        values={CHALLENGERS}
        value={shown.value.challenges_from}
        onChange={(from) => change({ challenges_from: from })}
      >
        {(from) => words.challengers[from]}
      </Choice>
      <Choice
        legend={words.online}
        kind="visibility"
        values={VISIBILITIES}
        value={shown.value.shows_online ? "shown" : "hidden"}
        onChange={(visibility) => change({ shows_online: visibility === "shown" })}
      >
        {(visibility) => words.visibilities[visibility]}
      </Choice>
      <p class="muted">{words.stillWatched}</p>
      <Alert failure={action.failure} />
      <p class="unseen" aria-live="polite">
        {saved.value !== first && !action.busy && !action.failure && words.saved}
      </p>
    </div>
  );
}
