// The ways back to the tournaments in which the player has a place.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { me } from "../../../domain/player/session";
import { addresses } from "../../../platform/navigation/addresses";
import { Roundel, Row } from "../../../ui/widgets/Row";

export function OwnTournaments(): VNode {
  const words = seekingText().tournaments;
  // The weekly one has a card of its own until it begins.
  const own = me.value?.tournaments?.filter((one) => !one.weekly || one.rounds_started > 0);
  return (
    <>
      {own?.map(({ id, name, weekly, rounds_started: round }) => (
        <div key={id} class="card way">
          <Row
            art={<Roundel icon="podium" />}
            title={weekly ? words.weekly : name}
            text={round > 0 ? words.yourRound({ round }) : words.joined}
            href={addresses.tournament(id)}
          />
        </div>
      ))}
    </>
  );
}
