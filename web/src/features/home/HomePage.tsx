// A returning player's home: their game, their next opponent, today's puzzle and recent rivals.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { chosenFace } from "../../domain/player/face/chosen";
import { FacePicker } from "../../domain/player/face/FacePicker";
import { memberName } from "../../domain/player/member-name";
import { me } from "../../domain/player/session";
import { recordEarlierGame } from "../../domain/zen/results";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { listed, player } from "../../platform/storage/roster";
import { Face } from "../../ui/faces/Face";
import { Icon } from "../../ui/widgets/Icon";
import { Spinner } from "../../ui/widgets/Notice";
import { Roundel, Row } from "../../ui/widgets/Row";
import { PlayerTiles } from "../account/public/Players";
import { ChallengeList } from "../meet/public/Challenges";
import { PersonCard } from "../meet/public/PersonCard";
import { Unfinished } from "../meet/public/Unfinished";
import { OnlineFriends } from "../people/public/OnlineFriends";
import { DAILY, isForfeitedOn, isSolvedOn, streakOn } from "../puzzles/public/daily";
import { useToday } from "../puzzles/public/today";
import { WeeklyCard } from "../tournaments/public/WeeklyCard";
import { NextOpponent } from "./NextOpponent";
import { RecentRivals } from "./RecentRivals";
import "../meet/public/lobby.css";
import "./home.css";

/** `sudden` is for a home that takes the place of the front page, where a finger may be landing. */
export function HomePage({ sudden }: { sudden: boolean }): VNode {
  useTitle();
  useEffect(recordEarlierGame, []);
  return (
    <div class={`column home ${sudden ? "sudden" : ""}`}>
      <Welcome />
      {listed.value.length > 1 && <PlayerTiles />}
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
  const name = memberName(player.value);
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
            <small>{words.welcome}</small> <bdi translate={false}>{name}</bdi>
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
          title={words.lessons}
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
  const words = t().daily;
  const day = useToday();
  const [solved, streak] = [isSolvedOn(day), streakOn(day)];
  const state = solved ? words.solved : isForfeitedOn(day) ? words.seen : words.solve;
  const facts = [state, streak > 0 && words.streak({ days: streak })];
  return (
    <Row
      art={<Roundel icon={solved ? "check" : "target"} />}
      title={words.title}
      text={facts.filter(Boolean).join(" · ")}
      href={addresses.puzzle(DAILY)}
    />
  );
}
