// The terms of a challenge, or the reason why none can be made.

import { peopleText } from "virtual:text/people";
import type { TargetedSubmitEvent, VNode } from "preact";
import { choices } from "../../domain/activity/choices";
import { isPlaying } from "../../domain/activity/store";
import { becomeGuest, me, meKnown } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { CLOCKS, type Contact } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { go } from "../../platform/navigation/router";
import { useAction } from "../../ui/widgets/action";
import { Choice } from "../../ui/widgets/Choice";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import { labelledName } from "../../ui/widgets/PlayerName";
import { challenged } from "./ChallengeSheet";
import { ContactFacts } from "./ContactList";
import { fetchContact } from "./contacts";
import { NextStep } from "./NextStep";
import { obstacleTo, whyUnrated } from "./terms";
import "./challenge.css";

const KINDS = ["rated", "friendly"] as const;

export function ChallengeForm({ name }: { name: string }): VNode {
  const { data: contact, failure } = useLoad(() => fetchContact(name));
  if (failure) return <Alert failure={failure} />;
  if (!contact || !meKnown.value) return <Spinner />;
  const obstacle = isPlaying.value ? "playing" : obstacleTo(contact, me.value ?? null);
  const signUp = { text: t().site.signUp, href: addresses.signUp };
  return (
    <div class="challenge-form">
      <div class="who">
        <ContactFacts contact={contact} />
      </div>
      <Received name={contact.name} />
      {obstacle ? (
        <NextStep
          text={peopleText().challenge.obstacles[obstacle]}
          link={obstacle === "account" ? signUp : undefined}
        />
      ) : (
        <Terms contact={contact} />
      )}
    </div>
  );
}

/** Two who challenged each other would each wait on a page of their own. */
function Received({ name }: { name: string }): VNode | null {
  const { received, answer } = peopleText().challenge;
  const theirs = me.value?.challenges.find(({ from }) => from === name);
  if (!theirs) return null;
  return (
    <NextStep text={received} link={{ text: answer, href: addresses.invitation(theirs.id) }} />
  );
}

function Terms({ contact }: { contact: Contact }): VNode {
  const words = peopleText().challenge;
  const action = useAction();
  const minutes = choices.minutes.value;
  const kind = choices.friendly.value ? "friendly" : "rated";
  const unrated = whyUnrated(contact, me.value ?? null);

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const opened = challenged.value;
    void action.run(async () => {
      await becomeGuest();
      const body = { to: contact.name, minutes, rated: !unrated && kind === "rated" };
      const { id } = await answerOf(api.POST("/invitations", { body }));
      // Someone who has since been paired, or has gone elsewhere, stays there.
      if (challenged.value === opened) go(addresses.invitation(id));
    });
  }

  return (
    <form onSubmit={send}>
      <Choice
        legend={words.minutes}
        kind="clocks"
        values={CLOCKS}
        value={minutes}
        onChange={(chosen) => (choices.minutes.value = chosen)}
      >
        {(value) => <b>{t().number(value)}</b>}
      </Choice>
      {unrated ? (
        <p class="muted">{words.unrated[unrated]}</p>
      ) : (
        <Choice
          legend={words.kind}
          kind="stakes"
          values={KINDS}
          value={kind}
          onChange={(chosen) => (choices.friendly.value = chosen === "friendly")}
        >
          {(value) => (
            <>
              <b>{words[value]}</b> <small>{words[`${value}Text`]}</small>
            </>
          )}
        </Choice>
      )}
      {!contact.online && <p class="muted">{words.away}</p>}
      {contact.game && <p class="muted">{words.playing}</p>}
      {/* The new challenge may show in `me` before its own answer has come. */}
      {!action.busy && <Replaced key={me.value?.invitation?.id} />}
      <Alert failure={action.failure} />
      <button type="submit" class="button primary" aria-disabled={action.busy}>
        {words.send}
      </button>
    </form>
  );
}

function Replaced(): VNode | null {
  const { replaces, replacesLink, seeOpen } = peopleText().challenge;
  const open = me.value?.invitation;
  if (!open) return null;
  const name = open.to && labelledName({ name: open.to, computer: open.to_computer ?? false });
  return (
    <p class="replaced">
      {name ? replaces({ name }) : replacesLink}{" "}
      <a href={addresses.invitation(open.id)}>{seeOpen}</a>
    </p>
  );
}
