// The bar at the top of every page. What a phone has no room for is in the menu.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import emblem from "../../ui/art/emblem.svg";
import { LanguageButton } from "../../ui/widgets/LanguageChoice";
import { Menu } from "./Menu";
import { NavLink, OtherPeople, ProfileOrSignIn } from "./NavLink";
import "./header.css";

export function Header(): VNode {
  const { site } = t();
  return (
    <header class="site-header">
      <a class="brand" href={addresses.front}>
        <img src={emblem} alt="" width="32" height="32" />
        {/* Where the name takes two lines, it breaks after “T-3”. */}
        <span>{site.name.replace(/ (?=\S+$)/, "\u00a0")}</span>
      </a>
      <nav aria-label={site.navigation}>
        <NavLink href={addresses.lobby} icon="play" text={site.play} />
        <NavLink href={addresses.lessons} icon="book" text={site.learn} />
        <NavLink href={addresses.puzzles} icon="target" text={site.puzzles} />
        <div class="wide-only">
          <OtherPeople />
          <ProfileOrSignIn />
        </div>
        <LanguageButton />
        <Menu />
      </nav>
    </header>
  );
}
