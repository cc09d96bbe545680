// The clock, and the options that most players never need, folded away.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { me } from "../../account/session";
import { cancelling, dispatch, seeking } from "../../activity/store";
import { t } from "../../i18n/catalogue";
import { seekingText } from "../../i18n/seeking-text";
import { choices, chosenTerms } from "../../lobby/choices";
import { Icon } from "../../widgets/Icon";
import { ClockChoice } from "./ClockChoice";

export function Options(): VNode {
  const words = seekingText().options;
  const minutes = choices.minutes.value;
  const hasRating = me.value?.guest === false && !me.value.computer;
  return (
    <details class="lobby-options">
      <summary>
        <Icon name="sliders" />
        <b>{words.title}</b> {t().invitation.minutes(minutes)}
      </summary>
      <div class="card">
        <ClockChoice value={minutes} onChange={(value) => choose(choices.minutes, value)} />
        <Option label={words.oneClock} choice={choices.oneClock} />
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
