// What every page of sheets has: its title and buttons on the screen, and a heading on paper.

import { paperText } from "virtual:text/paper";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { PrintButton } from "../../ui/widgets/Paper";
import { Token } from "./Piece";
import "../../ui/styles/panel.css";

interface PrintableProps {
  title: string;
  /** Shown above the buttons, and not printed. */
  controls: ComponentChildren;
  children: ComponentChildren;
}

export function Printable({ title, controls, children }: PrintableProps): VNode {
  useTitle(title);
  return (
    <div class="column printable">
      <div class="panel screen-only">
        <h1>{title}</h1>
        {controls}
        <div class="buttons">
          <PrintButton />
          <a class="button" href={addresses.printables}>
            {paperText().title}
          </a>
        </div>
      </div>
      {children}
    </div>
  );
}

export function Masthead(props: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="masthead">
      <Token side="soldiers" face />
      <Token side="t3rminators" face />
      <h2>
        <small>{t().site.name}</small> {props.title}
      </h2>
      {props.children}
    </div>
  );
}
