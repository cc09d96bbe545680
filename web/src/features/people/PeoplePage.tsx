// Whom to play: a search, those followed, recent opponents, and the bots that are online.

import { peopleText } from "virtual:text/people";
import type { ComponentChildren, VNode } from "preact";
import type { Contact } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { AllComputers } from "../../ui/widgets/AllComputers";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { ContactList } from "./ContactList";
import { fetchBots, fetchOwn, searchContacts, useContacts } from "./contacts";
import { NameSearch } from "./NameSearch";
import { NextStep } from "./NextStep";

export function PeoplePage(): VNode {
  const { title } = t().people;
  useTitle(title);
  return (
    <div class="column">
      <h1>{title}</h1>
      <NameSearch find={searchContacts} show={(found) => <ContactList contacts={found} />}>
        <Lists />
      </NameSearch>
    </div>
  );
}

function Lists(): VNode {
  const words = peopleText().lists;
  const { data, failure } = useContacts(() =>
    Promise.all([fetchOwn("following"), fetchOwn("opponents"), fetchBots()]),
  );
  if (!data) return failure ? <Alert failure={failure} /> : <Spinner />;
  const [following, opponents, bots] = data;
  return (
    <>
      <Alert failure={failure} />
      <Section title={words.following} contacts={following}>
        <NextStep text={words.noFollowing} />
      </Section>
      <Section title={words.opponents} contacts={opponents}>
        <NextStep text={words.noOpponents} link={{ text: words.findGame, href: addresses.lobby }} />
      </Section>
      <Section title={words.bots} text={words.botsText} contacts={bots}>
        <NextStep text={words.noBots} link={{ text: words.playZen, href: addresses.lobby }} />
      </Section>
    </>
  );
}

interface SectionProps {
  title: string;
  /** Says that all are computers, in place of the usual words. */
  text?: string;
  contacts: Contact[];
  /** What to show when there is nobody. */
  children: ComponentChildren;
}

function Section({ title, text, contacts, children }: SectionProps): VNode {
  return (
    <section class="people-section" aria-label={title}>
      <h2>{title}</h2>
      {text ? (
        <p class="muted all-computers">{text}</p>
      ) : (
        <AllComputers rows={contacts.map(({ computer }) => computer)} />
      )}
      {contacts.length > 0 ? <ContactList contacts={contacts} /> : children}
    </section>
  );
}
