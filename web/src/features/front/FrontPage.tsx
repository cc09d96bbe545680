// The front page: what the game is, how it is played, and a way in.

import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { historyOf } from "../../domain/game/frames";
import { SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { pathOf, START } from "../../platform/rules/rules";
import { arrowsAlong } from "../../ui/board/Drawing";
import { Icon } from "../../ui/widgets/Icon";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { SmallPrint } from "../../ui/widgets/SmallPrint";
import { GUIDE, type Topic } from "./guide";
import { Hero, PlayNow } from "./Hero";
import { highlight, type Kind } from "./highlights";
import { Island } from "./Island";
import { Replay } from "./Replay";
import sides from "./sides.svg";
import { WeeklyDoor } from "./WeeklyDoor";
import "./front.css";

export function FrontPage({ atRules }: { atRules: boolean }): VNode {
  useTitle();
  const guide = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!atRules) return;
    guide.current?.focus({ preventScroll: true });
    guide.current?.scrollIntoView();
  }, [atRules]);
  const { front } = t();
  return (
    <div class="front">
      <Hero />
      <Sides />
      <Doors />
      <section ref={guide} tabIndex={-1}>
        <h2>{front.guideTitle}</h2>
        <p class="names muted">{front.names}</p>
        <ol class="guide">
          {(Object.keys(GUIDE) as Topic[]).map((topic) => (
            <Island key={topic} id={`guide-${topic}`} tag="li" class="card">
              <GuidePart topic={topic} />
            </Island>
          ))}
        </ol>
      </section>
      <section>
        <h2>{front.replaysTitle}</h2>
        <div class="highlights">
          {KINDS.map((kind) => (
            <Island key={kind} id={kind} tag="article" class="card">
              <Highlight kind={kind} />
            </Island>
          ))}
        </div>
      </section>
      <section>
        <h2>{front.answersTitle}</h2>
        <dl class="questions">
          {Object.values(front.answers).map(({ question, answer }) => (
            <div key={question}>
              <dt>{question}</dt>
              <dd>{answer}</dd>
            </div>
          ))}
        </dl>
      </section>
      <footer>
        <PlayNow />
        <p class="muted">{front.credit}</p>
        <SmallPrint />
      </footer>
    </div>
  );
}

function Sides(): VNode {
  const words = t().front.sides;
  return (
    <div class="sides-story">
      <img src={sides} width={320} height={170} loading="lazy" alt={words.picture} />
      {SIDES.map((side) => (
        <p key={side} class={side}>
          {words[side]}
        </p>
      ))}
    </div>
  );
}

const KINDS: Kind[] = ["long-chain", "last-piece"];

const DOORS = [
  { name: "lessons", icon: "book", address: addresses.lessons },
  { name: "puzzle", icon: "target", address: addresses.puzzle("daily") },
  { name: "watch", icon: "eye", address: addresses.watch },
] as const;

function Doors(): VNode {
  const { doors, doorsTitle } = t().front;
  const nav = useRef<HTMLElement>(null);
  return (
    <nav ref={nav} class="doors" aria-label={doorsTitle}>
      {DOORS.map(({ name, icon, address }) => (
        <a key={name} class="card" href={address}>
          <Icon name={icon} />
          <b>{doors[name].title}</b> <span class="muted">{doors[name].text}</span>
        </a>
      ))}
      <WeeklyDoor among={nav} />
    </nav>
  );
}

function GuidePart({ topic }: { topic: Topic }): VNode {
  const { start, moves, arrows } = GUIDE[topic];
  const { title, text } = t().front.guide[topic];
  const history = useMemo(() => historyOf(moves, start), [topic]);
  return (
    <>
      <Replay
        label={title}
        history={history}
        view={start === START ? "whole" : "square"}
        arrows={arrows ?? moves.flatMap((move) => arrowsAlong(pathOf(move)))}
      />
      <div>
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
    </>
  );
}

function Highlight({ kind }: { kind: Kind }): VNode {
  const shown = useMemo(() => highlight(kind), [kind]);
  const { title, text } = t().front.replays[kind];
  const { moves } = shown.history;
  const count = kind === "long-chain" ? pathOf(moves.at(-1) ?? "").length - 1 : moves.length;
  return (
    <>
      <h3>{title}</h3>
      <p>{text({ count })}</p>
      <Replay label={title} history={shown.history} from={shown.from} />
      <ul class="cast">
        {SIDES.map((side) => (
          <li key={side}>
            <i class={`token ${side}`} role="img" aria-label={t().sides[side]} />
            <PlayerName name={shown[side]} computer />
          </li>
        ))}
      </ul>
    </>
  );
}
