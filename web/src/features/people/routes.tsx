import { peopleText } from "virtual:text/people";
import { unlessPupil } from "../../domain/player/unless-pupil";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const People = lazy(async () => (await peopleText.alongside(import("./PeoplePage"))).PeoplePage);
const Leaderboard = lazy(
  async () => (await peopleText.alongside(import("./LeaderboardPage"))).LeaderboardPage,
);
const Profile = lazy(async () => (await peopleText.alongside(import("./ProfilePage"))).ProfilePage);

export const routes: Route[] = [
  { address: addresses.people, page: () => unlessPupil(<People />) },
  { address: addresses.leaderboard, page: () => unlessPupil(<Leaderboard />) },
  { address: addresses.player, page: (name) => <Profile name={name} /> },
];
