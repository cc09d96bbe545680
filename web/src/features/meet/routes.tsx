import { seekingText } from "virtual:text/seeking";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Lobby = lazy(
  async () => (await seekingText.alongside(import("./lobby/LobbyPage"))).LobbyPage,
);
const Invite = lazy(async () => (await import("./invite/InvitePage")).InvitePage);

export const routes: Route[] = [
  { address: addresses.lobby, page: () => <Lobby /> },
  { address: addresses.invitation, page: (id) => <Invite id={id} /> },
];
