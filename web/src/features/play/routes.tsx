import { ladderText } from "virtual:text/ladder";
import { unlessPupil } from "../../domain/player/unless-pupil";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const GamePage = lazy(async () => (await import("./game/GamePage")).GamePage);
const LocalPage = lazy(
  async () => (await ladderText.alongside(import("./local/LocalPage"))).LocalPage,
);
const Watch = lazy(async () => (await import("./watch/WatchPage")).WatchPage);

export const routes: Route[] = [
  { address: addresses.game, page: (id) => <GamePage id={id} /> },
  { address: addresses.local, page: () => <LocalPage /> },
  { address: addresses.watch, page: () => unlessPupil(<Watch />) },
];
