// The bar at the top of every page.

import type { VNode } from "preact";
import { me } from "../account/session";
import emblem from "../art/emblem.svg";
import { t } from "../i18n/catalogue";
import { Icon, type IconName } from "../widgets/Icon";
import { addresses } from "./addresses";
import { path } from "./router";

export function Header(): VNode {
  const { site } = t();
  return (
    <header class="site-header">
      <a class="brand" href={addresses.front}>
        <img src={emblem} alt="" width="32" height="32" />
        {site.name}
      </a>
      <nav aria-label={site.menu}>
        <Entry href={addresses.lobby} icon="play" text={site.play} />
        <Entry href={addresses.leaderboard} icon="trophy" text={t().leaderboard.title} />
        {me.value ? (
          <Entry href={addresses.player(me.value.name)} icon="person" text={site.profile} />
        ) : (
          <Entry href={addresses.signIn} icon="person" text={t().account.signIn.title} />
        )}
      </nav>
    </header>
  );
}

function Entry({ href, icon, text }: { href: string; icon: IconName; text: string }): VNode {
  return (
    <a href={href} aria-current={path.value === href ? "page" : undefined}>
      <Icon name={icon} />
      {text}
    </a>
  );
}
