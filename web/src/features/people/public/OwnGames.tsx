// The games that the player has finished on a device. The code comes when they are first shown.

import { peopleText } from "virtual:text/people";
import { lazy } from "../../../ui/route";

export const OwnGames = lazy(
  async () => (await peopleText.alongside(import("../OwnGameList"))).OwnGameList,
);
