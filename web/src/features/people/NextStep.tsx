// Says why something is missing, with a link to what can be done about it.

import type { VNode } from "preact";
import "./public/people.css";

interface NextStepProps {
  text: string;
  link?: { text: string; href: string } | undefined;
}

export function NextStep({ text, link }: NextStepProps): VNode {
  return (
    <div class="card next-step">
      <p>{text}</p>
      {link && (
        <a class="button small" href={link.href}>
          {link.text}
        </a>
      )}
    </div>
  );
}
