import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Operator = lazy(async () => (await import("./OperatorPage")).loadOperatorPage());

export const routes: Route[] = [{ address: addresses.operator, page: () => <Operator /> }];
