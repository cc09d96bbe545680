// A returning player's home: their game, their next opponent, today's puzzle and recent rivals.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me, meKnown } from "../../account/session";
import { runningGame } from "../../activity/store";
import { fieldsOf, recall } from "../../device/storage";
import { readChoice } from "../../faces/choice";
import { chosenFace } from "../../faces/chosen";
import { Face } from "../../faces/Face";
import { FacePicker } from "../../faces/FacePicker";
import { t } from "../../i18n/catalogue";
import { ladderText } from "../../i18n/ladder-text";
import { recordEarlierGame } from "../../ladder/results";
import { ChallengeList } from "../../lobby/Challenges";
import { OnlineFriends } from "../../people/OnlineFriends";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { WeeklyCard } from "../../tournament/WeeklyCard";
import { Icon } from "../../widgets/Icon";
import { Spinner } from "../../widgets/Notice";
import { wordName } from "../../widgets/PlayerName";
import { PersonCard } from "../lobby/PersonCard";
import { Roundel, Row } from "../lobby/Row";
import { Unfinished } from "../lobby/Unfinished";
import { DAILY, isForfeitedOn, isSolvedOn, streakOn } from "../puzzles/daily";
import { useToday } from "../puzzles/today";
import { NextOpponent } from "./NextOpponent";
import { RecentRivals } from "./RecentRivals";
import "../lobby/lobby.css";
import "./home.css";

/** `sudden` is for a home that takes the place of the front page, where a finger may be landing. */
export function HomePage({ sudden }: { sudden: boolean }): VNode {
  useTitle();
  useEffect(recordEarlierGame, []);
  return (
    <div class={`column home ${sudden ? "sudden" : ""}`}>
      <Welcome />
      {/* A game in progress goes on top, so the buttons wait for the server to tell of one. */}
      {me.value === undefined ? (
        <Spinner />
      ) : (
        <>
          <Unfinished />
          <ChallengeList />
          <div class="home-parts">
            <NextOpponent />
            <Ways />
          </div>
          {me.value && <OnlineFriends key={me.value.id} />}
          {/* The games are read again when one ends. */}
          {me.value && (
            <RecentRivals key={`${me.value.id} ${runningGame.value}`} name={me.value.name} />
          )}
        </>
      )}
    </div>
  );
}

function Welcome(): VNode {
  const [picking, setPicking] = useState(false);
  const words = ladderText().home;
  // With no network, the device still knows whose face it keeps.
  const name = meKnown.value ? me.value?.name : readChoice(fieldsOf(recall("face"))).owner;
  return (
    <div class="welcome">
      <button
        type="button"
        aria-label={words.changeFace}
        aria-haspopup="dialog"
        onClick={() => setPicking(true)}
      >
        <Face face={chosenFace.value} side="soldiers" />
        <Icon name="pencil" />
      </button>
      <h1>
        {name ? (
          <>
            <small>{words.welcome}</small> <bdi translate={false}>{wordName({ name })}</bdi>
          </>
        ) : (
          words.welcome
        )}
      </h1>
      <FacePicker open={picking} onClose={() => setPicking(false)} />
    </div>
  );
}

function Ways(): VNode {
  const words = ladderText().home;
  return (
    <nav aria-label={t().front.doorsTitle}>
      <PersonCard />
      <div class="card way">
        <DailyPuzzle />
      </div>
      <div class="card way">
        <Row
          art={<Roundel icon="people" />}
          title={words.lobby}
          text={words.lobbyText}
          href={addresses.lobby}
        />
      </div>
      <div class="card way">
        <Row
          art={<Roundel icon="book" />}
          title={t().lessons.title}
          text={words.lessonsText}
          href={addresses.lessons}
        />
      </div>
      <WeeklyCard />
      <a class="aside-link" href={addresses.rules}>
        {words.rules}
      </a>
    </nav>
  );
}

function DailyPuzzle(): VNode {
  const words = t().puzzles;
  const day = useToday();
  const [solved, streak] = [isSolvedOn(day), streakOn(day)];
  const state = solved ? words.solvedToday : isForfeitedOn(day) ? words.seen : words.solve;
  const facts = [state, streak > 0 && words.streak(streak)];
  return (
    <Row
      art={<Roundel icon={solved ? "check" : "target"} />}
      title={words.daily}
      text={facts.filter(Boolean).join(" · ")}
      href={addresses.puzzle(DAILY)}
    />
  );
}
