// How busy the site is, and how it is doing.

import { operatorText } from "virtual:text/operator";
import type { VNode } from "preact";
import type { Overview } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";

const GIGABYTE = 1e9;
const OLD_BACKUP_MS = 48 * 3600 * 1000;

export function Today({ online, live_games: live, days }: Overview): VNode {
  const words = operatorText().today;
  const { games = 0, players = 0 } = days[days.length - 1] ?? {};
  const most = Math.max(1, ...days.map((day) => day.games));
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      <dl class="figures">
        {Object.entries({ online, live, players, games }).map(([name, count]) => (
          <div key={name}>
            <dt class="muted">{words[name as "online" | "live" | "players" | "games"]}</dt>
            <dd>{t().number(count)}</dd>
          </div>
        ))}
      </dl>
      <ol class="days" aria-label={words.chart}>
        {days.map((day) => {
          const text = words.day({
            start: new Date(day.start),
            games: day.games,
            players: day.players,
          });
          return (
            <li key={day.start} title={text}>
              <span class="unseen">{text}</span>
              <small aria-hidden="true">{day.games === most && t().number(most)}</small>
              <i style={{ height: `${(3.5 * day.games) / most}rem` }} />
            </li>
          );
        })}
      </ol>
      <small class="muted" aria-hidden="true">
        {words.chart}
      </small>
    </section>
  );
}

export function Health({ health }: Overview): VNode {
  const words = operatorText().health;
  const {
    serving,
    free_bytes: free,
    backed_up_at: backedUp,
    certificate_expires_at: expires,
  } = health;
  const isRecent = backedUp !== null && Date.now() - Date.parse(backedUp) < OLD_BACKUP_MS;
  const lines: [string | false | null, boolean][] = [
    [serving ? words.serving : words.halted, serving],
    [
      free !== null && words.disk({ count: Math.floor((10 * free) / GIGABYTE) / 10 }),
      (free ?? 0) > GIGABYTE,
    ],
    [backedUp ? words.backedUp({ at: new Date(backedUp) }) : words.noBackup, isRecent],
    [health.backup_failure && `${words.backupFails} ${health.backup_failure}`, false],
    [
      expires && words.certificate({ until: new Date(expires) }),
      Date.parse(expires ?? "") > Date.now(),
    ],
    [
      health.certificate_failure && `${words.certificateFails} ${health.certificate_failure}`,
      false,
    ],
  ];
  return (
    <section class="card panel health">
      <h2>{words.title}</h2>
      {lines.map(
        ([text, isWell]) =>
          text && (
            <p key={text} class={isWell ? "" : "alert"}>
              {text}
            </p>
          ),
      )}
    </section>
  );
}
