// The weekly tournament, for a stranger. The server is asked only once its place comes into view.

import type { RefObject, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { TournamentSummary } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Icon } from "../../ui/widgets/Icon";

export function WeeklyDoor({ among }: { among: RefObject<HTMLElement | null> }): VNode | null {
  const [weekly, setWeekly] = useState<TournamentSummary | null>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      answerOf(api.GET("/tournaments/weekly")).then(
        ({ tournament }) => setWeekly(tournament),
        () => undefined,
      );
    });
    observer.observe(among.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  if (!weekly) return null;
  const at = new Date(weekly.held_at);
  return (
    <a class="card" href={addresses.tournament(weekly.id)}>
      <Icon name="podium" />
      <b>{t().front.weekly}</b>{" "}
      <span class="muted">{`${t().date(at)}, ${t().weekdayAndTime(at)}`}</span>
    </a>
  );
}
