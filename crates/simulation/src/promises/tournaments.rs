//! What must hold of tournaments.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, ensure};

use crate::stored::{Board, Game, Stored};

/// Every round that was acknowledged is stored, and every stored one is there once and whole.
pub fn rounds_start_once_and_whole(
    acknowledged: &BTreeMap<String, i64>,
    stored: &Stored,
) -> anyhow::Result<()> {
    for (id, &rounds) in acknowledged {
        let tournament = stored.tournaments.with_id(id);
        ensure!(tournament.is_some_and(|it| it.rounds_started >= rounds), "{id} lost a round");
    }
    for tournament in &stored.tournaments.all {
        let boards = || stored.tournaments.boards_of(&tournament.id);
        let rounds: BTreeSet<_> = boards().map(|board| board.round).collect();
        ensure!(
            rounds.into_iter().eq(1..=tournament.rounds_started),
            "{tournament:?} lacks a round"
        );
        let (mut seated, mut met) = (BTreeSet::new(), BTreeSet::new());
        for board in boards() {
            let [one, other] = [Some(board.one), board.other];
            let is_seated_once = |player| seated.insert((board.round, player));
            ensure!(
                [one, other].into_iter().flatten().all(is_seated_once),
                "{board:?} seats somebody twice"
            );
            ensure!(
                met.insert((one.min(other), one.max(other))),
                "{board:?} is a second meeting or bye"
            );
            let is_walkover = other.is_some() && board.game.is_none() && !tournament.is_on_boards;
            ensure!(
                !tournament.is_on_boards || board.game.is_none(),
                "{board:?} is real, and has a game"
            );
            ensure!(
                !is_walkover || !tournament.is_swiss && board.played.is_some(),
                "{board:?} has no game"
            );
            its_result_is_its_games(board, tournament.is_finished, stored)?;
        }
    }
    Ok(())
}

fn its_result_is_its_games(
    board: &Board,
    is_finished: bool,
    stored: &Stored,
) -> anyhow::Result<()> {
    let Some(id) = &board.game else { return Ok(()) };
    let Some(game) = stored.games.iter().find(|game| game.id == *id) else {
        let is_gone = |player: Option<i64>| player.is_none_or(|it| stored.player(it).is_deleted);
        ensure!(board.players.into_iter().all(is_gone), "the game of {board:?} is gone");
        return Ok(());
    };
    let agrees = match (board.played.as_deref(), game.reason.as_deref()) {
        (None, reason) => reason.is_none() || is_finished,
        (Some(played), Some("abandoned")) => match game.ended_by.as_deref() {
            Some("soldiers") => played == "t3rminators-by-forfeit",
            Some(_) => played == "soldiers-by-forfeit",
            None => played == "void",
        },
        (Some(played), reason) => {
            reason.is_some() && played == game.winner.as_deref().unwrap_or("draw")
        }
    };
    ensure!(agrees && game.players == board.players, "{board:?} does not go with {game:?}");
    Ok(())
}

/// Whether a new game's tournament is rated. It must be on a board, of two who were to be paired.
pub fn is_on_a_rated_board(game: &Game, stored: &Stored) -> anyhow::Result<bool> {
    let board = stored.tournaments.boards.iter().find(|it| it.game.as_ref() == Some(&game.id));
    let board = board.with_context(|| format!("{game:?} is on no board"))?;
    ensure!(board.are_playing || !game.is_live(), "{board:?} paired somebody who was away");
    Ok(stored.tournaments.with_id(&board.tournament).is_some_and(|it| it.rated))
}
