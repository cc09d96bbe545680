// A tournament's name and terms, and the sentence that says how far it has come.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { siteNotice } from "../../domain/site/SiteNotice";
import type { Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { labelledName } from "../../ui/widgets/PlayerName";
import { useTicks } from "../../ui/widgets/ticks";
import type { Followed } from "./followed";
import { named, titleOf } from "./wording";

export function Heading({ tournament }: { tournament: Tournament }): VNode {
  const { system, planned_rounds, rounds_started, state, minutes, rated, players, organiser } =
    tournament;
  const words = tournamentText();
  const computer = tournament.organiser_computer ?? false;
  const by = organiser && labelledName({ ...named(organiser), computer });
  const facts = [
    words.systems[system],
    words.rounds({ count: state === "finished" ? rounds_started : planned_rounds }),
    words.players({ count: players }),
    ...(tournament.venue === "boards"
      ? [words.venues.boards]
      : [t().invitation.minutes({ count: minutes }), t().invitation[rated ? "rated" : "unrated"]]),
    by && words.organisedBy({ name: by }),
  ];
  return (
    <div class="tournament-heading">
      <h1 translate={false}>
        <bdi>{titleOf(tournament)}</bdi>
      </h1>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

export function Progress({ tournament, heardAt }: Followed): VNode {
  const ms = tournament.next_round_ms;
  useTicks(ms !== null);
  return (
    <p class="tournament-progress" aria-live="polite">
      {wordProgress(tournament)}{" "}
      {ms !== null && (
        <b role="timer" aria-live="off" translate={false}>
          {t().duration(Math.max(0, heardAt + ms - performance.now()))}
        </b>
      )}
    </p>
  );
}

function wordProgress(tournament: Tournament): string {
  const { rounds_started: round, planned_rounds: rounds, games_in_progress: games } = tournament;
  const words = tournamentText().status;
  if (tournament.state === "finished") {
    return tournament.ended_early && round > 0 ? words.endedEarly({ round }) : words.finished;
  }
  if (tournament.next_round_ms !== null) return words.startsIn({ round: round + 1 });
  if (games > 0) {
    const playing = words.inProgress({ round, rounds, count: games });
    return tournament.paused ? `${playing} ${words.paused}` : playing;
  }
  if (tournament.paused) return words.paused;
  if (tournament.short_of_players) return siteNotice.value.stopping ? words.putOff : words.short;
  if (round > 0) return words.over({ round, rounds });
  return tournament.weekly ? words.begins({ at: new Date(tournament.held_at) }) : words.open;
}
