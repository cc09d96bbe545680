import { withSeekingText } from "../../i18n/seeking-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Lobby = lazy(async () => (await withSeekingText(import("./LobbyPage"))).LobbyPage);

export const routes: Route[] = [{ address: addresses.lobby, page: () => <Lobby /> }];
