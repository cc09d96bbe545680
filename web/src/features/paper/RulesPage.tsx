// The rules on one sheet, in the words and examples of the front page.

import { paperText } from "virtual:text/paper";
import type { VNode } from "preact";
import { SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { pathOf, START } from "../../platform/rules/rules";
import { arrowsAlong } from "../../ui/board/Drawing";
import { Paper } from "../../ui/widgets/Paper";
import { GUIDE, type Topic } from "../front/public/guide";
import { Diagram } from "./Diagram";
import { Token } from "./Piece";
import { Masthead, Printable } from "./Printable";

const OF_PLAY = (Object.keys(GUIDE) as Topic[]).filter((topic) => topic !== "setUp");

export function RulesPage(): VNode {
  const [words, { front, sides }] = [paperText().rules, t()];
  return (
    <Printable title={words.title} controls={<p class="muted">{words.gist}</p>}>
      <Paper class="rules-sheet">
        <Masthead title={front.guideTitle} />
        <div class="rules-set-up">
          <Example topic="setUp" />
          <ul>
            {SIDES.map((side) => (
              <li key={side}>
                <Token side={side} face /> {sides[side]}
              </li>
            ))}
          </ul>
          <h3>{front.guide.setUp.title}</h3>
          <p>
            {front.guide.setUp.text} {words.first}
          </p>
          {[words.draw, words.repetition].flatMap(({ title, text }) => [
            <h3 key={title}>{title}</h3>,
            <p key={text}>{text}</p>,
          ])}
        </div>
        <ol class="rules-of-play">
          {OF_PLAY.map((topic) => (
            <li key={topic}>
              <Example topic={topic} />
              <div>
                <h3>{front.guide[topic].title}</h3>
                <p>{front.guide[topic].text}</p>
              </div>
            </li>
          ))}
        </ol>
      </Paper>
    </Printable>
  );
}

export function Example({ topic }: { topic: Topic }): VNode {
  const { start, moves, arrows } = GUIDE[topic];
  return (
    <Diagram
      position={start}
      view={start === START ? "whole" : "square"}
      arrows={arrows ?? moves.flatMap((move) => arrowsAlong(pathOf(move)))}
    />
  );
}
