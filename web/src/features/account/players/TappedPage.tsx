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
import { listed, player } from "../../../platform/storage/roster";
import { Face } from "../../../ui/faces/Face";
import { Redirect } from "../../../ui/route";
import { Spinner } from "../../../ui/widgets/Notice";
import { Handover } from "./Handover";
import "./players.css";

export function TappedPage(): VNode {
  const { page, id } = readTap(query.value);
  const [switching, setSwitching] = useState(false);
  const words = sharingText().notified;
  useTitle(sharingText().title);
  const own = player.value;
  if (me.value?.id === id || (own.known?.id === id && !own.away)) return <Redirect to={page} />;
  if (me.value === undefined) return <Spinner />;

  const next = listed.value.find(({ known }) => known?.id === id);
  const name = (next && memberName(next)) ?? sharingText().unnamed;
  const game = runningGame.value;
  // Whoever must sign in is brought back here by the form, and then goes on to `page`.
  const address = next ? page : addresses.signIn;
  return (
    <div class="notice notified">
      <Face face={next && !next.away ? storedChoice(next.key).face : null} />
      <h1>{next ? words.title({ name }) : words.gone}</h1>
      <button type="button" class="button primary" onClick={() => setSwitching(true)}>
        {next ? (next.away ? words.signIn : words.switch)({ name }) : t().site.signIn}
      </button>
      <a class="button" href={game ? addresses.game(game) : addresses.front}>
        {game ? t().front.backToGame : words.stay}
      </a>
      {switching && (
        <Handover next={next ?? {}} address={address} onClose={() => setSwitching(false)} />
      )}
    </div>
  );
}
