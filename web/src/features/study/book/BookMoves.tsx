// What the opening book says of the position on the board.

import { bookText } from "virtual:text/book";
import type { VNode } from "preact";
import { runningGame } from "../../../domain/activity/store";
import { finalPosition } from "../../../platform/rules/rules";
import type { Verdict } from "./book";
import { type Book, useBook } from "./loading";
import "./book.css";

const VERDICTS: readonly Verdict[] = ["holds", "risky", "loses"];

interface Props {
  position: string;
  onPlay(move: string): void;
}

export function BookMoves(props: Props): VNode | null {
  const book = useBook();
  // The book is help, as the engine is, so it is shut while the player has a game running.
  if (!book || runningGame.value) return null;
  const moves = book.bookMoves(props.position);
  if (moves.length === 0) return <Punishment book={book} {...props} />;
  const words = bookText();
  return (
    <section class="book-moves" aria-label={words.title}>
      {VERDICTS.map((verdict) => {
        const own = moves.filter((entry) => entry.verdict === verdict);
        // The mistakes that are made most often are the ones worth knowing.
        if (verdict === "loses") own.sort((a, b) => b.played - a.played);
        return (
          own.length > 0 && (
            <div key={verdict} class={verdict}>
              <h2>{words.verdicts[verdict]}</h2>
              <ul>
                {own.map(({ move }) => (
                  <li key={move}>
                    <MoveButton {...props} move={move} name={nameOf(book, props.position, move)} />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </section>
  );
}

function nameOf(book: Book, start: string, move: string): string | undefined {
  const opening = book.openingOf(start, move);
  if (opening) return bookText().openings[opening];
  const sprung = book.trapAt(finalPosition({ start, moves: [move] }));
  return sprung && bookText().traps[sprung.trap.name];
}

/** Leads through a named trap, a move at a time. */
function Punishment({ book, ...props }: Props & { book: Book }): VNode | null {
  const sprung = book.trapAt(props.position);
  if (!sprung) return null;
  const words = bookText();
  return (
    <section class="book-moves" aria-label={words.title}>
      <div class="loses">
        <h2>{words.trap({ name: words.traps[sprung.trap.name] })}</h2>
        {sprung.next ? <MoveButton {...props} move={sprung.next} /> : <p>{words.pieceWon}</p>}
      </div>
    </section>
  );
}

function MoveButton(props: Props & { move: string; name?: string | undefined }): VNode {
  return (
    <button type="button" data-repeatable onClick={() => props.onPlay(props.move)}>
      <b>{props.move}</b> {props.name}
    </button>
  );
}
