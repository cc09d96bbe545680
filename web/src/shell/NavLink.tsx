// A link of the header or the menu.

import type { VNode } from "preact";
import { me } from "../account/session";
import { t } from "../i18n/catalogue";
import { Icon, type IconName } from "../widgets/Icon";
import { addresses } from "./addresses";
import { isUnder } from "./router";

interface NavLinkProps {
  href: string;
  icon: IconName;
  text: string;
}

export function NavLink({ href, icon, text }: NavLinkProps): VNode {
  return (
    <a class="entry" href={href} aria-current={isUnder(href) ? "page" : undefined}>
      <Icon name={icon} />
      {text}
    </a>
  );
}

export function ProfileOrSignIn(): VNode {
  const { site } = t();
  return me.value ? (
    <NavLink href={addresses.player(me.value.name)} icon="person" text={site.profile} />
  ) : (
    <NavLink href={addresses.signIn} icon="person" text={site.signIn} />
  );
}
