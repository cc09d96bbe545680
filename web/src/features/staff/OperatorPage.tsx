// The page from which moderators and operators keep order.

import { operatorText } from "virtual:text/operator";
import { reportText } from "virtual:text/report";
import { setupText } from "virtual:text/setup";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me, meKnown } from "../../domain/player/session";
import { readNotice, siteNotice } from "../../domain/site/SiteNotice";
import { answerOf, api, type Failure, failureOf } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import type { Overview } from "../../platform/api/types";
import { t, wordFailure } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Redirect } from "../../ui/route";
import { useAction } from "../../ui/widgets/action";
import { Alert, Notice, Spinner, Unheard } from "../../ui/widgets/Notice";
import type { Action, Subject, Task } from "./actions";
import { Backups, LostSite, useBackups } from "./Backups";
import { Find } from "./Find";
import { type ListProps, Log, Newest, Pairs, Reports, Words } from "./Lists";
import { NetworkCard, Settings } from "./Settings";
import { labelOf, TaskSheet } from "./TaskSheet";
import { Health, Today } from "./Today";
import "../../ui/styles/panel.css";
import "./operator.css";

const POLL_MS = 30_000;

export async function loadOperatorPage(): Promise<typeof OperatorPage> {
  await Promise.all([operatorText.load(), reportText.load(), setupText.load()]);
  return OperatorPage;
}

function OperatorPage(): VNode {
  useTitle(t().site.operator);
  if (!meKnown.value) return <Unheard />;
  if (!me.value) return <Redirect to={addresses.signIn} />;
  return me.value.staff ? <Desk /> : <Notice text={wordFailure("not-staff")} />;
}

function Desk(): VNode {
  const [overview, setOverview] = useState<Overview>();
  const [failure, setFailure] = useState<Failure>();
  const [changes, setChanges] = useState(0);
  const [task, setTask] = useState<Task>();
  const [opening, backups] = [useAction(), useBackups(overview)];
  const onDone = (): void => setChanges((count) => count + 1);
  useEffect(() => {
    const params = { query: { utc_offset: -new Date().getTimezoneOffset() } };
    readNotice().catch(() => undefined);
    return startPolling({
      everyMs: POLL_MS,
      send: () => answerOf(api.GET("/moderation", { params })),
      onAnswer(answer) {
        setOverview(answer);
        setFailure(undefined);
      },
      onError: (error) => setFailure(failureOf(error)),
    });
  }, [changes]);

  const open = async (name: string, tournament?: string | null): Promise<void> =>
    setTask({ subject: await findSubject(name, tournament) });
  const lists = overview && {
    overview,
    onTask: setTask,
    onSubject: (name: string, tournament?: string | null) =>
      void opening.run(() => open(name, tournament)),
  };
  return (
    <div class="column operator">
      <h1>{t().site.operator}</h1>
      <Alert failure={failure ?? opening.failure} />
      {!lists && !failure && <Spinner />}
      {lists && (
        <div class="side-by-side">
          <div>
            {backups?.found && (
              <LostSite
                found={backups.found}
                onDismiss={() => setTask({ action: "dismiss-backup" })}
              />
            )}
            <Today {...lists.overview} />
            <Health {...lists.overview} />
            <Reports {...lists} />
          </div>
          <div>
            {lists.overview.rank === "operator" && <NetworkCard />}
            <Find open={open} />
            {lists.overview.rank === "operator" && <WholeSite {...lists} />}
            {lists.overview.rank === "operator" && <Settings {...lists} onDone={onDone} />}
            {backups && <Backups state={backups} onDone={onDone} />}
            <Newest {...lists} />
            <Pairs {...lists} />
            {lists.overview.rank === "operator" && <Words {...lists} />}
            <Log {...lists.overview} />
          </div>
        </div>
      )}
      {task && overview && (
        <TaskSheet
          task={task}
          rank={overview.rank}
          onDone={onDone}
          onClose={() => setTask(undefined)}
        />
      )}
    </div>
  );
}

async function findSubject(name: string, id?: string | null): Promise<Subject> {
  if (id) {
    const params = { path: { id }, query: { rows: 0 } };
    const found = await answerOf(api.GET("/tournaments/{id}", { params }));
    return { name: found.name, tournament: id, is: found.listed };
  }
  const params = { path: { name } };
  const found = await answerOf(api.GET("/moderation/players/{name}", { params }));
  return { name: found.name, is: found.banned, deleted: found.deleted };
}

function WholeSite({ overview, onTask }: ListProps): VNode {
  const [words, { announcement, stopping }] = [operatorText().site, siteNotice.value];
  const tasks: (Task & { action: Action })[] = [
    { action: "announce" },
    ...(announcement ? [{ action: "announce", text: "" } as const] : []),
    { action: stopping ? "cancel-stop" : "plan-stop" },
  ];
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      {announcement && <p dir="auto">{announcement}</p>}
      {stopping && <p class="alert">{words.stopping({ count: overview.live_games })}</p>}
      {tasks.map((task) => (
        <button key={labelOf(task)} type="button" class="button small" onClick={() => onTask(task)}>
          {labelOf(task)}
        </button>
      ))}
    </section>
  );
}
