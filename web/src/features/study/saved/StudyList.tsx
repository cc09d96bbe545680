// A player's studies.

import { savedText } from "virtual:text/saved";
import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bytesOf, MOST, studies } from "../../../domain/studies/editing";
import type { Study } from "../../../domain/studies/stored";
import { followStudies } from "../../../domain/studies/sync";
import { workStudies } from "../../../domain/studies/work";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { ManageSheet } from "./ManageSheet";
import { wordStanding, wordTrouble } from "./standing";

export function StudyList(): VNode {
  const [words, title, all] = [savedText().list, studyText().save.list, studies.value];
  const [managed, setManaged] = useState<string>();
  const chosen = all.find(({ key }) => key === managed);
  const bytes = all.reduce((sum, { record }) => sum + bytesOf(record), 0);
  const [used, room] = [Math.ceil(bytes / 1024), MOST.bytesInAll / 1024];
  useTitle(title);
  useEffect(followStudies, []);
  return (
    <div class="column study-list">
      <header>
        <h1>{title}</h1>
        <a class="button small primary" href={addresses.analysis}>
          <Icon name="add" />
          {words.add}
        </a>
      </header>
      <WorkLines />
      {all.length === 0 ? (
        <p class="card">{words.none}</p>
      ) : (
        <>
          <ul class="card">
            {all.map((study) => (
              <Line key={study.key} study={study} onManage={() => setManaged(study.key)} />
            ))}
          </ul>
          <small class="muted">
            {words.allowance({ count: all.length, most: MOST.studies, used, room })}
          </small>
        </>
      )}
      {chosen && <ManageSheet study={chosen} onClose={() => setManaged(undefined)} />}
    </div>
  );
}

/** The home needs a signal to list a pupil's work, and this does not. */
function WorkLines(): VNode | null {
  const work = workStudies.current.value.studies;
  if (work.length === 0) return null;
  return (
    <ul class="card">
      {work.map(({ id, title }) => (
        <li key={id}>
          <a href={addresses.study(id)}>
            <Icon name="people" />
            <span>
              <bdi translate={false}>{title}</bdi>
              <small>{savedText().list.work}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Line({ study, onManage }: { study: Study; onManage(): void }): VNode {
  const [words, trouble] = [savedText(), wordTrouble(study)];
  return (
    <li>
      <a href={addresses.study(study.key)}>
        <Icon name={study.link ? "share" : "book"} />
        <span>
          <bdi translate={false}>{study.title}</bdi>
          <small>{`${t().date(new Date(study.at))} · ${wordStanding(study)}`}</small>
          {trouble && <small>{trouble}</small>}
        </span>
      </a>
      <IconButton
        icon="sliders"
        label={words.list.manage({ name: study.title })}
        onClick={onManage}
      />
    </li>
  );
}
