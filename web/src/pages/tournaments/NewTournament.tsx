// The form that makes a tournament.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../api/client";
import type { Minutes, Tournament } from "../../api/types";
import { tournamentText } from "../../i18n/tournament-text";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useAction } from "../../widgets/action";
import { Field, Form } from "../account/Form";
import { Choice } from "../lobby/Choice";
import { ClockChoice } from "../lobby/ClockChoice";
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
