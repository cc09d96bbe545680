// The ways to a game with a person: anybody, a friend, or somebody on the same device.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { choices } from "../../../domain/activity/choices";
import { seeking } from "../../../domain/activity/store";
import { addresses } from "../../../platform/navigation/addresses";
import { player } from "../../../platform/storage/roster";
import { FriendCard } from "../lobby/FriendCard";
import { Options } from "../lobby/Options";
import { PersonCard } from "../lobby/PersonCard";
import { TogetherCard } from "../lobby/TogetherCard";
import "../lobby/lobby.css";
import "../lobby/ways.css";

const OFFER_ZEN_MS = 5000;

export function Ways(): VNode {
  const pupil = player.value.known?.pupil;
  // A released pupil has no classmates left to invite.
  if (pupil?.class === null) return <TogetherCard />;
  return (
    <>
      {" "}
      {!pupil && <PersonCard />}
      {seeking.value ? (
        <ZenOffer />
      ) : (
        <div class="ways-with-friends">
          <FriendCard minutes={choices.minutes.value} />
          <TogetherCard />
        </div>
      )}
      <div class="ways-foot">
        <Options />
        <a href={addresses.join}>{seekingText().code}</a>
      </div>
    </>
  );
}

function ZenOffer(): VNode | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), OFFER_ZEN_MS);
    return () => clearTimeout(timer);
  }, []);
  const { offer, offerText } = seekingText();
  return isDue ? (
    <p class="zen-offer">
      <b>{offer}</b>
      <br />
      <small>{offerText}</small>
    </p>
  ) : null;
}
