// Playing without looking: a field to type a move in, and questions that are answered aloud.

import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { QUESTIONS, whyClosed } from "../../../domain/game/commentary";
import { typedPoints } from "../../../domain/game/typed";
import type { GameView } from "../../../domain/game/view";
import { t } from "../../../platform/language/catalogue";

/** It shows only while it has the focus. A screen reader always finds it, after the board. */
export function Keys({ view }: { view: GameView }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [answer, setAnswer] = useState("");
  const id = useId();
  const words = t().keys;

  useEffect(() => view.position.subscribe(() => setAnswer("")), []);

  function tell(text: string): void {
    setAnswer(text);
    view.say(text);
  }

  /** Enters the move, or returns why not. */
  function enter(text: string): string | null {
    const points = typedPoints(text);
    if (!points) return words.unreadable;
    // A move is typed in answer to the words, which come before the last jump is drawn.
    view.playback.skip();
    if (!view.open.value) return whyClosed(view);
    if (view.entry.follow(points)) return null;
    return `${words.illegal} ${QUESTIONS.ways(view)}`;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const refusal = enter(input.value);
    if (refusal) {
      tell(refusal);
      input.select();
    } else {
      setAnswer("");
      input.value = "";
    }
  }

  return (
    <section class="keys" aria-label={words.title}>
      {view.playing.value && (
        <form onSubmit={submit}>
          <label for={id}>{words.label}</label>
          <input
            ref={field}
            id={id}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="send"
            onFocus={() => (view.typing.value = true)}
            onBlur={() => (view.typing.value = false)}
          />
        </form>
      )}
      <div>
        {(Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[]).map((question) => (
          <button
            key={question}
            type="button"
            class="button small"
            onClick={() => tell(QUESTIONS[question](view))}
          >
            {words.questions[question]}
          </button>
        ))}
      </div>
      {answer && <p>{answer}</p>}
    </section>
  );
}
