// The top of a profile: who the player is, their results, and what the visitor can do about them.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { chosenFace } from "../../domain/player/face/chosen";
import type { Profile } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { Face } from "../../ui/faces/Face";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { wordName } from "../../ui/widgets/PlayerName";
import { ContactActions } from "./ContactActions";
import { Presence } from "./ContactList";
import { fetchContact, useContacts } from "./contacts";
import { hasPlayed } from "./terms";

const RESULTS = ["wins", "draws", "losses"] as const;
const OPPONENTS = ["people", "computers"] as const;

export function ProfileCard({ profile, own }: { profile: Profile; own: boolean }): VNode {
  const { profile: words, contact: contactWords, tally } = peopleText();
  const {
    data: contact,
    failure,
    retry,
  } = useContacts(async () => (own ? null : fetchContact(profile.name)));
  return (
    <section class="card profile">
      <div class="profile-head">
        <Face face={own ? chosenFace.value : profile.face} />
        <div>
          <h1>
            <bdi translate={false}>{wordName(profile)}</bdi>{" "}
            {profile.computer && <span class="badge">{t().computer}</span>}
          </h1>
          {contact && !failure && <Presence contact={contact} />}
        </div>
        {profile.rating !== null && !profile.computer && (
          <dl>
            <dt>{words.rating}</dt>
            <dd>{t().number(profile.rating)}</dd>
          </dl>
        )}
      </div>
      {profile.banned && <p class="alert">{words.banned}</p>}
      {profile.computer && <p class="muted">{words.bot}</p>}
      <div class="profile-actions">
        {own && (
          <a class="button small" href={addresses.journey}>
            <Icon name="heart" />
            {t().site.journey}
          </a>
        )}
        {own && (
          <a class="button small" href={addresses.settings}>
            <Icon name="sliders" />
            {t().settings.title}
          </a>
        )}
        {contact && (
          <ContactActions contact={contact} banned={Boolean(profile.banned)} onChange={retry} />
        )}
        <Alert failure={failure} />
      </div>
      <Results profile={profile} />
      {contact && hasPlayed(contact) && (
        <p class="own-score">
          <span class="muted">{contactWords.yourScore}</span> <b>{tally(contact.score)}</b>
        </p>
      )}
    </section>
  );
}

function Results({ profile }: { profile: Profile }): VNode {
  const words = peopleText().profile;
  return (
    <table class="profile-results">
      <thead>
        <tr>
          <th scope="col">{words.against}</th>
          {RESULTS.map((result) => (
            <th key={result} scope="col">
              {words[result]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {OPPONENTS.map((opponents) => (
          <tr key={opponents}>
            <th scope="row">{words[opponents]}</th>
            {RESULTS.map((result) => (
              <td key={result} class={result}>
                {t().number(profile[`against_${opponents}`][result])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
