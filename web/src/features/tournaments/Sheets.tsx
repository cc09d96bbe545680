// A tournament's sheets of paper.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import type { Standing, Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import emblem from "../../ui/art/emblem.svg";
import { Paper } from "../../ui/widgets/Paper";
import { labelledName, PlayerName } from "../../ui/widgets/PlayerName";
import { Boards, Bye, boardsOf, type Round, wordScore } from "./Boards";
import { Heading } from "./Heading";
import { Standings, TieBreaks } from "./Standings";
import { named, titleOf } from "./wording";

/** For the classroom's wall. Players write their result in the box between their names. */
export function PairingsSheet({
  tournament,
  round,
}: {
  tournament: Tournament;
  round: Round;
}): VNode {
  const [words, boards] = [tournamentText(), boardsOf(round)];
  return (
    <Paper class={`pairings-sheet ${boards.length <= 12 ? "roomy" : ""}`}>
      <header>
        <h2 translate={false}>
          <bdi>{titleOf(tournament)}</bdi>
        </h2>
        <b>{words.round({ round: round.number })}</b>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.boards.board}</th>
            <th scope="col">{t().sides.soldiers}</th>
            <th scope="col">{words.boards.result}</th>
            <th scope="col">{t().sides.t3rminators}</th>
          </tr>
        </thead>
        <tbody>
          {boards.map(({ board, soldiers, t3rminators, result }) => (
            <tr key={board}>
              <th scope="row">{t().number(board)}</th>
              <td>
                <PlayerName {...named(soldiers)} />
              </td>
              <td>{result && wordScore(result)}</td>
              <td>
                <PlayerName {...named(t3rminators)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Bye name={round.bye} />
      <small>{words.boards.howToWrite}</small>
    </Paper>
  );
}

export function ResultsSheet({ tournament }: { tournament: Tournament }): VNode {
  const words = tournamentText();
  return (
    <Paper class="results-sheet">
      <Heading tournament={tournament} />
      <p>{t().date(new Date(tournament.held_at))}</p>
      <Standings tournament={tournament} />
      <TieBreaks {...tournament} />
      {tournament.rounds.map((round) => (
        <section key={round.number}>
          <h2>{words.round({ round: round.number })}</h2>
          <Boards tournament={tournament} boards={boardsOf(round)} bye={round.bye} />
        </section>
      ))}
    </Paper>
  );
}

export function Certificate({
  tournament,
  holder,
}: {
  tournament: Tournament;
  holder: Standing;
}): VNode {
  const words = tournamentText();
  const { certificate, won, tookPart, signature } = words.results;
  // Whoever is thanked for taking part need not be reminded of a score of nothing.
  const facts = [
    holder.points > 0 && words.points({ count: holder.points }),
    words.players({ count: tournament.players }),
    t().date(new Date(tournament.held_at)),
  ];
  return (
    <Paper class="certificate">
      <div>
        <img src={emblem} alt="" width="128" height="128" />
        <p>{t().site.name}</p>
        <h2>{certificate}</h2>
        <bdi class="holder" translate={false}>
          {labelledName({ ...named(holder.name), computer: holder.computer })}
        </bdi>
        <p>{holder.podium ? won[holder.rank as 1 | 2 | 3] : tookPart}</p>
        <bdi class="event" translate={false}>
          {titleOf(tournament)}
        </bdi>
        <p>{facts.filter(Boolean).join(" · ")}</p>
        <p class="signature">{signature}</p>
      </div>
    </Paper>
  );
}
