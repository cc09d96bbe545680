// A link of the header or the menu.

import type { VNode } from "preact";
import { me } from "../../domain/player/session";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { isUnder } from "../../platform/navigation/router";
import { Icon, type IconName } from "../../ui/widgets/Icon";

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
