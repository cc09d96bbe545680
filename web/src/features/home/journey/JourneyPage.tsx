// A player's own page: all that they have done. It reads only the device, so it needs no account or signal.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { chosenFace } from "../../../domain/player/face/chosen";
import { memberName } from "../../../domain/player/member-name";
import { lessonsDone, puzzlesDone } from "../../../domain/player/progress/checklist";
import { STARS, starCount } from "../../../domain/player/progress/feats";
import { ThemeChoice } from "../../../domain/player/ThemeChoice";
import { LEVELS } from "../../../platform/api/levels";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { player } from "../../../platform/storage/roster";
import { Face } from "../../../ui/faces/Face";
import { Icon, type IconName } from "../../../ui/widgets/Icon";
import { DAILY, streakOn } from "../../puzzles/public/daily";
import { useToday } from "../../puzzles/public/today";
import { LevelMap } from "../../zen/public/LevelMap";
import { Star } from "../../zen/public/Stars";
import { useEarlierGames } from "../earlier-games";
import { Badges, Rewards } from "./Badges";
import "./journey.css";

export function JourneyPage(): VNode {
  const name = memberName(player.value);
  const words = featText().journey;
  useTitle(t().site.journey);
  useEarlierGames();
  return (
    <div class="column journey">
      <div>
        <div class="journey-head">
          <Face face={chosenFace.value} side="soldiers" />
          <div class="journey-title">
            <h1>{t().site.journey}</h1>
            {name && <bdi translate={false}>{name}</bdi>}
          </div>
          <p>
            <Star />
            <span class="unseen">{words.stars}</span>{" "}
            {words.outOf({ count: starCount.value, all: LEVELS.length * STARS.length })}
          </p>
        </div>
        <LevelMap />
        <Tallies />
        <Rewards />
        <ThemeChoice />
      </div>
      <Badges />
    </div>
  );
}

function Tallies(): VNode {
  const words = featText().journey;
  const tallies: [string, number, IconName, string][] = [
    [words.lessons, lessonsDone.current.value.done.length, "book", addresses.lessons],
    [words.puzzles, puzzlesDone.current.value.done.length, "target", addresses.puzzles],
    [words.streak, streakOn(useToday()), "clock", addresses.puzzle(DAILY)],
  ];
  return (
    <ul class="tallies">
      {tallies.map(([label, count, icon, address]) => (
        <li key={address}>
          <a class="card" href={address}>
            <b>
              <Icon name={icon} />
              {t().number(count)}
            </b>{" "}
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
