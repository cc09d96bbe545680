// The rest of the site, behind one button.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FaceButton } from "../../domain/player/face/FaceButton";
import { FacePicker } from "../../domain/player/face/FacePicker";
import { me } from "../../domain/player/session";
import { AddPlayer, PlayerTiles } from "../../features/account/public/Players";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { path } from "../../platform/navigation/router";
import { install, installed } from "../../platform/offline/install";
import { listed, player } from "../../platform/storage/roster";
import { Icon } from "../../ui/widgets/Icon";
import { Sheet } from "../../ui/widgets/Sheet";
import { SmallPrint } from "../../ui/widgets/SmallPrint";
import { worksOffline } from "../updates/registration";
import { NavLink, OtherPeople, ProfileOrSignIn } from "./NavLink";
import "./menu.css";

export function Menu(): VNode {
  // It belongs to the page that it was opened on, so a pairing or the back button puts it away.
  const [openOn, setOpenOn] = useState<string>();
  const [opened, setOpened] = useState<"faces" | "add">();
  const close = (): void => setOpenOn(undefined);
  if (openOn && openOn !== path.value) close();
  useEffect(() => setOpened(undefined), [path.value]);
  const { site } = t();
  const [{ known }, isShared] = [player.value, listed.value.length > 1];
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
          {isShared && <PlayerTiles />}
          <div class="menu-part" onClickCapture={close}>
            <NavLink href={addresses.journey} icon="heart" text={site.journey} />
            <FaceButton class="entry" onClick={() => setOpened("faces")} />
            {!isShared && (
              <button
                type="button"
                class="entry"
                aria-haspopup="dialog"
                onClick={() => setOpened("add")}
              >
                <Icon name="add" />
                {site.addPlayer}
              </button>
            )}
          </div>
          <div class="menu-part" onClickCapture={close}>
            <div class="narrow-only">
              <OtherPeople />
            </div>
            {!known?.pupil && (
              <NavLink href={addresses.tournaments} icon="podium" text={site.tournaments} />
            )}
            <NavLink href={addresses.ownGames} icon="list" text={site.ownGames} />
            <NavLink href={addresses.analysis} icon="lens" text={site.analysis} />
            <NavLink href={addresses.studies} icon="pencil" text={site.studies} />
            <NavLink href={addresses.records} icon="upload" text={site.records} />
            {known?.guest === false && !known.pupil && (
              <NavLink href={addresses.classes} icon="people" text={site.classes} />
            )}
            {!known?.pupil && (
              <NavLink href={addresses.teachers} icon="book" text={site.teachers} />
            )}
          </div>
          <div class="menu-part" onClickCapture={close}>
            <div class="narrow-only">
              <ProfileOrSignIn />
            </div>
            {known?.guest && <NavLink href={addresses.signIn} icon="next" text={site.signIn} />}
            {(!known || known.guest || known.pupil?.class === null) && (
              <NavLink href={addresses.signUp} icon="pencil" text={site.signUp} />
            )}
            {known && <NavLink href={addresses.settings} icon="sliders" text={site.settings} />}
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
      <FacePicker open={opened === "faces"} onClose={() => setOpened(undefined)} />
      {opened === "add" && <AddPlayer onClose={() => setOpened(undefined)} />}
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
