// The way to the device's other players. Its code comes only where the device is shared, or about to be.

import { sharingText } from "virtual:text/sharing";
import { lazy } from "../../../ui/route";

const load = () => sharingText.alongside(import("../players/PlayerTiles"));

export const PlayerTiles = lazy(async () => (await load()).PlayerTiles);

export const AddPlayer = lazy(async () => (await load()).AddPlayer);
