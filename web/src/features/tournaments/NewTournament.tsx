// The form that makes a tournament.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { Minutes, Tournament } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { useAction } from "../../ui/widgets/action";
import { Choice } from "../../ui/widgets/Choice";
import { ClockChoice } from "../../ui/widgets/ClockChoice";
import { Field, Form } from "../../ui/widgets/Form";
import { BreakChoice, RoundsChoice } from "./Schedule";

const SYSTEMS = ["swiss", "round-robin"] as const;

export function NewTournament(): VNode {
  const { form: words, systems } = tournamentText();
  const [system, setSystem] = useState<Tournament["system"]>("swiss");
  const [minutes, setMinutes] = useState<Minutes>(10);
  const [rounds, setRounds] = useState(0);
  const [breakSeconds, setBreakSeconds] = useState(0);
  const [rated, setRated] = useState(false);

  async function create(name: string): Promise<void> {
    const body = {
      name,
      system,
      minutes,
      rated,
      rounds: rounds || null,
      break_seconds: breakSeconds,
    };
    go(addresses.tournament((await answerOf(api.POST("/tournaments", { body }))).id));
  }

  return (
    <Form
      action={useAction()}
      submit={words.submit}
      onSubmit={({ tournamentName }) => create(tournamentName)}
    >
      <Field name="tournamentName" label={words.name} />
      <Choice
        legend={words.system}
        kind="systems"
        values={SYSTEMS}
        value={system}
        onChange={setSystem}
      >
        {(value) => (
          <>
            <b>{systems[value]}</b> <small>{words.systems[value]}</small>
          </>
        )}
      </Choice>
      <ClockChoice value={minutes} onChange={setMinutes} />
      {system === "swiss" && <RoundsChoice fewest={0} value={rounds} onChange={setRounds} />}
      <BreakChoice value={breakSeconds} onChange={setBreakSeconds} />
      <label class="tick">
        <input type="checkbox" checked={rated} onChange={() => setRated(!rated)} />
        {words.rated}
      </label>
    </Form>
  );
}
