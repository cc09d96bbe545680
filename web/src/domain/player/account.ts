// Making, entering, leaving and ending an account.

import { answerOf, api, type Failure, failureOf, Refusal } from "../../platform/api/client";
import { isUnsure } from "../../platform/api/connection";
import { retry } from "../../platform/api/retry";
import type { Credentials } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { changeMember, hasAccount, isPupil, player } from "../../platform/storage/roster";
import { OWNER, remember, rememberForTab } from "../../platform/storage/storage";
import { dispatch } from "../activity/store";
import { handOver } from "./handing-over";
import { removePlayer, saveBeforeLeaving, stopSeeking } from "./leaving";
import { recoveryCode, setCode, showCode } from "./recovery-code";
import { changeVisitor, me, whileChanging } from "./session";

/** On a shared device, the answer to whether the account stays there. */
export function sayWhetherToStay(stays: boolean | undefined): void {
  changeMember(OWNER, { stays });
}

/** Enters an account with that answer, which must not stick to the player who is here if it fails. */
export async function enterAccount(
  stays: boolean | undefined,
  enter: () => Promise<void>,
): Promise<void> {
  const before = player.peek();
  if (hasAccount(before) && !isPupil(before)) return enter();
  sayWhetherToStay(stays);
  try {
    await enter();
  } catch (error) {
    sayWhetherToStay(before.stays);
    throw error;
  }
}

/** An account that does not stay gets a cookie that ends with the browser. */
function keeping(): { keep?: false } {
  return player.peek().stays === false ? { keep: false } : {};
}

export function signUp(credentials: Credentials): Promise<void> {
  const body = { ...credentials, ...keeping() };
  return obtainCode({
    occasion: "signUp",
    send: () => changeVisitor(() => answerOf(api.POST("/accounts", { body }))),
    whenRepeated: "name-taken",
    salvage: () => signIn(body).then(() => requestCode(body.password)),
  });
}

export async function signIn(credentials: Credentials): Promise<void> {
  const body = { ...credentials, ...keeping() };
  await changeVisitor(() => answerOf(api.POST("/sign-in", { body })));
}

export function recover(name: string, code: string, password: string): Promise<void> {
  const body = { name, code, new_password: password, ...keeping() };
  return obtainCode({
    occasion: "recover",
    send: () => changeVisitor(() => answerOf(api.POST("/recover", { body }))),
    whenRepeated: "wrong-recovery-code",
    salvage: () => signIn({ name, password }).then(() => requestCode(password)),
  });
}

export function changePassword(password: string, next: string): Promise<void> {
  return obtainCode({
    occasion: "password",
    send: () => answerOf(api.POST("/me/password", { body: { password, new_password: next } })),
    whenRepeated: "wrong-password",
    salvage: () => requestCode(next),
  });
}

export function renewRecoveryCode(password: string, occasion: string): Promise<void> {
  const send = (): Promise<NewCode> => requestCode(password);
  return obtainCode({ occasion, send, salvage: send });
}

interface NewCode {
  recovery_code: string;
}

function requestCode(password: string): Promise<NewCode> {
  return answerOf(api.POST("/me/recovery-code", { body: { password } }));
}

/** A request that makes a recovery code, and cannot simply be sent again. */
interface CodeRequest {
  occasion: string;
  send(): Promise<NewCode>;
  /** How the server refuses it if it has already been carried out. */
  whenRepeated?: Failure;
  /** Gets another code with what was typed, which works only if the request was carried out. */
  salvage(): Promise<NewCode>;
}

async function obtainCode({ occasion, send, whenRepeated, salvage }: CodeRequest): Promise<void> {
  const before = recoveryCode.value;
  setCode({ is: "owed" });
  const { recovery_code: code } = await send().catch((error: unknown) => {
    const lost = !(error instanceof Refusal) || error.status >= 500;
    if (lost || (before.is === "owed" && failureOf(error) === whenRepeated)) {
      isUnsure.value = true;
      return retry(salvage)
        .catch(() => Promise.reject(error))
        .finally(() => (isUnsure.value = false));
    }
    setCode(before);
    throw error;
  });
  showCode(me.value?.name ?? "", code, occasion);
}

export async function becomeBot(password: string): Promise<void> {
  dispatch({ type: "cancel-seek" });
  await changeVisitor(() => answerOf(api.POST("/me/bot", { body: { password } })));
}

export function signOut(): Promise<void> {
  return signOutBy(() => answerOf(api.POST("/sign-out")));
}

export function signOutEverywhere(): Promise<void> {
  return signOutBy(() => answerOf(api.POST("/sign-out-everywhere")));
}

async function signOutBy(send: () => Promise<unknown>): Promise<void> {
  if (!(await stopSeeking())) return;
  await saveBeforeLeaving();
  await whileChanging(send);
  setCode({ is: "none" });
  rememberForTab("new-cards", null);
  remember("drafts", null);
  const leaving = { away: true, stays: false, slot: null };
  // The next child has a card too, and the home would offer them strangers.
  handOver({ leaving, next: {}, address: isPupil() ? addresses.card : addresses.front });
}

/** A guest has no password to give. */
export async function deleteAccount(password?: string): Promise<void> {
  if (!(await stopSeeking())) return;
  const body = password ? { password } : {};
  await whileChanging(() => answerOf(api.POST("/me/delete", { body })));
  setCode({ is: "none" });
  removePlayer();
}
