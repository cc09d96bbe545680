//! What must hold of seeks, and of the games that come of them.

use anyhow::{Context, ensure};

use crate::stored::{Game, Seek, Stored, Wish};

/// A seek that a step has posted, whatever came of it.
pub struct Posted {
    pub name: String,
    pub wish: Wish,
}

/// The pairs of live seeks whose players could play each other.
fn pairs_that_fit(stored: &Stored) -> impl Iterator<Item = [&Seek; 2]> {
    let alive = || stored.seeks.iter().filter(|seek| seek.is_alive);
    let pairs = alive().flat_map(move |one| alive().map(move |other| [one, other]));
    pairs.filter(|&pair @ [one, other]| {
        let has_guest = pair.iter().any(|seek| stored.player(seek.player).rating.is_none());
        one.player < other.player
            && (one.wish.minutes == other.wish.minutes || pair.iter().any(|it| it.wish.any_clock))
            && (!has_guest || pair.iter().all(|seek| seek.wish.casual))
            && !stored.is_blocked([one.player, other.player])
    })
}

pub fn no_two_ready_seeks_that_fit_are_waiting(stored: &Stored) -> anyhow::Result<()> {
    let ready = pairs_that_fit(stored).find(|pair| pair.iter().all(|seek| !seek.wish.ask_first));
    ensure!(ready.is_none(), "ready seeks that fit are waiting: {ready:?}");
    Ok(())
}

pub fn no_two_seeks_that_fit_are_left_unasked(stored: &Stored) -> anyhow::Result<()> {
    let unasked = pairs_that_fit(stored).find(|pair| pair.iter().all(|seek| !seek.has_question));
    ensure!(unasked.is_none(), "seeks that fit are left unasked: {unasked:?}");
    Ok(())
}

/// A new game that came of seeks is one that both players were ready for, and had asked for.
pub fn both_had_wished_for(
    game: &Game,
    posted: Option<&Posted>,
    before: &Stored,
    stored: &Stored,
) -> anyhow::Result<()> {
    for player in stored.players_of(game) {
        ensure!(!player.is_bot, "a seek started {game:?} with the bot {player:?}");
        let posted = posted.filter(|posted| posted.name == player.name).map(|posted| posted.wish);
        let wish = posted.or(before.seek_of(player.id).map(|seek| seek.wish));
        let wish = wish.with_context(|| format!("{player:?} had no seek for {game:?}"))?;
        ensure!(!wish.ask_first, "{game:?} started with no yes from {player:?}");
        ensure!(
            (wish.any_clock || wish.minutes == game.minutes) && (wish.casual || game.rated),
            "{player:?} asked for {wish:?}, and got {game:?}"
        );
    }
    Ok(())
}
