import { withPeopleText } from "../../i18n/people-text";
import { addresses } from "../../shell/addresses";
import { lazy, type Route } from "../../shell/route";

const People = lazy(async () => (await withPeopleText(import("./PeoplePage"))).PeoplePage);

export const routes: Route[] = [{ address: addresses.people, page: () => <People /> }];
