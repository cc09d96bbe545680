import { sharingText } from "virtual:text/sharing";
import { addresses } from "../../platform/navigation/addresses";
import { lazy, type Route } from "../../ui/route";

const Account = lazy(
  async () => (await sharingText.alongside(import("./AccountPage"))).AccountPage,
);
const Settings = lazy(async () => (await import("./SettingsPage")).loadSettingsPage());

export const routes: Route[] = [
  { address: addresses.signUp, page: () => <Account mode="signUp" /> },
  { address: addresses.signIn, page: () => <Account mode="signIn" /> },
  { address: addresses.recover, page: () => <Account mode="recover" /> },
  { address: addresses.settings, page: () => <Settings /> },
];
