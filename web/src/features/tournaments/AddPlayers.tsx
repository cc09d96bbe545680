// Entering players by name in a tournament on real boards, before it begins or as late comers.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NameList } from "../../domain/names/NameList";
import { draftOf, keepDraft } from "../../domain/site/drafts";
import { answerOf, api } from "../../platform/api/client";
import { Icon } from "../../ui/widgets/Icon";
import type { Followed } from "./followed";

const MOST_PLAYERS = { swiss: 500, "round-robin": 32 };

type AddPlayersProps = Followed & { isOpen: boolean; onOpen(isOpen: boolean): void };

export function AddPlayers({ tournament, change, isOpen, onOpen }: AddPlayersProps): VNode {
  const [refused, setRefused] = useState<string>();
  const { standings, you, system, still_in: stillIn, rounds_started: started } = tournament;
  const words = tournamentText().adding;
  const keptAs = `players ${tournament.id}`;
  useEffect(() => {
    if (draftOf(keptAs)) onOpen(true);
  }, []);

  function cancel(): void {
    keepDraft(keptAs);
    onOpen(false);
  }

  async function add(names: string[]): Promise<void> {
    await change(async (params) => {
      const reply = await api.POST("/tournaments/{id}/entries", { params, body: { names } });
      // Among forty names the organiser must be told which, and only the detail counts to it.
      const position = reply.error?.code === "listed-name" && reply.error.detail.match(/\d+/);
      setRefused(position ? names[Number(position[0]) - 1] : undefined);
      return answerOf(Promise.resolve(reply));
    });
    onOpen(false);
  }

  if (!isOpen) {
    return (
      <button type="button" class="button" onClick={() => onOpen(true)}>
        <Icon name="add" />
        {words.title}
      </button>
    );
  }
  return (
    <section class="card panel">
      <h2>{words.title}</h2>
      {started > 0 && <p class="muted">{words.late[system]}</p>}
      <NameList
        keptAs={keptAs}
        taken={[...standings, ...you.removed].map(({ name }) => name)}
        most={Math.max(0, MOST_PLAYERS[system] - stillIn)}
        submitLabel={words.submit}
        onSubmit={add}
      />
      {refused && (
        <p class="caution" role="alert">
          {words.refused({ name: refused })}
        </p>
      )}
      {standings.length > 0 && (
        <button type="button" class="button small" onClick={cancel}>
          {words.cancel}
        </button>
      )}
    </section>
  );
}
