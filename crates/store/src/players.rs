//! Players: their rows, their names and their results.

use sholo_guti_model::{
    ClassId, PlayerId,
    game::{Entrant, Settlement},
    name::{NameKey, NameShape},
    player::{Player, Role, Score, clearing_cutoff},
    time::{ServiceTime, WallTime},
};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, assignments, get, row, select},
};

row! {
    /// All but an account's secrets and choices.
    pub(crate) struct PlayerRow in "players" by "id" {
        id: PlayerId,
        name: String,
        name_key: String,
        name_shape: Option<String>,
        membership: Role,
        class_id: Option<ClassId>,
        bot: bool,
        face: Option<String>,
        rating: Option<i64>,
        wins: i64,
        draws: i64,
        losses: i64,
        people_wins: i64,
        people_draws: i64,
        people_losses: i64,
        created_at: WallTime,
        last_seen: Option<ServiceTime>,
        banned_at: Option<WallTime>,
    }
}

/// The columns that `read_player` needs.
pub(crate) const PLAYER: &str = PlayerRow::COLUMNS;

/// With those, the columns that `read_entrant` needs.
pub(crate) const ENGAGEMENTS: &str = "
    (SELECT game_id FROM live_games WHERE player_id = players.id AND against = 'person') AS person,
    (SELECT game_id FROM live_games WHERE player_id = players.id AND against = 'zen') AS zen,
    (SELECT COUNT(*) FROM invitations WHERE host_id = players.id AND game_id IS NULL AND host_ready_until > 0)
    + (SELECT COUNT(*) FROM invitations WHERE friend_id = players.id AND game_id IS NULL) AS invited";

row! {
    /// What a game adds to a player's row.
    struct ResultRow {
        player: PlayerId,
        points: i64,
        won: i64,
        drawn: i64,
        lost: i64,
        against_person: bool,
    }
}

/// A player who is online, as far as the site's counts need to know them.
pub struct OnlinePlayer {
    pub id: PlayerId,
    pub is_bot: bool,
    pub is_playing: bool,
}

impl Connection {
    pub async fn player(&mut self, id: PlayerId) -> Result<Option<Player>, StoreError> {
        self.optional(select::<PlayerRow>("WHERE id = $1").bind(id.0), read_player).await
    }

    pub(crate) async fn players(&mut self, ids: &[PlayerId]) -> Result<Vec<Player>, StoreError> {
        let find = self.with_list(&format!("SELECT {PLAYER} FROM players WHERE id @listed"), ids);
        self.all(find, read_player).await
    }

    /// A player with their live games.
    pub async fn entrant(&mut self, id: PlayerId) -> Result<Option<Entrant>, StoreError> {
        Ok(self.entrants(&[id]).await?.pop())
    }

    /// These players with their live games, in no order.
    pub async fn entrants(&mut self, ids: &[PlayerId]) -> Result<Vec<Entrant>, StoreError> {
        let find = format!("SELECT {PLAYER}, {ENGAGEMENTS} FROM players WHERE id @listed");
        self.all_sound(self.with_list(&find, ids), read_entrant).await
    }

    /// Those of these players who have a live game against a person.
    pub async fn playing_people(&mut self, ids: &[PlayerId]) -> Result<Vec<PlayerId>, StoreError> {
        let find =
            "SELECT player_id FROM live_games WHERE player_id @listed AND against = 'person'";
        self.all(self.with_list(find, ids), |row| get(row, "player_id")).await
    }

    /// What the site's counts need of these players.
    pub async fn online_players(
        &mut self,
        ids: &[PlayerId],
    ) -> Result<Vec<OnlinePlayer>, StoreError> {
        let find = "SELECT id, bot, (SELECT COUNT(*) FROM live_games WHERE player_id = id) AS games
            FROM players WHERE id @listed";
        let read = |row: &AnyRow| {
            Ok(OnlinePlayer {
                id: get(row, "id")?,
                is_bot: get(row, "bot")?,
                is_playing: get(row, "games")?,
            })
        };
        self.all(self.with_list(find, ids), read).await
    }

    /// The accounts that were made last, the latest first.
    pub async fn newest_accounts(&mut self, limit: usize) -> Result<Vec<Player>, StoreError> {
        let find = select::<PlayerRow>(
            "WHERE membership = 'account' ORDER BY COALESCE(signed_up_at, created_at) DESC LIMIT $1",
        );
        self.all_sound(find.bind(limit as i64), read_player).await
    }

    /// The guests, released pupils and deleted players who have been gone for long enough.
    pub async fn players_to_clear(
        &mut self,
        now: ServiceTime,
        limit: usize,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let find = sqlx::query(
            "SELECT id FROM players
             WHERE last_seen < $1 AND (membership <> 'pupil' OR last_seen < $2) LIMIT $3",
        );
        let [others, pupils] = [Role::Guest, Role::Pupil].map(|role| clearing_cutoff(role, now).0);
        self.all(find.bind(others).bind(pupils).bind(limit as i64), |row| get(row, "id")).await
    }
}

impl Transaction {
    /// Stores a player, new or not. An existing one keeps their counts, which only games change.
    pub async fn save_player(&mut self, player: &Player) -> Result<(), StoreError> {
        let standing = "name, name_key, name_shape, membership, class_id, bot, face, rating, created_at, last_seen, banned_at";
        self.insert_or(&assignments(standing, "excluded"), &[PlayerRow::from(player)]).await?;
        self.index_name(player).await
    }

    pub async fn note_sign_up(&mut self, player: PlayerId, at: WallTime) -> Result<(), StoreError> {
        let note = sqlx::query("UPDATE players SET signed_up_at = $2 WHERE id = $1");
        self.run(note.bind(player.0).bind(at.0)).await.map(drop)
    }

    /// It is no part of a `Player`, so nothing that others are shown can hold it.
    pub async fn save_nickname(
        &mut self,
        player: PlayerId,
        nickname: Option<String>,
    ) -> Result<(), StoreError> {
        let save = sqlx::query("UPDATE players SET nickname = $2 WHERE id = $1");
        self.run(save.bind(player.0).bind(nickname)).await.map(drop)
    }

    /// Adds a game's result to its players' ratings and counts.
    pub async fn add_results(&mut self, settlements: &[Settlement]) -> Result<(), StoreError> {
        let add =
            "UPDATE players SET rating = rating + points, wins = wins + won, draws = draws + drawn,
                losses = losses + lost, people_wins = people_wins + won * against_person,
                people_draws = people_draws + drawn * against_person,
                people_losses = people_losses + lost * against_person
            FROM @given WHERE id = player";
        self.write_rows(&["players"], add, &Vec::from_iter(settlements.iter().map(ResultRow::from)))
            .await
    }
}

impl From<&Player> for PlayerRow {
    fn from(player: &Player) -> PlayerRow {
        let name_key = match player.role {
            // Keys are made from names with their case folded, so none that is looked up is one of these.
            Role::Deleted => format!("DELETED {}", player.id.0),
            Role::Pupil => format!("PUPIL {}", player.id.0),
            _ => NameKey::of(&player.name).as_str().to_owned(),
        };
        let (all, people) = (player.score, player.against_people);
        PlayerRow {
            id: player.id,
            name: player.name.clone(),
            name_key,
            name_shape: (player.role == Role::Account)
                .then(|| NameShape::of(&player.name).as_str().into()),
            membership: player.role,
            class_id: player.class,
            bot: player.is_bot,
            face: player.face.clone(),
            rating: player.rating,
            wins: all.wins,
            draws: all.draws,
            losses: all.losses,
            people_wins: people.wins,
            people_draws: people.draws,
            people_losses: people.losses,
            created_at: player.joined_at,
            last_seen: player.last_seen,
            banned_at: player.banned_at,
        }
    }
}

impl From<&Settlement> for ResultRow {
    fn from(
        &Settlement { player, rating_change, score, is_against_person, .. }: &Settlement,
    ) -> ResultRow {
        let Score { wins: won, draws: drawn, losses: lost } = score;
        ResultRow {
            player,
            points: rating_change,
            won,
            drawn,
            lost,
            against_person: is_against_person,
        }
    }
}

pub(crate) fn read_player(row: &AnyRow) -> sqlx::Result<Player> {
    let row = PlayerRow::read(row)?;
    Ok(Player {
        id: row.id,
        name: row.name,
        role: row.membership,
        class: row.class_id,
        is_bot: row.bot,
        face: row.face,
        rating: row.rating,
        score: Score { wins: row.wins, draws: row.draws, losses: row.losses },
        against_people: Score {
            wins: row.people_wins,
            draws: row.people_draws,
            losses: row.people_losses,
        },
        joined_at: row.created_at,
        last_seen: row.last_seen,
        banned_at: row.banned_at,
    })
}

pub(crate) fn read_entrant(row: &AnyRow) -> sqlx::Result<Entrant> {
    Ok(Entrant {
        player: read_player(row)?,
        against_person: get(row, "person")?,
        against_zen: get(row, "zen")?,
        may_be_ready: get(row, "invited")?,
    })
}

/// Reads the columns `won`, `drawn` and `lost`.
pub(crate) fn read_score(row: &AnyRow) -> sqlx::Result<Score> {
    Ok(Score { wins: get(row, "won")?, draws: get(row, "drawn")?, losses: get(row, "lost")? })
}
