// A list of levels, each a link that shows how far the player has come.

import type { ComponentChildren, VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { Icon } from "../../ui/widgets/Icon";
import "./course.css";

export interface CourseItem {
  address: string;
  title: string;
  detail: ComponentChildren;
  done: boolean;
}

/** The first item that is not done stands out. */
export function Course({ items }: { items: readonly CourseItem[] }): VNode {
  const next = items.find(({ done }) => !done);
  return (
    <ol class="card course">
      {items.map((item, index) => (
        <li key={item.title}>
          <a href={item.address} class={item.done ? "done" : item === next ? "next" : ""}>
            <span class="course-mark" aria-hidden="true">
              {item.done ? <Icon name="check" /> : t().number(index + 1)}
            </span>
            <span class="course-text">
              <b>{item.title}</b> <span class="muted">{item.detail}</span>
              {item.done && <span class="unseen"> {t().task.done}</span>}
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ol>
  );
}
