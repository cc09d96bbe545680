// The clock, and the options that most players never need, folded away.

import { seekingText } from "virtual:text/seeking";
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { choices, chosenTerms } from "../../../domain/activity/choices";
import { cancelling, dispatch, seeking } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import { t } from "../../../platform/language/catalogue";
import { isPupil } from "../../../platform/storage/roster";
import { ClockChoice } from "../../../ui/widgets/ClockChoice";
import { Icon } from "../../../ui/widgets/Icon";

export function Options(): VNode {
  const words = seekingText().options;
  const minutes = choices.minutes.value;
  const hasRating = me.value?.guest === false && !me.value.computer && !isPupil();
  return (
    <details class="lobby-options">
      <summary>
        <Icon name="sliders" />
        <b>{words.title}</b> {t().number(minutes)} {t().lobby.unit}
      </summary>
      <div class="card">
        <ClockChoice value={minutes} onChange={(value) => choose(choices.minutes, value)} />
        {!isPupil() && <Option label={words.oneClock} choice={choices.oneClock} />}
        {hasRating && <Option label={words.ratedOnly} choice={choices.ratedOnly} />}
        {hasRating && <Option label={words.friendly} choice={choices.friendly} />}
      </div>
    </details>
  );
}

function Option({ label, choice }: { label: string; choice: Signal<boolean> }): VNode {
  return (
    <label>
      <input
        type="checkbox"
        checked={choice.value}
        onChange={() => choose(choice, !choice.value)}
      />
      {label}
    </label>
  );
}

/** A search that is under way follows the choice. */
function choose<Value>(choice: Signal<Value>, value: Value): void {
  choice.value = value;
  if (seeking.value && !cancelling.value) dispatch({ type: "seek", terms: chosenTerms(me.value) });
}
