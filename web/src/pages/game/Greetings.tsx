// The greetings that pass between two players.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../board/geometry";
import { playSound } from "../../device/sounds";
import { greetingsMuted, PHRASES, toggleGreetings } from "../../game/greetings";
import type { LiveGame } from "../../game/live-game";
import { t } from "../../i18n/catalogue";
import { useAction } from "../../widgets/action";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import { labelledName } from "../../widgets/PlayerName";
import type { LiveProps } from "./props";

export function GreetingBubble({ view, live, side }: LiveProps & { side: Side }): VNode | null {
  const greeting = live.greetings[side].value;
  const text = greeting && t().greetings.phrases[greeting.phrase];

  useEffect(() => {
    if (!text) return;
    view.say(t().greetings.says(labelledName(live.players.value[side]), text));
    if (side !== view.seat.value) playSound("called");
  }, [greeting]);

  return text ? <span class="bubble">{text}</span> : null;
}

export function GreetingMenu({ view, live, onSent }: LiveProps & { onSent(): void }): VNode {
  const action = useAction();
  const words = t().greetings;
  return (
    <>
      {view.seat.value && live.rematch.next.value === null && (
        <fieldset class="phrases" aria-label={words.greet}>
          {PHRASES.map((phrase) => (
            <button
              key={phrase}
              type="button"
              class="button small"
              onClick={() => action.run(() => live.greetings.send(phrase).then(onSent))}
            >
              {words.phrases[phrase]}
            </button>
          ))}
        </fieldset>
      )}
      <Alert failure={action.failure} />
      <button type="button" class="option" onClick={toggleGreetings}>
        <Icon name="speech" />
        {greetingsMuted.value ? words.unmute : words.mute}
      </button>
    </>
  );
}

/** The greeting that ends a game, in one touch. */
export function GoodGame({ live }: { live: LiveGame }): VNode {
  const action = useAction();
  const [sent, setSent] = useState(false);
  const send = (): Promise<void> => live.greetings.send("good-game").then(() => setSent(true));
  return (
    <>
      <button type="button" class="good-game" disabled={sent} onClick={() => action.run(send)}>
        <Icon name={sent ? "check" : "speech"} />
        {t().greetings.sayGoodGame}
      </button>
      <Alert failure={action.failure} />
    </>
  );
}
