// A list of lessons or of levels, each a link that shows how far the player has come.

import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/catalogue";
import { Icon } from "../widgets/Icon";
import "./course.css";

export interface Stop {
  address: string;
  title: string;
  detail: ComponentChildren;
  done: boolean;
}

/** The first stop that is not done stands out. */
export function Course({ stops }: { stops: readonly Stop[] }): VNode {
  const next = stops.find(({ done }) => !done);
  return (
    <ol class="card course">
      {stops.map((stop, index) => (
        <li key={stop.title}>
          <a href={stop.address} class={stop.done ? "done" : stop === next ? "next" : ""}>
            <span class="course-mark" aria-hidden="true">
              {stop.done ? <Icon name="check" /> : t().number(index + 1)}
            </span>
            <span class="course-text">
              <b>{stop.title}</b> <span class="muted">{stop.detail}</span>
              {stop.done && <span class="unseen"> {t().task.done}</span>}
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ol>
  );
}
