// The reader's own part in a tournament: joining it, their place and board, and leaving it.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useSwitching } from "../../domain/notifications/switching";
import { me, meKnown } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import type { Tournament } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Asked } from "../../ui/widgets/Asked";
import { useAction } from "../../ui/widgets/action";
import { Field, Form } from "../../ui/widgets/Form";
import { Alert } from "../../ui/widgets/Notice";
import { PlayerName, wordName } from "../../ui/widgets/PlayerName";
import type { Followed } from "./followed";
import { NeedsAccount } from "./NeedsAccount";
import { CalendarLink } from "./public/WeeklyCard";
import { join } from "./requests";
import { named } from "./wording";

export function OwnPlace(followed: Followed): VNode | null {
  const { id, state, weekly, venue, rounds_started: started, you } = followed.tournament;
  const words = tournamentText();
  const takesPlayers = venue === "online" && state !== "finished";
  // A class's tournament is for its pupils, and not for its teachers.
  const isTeacher = followed.tournament.class !== null && you.organiser;
  if (!meKnown.value || me.value?.computer || isTeacher) return null;
  if (!takesPlayers && !you.standing) return null;
  const isComing = weekly && state === "open";
  const isOutside = !you.status || you.status === "withdrawn";
  return (
    <section class="card panel own-place" aria-label={words.you.title}>
      {you.standing && (
        <p class="own-standing">
          <PlayerName {...named(you.standing.name)} />
          {started > 0 && (
            <strong>{`${words.place({ place: you.standing.rank })} · ${words.points({ count: you.standing.points })}`}</strong>
          )}
        </p>
      )}
      {venue === "boards" && state === "running" && <Seat {...followed.tournament} />}
      {takesPlayers && you.status && <Joined {...followed} />}
      {takesPlayers && isOutside && <Joining {...followed} />}
      {isComing && you.status === "playing" && <RemindMe />}
      {isComing && <CalendarLink id={id} />}
    </section>
  );
}

function Joining({ tournament, change }: Followed): VNode {
  const { rated, weekly, you, class: schoolClass } = tournament;
  const [action, words] = [useAction(), tournamentText().you];
  const account = me.value?.guest === false ? me.value.name : undefined;
  if (me.value?.pupil && !schoolClass) return <p>{words.classOnly}</p>;
  if (rated && !account) return <NeedsAccount text={words.needsAccount} />;
  const asksName = !rated && !schoolClass;
  const given = you.standing?.name ?? account;
  // The name may be their own, from a phone that they no longer have.
  const mayNeedPass = action.failure === "name-taken" && !account && !weekly && !you.status;
  return (
    <>
      <Form
        action={action}
        submit={you.status ? words.rejoin : words.join}
        tone={you.organiser ? "plain" : "primary"}
        onSubmit={({ alias }) => change((params) => join(params, asksName ? alias : undefined))}
      >
        {asksName && <Field name="alias" label={words.name} rule={words.nameRule} given={given} />}
      </Form>
      <div aria-live="polite" class="pass-hint">
        {mayNeedPass && (
          <p class="caution">
            {words.passHint} <a href={addresses.join}>{words.typePass}</a>
          </p>
        )}
      </div>
    </>
  );
}

/** On real boards, a pupil who looks at a phone is told where to sit. */
function Seat({ you: { board, standing } }: Tournament): VNode | null {
  if (!board || board.result) return null;
  const side = board.soldiers === standing?.name ? "soldiers" : "t3rminators";
  const name = wordName(named(board[side === "soldiers" ? "t3rminators" : "soldiers"]));
  return <p>{tournamentText().you.seat({ board: board.board, side: t().sides[side], name })}</p>;
}

function Joined({ tournament: { id, you, games_in_progress: games }, change }: Followed): VNode {
  const [action, words] = [useAction(), tournamentText().you];
  const game = you.board?.result === null && you.board.game;
  const withdraw = (): Promise<void> =>
    change((params) => answerOf(api.POST("/tournaments/{id}/withdraw", { params })));
  return (
    <>
      <p aria-live="polite">
        {you.status && you.status !== "playing"
          ? words[you.status]
          : !game && (you.bye && games > 0 ? words.bye : words.waiting)}
      </p>
      {game && (
        <a class="button primary" href={addresses.tournamentGame(game, id)}>
          {words.toBoard}
        </a>
      )}
      <Alert failure={action.failure} />
      {you.status === "absent" && (
        <button type="button" class="button primary" onClick={() => action.run(() => change(join))}>
          {words.back}
        </button>
      )}
      {(you.status === "playing" || you.status === "absent") && (
        <Asked look="danger" words={words.withdraw} send={withdraw} />
      )}
    </>
  );
}

function RemindMe(): VNode | null {
  const [switching, words] = [useSwitching(), tournamentText().you];
  if (!switching) return null;
  const { on, possible, trouble, busy, failure, toggle } = switching;
  return (
    <>
      {possible && !on && (
        <button type="button" class="button" aria-disabled={busy} onClick={toggle}>
          {words.remind}
        </button>
      )}
      <p class="muted" aria-live="polite">
        {on ? words.willRemind : trouble}
      </p>
      <Alert failure={failure} />
    </>
  );
}
