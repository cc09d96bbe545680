// A tournament's results sheet and its certificates, to be printed.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { Standing, Tournament } from "../../platform/api/types";
import { isInApp } from "../../platform/device/in-app";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import emblem from "../../ui/art/emblem.svg";
import { Choice } from "../../ui/widgets/Choice";
import { Copyable } from "../../ui/widgets/Copyable";
import { NotLoaded } from "../../ui/widgets/Notice";
import { labelledName } from "../../ui/widgets/PlayerName";
import { Boards, boardsOf } from "./Boards";
import { Heading } from "./Heading";
import { Standings, TieBreaks } from "./Standings";
import { named, titleOf } from "./wording";
import "./results.css";

const PARTS = ["sheet", "winners", "everybody"] as const;

/** In a browser inside another app, `print` is there but does nothing. */
function canPrint(): boolean {
  return "print" in window && !isInApp();
}

export function ResultsPage({ id }: { id: string }): VNode {
  const loading = useLoad(() =>
    answerOf(api.GET("/tournaments/{id}", { params: { path: { id } } })),
  );
  const [part, setPart] = useState<(typeof PARTS)[number]>("sheet");
  const [tournament, words] = [loading.data, tournamentText().results];
  useTitle(tournament ? titleOf(tournament) : words.title);
  if (!tournament) return <NotLoaded {...loading} />;

  const earned = ({ podium, status }: Standing): boolean =>
    podium || (part === "everybody" && status !== "removed" && tournament.state === "finished");
  const holders = tournament.standings.filter(earned);
  return (
    <div class="column results">
      <div class="panel unprinted">
        <h1>{words.title}</h1>
        <Choice legend={words.what} kind="parts" values={PARTS} value={part} onChange={setPart}>
          {(value) => words.parts[value]}
        </Choice>
        {!canPrint() && (
          <>
            <p>{words.cannotPrint}</p>
            <Copyable label={words.title} text={location.href} primary />
          </>
        )}
        <div class="buttons">
          {canPrint() && (
            <button type="button" class="button primary" onClick={() => print()}>
              {words.print}
            </button>
          )}
          <a class="button" href={addresses.tournament(id)}>
            {t().result.toTournament}
          </a>
        </div>
        {part !== "sheet" && holders.length === 0 && <p class="empty">{words.none}</p>}
      </div>
      {part === "sheet" ? (
        <ResultsSheet tournament={tournament} />
      ) : (
        holders.map((one) => <Certificate key={one.number} tournament={tournament} holder={one} />)
      )}
    </div>
  );
}

function ResultsSheet({ tournament }: { tournament: Tournament }): VNode {
  const words = tournamentText();
  return (
    <article class="paper">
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
    </article>
  );
}

function Certificate({ tournament, holder }: { tournament: Tournament; holder: Standing }): VNode {
  const words = tournamentText();
  const { certificate, won, tookPart, signature } = words.results;
  const facts = [
    words.points({ count: holder.points }),
    words.players({ count: tournament.players }),
    t().date(new Date(tournament.held_at)),
  ];
  return (
    <article class={`paper certificate ${holder.podium ? `place-${holder.rank}` : ""}`}>
      <img src={emblem} alt="" width="96" height="96" />
      <p>{t().site.name}</p>
      <h2>{certificate}</h2>
      <bdi class="holder" translate={false}>
        {labelledName({ ...named(holder.name), computer: holder.computer })}
      </bdi>
      <p>{holder.podium ? won[holder.rank as 1 | 2 | 3] : tookPart}</p>
      <bdi class="event" translate={false}>
        {titleOf(tournament)}
      </bdi>
      <p>{facts.join(" · ")}</p>
      <p class="signature">{signature}</p>
    </article>
  );
}
