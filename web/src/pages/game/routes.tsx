import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const GamePage = lazy(async () => (await import("./GamePage")).GamePage);

export const routes: Route[] = [{ address: addresses.game, page: (id) => <GamePage id={id} /> }];
