// What a player can do to their own account, a folded section for each.

import { notificationsText } from "virtual:text/notifications";
import { settingsText } from "virtual:text/settings";
import { sharingText } from "virtual:text/sharing";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { NotificationSwitch } from "../../domain/notifications/NotificationSwitch";
import { signOut } from "../../domain/player/account";
import { FaceButton } from "../../domain/player/face/FaceButton";
import { FacePicker } from "../../domain/player/face/FacePicker";
import { GuestNote } from "../../domain/player/GuestNote";
import { me, meKnown } from "../../domain/player/session";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { Redirect } from "../../ui/route";
import { Unheard } from "../../ui/widgets/Notice";
import { BlockedList } from "../people/public/BlockedList";
import { BotAccount } from "./BotAccount";
import { OnlyMove } from "./OnlyMove";
import { Download, Removal } from "./OwnData";
import { Privacy } from "./Privacy";
import { Section } from "./Section";
import { Everywhere, NewCode, Password, SignOut } from "./Security";
import { Tokens } from "./Tokens";
import "./settings.css";

export async function loadSettingsPage(): Promise<typeof SettingsPage> {
  await Promise.all([settingsText.load(), sharingText.load(), notificationsText.load()]);
  return SettingsPage;
}

function SettingsPage(): VNode {
  const { title } = t().settings;
  useTitle(title);
  if (!meKnown.value) return <Unheard />;
  if (!me.value) return <Redirect to={addresses.signIn} />;
  const { id, guest, pupil } = me.value;
  if (pupil) return <PupilSettings isReleased={!pupil.class} />;
  const words = settingsText();

  // Another tab may sign in as somebody else, who must not see what was loaded for this player.
  return (
    <div key={id} class="column settings">
      <h1>{title}</h1>
      {guest && <GuestNote />}
      <OwnFace />
      <div class="card sections">
        <OnlyMove />
        <Section words={words.privacy}>
          <Privacy />
        </Section>
        <Section words={words.blocked}>
          <BlockedList />
        </Section>
        <Section words={notificationsText()}>
          <NotificationSwitch />
        </Section>
      </div>
      <div class="card sections">
        {!guest && (
          <>
            <Password />
            <NewCode />
            <Everywhere />
          </>
        )}
        <Download />
        <Removal hasPassword={!guest} />
      </div>
      {/* A guest could never come back from signing out, and can have no token. */}
      {!guest && (
        <>
          <SignOut label={t().account.signOut} send={signOut} />
          <div class="programmers">
            <Section words={words.programmers}>
              <Tokens />
              <BotAccount />
            </Section>
          </div>
        </>
      )}
    </div>
  );
}

/** A pupil has a card in place of a password, and their teacher decides when they go. */
function PupilSettings({ isReleased }: { isReleased: boolean }): VNode {
  return (
    <div class="column settings">
      <h1>{t().settings.title}</h1>
      {isReleased && (
        <a class="button primary" href={addresses.signUp}>
          {t().account.create}
        </a>
      )}
      <OwnFace />
      <div class="card sections">
        <OnlyMove />
        <Section words={notificationsText()}>
          <NotificationSwitch />
        </Section>
        <Download />
        {isReleased && <Removal hasPassword={false} />}
      </div>
      <SignOut label={t().account.signOut} send={signOut} />
    </div>
  );
}

function OwnFace(): VNode {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <FaceButton class="card own-face" onClick={() => setPicking(true)} />
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </>
  );
}
