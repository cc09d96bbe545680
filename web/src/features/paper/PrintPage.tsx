// The list of things to print, and the way to each.

import { paperText } from "virtual:text/paper";
import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { lazy } from "../../ui/route";
import { Missing } from "../../ui/widgets/Notice";
import { BoardPage } from "./BoardPage";
import { Diagram } from "./Diagram";
import { Example, RulesPage } from "./RulesPage";
import "./paper.css";

const PuzzlesPage = lazy(async () => {
  return (await puzzleText.alongside(import("./PuzzlesPage"))).PuzzlesPage;
});

export function PrintPage({ name }: { name: string }): VNode {
  if (name === "board") return <BoardPage />;
  if (name === "rules") return <RulesPage />;
  if (name === "puzzles") return <PuzzlesPage />;
  return name ? <Missing /> : <Printables />;
}

const SAMPLE_PUZZLE = "3/3/T2S1/TS1S1/2T2/2SS1/4T/3/3 t 0";

function Printables(): VNode {
  const words = paperText();
  useTitle(words.title);
  const pictures = {
    board: <Example topic="setUp" />,
    rules: <Example topic="chain" />,
    puzzles: <Diagram position={SAMPLE_PUZZLE} />,
  };
  return (
    <div class="column printables">
      <h1>{words.title}</h1>
      <p class="muted">{words.intro}</p>
      {(["board", "rules", "puzzles"] as const).map((name) => (
        <a key={name} class="card" href={addresses.printable(name)}>
          <span class="printable-picture">{pictures[name]}</span>
          <span>
            <b>{words[name].title}</b> <span class="muted">{words[name].gist}</span>
          </span>
        </a>
      ))}
      <a class="button" href={addresses.teachers}>
        {words.toGuide}
      </a>
    </div>
  );
}
