// Gives the device to another player: at once, or after saying what that would leave behind.

import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { runningGame } from "../../../domain/activity/store";
import { sayWhetherToStay } from "../../../domain/player/account";
import { needsSignal, switchTo } from "../../../domain/player/leaving";
import { memberName } from "../../../domain/player/member-name";
import { recoveryCode } from "../../../domain/player/recovery-code";
import { me } from "../../../domain/player/session";
import { unsent } from "../../../domain/player/unsent";
import { serverAway } from "../../../platform/api/connection";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { hasAccount, isPupil, type Member, newKey, player } from "../../../platform/storage/roster";
import { canStore, recall, recallForTab } from "../../../platform/storage/storage";
import { Spinner } from "../../../ui/widgets/Notice";
import { Sheet } from "../../../ui/widgets/Sheet";
import { giveFace } from "./faces";

interface HandoverProps {
  next: Partial<Member>;
  /** Where the next player begins. */
  address?: string;
  onClose(): void;
}

export function Handover({ next, address, onClose }: HandoverProps): VNode {
  const [going, setGoing] = useState(false);
  const [own, words] = [player.value, sharingText().leaving];
  const name = memberName(own) ?? sharingText().unnamed;
  // With no signal a game cannot be ended, and it ends by itself within two minutes.
  const game = serverAway.value ? undefined : runningGame.value;
  const ownsAccount = hasAccount(own) && !isPupil(own);
  const warnings = [
    serverAway.value && recall("running-game") && words.unheardGame,
    me.value?.tournaments?.length && words.tournament,
    recoveryCode.value.is === "shown" && words.recoveryCode,
    me.value?.invitation && words.invitation,
    ownsAccount && recallForTab("new-cards") && words.cards,
    ownsAccount && recall("drafts") && words.drafts,
    isPupil(own) && serverAway.value && unsent.value && words.unsent,
  ].filter(Boolean);
  const mustSay = ownsAccount && own.stays === undefined;

  async function go(stays: boolean | undefined = own.stays): Promise<void> {
    setGoing(true);
    if (ownsAccount) sayWhetherToStay(stays);
    const key = next.key ?? newKey();
    if (next.nickname && next.key === undefined) giveFace(key);
    await switchTo({ ...next, key }, address);
  }

  const [isPossible] = useState(canStore);
  const obstacle = !isPossible ? words.noStorage : !going && needsSignal() && words.noSignal;
  const isFree = !obstacle && me.value !== undefined && !game && warnings.length === 0 && !mustSay;
  useEffect(() => {
    if (isFree && !going) void go();
  }, [isFree]);

  return (
    <Sheet title={words.title({ name })} onClose={onClose}>
      {obstacle ? (
        <p>{obstacle}</p>
      ) : game ? (
        <>
          <p>{words.playing}</p>
          <a class="button primary" href={addresses.game(game)}>
            {t().front.backToGame}
          </a>
        </>
      ) : going || isFree || me.value === undefined ? (
        <Spinner />
      ) : (
        <>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          {mustSay && <p>{own.known?.staff ? words.askStaff({ name }) : words.ask({ name })}</p>}
          <button type="button" class="button primary" onClick={() => go(own.stays ?? false)}>
            {mustSay ? words.signOut : words.switch}
          </button>
          {mustSay && (
            <button type="button" class="button" onClick={() => go(true)}>
              {words.stay}
            </button>
          )}
        </>
      )}
    </Sheet>
  );
}
