// The frame of each step of setting up.

import type { ComponentChildren, VNode } from "preact";
import "../../ui/styles/panel.css";
import "../../ui/widgets/form.css";
import "./set-up.css";

interface CardProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Card({ title, wide, children }: CardProps): VNode {
  return (
    <div class={`column account set-up ${wide ? "wide" : ""}`}>
      <div class="card">
        <i class="token soldiers" />
        <h1>{title}</h1>
        <div class="panel">{children}</div>
      </div>
    </div>
  );
}
