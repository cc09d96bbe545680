//! The two changes that come by the hundred, and touch one board each: a roll call and a result.

use sholo_guti_model::{
    GameId, PlayerId, TournamentId,
    time::{ServiceTime, WallTime},
    tournament::{Board, BoardResult, Status},
};
use sqlx::any::AnyRow;

use super::{rows::BoardRow, write::NEXT_VERSION};
use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, get, sql},
};

/// A board of an unfinished tournament that waits for its result.
pub struct OpenBoard {
    pub tournament: TournamentId,
    round: usize,
    number: usize,
    pub board: Board,
    /// Whether every other board of its round has a result.
    pub is_last: bool,
}

impl Connection {
    /// The results that count for those of these games that are on a tournament's board.
    pub async fn board_results(
        &mut self,
        games: &[GameId],
    ) -> Result<Vec<(GameId, BoardResult)>, StoreError> {
        let find = "SELECT game_id, COALESCE(correction, played) AS result FROM boards
                    WHERE game_id @listed AND COALESCE(correction, played) IS NOT NULL";
        let read = |row: &AnyRow| Ok((get(row, "game_id")?, get(row, "result")?));
        self.all_sound(self.with_list(find, games), read).await
    }

    pub async fn open_board(&mut self, game: GameId) -> Result<Option<OpenBoard>, StoreError> {
        let find = sqlx::query(
            "SELECT own.*, (SELECT board FROM boards WHERE tournament_id = own.tournament_id
                     AND round = own.round AND board NOT IN (0, own.board) AND played IS NULL LIMIT 1) AS other
             FROM boards AS own JOIN tournaments ON id = tournament_id
             WHERE game_id = $1 AND played IS NULL AND phase <> 'finished'",
        );
        let read = |row: &AnyRow| {
            let (own, is_last) =
                (BoardRow::read(row)?, get::<Option<i64>>(row, "other")?.is_none());
            let (tournament, round, number) = (own.tournament_id, own.round, own.board);
            Ok(own.to_board().map(|board| OpenBoard { tournament, round, number, board, is_last }))
        };
        Ok(self.optional(find.bind(game.as_str()), read).await?.flatten())
    }
}

impl Transaction {
    /// Stores a board, with its tournament's next version and deadline.
    pub async fn save_board(
        &mut self,
        open: &OpenBoard,
        now: WallTime,
        deadline: ServiceTime,
    ) -> Result<(), StoreError> {
        self.save(&[BoardRow::of((open.tournament, open.round, open.number), &open.board)]).await?;
        let renew =
            sql(format!("UPDATE tournaments SET {NEXT_VERSION}, deadline = $3 WHERE id = $1"));
        self.run(renew.bind(open.tournament.as_str()).bind(now.0).bind(deadline.0)).await.map(drop)
    }

    /// Gives a participant another status, if they have the first.
    pub async fn change_status(
        &mut self,
        tournament: TournamentId,
        number: usize,
        [from, to]: [Status; 2],
    ) -> Result<(), StoreError> {
        let change = "UPDATE participants SET status = $4 WHERE tournament_id = $1 AND number = $2 AND status = $3";
        let change = sqlx::query(change).bind(tournament.as_str()).bind(number as i64);
        self.run(change.bind(from.code()).bind(to.code())).await.map(drop)
    }

    /// Notes that a player is there, if they are the T3rminators of a live game in this tournament.
    /// Returns whether they are.
    pub async fn note_present(
        &mut self,
        tournament: TournamentId,
        player: PlayerId,
    ) -> Result<bool, StoreError> {
        // With a join, PostgreSQL would go through every game that the player has had.
        let note = sqlx::query(
            "UPDATE boards SET awaits_roll_call = 0 WHERE tournament_id = $1 AND game_id = (
                 SELECT game_id FROM live_games WHERE player_id = $2 AND against = 'person'
                 AND $2 = (SELECT t3rminators_id FROM games WHERE id = live_games.game_id))",
        );
        Ok(self.run(note.bind(tournament.as_str()).bind(player.0)).await? > 0)
    }
}
