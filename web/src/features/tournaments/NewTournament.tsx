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

const VENUES = ["online", "boards"] as const;
const SYSTEMS = ["swiss", "round-robin"] as const;

export function NewTournament(): VNode {
  const { form: words, systems, venues } = tournamentText();
  const [venue, setVenue] = useState<Tournament["venue"]>("online");
  const [system, setSystem] = useState<Tournament["system"]>("swiss");
  const [minutes, setMinutes] = useState<Minutes>(10);
  const [rounds, setRounds] = useState(0);
  const [breakSeconds, setBreakSeconds] = useState(0);
  const [rated, setRated] = useState(false);
  const isOnline = venue === "online";

  async function create(name: string): Promise<void> {
    const body = {
      name,
      venue,
      system,
      minutes,
      rated: isOnline && rated,
      rounds: rounds || null,
      break_seconds: isOnline ? breakSeconds : 0,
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
      <Choice legend={words.venue} kind="venues" values={VENUES} value={venue} onChange={setVenue}>
        {(value) => (
          <>
            <b>{venues[value]}</b> <small>{words.venues[value]}</small>
          </>
        )}
      </Choice>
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
      {isOnline && <ClockChoice value={minutes} onChange={setMinutes} />}
      {system === "swiss" && <RoundsChoice fewest={0} value={rounds} onChange={setRounds} />}
      {isOnline && <BreakChoice value={breakSeconds} onChange={setBreakSeconds} />}
      {isOnline && (
        <label class="tick">
          <input type="checkbox" checked={rated} onChange={() => setRated(!rated)} />
          {words.rated}
        </label>
      )}
    </Form>
  );
}
