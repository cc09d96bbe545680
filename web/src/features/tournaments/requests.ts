// The requests that several of the tournaments' pages make.

import { becomeGuest } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import type { Tournament } from "../../platform/api/types";

/** The round after any that has started stands for the latest. */
export const LATEST = 99;

/** A tournament, and the part of it to answer with. */
export interface Asked {
  path: { id: string };
  query: { round?: number; rows?: number };
}

/** Joins or comes back. A stranger becomes a guest first. */
export async function join(params: Asked, name?: string): Promise<Tournament> {
  await becomeGuest();
  const body = { name: name ?? null, roll_call: true };
  return answerOf(api.POST("/tournaments/{id}/join", { params, body }));
}
