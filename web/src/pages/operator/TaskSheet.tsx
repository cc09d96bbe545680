// The sheet in which one of the staff chooses an action, confirms it, and sees what came of it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../api/client";
import type { Overview } from "../../api/types";
import { operatorText } from "../../i18n/operator-text";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Copyable } from "../../widgets/Copyable";
import { Sheet } from "../../widgets/Sheet";
import { Field, Form, type Values } from "../account/Form";
import { type Action, actionsOn, fieldOf, needsPassword, type Subject, type Task } from "./actions";

interface TaskSheetProps {
  task: Task;
  rank: Overview["rank"];
  onDone(): void;
  onClose(): void;
}

export function TaskSheet({ task, rank, onDone, onClose }: TaskSheetProps): VNode {
  const [action, setAction] = useState(task.action);
  const { subject } = task;
  return (
    <Sheet title={subject?.name ?? (action ? labelOf({ ...task, action }) : "")} onClose={onClose}>
      {action ? (
        <Doing {...task} action={action} onDone={onDone} />
      ) : (
        subject && (
          <Choices subject={subject} actions={actionsOn(subject, rank)} onChoose={setAction} />
        )
      )}
    </Sheet>
  );
}

export function labelOf({ action, text }: Task & { action: Action }): string {
  const words = operatorText();
  return action === "announce" && text === "" ? words.site.takeDown : words.actions[action];
}

interface ChoicesProps {
  subject: Subject;
  actions: Action[];
  onChoose(action: Action): void;
}

function Choices({ subject: { name, tournament }, actions, onChoose }: ChoicesProps): VNode {
  const words = operatorText();
  return (
    <div class="panel">
      <a
        class="button small"
        href={tournament ? addresses.tournament(tournament) : addresses.player(name)}
      >
        {words.find.open}
      </a>
      {actions.map((action) => (
        <button key={action} type="button" class="button small" onClick={() => onChoose(action)}>
          {words.actions[action]}
        </button>
      ))}
    </div>
  );
}

function Doing({ onDone, ...task }: Task & { action: Action; onDone(): void }): VNode {
  const [sending, words, field] = [useAction(), operatorText(), fieldOf(task)];
  const [done, setDone] = useState<{ new_password: string | null; voided: number }>();
  const { action, subject } = task;

  async function send({ text, password }: Values): Promise<void> {
    const about =
      subject &&
      (subject.tournament ? { tournament: subject.tournament } : { player: subject.name });
    const body = { action, ...about, text: task.text ?? text, password };
    setDone(await answerOf(api.POST("/moderation/actions", { body })));
    onDone();
  }

  const effects: Partial<Record<Action, string>> = task.text === undefined ? words.effects : {};
  return (
    <div class="panel" aria-live="polite">
      {done ? (
        <>
          <p>
            {done.new_password
              ? words.newPassword
              : action === "void"
                ? words.voided(done.voided)
                : words.done}
          </p>
          {done.new_password && <Copyable label={words.newPassword} text={done.new_password} />}
        </>
      ) : (
        <Form
          action={sending}
          submit={labelOf(task)}
          tone={needsPassword(task) ? "danger" : "primary"}
          onSubmit={send}
        >
          <p>{effects[action] ?? task.text}</p>
          {field && <Field name="text" label={words.fields[field]} />}
          {needsPassword(task) && <Field name="password" label={words.fields.password} />}
        </Form>
      )}
    </div>
  );
}
