import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { wordFailure } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { isPupil } from "../../platform/storage/roster";
import { lazy, type Route } from "../../ui/route";
import { Notice } from "../../ui/widgets/Notice";

const People = lazy(async () => (await peopleText.alongside(import("./PeoplePage"))).PeoplePage);
const Leaderboard = lazy(
  async () => (await peopleText.alongside(import("./LeaderboardPage"))).LeaderboardPage,
);
const Profile = lazy(async () => (await peopleText.alongside(import("./ProfilePage"))).ProfilePage);

function unlessPupil(page: VNode): VNode {
  return isPupil() ? <Notice text={wordFailure("pupil")} /> : page;
}

export const routes: Route[] = [
  { address: addresses.people, page: () => unlessPupil(<People />) },
  { address: addresses.leaderboard, page: () => unlessPupil(<Leaderboard />) },
  { address: addresses.player, page: (name) => <Profile name={name} /> },
];
