// Opens a notification's page for the player that it was sent to, and for nobody else.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { storedChoice } from "../../../domain/player/face/choice";
import { memberName } from "../../../domain/player/member-name";
import { me } from "../../../domain/player/session";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { query } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import { readTap } from "../../../platform/offline/tapped";
import { type Member, newKey, player, roster } from "../../../platform/storage/roster";
import { Face } from "../../../ui/faces/Face";
import { Redirect } from "../../../ui/route";
import { Notice, Spinner } from "../../../ui/widgets/Notice";
import { Handover } from "../players/Handover";
import "../players/players.css";

export function TappedPage(): VNode {
  const { page, to } = readTap(query.value);
  const words = sharingText().notified;
  useTitle(sharingText().title);
  const own = player.value;
  if (me.value?.id === to.id || (own.known?.id === to.id && !own.away)) {
    return <Redirect to={page} />;
  }
  if (me.value === undefined) return <Spinner />;

  const member = roster.value.find(({ known }) => known?.id === to.id);
  if (member && !(member.away && member.known?.guest)) return <Offer next={member} page={page} />;
  // Only a guest's name can hold a #, and a guest has no password to come back with.
  if (!to.name || to.name.includes("#")) return <Notice text={words.gone} />;
  const account = { key: newKey(), slot: null, away: true, known: { ...to, guest: false } };
  return <Offer next={account} page={page} />;
}

/** Whoever must sign in is brought back here by the form, and then goes on to `page`. */
function Offer({ next, page }: { next: Member; page: string }): VNode {
  const [switching, setSwitching] = useState(false);
  const words = sharingText().notified;
  const name = memberName(next) ?? sharingText().unnamed;
  const game = runningGame.value;
  return (
    <div class="notice notified">
      <Face face={next.away ? null : storedChoice(next.key).face} />
      <h1>{words.title({ name })}</h1>
      <button type="button" class="button primary" onClick={() => setSwitching(true)}>
        {(next.away ? words.signIn : words.switch)({ name })}
      </button>
      <a class="button" href={game ? addresses.game(game) : addresses.front}>
        {game ? t().front.backToGame : words.stay}
      </a>
      {switching && <Handover next={next} address={page} onClose={() => setSwitching(false)} />}
    </div>
  );
}
