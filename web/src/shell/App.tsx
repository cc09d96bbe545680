// The frame around every page, and which page an address shows.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { me } from "../account/session";
import { offline } from "../api/socket";
import { t } from "../i18n/catalogue";
import { cancelSeek, seeking } from "../lobby/seek";
import { AccountPage } from "../pages/account/AccountPage";
import { FrontPage } from "../pages/front/FrontPage";
import { GamePage } from "../pages/game/GamePage";
import { LobbyPage } from "../pages/lobby/LobbyPage";
import { LeaderboardPage } from "../pages/players/LeaderboardPage";
import { ProfilePage } from "../pages/players/ProfilePage";
import { Icon } from "../widgets/Icon";
import { Notice, Spinner } from "../widgets/Notice";
import { addresses } from "./addresses";
import { Header } from "./Header";
import { go, parameterOf, path } from "./router";
import { useTitle } from "./title";
import "./shell.css";

export function App(): VNode {
  const main = useRef<HTMLElement>(null);
  const visited = useRef(false);
  // A page load would put the focus at the top of the new page, so a change of address does too.
  useEffect(() => {
    if (visited.current) main.current?.focus({ preventScroll: true });
    visited.current = true;
  }, [path.value]);

  return (
    <>
      <Header />
      <main key={path.value} ref={main} tabIndex={-1}>
        <Page />
      </main>
      <div class="toasts" aria-live="polite">
        {offline.value && (
          <p class="toast offline">
            <Icon name="offline" />
            {t().site.offline}
          </p>
        )}
        {seeking.value && path.value !== addresses.lobby && (
          <p class="toast">
            {t().lobby.looking}
            <button type="button" class="button small" onClick={cancelSeek}>
              {t().lobby.cancel}
            </button>
          </p>
        )}
      </div>
    </>
  );
}

function Page(): VNode {
  const [id, name] = [parameterOf(addresses.game), parameterOf(addresses.player)];
  if (id) return <GamePage id={id} />;
  if (name) return <ProfilePage name={name} />;
  switch (path.value) {
    case addresses.front:
      return <FrontPage />;
    case addresses.leaderboard:
      return <LeaderboardPage />;
    case addresses.lobby:
      if (me.value === undefined) return <Spinner />;
      return me.value ? <LobbyPage me={me.value} /> : <Redirect to={addresses.signUp} />;
    case addresses.signUp:
      return me.value ? <Redirect to={addresses.lobby} /> : <AccountPage mode="signUp" />;
    case addresses.signIn:
      return me.value ? <Redirect to={addresses.lobby} /> : <AccountPage mode="signIn" />;
    default:
      return <Missing />;
  }
}

function Redirect({ to }: { to: string }): null {
  useEffect(() => go(to, "replaceState"), [to]);
  return null;
}

function Missing(): VNode {
  useTitle(t().site.missing);
  return <Notice text={t().site.missing} />;
}
