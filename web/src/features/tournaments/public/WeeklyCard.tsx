// The way to tournaments from the home and the lobby. It shows the weekly one, if there is one.

import { seekingText } from "virtual:text/seeking";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { me } from "../../../domain/player/session";
import { answerOf, api, apiAddress } from "../../../platform/api/client";
import { startPolling } from "../../../platform/api/polling";
import type { TournamentSummary } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Icon } from "../../../ui/widgets/Icon";
import { Roundel, Row } from "../../../ui/widgets/Row";

const POLL_MS = 60_000;

/** It is kept from page to page, so that the card changes its size only once. */
const weekly = signal<TournamentSummary | null>(null);

export function WeeklyCard(): VNode | null {
  useEffect(
    () =>
      startPolling({
        everyMs: POLL_MS,
        send: () => answerOf(api.GET("/tournaments/weekly")),
        onAnswer: ({ tournament }) => (weekly.value = tournament),
      }),
    [],
  );
  // A pupil plays only in their class's tournaments.
  if (me.value?.pupil) return null;
  const [words, next] = [seekingText().tournaments, weekly.value];
  const art = <Roundel icon="podium" />;
  return (
    <div class="card way">
      {next ? (
        <Row
          art={art}
          title={words.weekly}
          text={next.state === "open" ? words.next({ at: new Date(next.held_at) }) : words.running}
          href={addresses.tournament(next.id)}
        />
      ) : (
        <Row
          art={art}
          title={t().site.tournaments}
          text={words.text}
          href={addresses.tournaments}
        />
      )}
      {next?.state === "open" && <CalendarLink id={next.id} />}
    </div>
  );
}

export function CalendarLink({ id }: { id: string }): VNode {
  return (
    <a class="button small calendar" href={apiAddress(`/tournaments/${id}/calendar.ics`)} download>
      <Icon name="download" />
      {seekingText().tournaments.calendar}
    </a>
  );
}
