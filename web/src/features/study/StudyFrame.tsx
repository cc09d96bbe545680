// The screen that review and analysis share: a heading, the board, its tools, and panels below.

import { studyText } from "virtual:text/study";
import type { ComponentChildren, VNode } from "preact";
import { BoardArea, FullHeight } from "../../domain/game/FullHeight";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Icon, type IconName } from "../../ui/widgets/Icon";
import "./study.css";

interface StudyFrameProps {
  class?: string;
  title: string;
  subtitle?: ComponentChildren;
  board: ComponentChildren;
  tools: ComponentChildren;
  children: ComponentChildren;
}

export function StudyFrame(props: StudyFrameProps): VNode {
  const { title, subtitle, board, tools, children } = props;
  useTitle(title);
  return (
    <FullHeight screen="study" class={props.class ?? ""}>
      <div class="study-heading">
        <a class="icon-button" href={addresses.lobby} aria-label={t().game.leave}>
          <Icon name="home" />
        </a>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      <BoardArea>{board}</BoardArea>
      <fieldset class="study-tools" aria-label={studyText().tools}>
        {tools}
      </fieldset>
      <div class="study-panels">{children}</div>
    </FullHeight>
  );
}

type ToolProps = { icon: IconName; text: string } & (
  | { href: string }
  | { onClick(): void; disabled?: boolean }
);

export function Tool({ icon, text, ...action }: ToolProps): VNode {
  const face = (
    <>
      <Icon name={icon} />
      {text}
    </>
  );
  return "href" in action ? (
    <a {...action}>{face}</a>
  ) : (
    <button type="button" {...action}>
      {face}
    </button>
  );
}

export function EngineFailure({ onRetry }: { onRetry(): void }): VNode {
  return (
    <div class="study-interruption">
      <p role="alert">{studyText().engineFailed}</p>
      <button type="button" class="button small" onClick={onRetry}>
        {t().site.retry}
      </button>
    </div>
  );
}
