// Says where a game left the opening book, and which trap it met.

import { bookText } from "virtual:text/book";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { addresses } from "../../../platform/navigation/addresses";
import { inspect } from "../../../platform/rules/rules";
import { useBook } from "./loading";
import "./book.css";

interface Props {
  start: string;
  moves: readonly string[];
  /** `turn` is how many moves had been played before the game left the book. */
  onShow(turn: number): void;
}

export function LeftBook({ start, moves, onShow }: Props): VNode | null {
  const book = useBook();
  const departure = useMemo(() => book?.departureOf(start, moves), [book, start, moves]);
  if (!departure) return null;
  const { opening, turn, loss } = departure;
  const words = bookText();
  return (
    <p class="left-book">
      {opening && `${words.opening({ name: words.openings[opening] })} `}
      {loss
        ? words.left[inspect(loss.position).turn]({ move: loss.move })
        : words.followed({ count: turn })}{" "}
      {turn < moves.length && (
        <button type="button" onClick={() => onShow(turn)}>
          {words.show}
        </button>
      )}{" "}
      {loss?.trap && (
        <a href={addresses.lesson(loss.trap.name)}>
          {words.trap({ name: words.traps[loss.trap.name] })}
        </a>
      )}
    </p>
  );
}
