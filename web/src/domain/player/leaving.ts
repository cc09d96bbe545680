// What a player does before the device goes to somebody else.

import { answerOf, api, isFinal } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { named, PLAYER_HEADER } from "../../platform/api/naming";
import { sleep } from "../../platform/api/timing";
import { addresses } from "../../platform/navigation/addresses";
import { TAPPED } from "../../platform/offline/tapped";
import { hasAccount, isPupil, listed, type Member, player } from "../../platform/storage/roster";
import { OWN_KEYS, OWNER, recall, remember, rememberForTab } from "../../platform/storage/storage";
import { activity, dispatch, until } from "../activity/store";
import { holdsAnything } from "./belongings";
import { handOver } from "./handing-over";
import { save } from "./progress/sync";
import { setCode } from "./recovery-code";
import { me, whileChanging } from "./session";

/** A browser's storage has room for this many, beside the pupils. */
export const MOST_PLAYERS = 20;

/** A poor signal must not hold up a switch, so it waits only this long for each request. */
const PATIENCE_MS = 3000;

/** The next player's page must be loaded, and over plain HTTP no service worker has a copy. */
export function needsSignal(): boolean {
  return serverAway.value && !navigator.serviceWorker?.controller;
}

/** Withdraws any seek. Gives false if an opponent turned up at the last moment, and comes first. */
export async function stopSeeking(): Promise<boolean> {
  const { entered } = activity.value;
  dispatch({ type: "cancel-seek" });
  if (!serverAway.value) await Promise.race([until(({ seek }) => !seek), sleep(PATIENCE_MS)]);
  return activity.value.entered.length === entered.length;
}

/** Sends what is unsent while the sign-in lasts. If that is slow, it waits for the player's return. */
export async function saveBeforeLeaving(): Promise<void> {
  const games = me.value?.pupil && !serverAway.value && until(({ finished }) => !finished.length);
  const studies =
    recall("studies") &&
    import("../studies/sync").then(({ sendStudies }) => sendStudies()).catch(() => undefined);
  await Promise.race([Promise.all([save(), games, studies]), sleep(PATIENCE_MS)]);
}

/** Gives the device to one of its players, or to a new one. */
export async function switchTo(
  next: Partial<Member>,
  address: string = addresses.front,
): Promise<void> {
  if (!(await stopSeeking())) return;
  await saveBeforeLeaving();
  setCode({ is: "none" });
  // The way back from a form is the next player's only if it was they who came to this page.
  if (address !== location.href && location.pathname !== TAPPED) rememberForTab("return", null);
  const own = player.peek();
  let leaving: Partial<Member> | null = own.known || own.nickname || holdsAnything() ? {} : null;
  if (isPupil(own)) leaving = { usedAt: Date.now() };
  else if (hasAccount(own) && (!own.stays || own.known?.staff)) {
    rememberForTab("new-cards", null);
    remember("drafts", null);
    const ended = await whileChanging(() => Promise.race([endSignIn(own), sleep(PATIENCE_MS)]));
    leaving = { away: true, slot: ended ? null : own.slot };
  }
  // Whoever has been signed out comes back through the form, as a new player would.
  if (next.away) {
    const form = isPupil(next) ? addresses.card : addresses.signInAs(next.known?.name ?? "");
    handOver({ leaving, next: {}, address: form, language: recall("language", next.key) });
  } else handOver({ leaving, next: { ...next, tapped: Boolean(next.known) }, address });
  if (!leaving) erase(OWNER);
}

/** Signs out one of the device's players. Gives false if that must be tried again. */
export function endSignIn(member: Member): Promise<boolean> {
  const headers = { [PLAYER_HEADER]: named(member) };
  return answerOf(api.POST("/sign-out", { headers })).then(() => true, isFinal);
}

/** Takes this page's player off the device, with all that is theirs and nothing else. */
export function removePlayer(): void {
  const others = listed.peek().filter((one) => one.key !== OWNER && !one.away);
  // Nobody is put into an account without choosing it.
  const [only] = others.length === 1 ? others.filter((one) => !hasAccount(one)) : [];
  handOver({ leaving: null, next: only ?? {}, address: addresses.front });
  erase(OWNER);
}

export function erase(owner: string): void {
  for (const key of OWN_KEYS) remember(key, null, owner);
}
