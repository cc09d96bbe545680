// One way to play, as a row of the lobby: a link, a button, or with neither, only a heading.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import "./row.css";

interface RowProps {
  art: VNode;
  title: string;
  text: string;
  href?: string;
  onClick?(): void;
  disabled?: boolean;
}

export function Row({ art, title, text, href, onClick, disabled }: RowProps): VNode {
  const id = useId();
  const named = { "aria-labelledby": `${id}title`, "aria-describedby": `${id}text` };
  const content = (
    <>
      {art}
      <span>
        <b id={`${id}title`}>{title}</b> <small id={`${id}text`}>{text}</small>
      </span>
      {(href || onClick) && <Icon name="next" />}
    </>
  );
  if (href) {
    return (
      <a class="way-row" href={href} {...named}>
        {content}
      </a>
    );
  }
  if (!onClick) return <div class="way-row">{content}</div>;
  return (
    <button type="button" class="way-row" disabled={disabled} onClick={onClick} {...named}>
      {content}
    </button>
  );
}

export function Roundel({ icon }: { icon: IconName }): VNode {
  return (
    <span class="roundel">
      <Icon name={icon} />
    </span>
  );
}
