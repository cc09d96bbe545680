import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Watch = lazy(async () => (await import("./WatchPage")).WatchPage);

export const routes: Route[] = [{ address: addresses.watch, page: () => <Watch /> }];
