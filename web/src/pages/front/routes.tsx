import { addresses } from "../../shell/addresses";
import type { Route } from "../../shell/route";
import { FrontPage } from "./FrontPage";

export const routes: Route[] = [{ address: addresses.front, page: () => <FrontPage /> }];
