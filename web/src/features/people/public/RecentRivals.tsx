// Those lately played, to look up or challenge. It comes last, so nothing moves when it arrives.

import type { VNode } from "preact";
import { useLoad } from "../../../platform/api/loading";
import { addresses } from "../../../platform/navigation/addresses";
import { Face } from "../../../ui/faces/Face";
import { AllComputers } from "../../../ui/widgets/AllComputers";
import { PlayerName } from "../../../ui/widgets/PlayerName";
import { ChallengeButton } from "../ChallengeButton";
import { fetchOwn } from "../contacts";
import "../rivals.css";

const MOST_SHOWN = 4;

export function RecentRivals({ title }: { title: string }): VNode | null {
  const { data = [] } = useLoad(() => fetchOwn("opponents"));
  const rivals = data.filter(({ blocked }) => !blocked).slice(0, MOST_SHOWN);
  if (rivals.length === 0) return null;
  return (
    <section class="recent-rivals">
      <h2>{title}</h2>
      <AllComputers rows={rivals.map(({ computer }) => computer)} />
      <ul>
        {rivals.map((rival) => (
          <li key={rival.name} class="card">
            <a href={addresses.player(rival.name)}>
              <Face {...rival} side="soldiers" />
              <PlayerName {...rival} />
            </a>
            <ChallengeButton contact={rival} look="icon" />
          </li>
        ))}
      </ul>
    </section>
  );
}
