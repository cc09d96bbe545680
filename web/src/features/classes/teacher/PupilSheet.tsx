// One pupil: their work, their name and their card, and the two ways in which they leave the class.

import { classText } from "virtual:text/class";
import { pupilText } from "virtual:text/pupil";
import type { VNode } from "preact";
import { answerOf, api } from "../../../platform/api/client";
import { wordFailure } from "../../../platform/language/catalogue";
import { Asked } from "../../../ui/widgets/Asked";
import { useAction } from "../../../ui/widgets/action";
import { Field, Form, type Values } from "../../../ui/widgets/Form";
import { Icon } from "../../../ui/widgets/Icon";
import { Sheet } from "../../../ui/widgets/Sheet";
import { subjectName, wordWork } from "../work";
import { type Followed, replaceCards } from "./followed";
import type { Row } from "./table";

type PupilSheetProps = Followed & { row: Row; onClose(): void };

export function PupilSheet({ group, change, row, onClose }: PupilSheetProps): VNode {
  const { pupil: words, table, save, keep } = classText();
  const { id, name } = row.pupil;
  const params = { path: { id: group.id, pupil: id } };
  const question = (about: "card" | "release" | "remove") => {
    const { title, text, yes } = words[about];
    return { title: title({ name }), text, yes, no: keep };
  };

  async function rename({ text }: Values): Promise<void> {
    const request = { params, body: { name: text } };
    await change(answerOf(api.POST("/classes/{id}/pupils/{pupil}/name", request)));
    onClose();
  }
  const release = (): Promise<void> =>
    change(answerOf(api.POST("/classes/{id}/pupils/{pupil}/release", { params })));
  const remove = (): Promise<void> =>
    change(answerOf(api.DELETE("/classes/{id}/pupils/{pupil}", { params })));

  return (
    <Sheet title={name} onClose={onClose}>
      {row.level && <p>{words.beaten({ name: subjectName("level", row.level) })}</p>}
      <ul class="pupil-work">
        {group.work.map((one, index) => {
          const { done = 0, of = 1, isDone } = row.work[index] ?? {};
          return (
            <li key={one.number} class={isDone ? "all-done" : "muted"}>
              <Icon name={isDone ? "check" : "hourglass"} />
              <span>{wordWork(one)}</span>
              {isDone ? pupilText().done : pupilText().partly({ done, of })}
            </li>
          );
        })}
      </ul>
      <Form action={useAction()} submit={save} tone="plain" onSubmit={rename}>
        <Field name="text" label={table.name} given={name} />
      </Form>
      <Asked words={question("card")} send={() => replaceCards(group.id, [id])}>
        {words.card.yes}
      </Asked>
      {row.pupil.has_signed_in ? (
        <Asked words={question("release")} send={release}>
          {words.release.offer}
        </Asked>
      ) : (
        <p class="muted">{wordFailure("card-unused")}</p>
      )}
      <Asked words={question("remove")} send={remove} look="danger">
        {words.remove.yes}
      </Asked>
    </Sheet>
  );
}
