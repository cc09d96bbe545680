// Making, entering, leaving and ending an account. Whatever makes a recovery code returns it.

import { answerOf, api } from "../api/client";
import type { Credentials } from "../api/types";
import { cancelSeek, seeking } from "../lobby/seek";
import { addresses } from "../shell/addresses";
import { go } from "../shell/router";
import { changeVisitor } from "./session";

export async function signUp(body: Credentials): Promise<string> {
  return (await changeVisitor(() => answerOf(api.POST("/accounts", { body })))).recovery_code;
}

export async function signIn(body: Credentials): Promise<void> {
  await changeVisitor(() => answerOf(api.POST("/sign-in", { body })));
}

export async function recover(name: string, code: string, password: string): Promise<string> {
  const body = { name, code, new_password: password };
  return (await changeVisitor(() => answerOf(api.POST("/recover", { body })))).recovery_code;
}

export async function changePassword(password: string, next: string): Promise<string> {
  const body = { password, new_password: next };
  return (await answerOf(api.POST("/me/password", { body }))).recovery_code;
}

export async function renewRecoveryCode(password: string): Promise<string> {
  return (await answerOf(api.POST("/me/recovery-code", { body: { password } }))).recovery_code;
}

export function signOut(): Promise<void> {
  return leave(() => answerOf(api.POST("/sign-out")));
}

export function signOutEverywhere(): Promise<void> {
  return leave(() => answerOf(api.POST("/sign-out-everywhere")));
}

/** A guest has no password to give. */
export function deleteAccount(password?: string): Promise<void> {
  return leave(() => answerOf(api.POST("/me/delete", { body: password ? { password } : {} })));
}

async function leave(send: () => Promise<unknown>): Promise<void> {
  // An opponent who turned up at the last moment comes first.
  if (seeking.value && !(await cancelSeek())) return;
  await changeVisitor(() => send().then(() => null));
  go(addresses.front);
}
