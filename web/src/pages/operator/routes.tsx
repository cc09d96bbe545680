import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const Operator = lazy(async () => (await import("./OperatorPage")).loadOperatorPage());

export const routes: Route[] = [{ address: addresses.operator, page: () => <Operator /> }];
