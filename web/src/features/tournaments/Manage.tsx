// What the organiser does to one player, and to one result.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { Board, BoardResult, Standing } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { useAction } from "../../ui/widgets/action";
import { Alert } from "../../ui/widgets/Notice";
import { wordName } from "../../ui/widgets/PlayerName";
import { Sheet } from "../../ui/widgets/Sheet";
import type { Followed } from "./followed";
import { WayIn } from "./WayIn";
import { named } from "./wording";

type Status = Standing["status"];

export type Managed = Pick<Standing, "number" | "name" | "status"> & { guest?: boolean };

const NEXT_STATUSES: Record<Status, Status[]> = {
  playing: ["absent", "removed"],
  absent: ["playing", "removed"],
  withdrawn: ["removed"],
  removed: ["withdrawn"],
};

interface Opened {
  followed: Followed;
  onClose(): void;
}

export function ManagePlayer({ followed, player, onClose }: Opened & { player: Managed }): VNode {
  const [action, words] = [useAction(), tournamentText().organiser];
  const [pass, setPass] = useState<string>();
  const { number } = player;
  const isIn = player.status === "playing" || player.status === "absent";

  async function makePass(): Promise<void> {
    const params = { path: { id: followed.tournament.id } };
    setPass(
      (await answerOf(api.POST("/tournaments/{id}/passes", { params, body: { number } }))).pass,
    );
  }
  async function set(status: Status): Promise<void> {
    const body = { number, status };
    await followed.change((params) =>
      answerOf(api.POST("/tournaments/{id}/statuses", { params, body })),
    );
    onClose();
  }

  return (
    <Sheet title={wordName(named(player.name))} onClose={onClose} holdsSecret={pass !== undefined}>
      <div class="panel" aria-live="polite">
        {pass ? (
          <>
            <WayIn code={pass} address={addresses.joinBy(pass)} />
            <p>{words.passText}</p>
          </>
        ) : (
          <>
            {!player.guest && isIn && <p class="muted">{words.signsIn}</p>}
            {player.guest && player.status !== "removed" && (
              <button type="button" class="button primary" onClick={() => action.run(makePass)}>
                {words.pass}
              </button>
            )}
            {NEXT_STATUSES[player.status].map((status) => (
              <button
                key={status}
                type="button"
                class={`button ${status === "removed" ? "danger" : ""}`}
                onClick={() => action.run(() => set(status))}
              >
                {words.set[status]}
              </button>
            ))}
          </>
        )}
        <Alert failure={action.failure} />
      </div>
    </Sheet>
  );
}

export function CorrectResult({
  followed,
  round,
  board,
  onClose,
}: Opened & { round: number; board: Board }): VNode {
  const [action, words] = [useAction(), tournamentText().organiser];
  const [soldiers, t3rminators] = [
    wordName(named(board.soldiers)),
    wordName(named(board.t3rminators)),
  ];
  const choices: [BoardResult, string][] = [
    ["soldiers", words.wins({ name: soldiers })],
    ["t3rminators", words.wins({ name: t3rminators })],
    ["draw", words.draw],
    ["soldiers-by-forfeit", words.winsByForfeit({ name: soldiers })],
    ["t3rminators-by-forfeit", words.winsByForfeit({ name: t3rminators })],
    ["void", words.void],
  ];
  async function correct(result: BoardResult): Promise<void> {
    const body = { round, board: board.board, result };
    await followed.change((params) =>
      answerOf(api.POST("/tournaments/{id}/corrections", { params, body })),
    );
    onClose();
  }

  return (
    <Sheet title={words.correct({ board: board.board })} onClose={onClose}>
      <div class="panel">
        <p class="muted">{words.correctText}</p>
        {choices.map(([result, text]) => (
          <button
            key={result}
            type="button"
            class={`button small ${result === board.result ? "primary" : ""}`}
            aria-current={result === board.result}
            onClick={() => action.run(() => correct(result))}
          >
            {text}
          </button>
        ))}
        <Alert failure={action.failure} />
      </div>
    </Sheet>
  );
}
