// A link of the header or the menu.

import type { VNode } from "preact";
import { profileAddress } from "../../domain/player/profile-address";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { isUnder } from "../../platform/navigation/router";
import { isPupil, player } from "../../platform/storage/roster";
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

/** A pupil has their classmates on their home, and meets nobody else. */
export function OtherPeople(): VNode | null {
  if (isPupil()) return null;
  return (
    <>
      <NavLink href={addresses.people} icon="people" text={t().people.title} />
      <NavLink href={addresses.watch} icon="eye" text={t().site.watch} />
      <NavLink href={addresses.leaderboard} icon="trophy" text={t().leaderboard.title} />
    </>
  );
}

export function ProfileOrSignIn(): VNode {
  const { site } = t();
  // With no signal, the device still knows who was signed in.
  const name = player.value.known?.name;
  return name ? (
    <NavLink href={profileAddress(name)} icon="person" text={site.profile} />
  ) : (
    <NavLink href={addresses.signIn} icon="person" text={site.signIn} />
  );
}
