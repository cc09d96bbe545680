import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const SetUp = lazy(async () => (await import("./SetUpPage")).loadSetUpPage());

export const routes: Route[] = [{ address: addresses.setUp, page: () => <SetUp /> }];
