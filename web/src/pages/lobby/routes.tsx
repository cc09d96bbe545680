import { addresses } from "../../shell/addresses";
import type { Route } from "../../shell/route";
import { LobbyPage } from "./LobbyPage";

export const routes: Route[] = [{ address: addresses.lobby, page: () => <LobbyPage /> }];
