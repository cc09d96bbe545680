// The bar above a task: the way back, the title, progress and the sound switch.

import type { ComponentChildren, VNode } from "preact";
import { muted } from "../../platform/device/sounds";
import { t } from "../../platform/language/catalogue";
import { Icon, IconButton } from "../../ui/widgets/Icon";
import "./task.css";

export interface TaskBarProps {
  title: string;
  /** Stands beside the title. */
  progress: ComponentChildren;
  list: { address: string; label: string };
}

export function TaskBar({ title, progress, list }: TaskBarProps): VNode {
  return (
    <div class="task-bar">
      <a class="icon-button" href={list.address} aria-label={list.label} title={list.label}>
        <Icon name="previous" />
      </a>
      <h1>{title}</h1>
      {progress}
      <IconButton
        icon={muted.value ? "muted" : "sound"}
        label={muted.value ? t().game.unmute : t().game.mute}
        onClick={() => (muted.value = !muted.value)}
      />
    </div>
  );
}
