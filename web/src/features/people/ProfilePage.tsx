// A player's rating, results and games.

import { peopleText } from "virtual:text/people";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { GuestNote } from "../../domain/player/GuestNote";
import { me } from "../../domain/player/session";
import { answerOf, api, apiAddress, fetchProfile } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { Game, Profile } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { isPupil } from "../../platform/storage/roster";
import { useLongList } from "../../ui/layout/long-list";
import { AllComputers } from "../../ui/widgets/AllComputers";
import { Icon } from "../../ui/widgets/Icon";
import { NotLoaded } from "../../ui/widgets/Notice";
import { wordName } from "../../ui/widgets/PlayerName";
import { GameFilters } from "./GameFilters";
import { GameRow, opponentIn } from "./GameRow";
import { filterIn, type GameFilter, isZen } from "./game-filter";
import { More } from "./More";
import { OwnGameList } from "./OwnGameList";
import { Podiums } from "./Podiums";
import { ProfileCard } from "./ProfileCard";
import { usePages } from "./pages";
import { profileName } from "./profile-name";
import { RatingGraph } from "./RatingGraph";
import "./public/people.css";
import "./profile.css";

export function ProfilePage({ name }: { name: string }): VNode {
  const profile = useLoad(() => profileName(name).then(fetchProfile));
  // A title stays in the browser's history, and goes with a shared link.
  useTitle(profile.data && !isPupil() ? wordName(profile.data) : t().site.profile);
  return profile.data ? <Player profile={profile.data} /> : <NotLoaded {...profile} />;
}

function Player({ profile }: { profile: Profile }): VNode {
  const { name } = profile;
  const words = peopleText().profile;
  const own = me.value?.name === name;
  const filter = filterIn(query.value);
  const [rivals, setRivals] = useState<string[]>([]);
  const { wins, draws, losses } = profile;
  const [hasGames, setHasGames] = useState(wins + draws + losses > 0);
  const isFiltered = Object.keys(filter).length > 0;
  const key = JSON.stringify(filter);

  function noteListed(games: Game[]): void {
    const people = games
      .map((game) => opponentIn(game, name))
      .filter((it) => !it.level && !it.deleted);
    setRivals((before) => [...new Set([...before, ...people.map((it) => it.name)])]);
    if (games.length > 0) setHasGames(true);
  }

  return (
    <div class="column">
      <ProfileCard profile={profile} own={own} />
      {profile.guest && own && <GuestNote />}
      {profile.rating !== null && !profile.computer && <RatingGraph name={name} />}
      <Podiums name={name} />
      <div class="history-head">
        <h2>{words.games}</h2>
        {/* A record is made to be passed on, and a pupil's would name their classmates. */}
        {hasGames && !isPupil() && (
          <a
            class="button small"
            href={apiAddress(`/players/${encodeURIComponent(name)}/records`)}
            download
          >
            <Icon name="download" />
            {words.download}
          </a>
        )}
      </div>
      {(hasGames || isFiltered || own) && <GameFilters filter={filter} rivals={rivals} />}
      <Fragment key={key}>
        <History name={name} filter={filter} onListed={noteListed} />
        {own && <OwnGameList filter={filter} />}
      </Fragment>
    </div>
  );
}

interface HistoryProps {
  name: string;
  filter: GameFilter;
  onListed(games: Game[]): void;
}

function History({ name, filter, onListed }: HistoryProps): VNode {
  const { profile: words, filters } = peopleText();
  const pages = usePages(async (paging) => {
    const { opponent } = filter;
    const named = opponent && !isZen(opponent) && { opponent: await profileName(opponent) };
    const params = { path: { name }, query: { ...paging, ...filter, ...named } };
    const { games, next, forfeits } = await answerOf(api.GET("/players/{name}/games", { params }));
    onListed(games);
    return { items: games.map((game) => ({ game, wonByForfeit: forfeits?.[game.id] })), next };
  });
  const rows = useLongList<HTMLOListElement>(pages.items.length);
  return (
    <>
      <AllComputers rows={pages.items.map(({ game }) => opponentIn(game, name).computer)} />
      {pages.items.length > 0 && (
        <ol ref={rows} class="card rows history">
          {pages.items.map((listed) => (
            <GameRow key={listed.game.id} {...listed} name={name} />
          ))}
        </ol>
      )}
      <More pages={pages} empty={Object.keys(filter).length > 0 ? filters.none : words.empty} />
    </>
  );
}
