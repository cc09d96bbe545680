// A game on the server, followed until it ends.

import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wordOutcome } from "../../domain/game/commentary";
import { historyOf } from "../../domain/game/frames";
import { answerOf, api, isFinal } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import type { Game } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Spinner } from "../../ui/widgets/Notice";
import { Trouble } from "./Frame";
import { Viewer } from "./Viewer";

/** It polls, because a socket cannot be opened without the reader's cookies. */
const POLL_MS = 2000;

export function EmbeddedGame({ id }: { id: string }): VNode {
  const game = useSignal<Game | null>(null);
  const [trouble, setTrouble] = useState<"missing" | "unanswered" | null>(null);
  // As text, so that an answer with no new move leaves a chain to be shown to its end.
  const moves = useComputed(() => game.value?.moves.join(" ") ?? "");
  const history = useComputed(() => historyOf(moves.value.split(" ").filter(Boolean)));
  const outcome = game.value?.outcome;
  const settled = Boolean(outcome) || trouble === "missing";

  useEffect(() => {
    if (settled) return;
    return startPolling({
      everyMs: POLL_MS,
      send: () =>
        answerOf(api.GET("/games/{id}", { params: { path: { id } }, credentials: "omit" })),
      onAnswer(news) {
        game.value = news;
        setTrouble(null);
      },
      onError: (error) => setTrouble(isFinal(error) ? "missing" : "unanswered"),
    });
  }, [settled]);

  if (trouble === "missing") return <Trouble text={t().failures["game-not-found"]} />;
  if (!game.value) return trouble ? <Trouble text={t().site.unreachable} /> : <Spinner />;
  const { soldiers, t3rminators, voided } = game.value;
  const result = outcome && (voided ? t().result.voided : wordOutcome(outcome).winner);
  return (
    <Viewer
      address={addresses.game(game.value.id)}
      history={history}
      players={{ soldiers, t3rminators }}
      news={result ?? (trouble ? t().game.outOfTouch.text : undefined)}
    />
  );
}
