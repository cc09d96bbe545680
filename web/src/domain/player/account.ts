// Making, entering, leaving and ending an account.

import { answerOf, api, type Failure, failureOf, Refusal } from "../../platform/api/client";
import type { Credentials } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { activity, dispatch, until } from "../activity/store";
import { eraseProgress } from "./progress/owner";
import { saveBeforeLeaving } from "./progress/sync";
import { recoveryCode, setCode, showCode } from "./recovery-code";
import { changeVisitor, me } from "./session";

export function signUp(body: Credentials): Promise<void> {
  return obtainCode({
    occasion: "signUp",
    send: () => changeVisitor(() => answerOf(api.POST("/accounts", { body }))),
    whenRepeated: "name-taken",
    salvage: () => signIn(body).then(() => requestCode(body.password)),
  });
}

export async function signIn(body: Credentials): Promise<void> {
  await changeVisitor(() => answerOf(api.POST("/sign-in", { body })));
}

export function recover(name: string, code: string, password: string): Promise<void> {
  const body = { name, code, new_password: password };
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
      return salvage().catch((second: unknown) => {
        throw second instanceof Refusal ? error : second;
      });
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
  return saveAndLeave(() => answerOf(api.POST("/sign-out")));
}

export function signOutEverywhere(): Promise<void> {
  return saveAndLeave(() => answerOf(api.POST("/sign-out-everywhere")));
}

/** A guest has no password to give. */
export function deleteAccount(password?: string): Promise<void> {
  const id = me.value?.id;
  return leave(async () => {
    await answerOf(api.POST("/me/delete", { body: password ? { password } : {} }));
    if (id) eraseProgress(id);
  });
}

function saveAndLeave(send: () => Promise<unknown>): Promise<void> {
  return leave(() => saveBeforeLeaving().then(send));
}

async function leave(send: () => Promise<unknown>): Promise<void> {
  const { entered } = activity.value;
  dispatch({ type: "cancel-seek" });
  await until(({ seek, awaited }) => !seek && awaited.length === 0);
  // An opponent who turned up at the last moment comes first.
  if (activity.value.entered.length > entered.length) return;
  await changeVisitor(() => send().then(() => null));
  setCode({ is: "none" });
  go(addresses.front);
}
