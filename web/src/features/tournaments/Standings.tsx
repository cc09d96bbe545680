// The standings, the podium, and how they are worked out.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import type { Standing, Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { named, wordPoints } from "./wording";

type TieBreak = "buchholz" | "sonnebornBerger";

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
  const ties = hasBegun ? tieBreaksOf(tournament) : [];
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
            {ties.map((tie) => (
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
                <Name {...line} /> <Mark {...line} />
              </th>
              {hasBegun && <td class="total">{wordPoints(line.points)}</td>}
              {ties.map((tie) => (
                <td key={tie} class="tie">
                  {wordPoints(tie === "buchholz" ? line.buchholz : line.sonneborn_berger)}
                </td>
              ))}
              {beside && <td class="tool">{beside(line)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** In a round robin all have the same opponents, so Buchholz tells nothing. */
function tieBreaksOf({ system, old_tie_breaks: isOld }: Tournament): TieBreak[] {
  return system === "swiss" || isOld ? ["buchholz", "sonnebornBerger"] : ["sonnebornBerger"];
}

function Mark({ status, counted, disqualified }: Standing): VNode | null {
  const mark = disqualified ? "disqualified" : counted ? status : "uncounted";
  return mark === "playing" ? null : <small>{tournamentText().standings.marks[mark]}</small>;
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
            <li key={step[0].rank} class={`place-${index + 1} ${step.length > 1 ? "shared" : ""}`}>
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

export function TieBreaks(tournament: Tournament): VNode {
  const { system, venue, old_tie_breaks: isOld } = tournament;
  const words = tournamentText().ties;
  return (
    <div class="tie-breaks">
      <p>{`${words.points} ${words.forfeits[venue]} ${words.byes[system]}`}</p>
      <p>{words.order}</p>
      <ul>
        {tieBreaksOf(tournament).map((tie) => (
          <li key={tie}>{words[tie]}</li>
        ))}
        <li>{words.headToHead}</li>
      </ul>
      {isOld ? <p>{words.old}</p> : <p>{words.unplayed[system]}</p>}
      {!isOld && system === "swiss" && <p>{words.leavers}</p>}
      <p>{words.disqualified}</p>
    </div>
  );
}
