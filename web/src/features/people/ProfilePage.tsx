// A player's rating, results and games.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { GuestNote } from "../../domain/player/GuestNote";
import { me } from "../../domain/player/session";
import { answerOf, api, apiAddress, fetchProfile } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import type { Profile } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { useTitle } from "../../platform/navigation/title";
import { isPupil } from "../../platform/storage/roster";
import { useLongList } from "../../ui/layout/long-list";
import { AllComputers } from "../../ui/widgets/AllComputers";
import { Icon } from "../../ui/widgets/Icon";
import { NotLoaded } from "../../ui/widgets/Notice";
import { wordName } from "../../ui/widgets/PlayerName";
import { GameRow, opponentIn } from "./GameRow";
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
  const pages = usePages(async (query) => {
    const params = { path: { name }, query };
    const { games, next } = await answerOf(api.GET("/players/{name}/games", { params }));
    return { items: games, next };
  });
  const rows = useLongList<HTMLOListElement>(pages.items.length);

  return (
    <div class="column">
      <ProfileCard profile={profile} own={own} />
      {profile.guest && own && <GuestNote />}
      {profile.rating !== null && !profile.computer && <RatingGraph name={name} />}
      <Podiums name={name} />
      <div class="history-head">
        <h2>{words.games}</h2>
        {/* A record is made to be passed on, and a pupil's would name their classmates. */}
        {pages.items.length > 0 && !isPupil() && (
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
      <AllComputers rows={pages.items.map((game) => opponentIn(game, name).computer)} />
      {pages.items.length > 0 && (
        <ol ref={rows} class="card rows history">
          {pages.items.map((game) => (
            <GameRow key={game.id} game={game} name={name} />
          ))}
        </ol>
      )}
      <More pages={pages} empty={words.empty} />
      {own && <OwnGameList />}
    </div>
  );
}
