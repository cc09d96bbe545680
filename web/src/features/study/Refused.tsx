// What stands in place of a game that cannot be studied: why not, and where to go instead.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { addresses, type Line } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import type { ParsedLine } from "../../platform/rules/calls";
import { lineOf } from "./public/address";
import { wordDamage } from "./public/fault-wording";
import "./study.css";

interface RefusedProps {
  text: string;
  cause?: string;
  href: string;
  action: string;
}

export function Refused({ text, cause, href, action }: RefusedProps): VNode {
  useTitle(text);
  return (
    <div class="notice study-refused">
      <i class="token t3rminators" />
      <h1>{text}</h1>
      {cause && <p>{cause}</p>}
      <a class="button" href={href}>
        {action}
      </a>
    </div>
  );
}

interface DamagedProps {
  line: ParsedLine;
  fault: NonNullable<ParsedLine["fault"]>;
  /** Makes the address of what could be read. */
  addressOf(line: Line): string;
}

export function Damaged({ line, fault, addressOf }: DamagedProps): VNode {
  const words = studyText();
  const readable = line.moves.length > 0;
  return (
    <Refused
      text={words.damaged}
      cause={wordDamage(fault)}
      href={(readable ? addressOf : addresses.analysisOf)(lineOf(line))}
      action={readable ? words.openReadable : studyText().analysis.title}
    />
  );
}
