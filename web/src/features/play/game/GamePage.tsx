// A game on the server: live, or finished and there to be stepped through.

import { useComputed, useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LiveGame } from "../../../domain/game/live-game";
import { isAgainstZen } from "../../../domain/game/seat";
import { GameView } from "../../../domain/game/view";
import { me, meKnown } from "../../../domain/player/session";
import { ReportButton } from "../../../domain/reports/ReportButton";
import { playZen } from "../../../domain/zen/start";
import { apiAddress, fetchGame } from "../../../platform/api/client";
import { useLoad } from "../../../platform/api/loading";
import type { Game, Zen } from "../../../platform/api/types";
import { saveAddress } from "../../../platform/device/files";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { opponentOf } from "../../../platform/rules/rules";
import { NotLoaded } from "../../../ui/widgets/Notice";
import { GoodGame, GreetButton, GreetingBubble, MuteGreetings } from "./Greetings";
import { FollowOpponent, OpponentLink } from "./Opponent";
import { useOnlyMove } from "./only-move-option";
import { PlayOn } from "./PlayOn";
import { PresenceMark } from "./PresenceMark";
import { followRematch, RematchOffer } from "./Rematch";
import { Screen } from "./Screen";
import { ToTournament, useEndedFirst, useRollCall, useRuling, useTournamentOf } from "./Tournament";
import { NotCounted, TournamentEnded } from "./TournamentEnded";

export function GamePage({ id }: { id: string }): VNode {
  const game = useLoad(() => fetchGame(id));
  // Which way up the board goes depends on who is looking.
  return game.data && meKnown.value ? <ServerGame first={game.data} /> : <NotLoaded {...game} />;
}

function ServerGame({ first }: { first: Game }): VNode {
  const belonging = useTournamentOf(first);
  const { tournament } = belonging;
  const live = useModel(() => new LiveGame(first, belonging));
  const view = useModel(() => new GameView(live));
  useEffect(() => followRematch(view, live), []);
  // A game that a player never came to is abandoned, and lost by nobody, until their first move.
  useOnlyMove(view, 2);

  const seat = view.seat.value;
  useRollCall(seat === "t3rminators" ? tournament : undefined, () => view.played.peek());
  const calledOff = useComputed(() => live.game.value.outcome?.reason === "abandoned");
  useRuling(belonging, first.id, calledOff.value);
  const endedFirst = useEndedFirst(belonging, first.id, seat !== null);
  const againstZen = isAgainstZen(first);
  const facing = seat && live.players.value[opponentOf(seat)];
  // Zen and deleted players have no profile.
  const opponent = facing?.profile ? facing : null;
  // A cheat who has deleted their account can still have their rated games voided.
  const reported = opponent ?? (facing?.deleted && first.rated ? facing : null);
  const both = { view, live };
  const record = apiAddress(`/games/${encodeURIComponent(first.id)}/record`);

  return (
    <Screen
      view={view}
      review={
        addresses.review(first.id) + (tournament ? `?${new URLSearchParams({ tournament })}` : "")
      }
      corner={endedFirst && <TournamentEnded view={view} />}
      download={async () => saveAddress(record, `sholo-guti-${first.id}.pdn`)}
      beside={(side) =>
        !againstZen && (
          <>
            {side !== seat && !first.outcome && <PresenceMark {...both} side={side} />}
            <GreetingBubble {...both} side={side} />
          </>
        )
      }
      greet={opponent && <GreetButton {...both} />}
      menu={() => (
        <>
          {tournament && <ToTournament id={tournament} minor />}
          {opponent && <OpponentLink opponent={opponent} />}
          {opponent && !opponent.pupil && <FollowOpponent view={view} name={opponent.name} />}
          {!againstZen && <MuteGreetings />}
          {reported && !me.value?.pupil && (
            <ReportButton look="option" player={reported.name} game={first.id} />
          )}
        </>
      )}
      again={
        tournament ? (
          <ToTournament id={tournament} />
        ) : againstZen ? (
          seat && <PlayZenAgain game={first} side={seat} />
        ) : (
          <RematchOffer {...both} />
        )
      }
      footnote={
        seat && (
          <>
            {endedFirst && <NotCounted />}
            {opponent && !first.outcome && <GoodGame {...both} />}
            {me.value?.guest && !tournament ? (
              <a href={addresses.signUp}>{t().result.keepGames}</a>
            ) : undefined}
          </>
        )
      }
    />
  );
}

function PlayZenAgain({ game, side }: { game: Game; side: Side }): VNode | null {
  const { id } = game;
  // The server plays any level that it names, even one that is newer than this page.
  const level = game[opponentOf(side)].level as Zen | null;
  if (!level) return null;
  return <PlayOn id={id} level={level} onPlay={(opponent) => playZen({ opponent, side })} />;
}
