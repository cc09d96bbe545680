//! The tournaments that the database holds.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::reading::flag;

#[derive(Default)]
pub struct Tournaments {
    pub all: Vec<Tournament>,
    /// Every board and every bye.
    pub boards: Vec<Board>,
    /// The places that profiles show, by tournament and participant's number.
    pub podium: BTreeMap<(String, i64), i64>,
    /// Each tournament with each player who has a place in it.
    places: Vec<(String, i64)>,
}

#[derive(Debug, PartialEq)]
pub struct Tournament {
    pub id: String,
    version: i64,
    pub organiser: Option<i64>,
    pub is_swiss: bool,
    pub is_on_boards: bool,
    pub class: Option<String>,
    pub rated: bool,
    pub rounds_started: i64,
    pub is_finished: bool,
}

#[derive(Debug, PartialEq)]
pub struct Board {
    pub tournament: String,
    pub round: i64,
    pub number: i64,
    /// The participants' numbers.
    pub one: i64,
    pub other: Option<i64>,
    /// The Soldiers' player and the T3rminators'. A bye has no second.
    pub players: [Option<i64>; 2],
    /// Whether both are to be paired, as they stand now.
    pub are_playing: bool,
    pub game: Option<String>,
    pub played: Option<String>,
    correction: Option<String>,
}

impl Board {
    /// The result that counts.
    pub fn result(&self) -> Option<&str> {
        self.correction.as_deref().or(self.played.as_deref())
    }
}

impl Tournaments {
    pub fn has_place(&self, tournament: &str, player: i64) -> bool {
        self.places.contains(&(tournament.to_owned(), player))
    }

    pub async fn read(db: &mut AnyConnection) -> sqlx::Result<Tournaments> {
        let all = sqlx::query("SELECT * FROM tournaments ORDER BY id").try_map(read_tournament);
        let boards = sqlx::query(
            "SELECT boards.*, one.player_id AS one, other.player_id AS other,
                 one.status || ' ' || other.status AS statuses
             FROM boards
             JOIN participants AS one
                 ON one.tournament_id = boards.tournament_id AND one.number = soldiers
             LEFT JOIN participants AS other
                 ON other.tournament_id = boards.tournament_id AND other.number = t3rminators
             ORDER BY boards.tournament_id, round, board",
        );
        let podium = "SELECT tournament_id, number, podium FROM participants WHERE podium > 0";
        let podium: Vec<(String, i64, i64)> = sqlx::query_as(podium).fetch_all(&mut *db).await?;
        let places = sqlx::query_as(
            "SELECT tournament_id, player_id FROM participants WHERE player_id IS NOT NULL",
        );
        Ok(Tournaments {
            places: places.fetch_all(&mut *db).await?,
            podium: podium.into_iter().map(|(id, number, place)| ((id, number), place)).collect(),
            all: all.fetch_all(&mut *db).await?,
            boards: boards.try_map(read_board).fetch_all(db).await?,
        })
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Tournament> {
        self.all.iter().filter(|it| !it.is_finished)
    }

    pub fn boards_of(&self, id: &str) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(move |board| board.tournament == id)
    }

    pub fn boards_run_by(&self, organiser: i64) -> impl Iterator<Item = &Board> {
        let own = self.all.iter().filter(move |it| it.organiser == Some(organiser));
        own.flat_map(|tournament| self.boards_of(&tournament.id))
    }

    pub fn on_real_boards(&self) -> impl Iterator<Item = &Board> {
        self.all.iter().filter(|it| it.is_on_boards).flat_map(|it| self.boards_of(&it.id))
    }

    pub fn corrected(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| board.correction.is_some())
    }

    pub fn with_id(&self, id: &str) -> Option<&Tournament> {
        self.all.iter().find(|it| it.id == id)
    }
}

fn read_tournament(row: AnyRow) -> sqlx::Result<Tournament> {
    Ok(Tournament {
        id: row.try_get("id")?,
        version: row.try_get("version")?,
        organiser: row.try_get("organiser_id")?,
        is_swiss: row.try_get::<String, _>("system")? == "swiss",
        is_on_boards: row.try_get::<String, _>("venue")? == "boards",
        class: row.try_get("class_id")?,
        rated: flag(&row, "rated")?,
        rounds_started: row.try_get("rounds_started")?,
        is_finished: row.try_get::<String, _>("phase")? == "finished",
    })
}

fn read_board(row: AnyRow) -> sqlx::Result<Board> {
    let statuses: Option<String> = row.try_get("statuses")?;
    Ok(Board {
        tournament: row.try_get("tournament_id")?,
        round: row.try_get("round")?,
        number: row.try_get("board")?,
        one: row.try_get("soldiers")?,
        other: row.try_get("t3rminators")?,
        correction: row.try_get("correction")?,
        players: [row.try_get("one")?, row.try_get("other")?],
        are_playing: statuses.as_deref() == Some("playing playing"),
        game: row.try_get("game_id")?,
        played: row.try_get("played")?,
    })
}
