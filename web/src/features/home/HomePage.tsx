// The home: the map of Zen's levels, and every way to start a game.

import { ladderText } from "virtual:text/ladder";
import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { HouseRule } from "../../domain/activity/HouseRule";
import { runningGame, seeking } from "../../domain/activity/store";
import { me } from "../../domain/player/session";
import { serverAway } from "../../platform/api/connection";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { isPupil, listed } from "../../platform/storage/roster";
import { Spinner } from "../../ui/widgets/Notice";
import { PlayerTiles } from "../account/public/Players";
import { OwnClass } from "../classes/public/OwnClass";
import { ChallengeList } from "../meet/public/Challenges";
import { Unfinished } from "../meet/public/Unfinished";
import { Ways } from "../meet/public/Ways";
import { OnlineFriends } from "../people/public/OnlineFriends";
import { RecentRivals } from "../people/public/RecentRivals";
import { OwnTournaments } from "../tournaments/public/OwnTournaments";
import { WeeklyCard } from "../tournaments/public/WeeklyCard";
import { LevelMap } from "../zen/public/LevelMap";
import { DailyPuzzle } from "./DailyPuzzle";
import { useEarlierGames } from "./earlier-games";
import { PlayNow } from "./PlayNow";
import { SideBoard } from "./SideBoard";
import { Welcome } from "./Welcome";
import "./home.css";

interface HomePageProps {
  title?: string;
  /** It takes the place of the front page, where a finger may be landing. */
  sudden?: boolean;
  newcomer?: boolean;
}

export function HomePage({ title, sudden, newcomer }: HomePageProps): VNode {
  useTitle(seeking.value ? seekingText().looking : title);
  useEarlierGames();
  return (
    <div class={`column home lobby ${sudden ? "sudden" : ""}`}>
      {newcomer ? (
        <>
          <h1 class="unseen">{t().site.play}</h1>
          <HouseRule />
        </>
      ) : (
        <Welcome />
      )}
      {listed.value.length > 1 && !isPupil() && <PlayerTiles />}
      {/* A game in progress goes on top, so the buttons wait for the server to tell of one. */}
      {me.value === undefined && !title ? <Spinner /> : <Parts />}
    </div>
  );
}

function Parts(): VNode {
  const id = isPupil() ? undefined : me.value?.id;
  return (
    <>
      <Unfinished />
      <ChallengeList />
      {isPupil() ? <OwnClass /> : <OwnTournaments />}
      <div class="home-parts">
        <div class="home-ways">
          <PlayNow />
          <Ways />
        </div>
        <LevelMap />
        <div class="home-more">
          <div>
            <DailyPuzzle />
            <WeeklyCard />
            <a class="aside-link" href={addresses.rules}>
              {ladderText().home.rules}
            </a>
          </div>
          {!isPupil() && <SideBoard />}
        </div>
      </div>
      {id && !serverAway.value && <OnlineFriends key={id} />}
      {/* They are read again when a game ends. */}
      {id && <RecentRivals key={`${id} ${runningGame.value}`} title={ladderText().home.rivals} />}
    </>
  );
}
