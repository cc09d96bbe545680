// A player's rating after each game. A slider lies over it, so touch, keys and speech all read it.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Alert } from "../../ui/widgets/Notice";
import { graphOf } from "./graph";
import "./graph.css";

const FIRST_RATING = 1000;
/** The server sends at most this many, so a shorter list goes back to the first rating. */
const MOST_POINTS = 500;

interface Point {
  rating: number;
  at?: string | number;
  game?: string;
}

export function RatingGraph({ name }: { name: string }): VNode {
  const words = peopleText().profile.graph;
  const { data, failure } = useLoad(() =>
    answerOf(api.GET("/players/{name}/ratings", { params: { path: { name } } })),
  );
  return (
    <section class={`card rating-graph ${data || failure ? "" : "awaited"}`}>
      <h2>{words.title}</h2>
      <Alert failure={failure} />
      {data?.points.length === 0 && <p class="muted">{words.empty}</p>}
      {data && data.points.length > 0 && <Plot games={data.points} />}
    </section>
  );
}

function Plot({ games }: { games: Point[] }): VNode {
  const words = peopleText().profile.graph;
  const points = games.length < MOST_POINTS ? [{ rating: FIRST_RATING }, ...games] : games;
  const ratings = points.map(({ rating }) => rating);
  const { places, rules } = useMemo(() => graphOf(ratings), [games]);
  const line = useMemo(() => places.map(({ x, y }) => `${x},${y}`).join(" "), [places]);
  const [index, setIndex] = useState(points.length - 1);
  const { rating, at, game }: Point = points[index] ?? { rating: FIRST_RATING };
  const reading = at ? words.point({ rating, at: new Date(at) }) : words.start({ rating });
  const place = places[index];

  return (
    <>
      <p class="reading">{game ? <a href={addresses.game(game)}>{reading}</a> : reading}</p>
      <ol aria-hidden="true">
        {rules.map((rule) => (
          <li key={rule}>{t().number(rule)}</li>
        ))}
      </ol>
      <div class="plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={words.summary({
            count: games.length,
            lowest: Math.min(...ratings),
            highest: Math.max(...ratings),
          })}
        >
          <path
            d={rules.map((_, rule) => `M0 ${(100 * rule) / (rules.length - 1)}h100`).join("")}
          />
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <i style={{ left: `${place?.x}%`, top: `${place?.y}%` }} />
        <input
          type="range"
          max={points.length - 1}
          value={index}
          aria-label={words.title}
          aria-valuetext={reading}
          onInput={(event) => setIndex(event.currentTarget.valueAsNumber)}
        />
        <span class="ring" />
      </div>
    </>
  );
}
