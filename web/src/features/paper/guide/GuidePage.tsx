// The teacher's guide, from the download to the certificates.

import { guideText } from "virtual:text/guide";
import { paperText } from "virtual:text/paper";
import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { PrintButton } from "../../../ui/widgets/Paper";
import { DRAWINGS, WINDOWS } from "./drawings";
import "../../../ui/styles/panel.css";
import "./guide.css";

type Step = keyof typeof DRAWINGS;

const PARTS = {
  laptop: ["unpack", "start", "setUp", "firewall", "phones"],
  class: ["list", "cards", "work"],
  championship: ["boards", "online", "certificates"],
} as const satisfies Record<string, Step[]>;

const STEPS: Step[] = Object.values(PARTS).flat();

/** What is written the same in every language. */
const GIVEN = {
  ...WINDOWS,
  zip: "sholo-guti-…-windows-x86_64.zip",
  folder: "%LOCALAPPDATA%\\sholo-guti",
  backups: "backups",
  manual: "docs\\hosting.md",
  http: "http://",
};

export function GuidePage(): VNode {
  const words = guideText();
  useTitle(words.title);
  return (
    <div class="column teachers-guide">
      <h1>{words.title}</h1>
      <p>{words.intro}</p>
      <div class="buttons screen-only">
        <PrintButton />
        <a class="button" href={addresses.printables}>
          {paperText().title}
        </a>
      </div>
      {(Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => (
        <section key={part}>
          <h2>{words.parts[part]}</h2>
          {part === "laptop" && <p class="muted">{words.skip}</p>}
          <ol start={STEPS.indexOf(PARTS[part][0]) + 1}>
            {PARTS[part].map((step) => (
              <GuideStep key={step} step={step} />
            ))}
          </ol>
        </section>
      ))}
      <section>
        <h2>{words.parts.help}</h2>
        <dl>
          {Object.values(words.help).map(({ title, text }) => (
            <div key={title} class="card">
              <dt>{title}</dt>
              <dd>{filled(text)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
}

function GuideStep({ step }: { step: Step }): VNode {
  const { title, text } = guideText().steps[step];
  return (
    <li class="card guide-step">
      <svg viewBox="0 0 160 110" aria-hidden="true">
        {DRAWINGS[step]}
      </svg>
      <div>
        <h3>
          <span>{t().number(STEPS.indexOf(step) + 1)}</span> {title}
        </h3>
        <p>{filled(text)}</p>
        <p class="guide-links screen-only">
          {linksOf(step).map(([label, address]) => (
            <a key={address} href={address}>
              {label}
            </a>
          ))}
        </p>
      </div>
    </li>
  );
}

function linksOf(step: Step): [label: string, address: string][] {
  const [{ links }, paper] = [guideText(), paperText()];
  const sheet = (name: "board" | "rules" | "puzzles"): [string, string] => [
    paper[name].title,
    addresses.printable(name),
  ];
  const all: Partial<Record<Step, [string, string][]>> = {
    phones: [[links.setUp, addresses.setUp]],
    list: [[links.classes, addresses.classes]],
    cards: [[links.card, addresses.card]],
    work: [[t().site.learn, addresses.lessons], sheet("puzzles")],
    boards: [sheet("board"), sheet("rules")],
    online: [[t().site.tournaments, addresses.tournaments]],
  };
  return all[step] ?? [];
}

/** Whatever is in quotes is to be found on a screen, and so stands out. */
function filled(text: string | ((given: typeof GIVEN) => string)): (VNode | string)[] {
  const parts = (typeof text === "string" ? text : text(GIVEN)).split(/[“”]/);
  return parts.map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part));
}
