// A class's tournaments, as its teachers and its pupils both see them.

import { pupilText } from "virtual:text/pupil";
import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Icon } from "../../ui/widgets/Icon";
import type { Class } from "./types";
import "./class-lines.css";

export function TournamentLines({ tournaments }: Pick<Class, "tournaments">): VNode | null {
  const { states, venues } = pupilText();
  if (tournaments.length === 0) return null;
  return (
    <ul class="class-lines">
      {tournaments.map(({ id, name, state, venue, held_at }) => (
        <li key={id}>
          <a href={addresses.tournament(id)}>
            <Icon name="podium" />
            <span>
              <bdi translate={false}>{name}</bdi>
              <small>
                {[venues[venue], states[state], t().date(new Date(held_at))].join(" · ")}
              </small>
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
