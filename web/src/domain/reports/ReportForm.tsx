// The reasons for a report, of which one tap sends one.

import { reportText } from "virtual:text/report";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useAction } from "../../ui/widgets/action";
import { Alert } from "../../ui/widgets/Notice";
import "../../ui/styles/panel.css";

/** A player or a tournament, and perhaps one of their games. */
export type Reported = { player?: string; tournament?: string; game?: string };

const OF_PLAYERS = ["name", "cheating", "trading-wins", "stalling", "pestering"] as const;
const OF_TOURNAMENTS = ["name", "trading-wins"] as const;

export async function loadReportForm(): Promise<typeof ReportForm> {
  await reportText.load();
  return ReportForm;
}

function ReportForm(reported: Reported): VNode {
  const [action, words] = [useAction(), reportText()];
  const [sent, setSent] = useState(false);
  async function send(reason: (typeof OF_PLAYERS)[number]): Promise<void> {
    await answerOf(api.POST("/reports", { body: { ...reported, reason } }));
    setSent(true);
  }
  return (
    <div class="panel">
      <p aria-live="polite">
        {sent ? words.sent : [words.why, reported.game && words.withGame].join(" ")}
      </p>
      {!sent &&
        (reported.tournament ? OF_TOURNAMENTS : OF_PLAYERS).map((reason) => (
          <button
            key={reason}
            type="button"
            class="button small"
            onClick={() => action.run(() => send(reason))}
          >
            {words.reasons[reason]}
          </button>
        ))}
      {action.failure === "account-needed" ? (
        <p class="alert" role="alert">
          {words.forGuests}
        </p>
      ) : (
        <Alert failure={action.failure} />
      )}
    </div>
  );
}
