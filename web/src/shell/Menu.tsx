// The rest of the site, behind one button.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../account/session";
import { FaceButton } from "../faces/FaceButton";
import { FacePicker } from "../faces/FacePicker";
import { t } from "../i18n/catalogue";
import { install, installed } from "../offline/install";
import { worksOffline } from "../offline/registration";
import { Icon } from "../widgets/Icon";
import { Sheet } from "../widgets/Sheet";
import { addresses } from "./addresses";
import { NavLink, ProfileOrSignIn } from "./NavLink";
import { path } from "./router";
import { SmallPrint } from "./SmallPrint";
import "./menu.css";

export function Menu(): VNode {
  // It belongs to the page that it was opened on, so a pairing or the back button puts it away.
  const [openOn, setOpenOn] = useState<string>();
  const [picking, setPicking] = useState(false);
  const close = (): void => setOpenOn(undefined);
  if (openOn && openOn !== path.value) close();
  useEffect(() => setPicking(false), [path.value]);
  const { site } = t();
  return (
    <>
      <button
        type="button"
        class="entry"
        aria-haspopup="dialog"
        onClick={() => setOpenOn(path.value)}
      >
        <Icon name="menu" />
        {site.menu}
      </button>
      {openOn === path.value && (
        <Sheet title={site.menu} onClose={close}>
          <div class="menu-part" onClickCapture={close}>
            <FaceButton class="entry" onClick={() => setPicking(true)} />
          </div>
          <div class="menu-part" onClickCapture={close}>
            <div class="narrow-only">
              <NavLink href={addresses.people} icon="people" text={t().people.title} />
              <NavLink href={addresses.watch} icon="eye" text={site.watch} />
              <NavLink href={addresses.leaderboard} icon="trophy" text={t().leaderboard.title} />
            </div>
            <NavLink href={addresses.tournaments} icon="podium" text={site.tournaments} />
            <NavLink href={addresses.analysis} icon="lens" text={site.analysis} />
            <NavLink href={addresses.records} icon="upload" text={site.records} />
          </div>
          <div class="menu-part" onClickCapture={close}>
            <div class="narrow-only">
              <ProfileOrSignIn />
            </div>
            {me.value?.guest && <NavLink href={addresses.signIn} icon="next" text={site.signIn} />}
            {(!me.value || me.value.guest) && (
              <NavLink href={addresses.signUp} icon="pencil" text={site.signUp} />
            )}
            {me.value && <NavLink href={addresses.settings} icon="sliders" text={site.settings} />}
            {me.value?.staff && (
              <NavLink href={addresses.operator} icon="flag" text={site.operator} />
            )}
          </div>
          <OnThisDevice />
          <div onClickCapture={close}>
            <SmallPrint />
          </div>
        </Sheet>
      )}
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </>
  );
}

function OnThisDevice(): VNode | null {
  const [byHand, setByHand] = useState(false);
  const { site } = t();
  if (installed.value && !worksOffline.value) return null;
  return (
    <div class="menu-part" aria-live="polite">
      {!installed.value && (
        <button type="button" class="entry" onClick={() => setByHand(!install())}>
          <Icon name="download" />
          {site.install}
        </button>
      )}
      {byHand && <p>{site.installByHand}</p>}
      {worksOffline.value && <p class="muted">{site.worksOffline}</p>}
    </div>
  );
}
