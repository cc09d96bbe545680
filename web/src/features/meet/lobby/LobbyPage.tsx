// The lobby: a person, a friend, Zen, or two players on one device.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { choices } from "../../../domain/activity/choices";
import { HouseRule } from "../../../domain/activity/HouseRule";
import { seeking } from "../../../domain/activity/store";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { WeeklyCard } from "../../tournaments/public/WeeklyCard";
import { ChallengeList } from "../public/Challenges";
import { PersonCard } from "../public/PersonCard";
import { Unfinished } from "../public/Unfinished";
import { FriendCard } from "./FriendCard";
import { Options } from "./Options";
import { TogetherCard } from "./TogetherCard";
import { ZenCard } from "./ZenCard";
import "../public/lobby.css";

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
      {(!sought || lonely) && <ZenCard offered={sought} />}
      {!sought && <TogetherCard />}
      <Options />
      {!sought && <WeeklyCard />}
      <a class="aside-link" href={addresses.people}>
        {words.people}
      </a>
      <HouseRule />
    </div>
  );
}
