import { withPeopleText } from "../../i18n/people-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Leaderboard = lazy(
  async () => (await withPeopleText(import("./LeaderboardPage"))).LeaderboardPage,
);
const Profile = lazy(async () => (await withPeopleText(import("./ProfilePage"))).ProfilePage);

export const routes: Route[] = [
  { address: addresses.leaderboard, page: () => <Leaderboard /> },
  { address: addresses.player, page: (name) => <Profile name={name} /> },
];
