import { featText } from "virtual:text/feat";
import { ladderText } from "virtual:text/ladder";
import { seekingText } from "virtual:text/seeking";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

function withMap<Page>(page: Promise<Page>): Promise<Page> {
  return featText.alongside(ladderText.alongside(page));
}

export const Home = lazy(
  async () => (await withMap(seekingText.alongside(import("./HomePage")))).HomePage,
);
const Lobby = lazy(
  async () => (await withMap(seekingText.alongside(import("./LobbyPage")))).LobbyPage,
);
const Journey = lazy(async () => (await withMap(import("./journey/JourneyPage"))).JourneyPage);

export const routes: Route[] = [
  { address: addresses.lobby, page: () => <Lobby /> },
  { address: addresses.journey, page: () => <Journey /> },
];
