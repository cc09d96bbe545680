// The players on a tournament's page, with the organiser's button beside each.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/widgets/Icon";
import { PlayerName, wordName } from "../../ui/widgets/PlayerName";
import type { Followed } from "./followed";
import { type Managed, ManagePlayer } from "./Manage";
import { Standings } from "./Standings";
import { named } from "./wording";

export function Players({ followed }: { followed: Followed }): VNode {
  const [managed, setManaged] = useState<Managed>();
  const [{ tournament }, words] = [followed, tournamentText()];
  const manageButton = (player: Managed): VNode => (
    <IconButton
      icon="sliders"
      label={words.organiser.manage({ name: wordName(named(player.name)) })}
      onClick={() => setManaged(player)}
    />
  );
  // A typed name can be mended after the end too, for its certificate.
  const manages =
    tournament.you.organiser && (tournament.state !== "finished" || tournament.venue === "boards");
  return (
    <section class="people-section">
      <h2>
        {tournament.rounds_started > 0
          ? words.standings.title
          : words.players({ count: tournament.players })}
      </h2>
      <Standings tournament={tournament} beside={manages ? manageButton : undefined} />
      {manages &&
        tournament.you.removed.map((player) => (
          <p key={player.number} class="removed-player">
            <span class="muted">
              <PlayerName {...named(player.name)} /> · {words.standings.marks.removed}
            </span>
            {manageButton({ ...player, status: "removed" })}
          </p>
        ))}
      {managed && (
        <ManagePlayer followed={followed} player={managed} onClose={() => setManaged(undefined)} />
      )}
    </section>
  );
}
