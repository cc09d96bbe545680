// A form that changes one of the site's settings, and keeps what was typed.

import { operatorText } from "virtual:text/operator";
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { wordFailure } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import "../../ui/widgets/form.css";

interface SettingFormProps {
  action: "set-weekly" | "describe-site";
  /** The request's fields, from the form's. */
  read(field: (name: string) => string): { text: string; contact?: string };
  /** What to say if the server cannot read them. */
  whenInvalid?: string;
  onDone(): void;
  children: ComponentChildren;
}

export function SettingForm(props: SettingFormProps): VNode {
  const { action, read, whenInvalid, onDone, children } = props;
  const [words, sending, [isDone, setIsDone]] = [operatorText(), useAction(), useState(false)];
  const { failure } = sending;

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const body = { action, ...read((name) => String(data.get(name) ?? "").trim()) };
    setIsDone(false);
    void sending.run(async () => {
      await answerOf(api.POST("/moderation/actions", { body }));
      setIsDone(true);
      onDone();
    });
  }

  return (
    <form class="account-form setting-form" onSubmit={send} onInput={() => setIsDone(false)}>
      {children}
      {failure && (
        <p class="alert" role="alert">
          {(failure === "invalid-body" && whenInvalid) || wordFailure(failure)}
        </p>
      )}
      <button type="submit" class="button small" disabled={sending.busy}>
        {words.actions[action]}
      </button>
      <p role="status">{isDone && words.done}</p>
    </form>
  );
}
