// Those whom the player follows and who are online now. With nobody, it draws nothing.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { addresses } from "../../../platform/navigation/addresses";
import { ContactList } from "../ContactList";
import { fetchOwn, useContacts } from "../contacts";

const MOST_SHOWN = 4;

export function OnlineFriends(): VNode | null {
  const { data, failure } = useContacts(async () => {
    const online = await fetchOwn("following-online");
    // Most visitors have nobody to show, and need not fetch the text.
    if (online.length > 0) await peopleText.load();
    return online;
  });
  if (failure || !data?.length) return null;
  const words = peopleText().lists;
  return (
    <section class="people-section">
      <h2>{words.friendsOnline}</h2>
      <ContactList contacts={data.slice(0, MOST_SHOWN)} />
      {data.length > MOST_SHOWN && <a href={addresses.people}>{words.everybody}</a>}
    </section>
  );
}
