// The standings, the podium, and how they are worked out.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import type { Standing, Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { named, wordPoints } from "./wording";

interface StandingsProps {
  tournament: Tournament;
  lines?: Standing[];
  /** Goes at the end of a player's line. */
  beside?: ((standing: Standing) => VNode) | undefined;
}

export function Standings({
  tournament,
  lines = tournament.standings,
  beside,
}: StandingsProps): VNode {
  const words = tournamentText().standings;
  if (lines.length === 0) return <p class="empty">{words.empty}</p>;
  const hasBegun = tournament.rounds_started > 0;
  return (
    <div class="card rows">
      <table class="standings" aria-label={words.title}>
        <thead>
          <tr>
            {hasBegun && (
              <th scope="col" class="placing">
                {words.rank}
              </th>
            )}
            <th scope="col" class="name">
              {words.name}
            </th>
            {hasBegun && (
              <th scope="col" class="total">
                {words.points}
              </th>
            )}
            {hasBegun &&
              (["buchholz", "sonnebornBerger"] as const).map((tie) => (
                <th key={tie} scope="col" class="tie">
                  <abbr title={words[tie]}>{words.short[tie]}</abbr>
                </th>
              ))}
            {beside && <td class="tool" />}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr
              key={line.number}
              class={line.number === tournament.you.standing?.number ? "own" : ""}
            >
              {hasBegun && <td class="placing">{t().number(line.rank)}</td>}
              <th scope="row" class="name">
                <Name {...line} />{" "}
                {line.status !== "playing" && <small>{words.marks[line.status]}</small>}
              </th>
              {hasBegun && (
                <>
                  <td class="total">{wordPoints(line.points)}</td>
                  <td class="tie">{wordPoints(line.buchholz)}</td>
                  <td class="tie">{wordPoints(line.sonneborn_berger)}</td>
                </>
              )}
              {beside && <td class="tool">{beside(line)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Name({ name, account, computer }: Standing): VNode {
  const shown = <PlayerName {...named(name)} computer={computer} />;
  return account ? <a href={addresses.player(name)}>{shown}</a> : shown;
}

export function Podium({ standings }: Tournament): VNode | null {
  const words = tournamentText();
  const steps = [1, 2, 3].map((place) =>
    standings.filter(({ podium, rank }) => podium && rank === place),
  );
  if (steps.flat().length === 0) return null;
  return (
    <ol class="podium" aria-label={words.results.podium}>
      {steps.map(
        (step, index) =>
          step[0] && (
            <li key={step[0].rank} class={`place-${index + 1}`}>
              {step.map((one) => (
                <Name key={one.number} {...one} />
              ))}
              <div>
                <span class="medal" role="img" aria-label={words.place({ place: index + 1 })}>
                  {t().number(index + 1)}
                </span>
                {words.points({ count: step[0].points })}
              </div>
            </li>
          ),
      )}
    </ol>
  );
}

export function TieBreaks({ system }: Tournament): VNode {
  const words = tournamentText().ties;
  return (
    <div class="tie-breaks">
      <p>{`${words.points} ${words.byes[system]}`}</p>
      <p>{words.order}</p>
      <ul>
        <li>{words.buchholz}</li>
        <li>{words.sonnebornBerger}</li>
        <li>{words.headToHead}</li>
      </ul>
    </div>
  );
}
