// The lobby: a person, a friend, Zen, or two players on one device.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { seeking } from "../../activity/store";
import { t } from "../../i18n/catalogue";
import { seekingText } from "../../i18n/seeking-text";
import { ChallengeList } from "../../lobby/Challenges";
import { choices } from "../../lobby/choices";
import { HouseRule } from "../../lobby/HouseRule";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { WeeklyCard } from "../../tournament/WeeklyCard";
import { FriendCard } from "./FriendCard";
import { Options } from "./Options";
import { PersonCard } from "./PersonCard";
import { Roundel, Row } from "./Row";
import { Unfinished } from "./Unfinished";
import { ZenCard } from "./ZenCard";
import "./lobby.css";

const OFFER_ZEN_MS = 5000;

export function LobbyPage(): VNode {
  const words = seekingText();
  const sought = seeking.value;
  const minutes = choices.minutes.value;
  const [lonely, setLonely] = useState(false);
  useTitle(sought ? words.looking : t().site.play);

  useEffect(() => {
    setLonely(false);
    if (!sought) return;
    const timer = setTimeout(() => setLonely(true), OFFER_ZEN_MS);
    return () => clearTimeout(timer);
  }, [sought]);

  return (
    <div class="column lobby">
      <h1 class="unseen">{t().site.play}</h1>
      <Unfinished />
      <ChallengeList />
      <PersonCard />
      {!sought && <FriendCard minutes={minutes} />}
      {(!sought || lonely) && <ZenCard minutes={minutes} offered={sought} />}
      {!sought && (
        <div class="card way">
          <Row
            art={<Roundel icon="people" />}
            {...t().lobby.together}
            href={addresses.newLocal({ opponent: "person", minutes })}
          />
        </div>
      )}
      <Options />
      {!sought && <WeeklyCard />}
      <a class="aside-link" href={addresses.people}>
        {words.people}
      </a>
      <HouseRule />
    </div>
  );
}
