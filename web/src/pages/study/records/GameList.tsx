// The games of a file, each a link to its review.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/catalogue";
import type { Recorded, RecordFile } from "../../../rules/calls";
import { addresses } from "../../../shell/addresses";
import { lineOf } from "../address";
import { Players } from "../Players";
import { namesIn, picked } from "./opened";

const PAGE_SIZE = 30;

export function GameList({ file: { games, fault } }: { file: RecordFile }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(PAGE_SIZE);
  const words = t().records;
  // On a phone the list begins below the screen. A fault's message comes first, though.
  useEffect(() => {
    if (fault) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [games]);

  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {fault ? words.gamesBefore(games.length) : words.games(games.length)}
      </h2>
      <ol>
        {games.slice(0, shown).map((game) => (
          <li key={game.number} data-number={t().number(game.number)}>
            <a href={addresses.reviewOf(lineOf(game))} onClick={() => (picked.value = game)}>
              <Players names={namesIn(game)} />
              <small>
                {wordResult(game)} · {words.turns(game.moves.length)}
                {game.date && (
                  <>
                    {" · "}
                    <bdi>{game.date}</bdi>
                  </>
                )}
              </small>
            </a>
          </li>
        ))}
      </ol>
      {shown < games.length && (
        <button type="button" class="button" onClick={() => setShown(2 * shown)}>
          {t().site.more}
        </button>
      )}
    </>
  );
}

function wordResult({ result }: Recorded): string {
  const { wins, verdicts } = t().result;
  if (!result) return t().records.undecided;
  return result.winner
    ? wins[result.winner]
    : result.reason === "abandoned"
      ? verdicts.abandoned
      : verdicts.drawn;
}
