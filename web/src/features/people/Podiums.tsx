// The tournaments that a player finished among the first three.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import "../../ui/styles/medal.css";

export function Podiums({ name }: { name: string }): VNode | null {
  const params = { path: { name } };
  const { data } = useLoad(() => answerOf(api.GET("/players/{name}/podiums", { params })));
  const words = peopleText().podiums;
  if (!data?.podiums.length) return null;
  return (
    <section class="people-section" aria-label={words.title}>
      <h2>{words.title}</h2>
      <ol class="card rows">
        {data.podiums.map(({ place, tournament, weekly, name, held_at, players }) => {
          const Line = tournament ? "a" : "div";
          return (
            <li key={held_at}>
              <Line class="who" {...(tournament && { href: addresses.tournament(tournament) })}>
                <span class={`medal place-${place}`} role="img" aria-label={words.place({ place })}>
                  {t().number(place)}
                </span>
                <div>
                  <b class="player-name">
                    <bdi translate={false}>{weekly ? words.weekly : name}</bdi>
                  </b>
                  <small>{words.details({ held: new Date(held_at), count: players })}</small>
                </div>
              </Line>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
