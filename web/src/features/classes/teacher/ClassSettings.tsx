// A class's name and teachers, and its end.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { me } from "../../../domain/player/session";
import { answerOf, api } from "../../../platform/api/client";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { Asked } from "../../../ui/widgets/Asked";
import { useAction } from "../../../ui/widgets/action";
import { Field, Form, type Values } from "../../../ui/widgets/Form";
import { PlayerName } from "../../../ui/widgets/PlayerName";
import { MOST } from "../types";
import { type Followed, fetchClass } from "./followed";
import { forgetCards } from "./new-cards";

export function ClassSettings({ group, change }: Followed): VNode {
  const { settings: words, list, limits, save, keep } = classText();
  const { id, name } = group;
  const params = { path: { id } };
  const rename = ({ text }: Values): Promise<void> =>
    change(answerOf(api.POST("/classes/{id}/name", { params, body: { name: text } })));

  async function remove(): Promise<void> {
    await answerOf(api.DELETE("/classes/{id}", { params }));
    leave(id);
  }

  const question = {
    title: words.remove.title({ name }),
    text: words.remove.text({ count: group.pupils.length }),
    yes: words.remove.yes,
    no: keep,
  };
  return (
    <div class="side-by-side">
      <div>
        <section class="card panel">
          <Form key={name} action={useAction()} submit={save} tone="plain" onSubmit={rename}>
            <Field name="text" label={list.name} given={name} />
          </Form>
        </section>
        <Teachers {...{ group, change }} />
      </div>
      <div>
        <section class="card panel">
          <h2>{words.end}</h2>
          <p class="muted">{words.endText}</p>
          <Asked words={question} send={remove} look="danger">
            {words.remove.offer}
          </Asked>
        </section>
        <p class="muted">{limits(MOST)}</p>
      </div>
    </div>
  );
}

function Teachers({ group: { id, teachers }, change }: Followed): VNode {
  const { teachers: words, keep } = classText();
  const action = useAction();
  const add = ({ alias }: Values): Promise<void> => {
    const params = { path: { id, name: alias.trim() } };
    return change(answerOf(api.PUT("/classes/{id}/teachers/{name}", { params })));
  };

  async function remove(name: string): Promise<void> {
    await answerOf(api.DELETE("/classes/{id}/teachers/{name}", { params: { path: { id, name } } }));
    if (name === me.value?.name) leave(id);
    else await change(fetchClass(id));
  }

  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      <ul class="class-teachers">
        {teachers.map((name) => (
          <li key={name}>
            <PlayerName name={name} />
            {teachers.length > 1 && (
              <Asked
                words={{ ...words.remove, title: words.remove.title({ name }), no: keep }}
                label={`${words.remove.yes}: ${name}`}
                send={() => remove(name)}
              >
                {words.remove.yes}
              </Asked>
            )}
          </li>
        ))}
      </ul>
      {teachers.length < MOST.teachers && (
        <Form action={action} submit={words.add} tone="plain" onSubmit={add}>
          <Field name="alias" label={words.name} rule={words.rule} />
        </Form>
      )}
    </section>
  );
}

function leave(id: string): void {
  forgetCards(id);
  go(addresses.classes, "replaceState");
}
