// How many people are online, playing and seeking. With no fresh count, it says nothing.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me, meKnown } from "../../../domain/player/session";
import { answerOf, api } from "../../../platform/api/client";
import { serverAway } from "../../../platform/api/connection";
import { startPolling } from "../../../platform/api/polling";
import { type Counts, countsToShow } from "./life";

const POLL_MS = 10_000;

export function SignsOfLife(): VNode {
  const words = seekingText().life;
  const [read, setRead] = useState<{ counts: Counts; isCounted: boolean }>();
  const isCounted = me.value?.computer === false;
  const canAsk = meKnown.value && !serverAway.value;

  useEffect(() => {
    if (!canAsk) return setRead(undefined);
    return startPolling({
      everyMs: POLL_MS,
      send: () => answerOf(api.GET("/lobby/counts")),
      onAnswer: (counts) => setRead({ counts, isCounted }),
      onError: () => setRead(undefined),
    });
  }, [canAsk, isCounted]);

  const said = read && countsToShow(read.counts, read.isCounted);
  const text = read && said?.map((kind) => words[kind]({ count: read.counts[kind] })).join(" · ");
  return <p class={`signs-of-life ${text ? "lively" : ""}`}>{read && (text || words.alone)}</p>;
}
