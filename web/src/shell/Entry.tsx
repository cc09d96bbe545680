// A link of the header or the menu.

import type { VNode } from "preact";
import { me } from "../account/session";
import { t } from "../i18n/catalogue";
import { Icon, type IconName } from "../widgets/Icon";
import { addresses } from "./addresses";
import { isUnder } from "./router";

interface EntryProps {
  href: string;
  icon: IconName;
  text: string;
}

export function Entry({ href, icon, text }: EntryProps): VNode {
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
    <Entry href={addresses.player(me.value.name)} icon="person" text={site.profile} />
  ) : (
    <Entry href={addresses.signIn} icon="person" text={site.signIn} />
  );
}
