// Finds a player by any words of their name, or a tournament by its link.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useAction } from "../../ui/widgets/action";
import { Field, Form } from "../../ui/widgets/Form";
import { nameForStaff } from "./names";

export function Find({ open }: { open(name: string, tournament?: string): Promise<void> }): VNode {
  const action = useAction();
  const words = operatorText();
  const [several, setSeveral] = useState<string[]>([]);

  async function find(typed: string): Promise<void> {
    setSeveral([]);
    const tournament = /\/tournament\/(\w+)/.exec(typed)?.[1];
    if (tournament) return open(typed, tournament);
    const params = { query: { q: typed } };
    const { players } = await answerOf(api.GET("/moderation/players", { params }));
    if (players.length > 1) setSeveral(players.map(({ name }) => name));
    else await open(players[0]?.name ?? typed);
  }

  return (
    <section class="card panel">
      <h2>{words.find.title}</h2>
      <Form
        action={action}
        submit={words.find.submit}
        tone="plain"
        onSubmit={({ text }) => find(text)}
      >
        <Field name="text" label={words.find.label} />
      </Form>
      <div class="buttons" aria-live="polite">
        {several.map((name) => (
          <button
            key={name}
            type="button"
            class="button small"
            translate={false}
            onClick={() => action.run(() => open(name))}
          >
            {nameForStaff(name)}
          </button>
        ))}
      </div>
    </section>
  );
}
