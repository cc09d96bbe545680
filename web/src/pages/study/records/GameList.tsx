// The games of a file, each a link to its review.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/catalogue";
import type { Recorded, RecordFile } from "../../../rules/records";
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
  const worded = { "1-0": wins.soldiers, "0-1": wins.t3rminators, "1/2-1/2": verdicts.drawn };
  return result === "*" ? t().records.undecided : worded[result];
}
