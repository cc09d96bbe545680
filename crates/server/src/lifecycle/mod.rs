//! The steps of a game's life, as parts of a change: one start and one end for every game, and one
//! way to change the tournament that it belongs to.

pub mod class;
mod damage;
mod results;
pub mod study;
pub mod tournament;

use std::sync::Arc;

use sholo_guti_model::{
    Event, GameId, PlayerId, Refusal,
    game::{self, Action, Against, Contender, Entrant, GameState, Origin, Sides, Terms},
    seek::Pairing,
};
use sholo_guti_store::{Error, Lock};

pub use self::damage::{clear, lock_or_clear, read_or_clear};
use crate::changes::Change;

/// Locks and reads a player who wants a game of this kind. A damaged game in its way is cleared.
pub async fn entrant(
    change: &mut Change<'_>,
    player: PlayerId,
    against: Against,
) -> Result<Entrant, Error> {
    change.tx.lock([Lock::player(player)]).await?;
    let entrant = change.tx.entrant(player).await?.ok_or(Refusal::NotSignedIn)?;
    match entrant.live_game(against) {
        Some(id) if read_or_clear(change, id).await?.is_none() => {
            Ok(change.tx.entrant(player).await?.ok_or(Refusal::NotSignedIn)?)
        }
        _ => Ok(entrant),
    }
}

/// Refuses two players of whom one has blocked the other.
pub async fn check_unblocked(change: &mut Change<'_>, pair: [PlayerId; 2]) -> Result<(), Error> {
    if change.tx.is_blocked(pair).await? { Err(Refusal::NotAccepted.into()) } else { Ok(()) }
}

/// Refuses while a stop is planned.
pub async fn check_not_stopping(change: &mut Change<'_>) -> Result<(), Error> {
    if change.tx.notice().await?.is_stopping { Err(Refusal::Stopping.into()) } else { Ok(()) }
}

/// Starts a game, and ends whatever its players give up for it.
pub async fn start(
    change: &mut Change<'_>,
    terms: Terms,
    contenders: [Contender; 2],
    sides: Sides,
) -> Result<Arc<GameState>, Error> {
    check_not_stopping(change).await?;
    Ok(start_all(change, vec![(terms, contenders)], sides).await?.remove(0))
}

/// Starts a game for each pair of locked players, while no stop is planned. It takes no more
/// statements for a whole round than for one game.
pub async fn start_all(
    change: &mut Change<'_>,
    pairings: Vec<Pairing>,
    sides: Sides,
) -> Result<Vec<Arc<GameState>>, Error> {
    let (mut games, mut no_longer_waiting, mut no_longer_ready) =
        (Vec::new(), Vec::new(), Vec::new());
    for (terms, contenders) in pairings {
        let start = game::start(terms, contenders, sides, change.now, &mut change.chance)?;
        for id in start.called_off {
            end_for_leaver(change, id, &Action::CallOff).await?;
        }
        no_longer_waiting.extend(start.no_longer_waiting.into_iter().flatten());
        no_longer_ready.extend(start.no_longer_ready);
        games.push(Arc::new(start.game));
    }
    if !no_longer_ready.is_empty() {
        let concerned = change.tx.clear_readiness(&no_longer_ready).await?;
        change.players_changed(concerned);
    }
    change.tx.remove_seeks(&no_longer_waiting).await?;
    change.tx.insert_games(&games).await?;
    for game in &games {
        change.emit(Event::GameStarted(Arc::clone(game)));
        change.players_changed(game.people().map(|(_, player)| player));
    }
    Ok(games)
}

/// Puts another player in a seat of a live game, which goes on as it stands.
pub async fn hand_over(
    change: &mut Change<'_>,
    id: GameId,
    [from, to]: [PlayerId; 2],
) -> Result<(), Error> {
    let Some(game) = lock_or_clear(change, id).await? else { return Ok(()) };
    let game = game.handed_over(from, entrant(change, to, Against::Person).await?)?;
    let game = save(change, game).await?;
    change.tx.update_seats(&game).await?;
    change.tx.remove_seeks(&[to]).await?;
    change.players_changed([from, to]);
    Ok(())
}

/// Applies an action to a game, and returns the game after it.
pub async fn apply(
    change: &mut Change<'_>,
    id: GameId,
    action: &Action,
) -> Result<Arc<GameState>, Error> {
    let game = change.tx.lock_game(id).await?.ok_or(Refusal::NoSuchGame)?;
    apply_to(change, game, action).await
}

/// Ends the live game of a player who is leaving it, even if it is damaged.
pub async fn end_for_leaver(
    change: &mut Change<'_>,
    id: GameId,
    action: &Action,
) -> Result<(), Error> {
    if let Some(game) = lock_or_clear(change, id).await? {
        apply_to(change, game, action).await?;
    }
    Ok(())
}

async fn apply_to(
    change: &mut Change<'_>,
    game: GameState,
    action: &Action,
) -> Result<Arc<GameState>, Error> {
    match game.after(action, change.now.service)? {
        None => Ok(Arc::new(game)),
        Some(next) if next.end.is_some() => end(change, next).await,
        Some(next) => save(change, next).await,
    }
}

/// Stores a locked game's next version, which does not end it.
pub async fn save(change: &mut Change<'_>, game: GameState) -> Result<Arc<GameState>, Error> {
    let game = Arc::new(game);
    change.tx.update_game(&game).await?;
    change.emit(Event::GameChanged(Arc::clone(&game)));
    Ok(game)
}

/// Stores a locked game's end, and all that follows from it.
async fn end(change: &mut Change<'_>, game: GameState) -> Result<Arc<GameState>, Error> {
    let game = Arc::new(game);
    results::count_for_days(change, &game).await?;
    change.tx.update_game(&game).await?;
    change.tx.remove_from_play(game.id).await?;
    results::settle(change, &game).await?;
    if game.terms.origin == Origin::Tournament {
        tournament::record(change, game.id, game.end).await?;
    }
    change.emit(Event::GameEnded(Arc::clone(&game)));
    change.players_changed(game.people().map(|(_, player)| player));
    Ok(game)
}

/// Stores a change to a finished game's rematch. Its players hear of it on any page.
pub async fn save_rematch(
    change: &mut Change<'_>,
    game: GameState,
) -> Result<Arc<GameState>, Error> {
    change.players_changed(game.people().map(|(_, player)| player));
    save(change, game).await
}

/// Withdraws the player's own offer of a rematch in this game, if they have one.
pub async fn withdraw_offer(
    change: &mut Change<'_>,
    id: GameId,
    player: PlayerId,
) -> Result<(), Error> {
    let game = damage::lock_if_sound(change, id).await?;
    if let Some(next) = game.and_then(|game| game.withdraw_offer(player, change.now.service)) {
        save_rematch(change, next).await?;
    }
    Ok(())
}

/// Gives the player's live games and tournaments a new version, since those show names and faces.
pub async fn show_player_anew(change: &mut Change<'_>, player: PlayerId) -> Result<(), Error> {
    tournament::show_anew(change, player).await?;
    let entrant = change.tx.entrant(player).await?;
    for id in entrant.iter().flat_map(Entrant::live_games) {
        if let Some(game) = damage::lock_if_sound(change, id).await? {
            save(change, game.next_version()).await?;
        }
    }
    Ok(())
}
