// Sheets of puzzles, with their answers on a page of their own.

import { paperText } from "virtual:text/paper";
import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { solverOf } from "../../domain/task/task";
import { t } from "../../platform/language/catalogue";
import { go, path, query } from "../../platform/navigation/router";
import { finalPosition } from "../../platform/rules/rules";
import { Choice } from "../../ui/widgets/Choice";
import { Paper } from "../../ui/widgets/Paper";
import { LEVELS, type Puzzle, taskOf, themesShown, wordGoal } from "../puzzles/public/collection";
import { Diagram } from "./Diagram";
import { Token } from "./Piece";
import { Masthead, Printable } from "./Printable";
import {
  type Numbered,
  ON_A_SHEET,
  puzzlesAmong,
  queryOf,
  type Selection,
  SHEETS,
  selectionOf,
  sheetsOf,
} from "./selection";
import "./puzzle-sheets.css";

export function PuzzlesPage(): VNode {
  const [words, { themes, levels, title }] = [paperText().puzzles, puzzleText()];
  const selection = selectionOf(query.value);
  const sheets = sheetsOf(selection);
  const about = [selection.theme && themes[selection.theme].title, levels[selection.level]];
  const titled = (what: string): string => [what, ...about].filter(Boolean).join(" · ");
  return (
    <Printable title={words.title} controls={<Controls selection={selection} />}>
      {sheets.map((sheet, index) => (
        <Paper key={index} class="puzzle-sheet">
          <Masthead title={titled(title)}>
            <p class="blank">{words.name}</p>
          </Masthead>
          <p class="sheet-note">{words.how}</p>
          <ol>
            {sheet.map((one) => (
              <Question key={one.number} {...one} />
            ))}
          </ol>
        </Paper>
      ))}
      <Paper class="answer-sheet">
        <Masthead title={titled(words.answers)} />
        <p class="sheet-note">{words.reading}</p>
        <ol>
          {sheets.flat().map((one) => (
            <Answer key={one.number} {...one} />
          ))}
        </ol>
      </Paper>
    </Printable>
  );
}

function Controls({ selection }: { selection: Selection }): VNode {
  const [words, { themes, levels }] = [paperText().puzzles, puzzleText()];
  const { theme, level, sheets, from } = selection;
  const choose = (change: Partial<Selection>): void =>
    go(path.value + queryOf({ ...selection, ...change }), "replaceState");
  const count = puzzlesAmong(theme, level).length;
  const to = Math.min(from - 1 + sheets * ON_A_SHEET, count);
  return (
    <div class="sheet-choices">
      <label>
        {words.theme}
        <select
          value={theme ?? ""}
          onChange={({ currentTarget: { selectedIndex } }) =>
            choose({ theme: themesShown(theme)[selectedIndex - 1], from: 1 })
          }
        >
          <option value="">{words.anyTheme}</option>
          {themesShown(theme).map((name) => (
            <option key={name} value={name}>
              {themes[name].title}
            </option>
          ))}
        </select>
      </label>
      <label>
        {words.level}
        <select
          value={level}
          onChange={({ currentTarget: { selectedIndex } }) =>
            choose({ level: LEVELS[selectedIndex] ?? level, from: 1 })
          }
        >
          {LEVELS.map((name) => (
            <option key={name} value={name} disabled={puzzlesAmong(theme, name).length === 0}>
              {levels[name]}
            </option>
          ))}
        </select>
      </label>
      <Choice
        legend={words.sheets}
        kind="sheet-count"
        values={SHEETS as readonly number[]}
        value={sheets}
        onChange={(value) => choose({ sheets: value })}
      >
        {(value) => t().number(value)}
      </Choice>
      <div class="sheet-range">
        <p role="status">{words.range({ from, to, count })}</p>
        <button
          type="button"
          class="button small"
          data-repeatable
          disabled={from === 1 && to === count}
          onClick={() => choose({ from: to < count ? to + 1 : 1 })}
        >
          {words.others}
        </button>
      </div>
    </div>
  );
}

const positionOf = ({ start, prelude }: Puzzle): string => finalPosition({ start, moves: prelude });

function Question({ number, puzzle }: Numbered): VNode {
  const side = solverOf(puzzle);
  return (
    <li>
      <b class="puzzle-number">{t().number(number)}</b>
      <Diagram position={positionOf(puzzle)} named />
      <p>
        <Token side={side} />
        <span>
          <b>{paperText().puzzles.toMove[side]}</b> {wordGoal(puzzle)}
        </span>
      </p>
      <p class="blank" />
    </li>
  );
}

function Answer({ number, puzzle }: Numbered): VNode {
  const { line, alternatives = [] } = taskOf(puzzle);
  return (
    <li>
      <b class="puzzle-number">{t().number(number)}</b>
      <div>
        {[line, ...alternatives].map((moves, index) => (
          <p key={moves.join()}>
            {index > 0 && <span>{paperText().puzzles.or} </span>}
            {moves.map((move, turn) => {
              const parts = move
                .split(/(x)/)
                .map((part, at) => (part === "x" ? <i key={at}>x</i> : part));
              return turn % 2 === 0 ? (
                <b key={turn}>{parts} </b>
              ) : (
                <span key={turn}>({parts}) </span>
              );
            })}
          </p>
        ))}
      </div>
    </li>
  );
}
