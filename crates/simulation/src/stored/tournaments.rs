//! The tournaments that the database holds.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::flag;

#[derive(Default)]
pub struct Tournaments {
    pub all: Vec<Tournament>,
    /// Every board and every bye.
    pub boards: Vec<Board>,
}

#[derive(Debug)]
pub struct Tournament {
    pub id: String,
    pub organiser: Option<i64>,
    pub is_swiss: bool,
    pub rated: bool,
    pub rounds_started: i64,
    pub is_finished: bool,
}

#[derive(Debug)]
pub struct Board {
    pub tournament: String,
    pub round: i64,
    /// The Soldiers' player and the T3rminators'. A bye has no second.
    pub players: [Option<i64>; 2],
    /// Whether both are to be paired, as they stand now.
    pub are_playing: bool,
    pub game: Option<String>,
    pub played: Option<String>,
}

impl Tournaments {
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
        Ok(Tournaments {
            all: all.fetch_all(&mut *db).await?,
            boards: boards.try_map(read_board).fetch_all(db).await?,
        })
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Tournament> {
        self.all.iter().filter(|it| !it.is_finished)
    }

    pub fn with_id(&self, id: &str) -> Option<&Tournament> {
        self.all.iter().find(|it| it.id == id)
    }
}

fn read_tournament(row: AnyRow) -> sqlx::Result<Tournament> {
    Ok(Tournament {
        id: row.try_get("id")?,
        organiser: row.try_get("organiser_id")?,
        is_swiss: row.try_get::<String, _>("system")? == "swiss",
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
        players: [row.try_get("one")?, row.try_get("other")?],
        are_playing: statuses.as_deref() == Some("playing playing"),
        game: row.try_get("game_id")?,
        played: row.try_get("played")?,
    })
}
