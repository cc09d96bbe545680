import { sharingText } from "virtual:text/sharing";
import { addresses } from "../../platform/navigation/addresses";
import { TAPPED } from "../../platform/offline/tapped";
import { lazy, type Route } from "../../ui/route";

const Account = lazy(
  async () => (await sharingText.alongside(import("./AccountPage"))).AccountPage,
);
const Card = lazy(async () => (await sharingText.alongside(import("./players/CardPage"))).CardPage);
const Tapped = lazy(
  async () => (await sharingText.alongside(import("./players/TappedPage"))).TappedPage,
);
const Settings = lazy(async () => (await import("./SettingsPage")).loadSettingsPage());

export const routes: Route[] = [
  { address: addresses.signUp, page: () => <Account mode="signUp" /> },
  { address: addresses.signIn, page: () => <Account mode="signIn" /> },
  { address: addresses.recover, page: () => <Account mode="recover" /> },
  { address: addresses.card, page: () => <Card /> },
  { address: TAPPED, page: () => <Tapped /> },
  { address: addresses.settings, page: () => <Settings /> },
];
