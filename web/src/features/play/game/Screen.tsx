// The game screen. It serves every kind of game, and has places for what each kind adds.

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { narrateGame } from "../../../domain/game/commentary";
import { BoardArea, FullHeight } from "../../../domain/game/FullHeight";
import { MoveList } from "../../../domain/game/MoveList";
import { notationWanted } from "../../../domain/game/preferences";
import { soundGame } from "../../../domain/game/sounds";
import type { GameView } from "../../../domain/game/view";
import { keepAwake } from "../../../platform/device/wake-lock";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { useTitle } from "../../../platform/navigation/title";
import { opponentOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Icon } from "../../../ui/widgets/Icon";
import { Log } from "../../../ui/widgets/Log";
import { useCharacter } from "./character";
import { Effects } from "./Effects";
import { Confetti, Leaves, useFinale } from "./Finale";
import { Keys } from "./Keys";
import { Plate } from "./Plate";
import { type Ending, Result } from "./Result";
import { Toolbar } from "./Toolbar";
import "./game.css";
import "./panels.css";
import "./result.css";
import "./overlays.css";

/** From here on, the count of turns to a draw is shown. */
const DRAW_NEAR = 10;

interface ScreenProps extends Ending {
  view: GameView;
  /** Turns the far side's things round, for a player who sits across the device. */
  facing?: boolean;
  /** Goes into a player's plate. */
  beside?(side: Side): ComponentChildren;
  /** Stands beside the far triangle while the game is live. */
  corner?: ComponentChildren;
  /** Stands beside the near triangle, under the player's thumb. */
  greet?: ComponentChildren;
  /** Goes at the top of the menu. */
  menu?(close: () => void): ComponentChildren;
}

export function Screen(props: ScreenProps): VNode {
  const { view, facing, beside, corner, greet, menu, ...ending } = props;
  const character = useCharacter(view);
  const [bottom, over] = [view.bottom.value, view.over.value];
  const top = opponentOf(bottom);
  const finale = useFinale(view);

  useEffect(() => soundGame(view), []);
  useEffect(() => narrateGame(view), []);
  useSignalEffect(() => (view.playing.value ? keepAwake() : undefined));

  const classes = [
    !over && "live",
    view.source.unconfirmed.value && "unconfirmed",
    // Whoever puts a result away to look at the board needs the buttons that step through the game.
    notationWanted.value ? "list-open" : view.lookingBack.value && "stepping",
    finale && `finale ${finale.verdict} ${finale.side}-here`,
    finale && view.source.outcome.value?.reason === "captured-all" && "swept",
    facing && `facing far-${top}`,
  ];
  return (
    <FullHeight screen="game" class={classes.filter(Boolean).join(" ")}>
      <Heading view={view} />
      <Plate view={view} side={top} place="far" character={character}>
        {beside?.(top)}
      </Plate>
      <BoardArea class={`arena heaped ${view.resultShown.value ? "behind-result" : ""}`}>
        <GameBoard view={view}>
          {over ? (
            <a class="corner" href={ending.review} hidden={view.resultShown.value}>
              <Icon name="lens" />
              {t().result.review}
            </a>
          ) : (
            corner
          )}
        </GameBoard>
        {view.resultShown.value && <Result view={view} {...ending} />}
      </BoardArea>
      <Keys view={view} />
      <Plate view={view} side={bottom} place="near" character={character}>
        {beside?.(bottom)}
      </Plate>
      {greet}
      <Moves view={view} />
      <Toolbar view={view} menu={menu} hasCharacter={character !== undefined} />
      {view.losingMove.value && (
        <Confirm words={t().game.repetition} onYes={view.confirm} onNo={view.reconsider} />
      )}
      {finale?.verdict === "won" && <Confetti />}
      {finale?.verdict === "lost" && <Leaves />}
      <Commentary view={view} />
    </FullHeight>
  );
}

// What changes with every move is read in the parts below, so that the rest is not drawn again.

function Heading({ view }: { view: GameView }): VNode {
  const words = t().game;
  const mine = view.seat.value && view.myTurn.value;
  useTitle(mine ? words.yourTurn : view.over.value ? words.over : words.title);
  return <h1 class="unseen">{words.title}</h1>;
}

function Moves({ view }: { view: GameView }): VNode {
  return <MoveList history={view.source.history.value} playback={view.playback} />;
}

function Commentary({ view }: { view: GameView }): VNode {
  return <Log lines={view.spoken.value} />;
}

function GameBoard({ view, children }: { view: GameView; children: ComponentChildren }): VNode {
  const { entry } = view;
  const { pieces, trail, taken } = view.frame.value;
  const { turnsToDraw } = view.shown.value;
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: entry.lit.value,
    nudges: entry.nudges.value,
  };
  return (
    <Board
      label={t().board.label}
      pieces={pieces}
      bottom={view.bottom.value}
      marks={marks}
      labelled={notationWanted.value || view.typing.value}
      controls={entry}
    >
      <Effects view={view} />
      {!view.over.value && turnsToDraw <= DRAW_NEAR && (
        <p class="draw-count">{t().game.turnsToDraw({ count: turnsToDraw })}</p>
      )}
      {children}
    </Board>
  );
}
