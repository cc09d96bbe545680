// A daily puzzle as a picture and a link, neither of which gives its answer away.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { EmbedCode } from "../../domain/share/EmbedCode";
import { SIZE } from "../../domain/share/poster";
import { Sending } from "../../domain/share/Sending";
import { reachableLink } from "../../domain/site/reachable";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { type DailyResult, makePicture } from "./picture";
import { puzzleOn } from "./schedule";

export function ShareDaily(result: DailyResult): VNode {
  const { day, went, streak } = result;
  const words = shareText().puzzle;
  const message = [
    went !== "open" && words.went[went],
    streak > 0 && `🔥 ${t().daily.streak({ days: streak })}`,
    words.message,
  ];
  return (
    <>
      <Sending
        make={(canvas) => makePicture(canvas, result)}
        size={SIZE}
        label={words.label}
        send={shareText().picture.send}
        message={message.filter(Boolean).join("\n")}
        // By its id, so that a friend who opens it tomorrow gets the same one.
        link={reachableLink(addresses.puzzle(puzzleOn(day).id)).href}
      />
      <EmbedCode address="/puzzle" />
    </>
  );
}
