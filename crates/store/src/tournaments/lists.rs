//! Lists of tournaments. None of them reads a tournament whole.

use sholo_guti_model::{
    ClassId, PlayerId, TournamentId,
    time::Moment,
    tournament::{FURTHEST_ALARM, Participation, State, Status, Summary},
};
use sqlx::any::AnyRow;

use super::rows::TournamentRow;
use crate::{
    Connection, StoreError,
    rows::{Row, get},
};

/// Which tournaments to list.
#[derive(Clone, Copy)]
pub enum TournamentList {
    /// Those that everybody is shown, but for any that ended with no round.
    Listed,
    /// The weekly ones that are running or to come.
    Weekly,
    /// Those that the player organises or has joined.
    Of(PlayerId),
    /// Those in which the player was among the first three.
    Podiums(PlayerId),
    OfClass(ClassId),
}

macro_rules! select_summaries {
    ($which:literal) => {
        sqlx::query(concat!(
            "SELECT listed.*, alias, podium,
                 CAST(CASE WHEN organiser_id = $1 THEN 1 ELSE 0 END AS BIGINT) AS organises
             FROM (SELECT * FROM tournaments WHERE ",
            $which,
            " ORDER BY phase = 'finished', held_at DESC, id LIMIT $2) AS listed
             LEFT JOIN participants ON tournament_id = id AND player_id = $1
             ORDER BY phase = 'finished', held_at DESC, id"
        ))
    };
}

impl Connection {
    /// The unfinished ones first, and the latest first among those and among the rest.
    pub async fn tournaments(
        &mut self,
        list: TournamentList,
        limit: usize,
    ) -> Result<Vec<Summary>, StoreError> {
        let (find, PlayerId(player)) = match list {
            TournamentList::Listed => (
                select_summaries!(
                    "listed = 1 AND class_id IS NULL AND (phase <> 'finished' OR rounds_started > 0)"
                ),
                PlayerId(0),
            ),
            TournamentList::Weekly => {
                (select_summaries!("weekly IS NOT NULL AND phase <> 'finished'"), PlayerId(0))
            }
            TournamentList::Of(player) => (
                select_summaries!(
                    "id IN (SELECT tournament_id FROM participants WHERE player_id = $1
                         UNION SELECT id FROM tournaments WHERE organiser_id = $1)"
                ),
                player,
            ),
            TournamentList::Podiums(player) => (
                select_summaries!(
                    "id IN (SELECT tournament_id FROM participants WHERE player_id = $1 AND podium > 0)"
                ),
                player,
            ),
            TournamentList::OfClass(_) => (select_summaries!("class_id = $3"), PlayerId(0)),
        };
        let mut find = find.bind(player).bind(limit as i64);
        if let TournamentList::OfClass(class) = list {
            find = find.bind(class.as_str());
        }
        self.all_sound(find, read_summary).await
    }

    /// The unfinished tournaments that the player organises.
    pub async fn unfinished_tournaments_by(
        &mut self,
        organiser: PlayerId,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let find = "SELECT id FROM tournaments WHERE organiser_id = $1 AND phase <> 'finished'";
        self.all_sound(sqlx::query(find).bind(organiser.0), |row| get(row, "id")).await
    }

    /// The tournaments on boards that the player organises outside any class.
    pub async fn tournaments_on_boards_by(
        &mut self,
        organiser: PlayerId,
    ) -> Result<Vec<TournamentId>, StoreError> {
        let find = "SELECT id FROM tournaments
            WHERE organiser_id = $1 AND venue = 'boards' AND class_id IS NULL ORDER BY id";
        self.all_sound(sqlx::query(find).bind(organiser.0), |row| get(row, "id")).await
    }

    /// The unfinished tournaments that the player has joined, with their status in each.
    pub async fn unfinished_tournaments_of(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(TournamentId, Status)>, StoreError> {
        let find = sqlx::query(
            "SELECT tournament_id, status FROM participants WHERE player_id = $1 AND podium IS NULL",
        );
        let read = |row: &AnyRow| Ok((get(row, "tournament_id")?, get(row, "status")?));
        self.all_sound(find.bind(player.0), read).await
    }

    /// The unfinished online tournaments that the player is in, or still has a game in.
    pub(crate) async fn participations(
        &mut self,
        player: PlayerId,
        now: Moment,
    ) -> Result<Vec<Participation>, StoreError> {
        let find = sqlx::query(
            "SELECT tournaments.*, status, boards.game_id
             FROM participants JOIN tournaments ON id = participants.tournament_id
             LEFT JOIN boards ON boards.tournament_id = id AND boards.game_id =
                 (SELECT game_id FROM live_games WHERE player_id = $1 AND against = 'person')
             WHERE player_id = $1 AND podium IS NULL AND venue = 'online'
             AND (status IN ('playing', 'absent') OR boards.game_id IS NOT NULL)
             ORDER BY held_at, id",
        );
        let rows = self.rows(find.bind(player.0)).await?;
        Ok(rows.iter().filter_map(|row| read_participation(row, now).ok()).collect())
    }

    /// The tournaments whose next round, alarm or deadline has come.
    pub async fn tournaments_due(&mut self, now: Moment) -> Result<Vec<TournamentId>, StoreError> {
        let due = sqlx::query(
            "SELECT id FROM tournaments WHERE next_round <= $1
             UNION SELECT id FROM tournaments WHERE alarm_at <= $2 OR alarm_at > $3
             UNION SELECT id FROM tournaments
                 WHERE deadline <= $1 AND alarm_at IS NULL AND phase <> 'finished'
             ORDER BY id",
        );
        let due = due.bind(now.service.0).bind(now.wall.0).bind((now.wall + FURTHEST_ALARM).0);
        self.all_sound(due, |row| get(row, "id")).await
    }
}

fn read_summary(row: &AnyRow) -> sqlx::Result<Summary> {
    let own = TournamentRow::read(row)?;
    Ok(Summary {
        id: own.id,
        settings: own.settings(),
        state: State::of(own.phase()?, own.rounds_started),
        is_weekly: own.weekly.is_some(),
        is_listed: own.listed,
        held_at: own.held_at,
        players: own.players,
        is_organiser: get(row, "organises")?,
        alias: get(row, "alias")?,
        podium: get::<Option<i64>>(row, "podium")?.filter(|&place| place > 0),
    })
}

fn read_participation(row: &AnyRow, now: Moment) -> sqlx::Result<Participation> {
    let own = TournamentRow::read(row)?;
    Ok(Participation {
        id: own.id,
        is_weekly: own.weekly_stage.is_some(),
        is_absent: get::<Status>(row, "status")? == Status::Absent,
        rounds_started: own.rounds_started as i64,
        game: get(row, "game_id")?,
        next_round_in: own.phase()?.time_left(own.weekly_stage, own.held_at, now),
        name: own.name,
    })
}
