import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const LocalPage = lazy(async () => (await import("./LocalPage")).LocalPage);

export const routes: Route[] = [{ address: addresses.local, page: () => <LocalPage /> }];
