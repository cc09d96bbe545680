import { withLadderText } from "../../i18n/ladder-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const LocalPage = lazy(async () => (await withLadderText(import("./LocalPage"))).LocalPage);

export const routes: Route[] = [{ address: addresses.local, page: () => <LocalPage /> }];
