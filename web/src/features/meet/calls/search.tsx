// What the lobby's card and the notice on other pages both say of a search.

import { effect, signal } from "@preact/signals";
import type { Ref, VNode } from "preact";
import {
  cancelling,
  dispatch,
  opponentFound,
  question,
  seeking,
} from "../../../domain/activity/store";
import { t } from "../../../platform/language/catalogue";

const FELL_THROUGH_MS = 6000;

/** Whether an opponent was found a moment ago, and no game came of it. */
const fellThrough = signal(false);
let hadOpponent = false;

effect(() => {
  const [had, has, goesOn] = [hadOpponent, opponentFound.value, seeking.value];
  hadOpponent = has && goesOn;
  fellThrough.value = had && !has && goesOn;
  if (!fellThrough.peek()) return;
  const timer = setTimeout(() => (fellThrough.value = false), FELL_THROUGH_MS);
  return () => clearTimeout(timer);
});

export function searchStage(): "looking" | "asking" | "fellThrough" {
  if (cancelling.value || question.value) return "looking";
  if (opponentFound.value) return "asking";
  return fellThrough.value ? "fellThrough" : "looking";
}

export function CancelSearch(props: { class: string; button?: Ref<HTMLButtonElement> }): VNode {
  return (
    <button
      ref={props.button ?? null}
      type="button"
      class={`button ${props.class}`}
      disabled={cancelling.value}
      onClick={() => dispatch({ type: "cancel-seek" })}
    >
      {t().lobby.cancel}
    </button>
  );
}
