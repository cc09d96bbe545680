// What the organiser does to one player, and to one result.

import { tournamentText } from "virtual:text/tournament";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import type { Board, BoardResult, Standing, Tournament } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { useAction } from "../../ui/widgets/action";
import { Field, Form } from "../../ui/widgets/Form";
import { Alert } from "../../ui/widgets/Notice";
import { wordName } from "../../ui/widgets/PlayerName";
import { Sheet } from "../../ui/widgets/Sheet";
import type { Followed } from "./followed";
import { WayIn } from "./WayIn";
import { named, wordResults } from "./wording";

type Status = Standing["status"];

export type Managed = Pick<Standing, "number" | "name" | "status"> & { guest?: boolean };

/** Online, a player who has left must come back by themselves. On boards, the organiser acts for them. */
const NEXT_STATUSES: Record<Tournament["venue"], Record<Status, Status[]>> = {
  online: {
    playing: ["absent", "removed"],
    absent: ["playing", "removed"],
    withdrawn: ["removed"],
    removed: ["withdrawn"],
  },
  boards: {
    playing: ["absent", "withdrawn", "removed"],
    absent: ["playing", "withdrawn", "removed"],
    withdrawn: ["playing", "removed"],
    removed: ["playing"],
  },
};

interface ManagePlayerProps {
  followed: Followed;
  player: Managed;
  onClose(): void;
}

export function ManagePlayer({ followed, player, onClose }: ManagePlayerProps): VNode {
  const [action, renaming, words] = [useAction(), useAction(), tournamentText().organiser];
  const [pass, setPass] = useState<string>();
  const [{ number }, { venue, state, class: schoolClass }] = [player, followed.tournament];
  const isOnline = venue === "online";
  const isIn = player.status === "playing" || player.status === "absent";
  const statuses = state === "finished" ? [] : NEXT_STATUSES[venue][player.status];
  const wordSetting = (status: Status): string =>
    status === "withdrawn" && !isOnline ? words.hasLeft : words.set[status];

  async function rename(name: string): Promise<void> {
    await followed.change((params) =>
      answerOf(api.POST("/tournaments/{id}/names", { params, body: { number, name } })),
    );
    onClose();
  }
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
            {isOnline && !player.guest && isIn && (
              <p class="muted">{schoolClass ? words.hasCard : words.signsIn}</p>
            )}
            {isOnline && player.guest && player.status !== "removed" && (
              <button type="button" class="button primary" onClick={() => action.run(makePass)}>
                {words.pass}
              </button>
            )}
            {statuses.map((status) => (
              <button
                key={status}
                type="button"
                class={`button ${status === "removed" ? "danger" : ""}`}
                onClick={() => action.run(() => set(status))}
              >
                {wordSetting(status)}
              </button>
            ))}
          </>
        )}
        <Alert failure={action.failure} />
        {!isOnline && (
          <Form
            action={renaming}
            submit={words.rename}
            tone="plain"
            onSubmit={({ alias }) => rename(alias)}
          >
            <Field name="alias" label={tournamentText().standings.name} given={player.name} />
          </Form>
        )}
      </div>
    </Sheet>
  );
}

interface ChooseResultProps {
  title: string;
  text: string;
  board: Board;
  onChoose(result: BoardResult): Promise<void>;
  onClose(): void;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function ChooseResult(props: ChooseResultProps): VNode {
  const { title, text, board, onChoose, onClose, children } = props;
  const action = useAction();
  const choices = Object.entries(wordResults(board)) as [BoardResult, string][];
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="panel result-choices">
        <p class="muted">{text}</p>
        {choices.map(([result, label]) => (
          <button
            key={result}
            type="button"
            class={`button small ${result === board.result ? "primary" : ""}`}
            aria-current={result === board.result}
            onClick={() => action.run(() => onChoose(result).then(onClose))}
          >
            {label}
          </button>
        ))}
        {children}
        <Alert failure={action.failure} />
      </div>
    </Sheet>
  );
}
