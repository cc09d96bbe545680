// Sends the requests that `step` asks for, and tells it how each ended.

import { batch } from "@preact/signals";
import { answerOf, api, failureOf, isFinal, Refusal } from "../../platform/api/client";
import { waitAfter } from "../../platform/api/retry";
import { refreshMe } from "../player/session";
import type { Answer, Request, SeekTerms } from "./state";
import { dispatch, latestAnswer } from "./store";

const failuresInARow = new Map<string, number>();

export async function perform(request: Request): Promise<void> {
  const { queue } = request;
  const answer = await send(request).catch((error: unknown) => fail(request, error));
  if (answer.type !== "unanswered") failuresInARow.delete(queue);
  // The board must not be drawn between losing its unsent move and gaining the confirmed one.
  batch(() => {
    if (answer.type === "game") latestAnswer.value = { game: answer.game, at: performance.now() };
    dispatch({ ...answer, queue });
  });
}

/** Sends a seek that outlives the page. If it is lost, the server sees the socket close. */
export function askFirstOnLeaving(terms: SeekTerms): void {
  api.POST("/seeks", { body: seekBody(terms, true), keepalive: true }).catch(() => undefined);
}

function seekBody({ minutes, any_clock = false, casual = false }: SeekTerms, ask_first: boolean) {
  return { minutes, any_clock, casual, ask_first, lasting: true };
}

async function send(request: Request): Promise<Answer> {
  switch (request.type) {
    case "send-seek": {
      const { terms, askFirst } = request;
      const { game } = await answerOf(api.POST("/seeks", { body: seekBody(terms, askFirst) }));
      return { type: "seek-sent", terms, askFirst, game: game?.id ?? null };
    }
    case "cancel-seek":
      await answerOf(api.DELETE("/seeks"));
      // An opponent may have turned up at the last moment.
      await refreshMe();
      return { type: "seek-cancelled" };
    case "send-move": {
      // A move names its turn, so the server plays it once however often it is sent.
      const { game: id, after, move } = request.move;
      const options = { params: { path: { id } }, body: { turn: after.length, move } };
      return { type: "game", game: await answerOf(api.POST("/games/{id}/moves", options)) };
    }
    case "send-resignation": {
      const params = { path: { id: request.game } };
      return { type: "game", game: await answerOf(api.POST("/games/{id}/resign", { params })) };
    }
    case "send-finished":
      await (await import("../game/finished")).sendFinished(request.began, request.owner);
      return { type: "finished-sent", began: request.began };
  }
}

async function fail(request: Request, error: unknown): Promise<Answer> {
  if (isRefusal(request, error)) return { type: "refused", request, failure: failureOf(error) };
  const earlier = failuresInARow.get(request.queue) ?? 0;
  failuresInARow.set(request.queue, earlier + 1);
  await waitAfter(error, earlier);
  return { type: "unanswered", request };
}

/** Whether to give up. A player who is told to wait before a new game should hear of it. */
function isRefusal({ type }: Request, error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  const mustWait = type === "send-seek" && error.status === 429;
  return error.code === "game-damaged" || mustWait || isFinal(error);
}
