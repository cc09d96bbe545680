import type { VNode } from "preact";
import { me } from "../../account/session";
import { addresses } from "../../shell/addresses";
import { Redirect, type Route } from "../../shell/route";
import { Spinner } from "../../widgets/Notice";
import { LobbyPage } from "./LobbyPage";

function lobby(): VNode {
  if (me.value === undefined) return <Spinner />;
  return me.value ? <LobbyPage me={me.value} /> : <Redirect to={addresses.signUp} />;
}

export const routes: Route[] = [{ address: addresses.lobby, page: lobby }];
