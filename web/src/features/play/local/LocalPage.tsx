// Games on this device: the one in progress, the one that an address asks for, or the set-up.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { beginGame, loadLegalGame, readSetUp, type SetUp } from "../../../domain/game/local-set-up";
import {
  isWorthKeeping,
  KINDS,
  type Kind,
  kindOf,
  type SavedGame,
} from "../../../domain/game/saved-game";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { recallForEntry, rememberForEntry } from "../../../platform/navigation/history-state";
import { go, query } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import { OwnGames } from "../../people/public/OwnGames";
import { LocalScreen } from "./LocalScreen";
import { SavedCard, SetUpForm } from "./SetUpForm";
import "./local.css";

type View =
  | { is: "game"; game: SavedGame }
  | { is: "set-up"; fault?: string }
  | { is: "question"; wanted: SetUp };

export function LocalPage(): VNode | null {
  const [view, setView] = useState<View | null>(null);

  function open(game: SavedGame): void {
    setView({ is: "game", game });
    // With the set-up gone from the address, a reload resumes the game.
    go(addresses.local, "replaceState");
    rememberForEntry("local-game", kindOf(game));
  }

  const begin = (wanted: SetUp): void => open(beginGame(wanted));

  /** Begins a game, unless that would cost one that is in progress or cannot be read. */
  function ask(wanted: SetUp): void {
    const saved = loadLegalGame(kindOf(wanted));
    if (saved === "unreadable" || (saved && isWorthKeeping(saved))) {
      setView({ is: "question", wanted });
    } else begin(wanted);
  }

  /** Goes on with the game of that kind, or with no kind the latest. */
  function resume(wanted: unknown, evenIfOver = false): void {
    const [latest] = KINDS.filter((kind) => !wanted || kind === wanted)
      .map(loadLegalGame)
      .flatMap((game) =>
        game && game !== "unreadable" && (evenIfOver || !game.outcome) ? game : [],
      )
      .sort((one, other) => other.began - one.began);
    if (latest) open(latest);
    else setView({ is: "set-up" });
  }

  useLayoutEffect(() => {
    const fields = new URLSearchParams(query.value);
    // Apps add fields of their own to a shared link.
    if (!["opponent", "position", "moves"].some((field) => fields.has(field))) {
      // After a reload or Back, the game that was on show is there again, with its result.
      const shown = recallForEntry("local-game");
      if (fields.has("game")) resume(fields.get("game"));
      else if (view?.is !== "game") resume(shown, Boolean(shown));
      return;
    }
    const wanted = readSetUp(fields);
    if (typeof wanted === "string") setView({ is: "set-up", fault: wanted });
    else ask(wanted);
  }, [query.value]);

  if (view?.is === "game") {
    return (
      <LocalScreen
        key={view.game.began}
        first={view.game}
        onAgain={ask}
        onLeave={() => go(addresses.ownGames)}
        onReplaced={() => resume(kindOf(view.game))}
      />
    );
  }
  return view && <Choices view={view} onResume={open} onAsk={ask} onBegin={begin} />;
}

interface ChoicesProps {
  view: Exclude<View, { is: "game" }>;
  onResume(game: SavedGame): void;
  onAsk(wanted: SetUp): void;
  onBegin(wanted: SetUp): void;
}

function Choices({ view, onResume, onAsk, onBegin }: ChoicesProps): VNode {
  const words = t().local;
  const kinds: readonly Kind[] = view.is === "question" ? [kindOf(view.wanted)] : KINDS;
  useTitle(words.title);
  return (
    <div class="column local">
      <h1>{words.title}</h1>
      {view.is === "set-up" && view.fault && (
        <p class="alert" role="alert">
          {view.fault}
        </p>
      )}
      {kinds.map((kind) => {
        const saved = loadLegalGame(kind);
        return saved === "unreadable" ? (
          <p key={kind} class="alert" role="alert">
            {words.unreadable}
          </p>
        ) : (
          saved && <SavedCard key={kind} game={saved} onOpen={() => onResume(saved)} />
        );
      })}
      {view.is === "set-up" ? (
        <>
          <SetUpForm onStart={onAsk} />
          <OwnGames />
        </>
      ) : (
        <section class="card">
          <p>{words.replaceText}</p>
          <button type="button" class="button danger" onClick={() => onBegin(view.wanted)}>
            {words.replace}
          </button>
        </section>
      )}
    </div>
  );
}
