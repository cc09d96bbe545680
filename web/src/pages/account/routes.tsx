import type { VNode } from "preact";
import { me } from "../../account/session";
import { addresses } from "../../shell/addresses";
import { Redirect, type Route } from "../../shell/route";
import { AccountPage } from "./AccountPage";

function form(mode: "signUp" | "signIn"): VNode {
  return me.value ? <Redirect to={addresses.lobby} /> : <AccountPage mode={mode} />;
}

export const routes: Route[] = [
  { address: addresses.signUp, page: () => form("signUp") },
  { address: addresses.signIn, page: () => form("signIn") },
];
