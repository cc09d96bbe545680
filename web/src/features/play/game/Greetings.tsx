// The greetings and reactions that pass between two players.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EMOJI, GLYPHS, PHRASES } from "../../../domain/game/greetings";
import { greetingsMuted } from "../../../domain/game/preferences";
import { playSound } from "../../../platform/device/sounds";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { useAction } from "../../../ui/widgets/action";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Toggle } from "../../../ui/widgets/Toggle";
import { NotSent } from "./NotSent";
import type { LiveProps } from "./props";

export function GreetingBubble({ view, live, side }: LiveProps & { side: Side }): VNode | null {
  const said = live.greetings[side].value;
  const words = t().greetings;

  useEffect(() => {
    if (!said) return;
    const name = labelledName(live.players.value[side]);
    view.say(
      "emoji" in said
        ? words.reacts({ name, emoji: words.emoji[said.emoji] })
        : words.says({ name, phrase: words.phrases[said.phrase] }),
    );
    if (side !== view.seat.value) playSound("called");
  }, [said]);

  if (!said) return null;
  return "emoji" in said ? (
    <span class="reaction" role="img" aria-label={words.emoji[said.emoji]}>
      {GLYPHS[said.emoji]}
    </span>
  ) : (
    <span class="bubble">{words.phrases[said.phrase]}</span>
  );
}

export function GreetButton({ view, live }: LiveProps): VNode | null {
  const [open, setOpen] = useState(false);
  if (!view.seat.value || live.rematch.next.value !== null) return null;
  return (
    <>
      <IconButton
        icon="speech"
        class="greet"
        label={t().greetings.greet}
        onClick={() => setOpen(true)}
      />
      {open && <GreetingSheet view={view} live={live} onClose={() => setOpen(false)} />}
    </>
  );
}

function GreetingSheet({ view, live, onClose }: LiveProps & { onClose(): void }): VNode {
  const action = useAction();
  const words = t().greetings;
  const { react, send } = live.greetings;
  return (
    <Sheet title={words.greet} onClose={onClose}>
      <NotSent view={view} failure={action.failure} unwanted={words.unwanted} />
      <div class="reactions">
        {EMOJI.map((emoji) => (
          <button
            key={emoji}
            type="button"
            class="button small"
            aria-label={words.emoji[emoji]}
            title={words.emoji[emoji]}
            onClick={() => action.run(() => react(emoji).then(onClose))}
          >
            {GLYPHS[emoji]}
          </button>
        ))}
      </div>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            class="button small"
            onClick={() => action.run(() => send(phrase).then(onClose))}
          >
            {words.phrases[phrase]}
          </button>
        ))}
      </div>
      <MuteGreetings />
    </Sheet>
  );
}

export function MuteGreetings(): VNode {
  const words = t().greetings;
  return <Toggle of={greetingsMuted} icon="speech" words={[words.mute, words.unmute]} />;
}

/** The greeting that ends a game, in one touch. */
export function GoodGame({ view, live }: LiveProps): VNode {
  const action = useAction();
  const [sent, setSent] = useState(false);
  const words = t().greetings;
  const send = (): Promise<void> => live.greetings.send("good-game").then(() => setSent(true));
  return (
    <>
      <button type="button" class="courtesy" disabled={sent} onClick={() => action.run(send)}>
        <Icon name={sent ? "check" : "speech"} />
        {words.sayGoodGame}
      </button>
      <NotSent view={view} failure={action.failure} unwanted={words.unwanted} />
    </>
  );
}
