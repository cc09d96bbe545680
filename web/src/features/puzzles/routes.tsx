import { puzzleText } from "virtual:text/puzzle";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Puzzles = lazy(async () => (await puzzleText.alongside(import("./PuzzlesPage"))).PuzzlesPage);
const Puzzle = lazy(async () => (await puzzleText.alongside(import("./PuzzlePage"))).PuzzlePage);
const Mistake = lazy(async () => (await puzzleText.alongside(import("./MistakePage"))).MistakePage);

export const routes: Route[] = [
  { address: addresses.puzzles, page: () => <Puzzles /> },
  { address: (id) => addresses.puzzle(`mistake-${id}`), page: (id) => <Mistake id={id} /> },
  { address: addresses.puzzle, page: (id) => <Puzzle id={id} /> },
];
