// What a player can do to their own account, a folded section for each.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signOut } from "../../account/account";
import { GuestNote } from "../../account/GuestNote";
import { me, meKnown } from "../../account/session";
import { FaceButton } from "../../faces/FaceButton";
import { FacePicker } from "../../faces/FacePicker";
import { t } from "../../i18n/catalogue";
import { loadNotificationsText, notificationsText } from "../../i18n/notifications-text";
import { loadSettingsText, settingsText } from "../../i18n/settings-text";
import { NotificationSwitch } from "../../notifications/NotificationSwitch";
import { BlockedList } from "../../people/BlockedList";
import { addresses } from "../../shell/addresses";
import { Redirect } from "../../shell/route";
import { useTitle } from "../../shell/title";
import { Spinner } from "../../widgets/Notice";
import { BotAccount } from "./BotAccount";
import { Download, Removal } from "./OwnData";
import { Privacy } from "./Privacy";
import { Section } from "./Section";
import { Everywhere, NewCode, Password, SignOut } from "./Security";
import { Tokens } from "./Tokens";
import "./settings.css";

export async function loadSettingsPage(): Promise<typeof SettingsPage> {
  await Promise.all([loadSettingsText(), loadNotificationsText()]);
  return SettingsPage;
}

function SettingsPage(): VNode {
  const { title } = t().settings;
  useTitle(title);
  if (!meKnown.value) return <Spinner />;
  if (!me.value) return <Redirect to={addresses.signIn} />;
  const { id, guest } = me.value;
  const words = settingsText();

  // Another tab may sign in as somebody else, who must not see what was loaded for this player.
  return (
    <div key={id} class="column settings">
      <h1>{title}</h1>
      {guest && <GuestNote />}
      <OwnFace />
      <div class="card sections">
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
        <Removal guest={guest} />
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

function OwnFace(): VNode {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <FaceButton class="card own-face" onClick={() => setPicking(true)} />
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </>
  );
}
