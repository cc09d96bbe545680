// The sheet in which one of the staff chooses an action, confirms it, and sees what came of it.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { Overview } from "../../platform/api/types";
import { saveText } from "../../platform/device/files";
import { addresses } from "../../platform/navigation/addresses";
import { useAction } from "../../ui/widgets/action";
import { Field, Form, type Values } from "../../ui/widgets/Form";
import { Sheet } from "../../ui/widgets/Sheet";
import { ShownOnce } from "../../ui/widgets/ShownOnce";
import { type Action, actionsOn, fieldOf, needsPassword, type Subject, type Task } from "./actions";
import { nameForStaff } from "./names";

/** These need the password, but take nothing from anybody. */
const HARMLESS: Action[] = ["export", "appoint-moderator"];

interface TaskSheetProps {
  task: Task;
  rank: Overview["rank"];
  onDone(): void;
  onClose(): void;
}

export function TaskSheet({ task, rank, onDone, onClose }: TaskSheetProps): VNode {
  const [action, setAction] = useState(task.action);
  const [holdsSecret, setHoldsSecret] = useState(false);
  const { subject } = task;
  const name = subject && (subject.tournament ? subject.name : nameForStaff(subject.name));
  return (
    <Sheet
      title={name ?? (action ? labelOf({ ...task, action }) : "")}
      onClose={onClose}
      holdsSecret={holdsSecret}
    >
      {action ? (
        <Doing
          {...task}
          action={action}
          onSecret={() => setHoldsSecret(true)}
          onDone={onDone}
          onClose={onClose}
        />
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

function Choices({ subject, actions, onChoose }: ChoicesProps): VNode {
  const { name, tournament, deleted } = subject;
  const words = operatorText();
  return (
    <div class="panel">
      {deleted ? (
        <p class="muted">{words.find.deleted}</p>
      ) : (
        <a
          class="button small"
          href={tournament ? addresses.tournament(tournament) : addresses.player(name)}
        >
          {words.find.open}
        </a>
      )}
      {actions.map((action) => (
        <button key={action} type="button" class="button small" onClick={() => onChoose(action)}>
          {words.actions[action]}
        </button>
      ))}
    </div>
  );
}

interface DoingProps extends Task {
  action: Action;
  /** It is called as a secret is asked for, since the answer may come at any moment. */
  onSecret(): void;
  onDone(): void;
  onClose(): void;
}

function Doing({ onSecret, onDone, onClose, ...task }: DoingProps): VNode {
  const [sending, words, field] = [useAction(), operatorText(), fieldOf(task)];
  const [done, setDone] = useState<{ new_password?: string | null; voided?: number }>();
  const { action, subject } = task;

  async function send({ text, password }: Values): Promise<void> {
    if (action === "reset-password") onSecret();
    if (action === "export") {
      await saveData(subject?.name ?? "", password);
      setDone({});
    } else {
      const player = field === "account" ? text : subject?.name;
      const about = subject?.tournament ? { tournament: subject.tournament } : player && { player };
      const body = { action, ...about, text: task.text ?? text, password };
      setDone(await answerOf(api.POST("/moderation/actions", { body })));
    }
    onDone();
  }

  const effects: Partial<Record<Action, string>> =
    task.text === undefined || action === "remove-study" ? words.effects : {};
  return (
    <div class="panel" aria-live="polite">
      {done?.new_password ? (
        <>
          <b>{words.newPassword.label}</b>
          <ShownOnce words={words.newPassword} secret={done.new_password} onKept={onClose} />
        </>
      ) : done ? (
        <p>{action === "void" ? words.voided({ count: done.voided ?? 0 }) : words.done}</p>
      ) : (
        <Form
          action={sending}
          submit={labelOf(task)}
          tone={needsPassword(task) && !HARMLESS.includes(action) ? "danger" : "primary"}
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

async function saveData(player: string, password: string): Promise<void> {
  const request = api.POST("/moderation/exports", { body: { player, password }, parseAs: "text" });
  saveText({ name: "sholo-guti-data.json", text: await answerOf(request) });
}
