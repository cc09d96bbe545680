// Every address and its page. Each feature lists its own in `routes.tsx`.

import { addresses } from "../platform/navigation/addresses";
import type { Route } from "../ui/route";
import { FrontOrHome } from "./FrontOrHome";

const OF_FEATURES = import.meta.glob<Route[]>("../features/*/routes.tsx", {
  eager: true,
  import: "routes",
});

export const ROUTES: Route[] = [
  { address: addresses.front, page: () => <FrontOrHome /> },
  ...Object.values(OF_FEATURES).flat(),
];
