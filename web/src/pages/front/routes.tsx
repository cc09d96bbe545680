import { addresses } from "../../shell/addresses";
import type { Route } from "../../shell/route";
import { FrontOrHome } from "./FrontOrHome";

export const routes: Route[] = [{ address: addresses.front, page: () => <FrontOrHome /> }];
