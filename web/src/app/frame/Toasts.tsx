// The one place for notices, on any page.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readyFriend, rematchOfferer } from "../../domain/activity/callers";
import { listedOnPage, RunningGame } from "../../domain/activity/RunningGame";
import {
  dispatch,
  endedSeek,
  notice,
  runningGame,
  seeking,
  unsentMove,
  unsentResignation,
} from "../../domain/activity/store";
import { isAtForm } from "../../domain/player/return";
import { me, meKnown } from "../../domain/player/session";
import { SiteNotice } from "../../domain/site/SiteNotice";
import { connection } from "../../platform/api/connection";
import { playSound } from "../../platform/device/sounds";
import { t, wordFailure } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { isUnder, path } from "../../platform/navigation/router";
import { isPupil } from "../../platform/storage/roster";
import { recall } from "../../platform/storage/storage";
import { Icon, IconButton } from "../../ui/widgets/Icon";
import { useHasLasted } from "../../ui/widgets/lasting";
import { labelledName } from "../../ui/widgets/PlayerName";
import "./toasts.css";

const { front, journey, local, lessons, puzzles, analysis, records } = addresses;
const WORKS_OFFLINE = [front, journey, local, lessons, puzzles, analysis, records];
const BRIEF_MS = 600;

export function Toasts(): VNode {
  // The code of a search comes as the search begins, well before any question.
  const isCalled =
    seeking.value ||
    Boolean(endedSeek.value ?? me.value?.challenges[0] ?? me.value?.invitation?.to);
  const calls = useCode(isCalled, () =>
    seekingText.alongside(import("../../features/meet/calls/Calls")),
  );
  const rounds = useCode(Boolean(me.value?.tournaments), async () => {
    // A whole class would otherwise fetch the board at the moment that its clocks start.
    import("../../features/play/game/GamePage").catch(() => undefined);
    return (await import("../../features/tournaments/Summons")).withText();
  });
  const pupil = useCode(isPupil(), async () =>
    (await import("../../features/classes/pupil/Unsent")).withText(),
  );
  return (
    <div class="toasts" aria-live="polite">
      {calls && <calls.Question />}
      {rounds && <rounds.Summons />}
      <SiteNotice />
      <Disconnected />
      <UnheardGame />
      {pupil && <pupil.Unsent />}
      <Failed />
      <FriendReady />
      <RematchOffered />
      {calls && <calls.Calls />}
      {rounds && <rounds.Reminders />}
      <GameElsewhere />
    </div>
  );
}

/** Code that is fetched once it is wanted, and again if that fails and the connection changes. */
function useCode<Code extends object>(
  wanted: boolean,
  load: () => Promise<Code>,
): Code | undefined {
  const [code, setCode] = useState<Code>();
  useEffect(() => {
    if (wanted && !code) load().then(setCode, () => undefined);
  }, [wanted, connection.value]);
  return code;
}

function Disconnected(): VNode | null {
  const state = connection.value;
  // A seek or a game needs the server wherever its owner is.
  const needed = seeking.value || runningGame.value || !WORKS_OFFLINE.some(isUnder);
  const hasLasted = useHasLasted(state !== "online", BRIEF_MS);
  if (state === "online" || !needed || !hasLasted) return null;
  return (
    <p class="toast offline">
      <Icon name="offline" />
      {t().site[state]}
    </p>
  );
}

/** After a reload with no signal, all that is known is what the device kept. */
function UnheardGame(): VNode | null {
  if (meKnown.value || connection.value === "online" || !recall("running-game")) return null;
  const { unheard } = t().game;
  const unsent = unsentResignation.value ? unheard.resignation : unsentMove.value && unheard.move;
  return (
    <p class="toast failed">
      {unheard.text} {unsent}
    </p>
  );
}

function Failed(): VNode | null {
  if (!notice.value) return null;
  const { failure, game } = notice.value;
  const signedOut = failure === "not-signed-in";
  // A running game's own status line tells of its move, and a form to sign in needs no reminder.
  if (game && game === runningGame.value && path.value === addresses.game(game)) return null;
  if (signedOut && isAtForm()) return null;
  return (
    <div class={`toast failed ${signedOut ? "signed-out" : ""}`}>
      <p role="alert">{wordFailure(game && !signedOut ? "move-lost" : failure)}</p>
      {signedOut && (
        <a class="button primary small" href={addresses.signIn}>
          {t().site.signIn}
        </a>
      )}
      <IconButton
        icon="close"
        label={t().site.close}
        onClick={() => dispatch({ type: "dismiss" })}
      />
    </div>
  );
}

/** Calls the player to another page, unless they are on it. */
function Call({
  text,
  link,
  address,
}: {
  text: string;
  link: string;
  address: string;
}): VNode | null {
  if (path.value === address) return null;
  return (
    <p class="toast">
      {text}
      <a class="button primary small" href={address}>
        {link}
      </a>
    </p>
  );
}

function FriendReady(): VNode | null {
  const [friend, id] = [readyFriend.value, me.value?.invitation?.id];
  if (!friend || !id) return null;
  const { call, join } = t().invitation;
  return (
    <Call
      text={call({ name: labelledName(friend) })}
      link={join}
      address={addresses.invitation(id)}
    />
  );
}

function RematchOffered(): VNode | null {
  const [offerer, offer] = [rematchOfferer.value, me.value?.rematch];
  const address = offerer && offer ? addresses.game(offer.game) : null;
  useEffect(() => {
    if (address && address !== path.value) playSound("called");
  }, [address]);
  if (!offerer || !address) return null;
  const { from, answer } = t().rematch;
  return <Call text={from({ name: labelledName(offerer) })} link={answer} address={address} />;
}

function GameElsewhere(): VNode | null {
  const id = runningGame.value;
  if (!id || path.value === addresses.game(id) || listedOnPage.value) return null;
  return (
    <a class="toast running" href={addresses.game(id)}>
      <RunningGame key={id} id={id} />
      <Icon name="next" />
    </a>
  );
}
