// The one button that finds a person, and the search that it starts.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { chosenTerms } from "../../../domain/activity/choices";
import { Rivals } from "../../../domain/activity/Rivals";
import type { SeekTerms } from "../../../domain/activity/state";
import { cancelling, dispatch, endedSeek, seekTerms } from "../../../domain/activity/store";
import { becomeGuest, me, meKnown } from "../../../domain/player/session";
import { serverAway } from "../../../platform/api/connection";
import { t } from "../../../platform/language/catalogue";
import { useAction } from "../../../ui/widgets/action";
import { Alert } from "../../../ui/widgets/Notice";
import { Row } from "../../../ui/widgets/Row";
import { CancelSearch, searchStage } from "../calls/search";
import { SignsOfLife } from "./SignsOfLife";

export function PersonCard(): VNode | null {
  const action = useAction();
  const words = seekingText();
  const [sought, ended] = [seekTerms.value, endedSeek.value];
  const tapped = useRef(false);
  const cancel = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // It takes the place of the button that had the focus.
    if (tapped.current) cancel.current?.focus({ preventScroll: true });
    tapped.current = false;
  }, [sought !== null]);
  // A bot only takes challenges.
  if (me.value?.computer) return null;

  async function find(): Promise<void> {
    const terms = chosenTerms(await becomeGuest());
    tapped.current = true;
    dispatch({ type: "seek", terms });
  }

  const text = ended ? words.ended[ended.why] : wordTerms(chosenTerms(me.value));
  return (
    <div class="card way person">
      <div aria-live="polite">
        {sought ? (
          <Row art={<Rivals calling />} title={words[searchStage()]} text={wordTerms(sought)} />
        ) : (
          <Row
            art={<Rivals />}
            title={ended ? words.again : words.find}
            text={serverAway.value ? t().lobby.needsNetwork : text}
            disabled={serverAway.value || cancelling.value}
            onClick={() => action.run(find)}
          />
        )}
      </div>
      <Alert failure={action.failure} />
      {sought && <CancelSearch class="cancel" button={cancel} />}
      <SignsOfLife />
    </div>
  );
}

function wordTerms({ minutes, any_clock, casual }: SeekTerms): string {
  const words = seekingText();
  const rating = casual ? words.casual : words.ratedOnly;
  const clock = any_clock ? words.anyClock : words.oneClock({ minutes });
  // Until the server has said who is here, a tap may be an account's.
  const isGuest = meKnown.value && me.value?.guest !== false;
  return `${clock} ${isGuest ? words.asGuest : rating}`;
}
