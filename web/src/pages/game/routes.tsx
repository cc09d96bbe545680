import { addresses } from "../../shell/addresses";
import type { Route } from "../../shell/route";
import { GamePage } from "./GamePage";

export const routes: Route[] = [{ address: addresses.game, page: (id) => <GamePage id={id} /> }];
