import { sharingText } from "virtual:text/sharing";
import { TAPPED } from "../../platform/offline/tapped";
import { lazy, type Route } from "../../ui/route";

const Tapped = lazy(
  async () => (await sharingText.alongside(import("../account/public/TappedPage"))).TappedPage,
);

export const routes: Route[] = [{ address: TAPPED, page: () => <Tapped /> }];
