// The lists of the operator's page: reports, new names, pairs that trade wins, words and the log.

import { operatorText } from "virtual:text/operator";
import { reportText } from "virtual:text/report";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { Overview } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { IconButton } from "../../ui/widgets/Icon";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { PlayerName, wordName } from "../../ui/widgets/PlayerName";
import type { Task } from "./actions";
import { nameForStaff } from "./names";
import { ReportedStudy } from "./ReportedStudy";

export interface ListProps {
  overview: Overview;
  /** Opens the sheet for a player, by their name, or for a tournament, by its id. */
  onSubject(name: string, tournament?: string | null): void;
  onTask(task: Task): void;
}

export function Line({
  name,
  onClick,
  children,
}: {
  name: string;
  onClick(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <li>
      <div>{children}</div>
      <IconButton icon="sliders" label={operatorText().find.act({ name })} onClick={onClick} />
    </li>
  );
}

export function Reports({ overview: { reported }, onSubject, onTask }: ListProps): VNode {
  const { reports: words, banned: isBanned, deleted: isDeleted } = operatorText();
  return (
    <section class="card panel" aria-label={words.title}>
      <h2>{words.title}</h2>
      {reported.length === 0 && <p class="muted">{words.none}</p>}
      <ul class="staff-list">
        {reported.map(({ name, tournament, banned, deleted, reports }) => (
          <Line key={tournament ?? name} name={name} onClick={() => onSubject(name, tournament)}>
            <b translate={false}>{tournament ? name : nameForStaff(name)}</b>{" "}
            {tournament && <span class="badge">{words.tournament}</span>}
            {banned && <span class="badge">{isBanned}</span>}
            {deleted && <span class="badge">{isDeleted}</span>}
            {reports.map(({ reporter, withheld, reason, game, alias, study }, place) => (
              <Fragment key={place}>
                <p class="muted">
                  {[
                    study
                      ? operatorText().study.title
                      : reporter || withheld
                        ? reportText().reasons[reason]
                        : words.doubtful,
                    alias ??
                      (reporter && wordName({ name: reporter, deleted: reporter === "Anonymous" })),
                  ]
                    .filter(Boolean)
                    .join(" · ")}{" "}
                  {game && <a href={addresses.review(game)}>{words.game}</a>}
                </p>
                {study && (
                  <ReportedStudy
                    id={study}
                    onRemove={() => onTask({ action: "remove-study", text: study })}
                  />
                )}
              </Fragment>
            ))}
          </Line>
        ))}
      </ul>
    </section>
  );
}

export function Newest({ overview: { newest }, onSubject }: ListProps): VNode {
  const words = operatorText();
  return (
    <details class="card panel">
      <summary>{words.newest}</summary>
      <ul class="staff-list">
        {newest.map((player) => (
          <Line key={player.name} name={player.name} onClick={() => onSubject(player.name)}>
            <PlayerName {...player} /> {player.banned && <span class="badge">{words.banned}</span>}
          </Line>
        ))}
      </ul>
    </details>
  );
}

/** Finding the pairs reads a month of games, so it waits until they are asked for. */
export function Pairs(props: ListProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="card panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{operatorText().pairs.title}</summary>
      {open && <PairList {...props} />}
    </details>
  );
}

function PairList({ onSubject }: ListProps): VNode {
  const { data, failure } = useLoad(() => answerOf(api.GET("/moderation/pairs")));
  const words = operatorText();
  if (!data) return failure ? <Alert failure={failure} /> : <Spinner />;
  return (
    <div class="panel">
      <p class="muted">{data.pairs.length > 0 ? words.pairs.about : words.reports.none}</p>
      {data.pairs.map(({ players, points, mean_turns }) => (
        <div key={players.map(({ name }) => name).join()}>
          <ul class="staff-list">
            {players.map(({ name, wins }) => (
              <Line key={name} name={name} onClick={() => onSubject(name)}>
                <bdi translate={false}>{nameForStaff(name)}</bdi>{" "}
                {words.pairs.wins({ count: wins })}
              </Line>
            ))}
          </ul>
          <small class="muted">{words.pairs.facts({ points, count: mean_turns })}</small>
        </div>
      ))}
    </div>
  );
}

export function Words({ overview, onTask }: ListProps): VNode {
  const { words, actions } = operatorText();
  return (
    <details class="card panel">
      <summary>{words.title}</summary>
      <ul class="staff-list">
        {overview.words.map(({ word, refused }) => (
          <Line
            key={word}
            name={word}
            onClick={() => onTask({ action: "remove-word", text: word })}
          >
            <b translate={false}>{word}</b> {refused ? words.refused : words.doubted}
          </Line>
        ))}
      </ul>
      <div class="buttons">
        {(["refuse-word", "doubt-word"] as const).map((action) => (
          <button
            key={action}
            type="button"
            class="button small"
            onClick={() => onTask({ action })}
          >
            {actions[action]}
          </button>
        ))}
      </div>
    </details>
  );
}

export function Log({ log }: Overview): VNode {
  const { log: words, actions, site, backups, staff } = operatorText();
  const ranks: Record<string, string> = staff.ranks;
  const known: Record<string, string> = {
    ...actions,
    appoint: words.appoint,
    "add-word": words.addWord,
    "make-backup": backups.make,
    "download-backup": backups.download,
    "remove-announcement": site.takeDown,
  };
  return (
    <details class="card panel">
      <summary>{words.title}</summary>
      <ul class="staff-list">
        {log.map(({ at, by, action, subject, detail }) => (
          <li key={`${at} ${action} ${subject}`}>
            <div>
              <b>{known[action.replace("-tournament", "")] ?? action}</b>{" "}
              <span translate={false}>
                {[subject, action === "appoint" ? ranks[detail] : detail]
                  .filter(Boolean)
                  .join(" → ")}
              </span>
              <p class="muted">{`${by ?? words.commandLine} · ${words.when({ at: new Date(at) })}`}</p>
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
