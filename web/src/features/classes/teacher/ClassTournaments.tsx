// A class's tournaments, and making one with a tap.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { answerOf, api } from "../../../platform/api/client";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { useAction } from "../../../ui/widgets/action";
import { Alert } from "../../../ui/widgets/Notice";
import { TournamentLines } from "../TournamentLines";
import type { Followed } from "./followed";
import { freeName } from "./tournament-name";

const VENUES = ["boards", "online"] as const;

export function ClassTournaments({ group }: Followed): VNode {
  const words = classText().tournaments;
  const action = useAction();
  // A teacher who comes back for the next round wants that one, and not a new one.
  const isUnderWay = group.tournaments.some(({ state }) => state !== "finished");

  async function make(venue: (typeof VENUES)[number]): Promise<void> {
    const taken = group.tournaments.map(({ name }) => name);
    const name = freeName([words.name({ name: group.name }), group.name], taken, t().number);
    const body = {
      name,
      venue,
      class: group.id,
      system: "swiss",
      minutes: 10,
      rated: false,
    } as const;
    go(addresses.tournament((await answerOf(api.POST("/tournaments", { body }))).id));
  }

  return (
    <>
      {group.tournaments.length > 0 && (
        <div class="card">
          <TournamentLines tournaments={group.tournaments} />
        </div>
      )}
      <div class="side-by-side">
        {VENUES.map((venue) => (
          <section key={venue} class="card panel">
            <button
              type="button"
              class={isUnderWay ? "button" : "button primary"}
              aria-disabled={action.busy}
              onClick={() => action.run(() => make(venue))}
            >
              {words[venue].make}
            </button>
            <p class="muted">{words[venue].text}</p>
          </section>
        ))}
      </div>
      <Alert failure={action.failure} />
    </>
  );
}
